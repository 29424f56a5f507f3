//! The tiles' colours, as indexes into the 256-colour palette.
//!
//! Only indexes from 16 up are used, since the user's colour scheme changes the others.

use twenty48_core::Tile;

/// The colour of text and the colour behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    /// The text.
    pub ink: u8,
    /// The background.
    pub paper: u8,
}

const fn dark_on(paper: u8) -> Colours {
    Colours { ink: 234, paper }
}

const fn white_on(paper: u8) -> Colours {
    Colours { ink: 231, paper }
}

/// The frame between the cells.
pub const BOARD: Colours = Colours { ink: 250, paper: 236 };
/// A cell without a tile.
pub const EMPTY: Colours = Colours { ink: 250, paper: 238 };

/// From 2 to 131072: pale, then warm, then cool, so that a glance tells the size.
const TILES: [Colours; 17] = [
    dark_on(255),
    dark_on(223),
    dark_on(215),
    dark_on(208),
    dark_on(203),
    white_on(160),
    dark_on(228),
    dark_on(220),
    dark_on(149),
    dark_on(42),
    dark_on(45),
    white_on(26),
    white_on(93),
    white_on(162),
    dark_on(218),
    white_on(23),
    Colours { ink: 220, paper: 16 },
];

/// A tile's colours. Past 131072 they repeat from those of 8, which keeps spawns distinct.
pub fn of(tile: Tile) -> Colours {
    let index = usize::from(tile.exponent()) - 1;
    TILES[if index < 2 { index } else { 2 + (index - 2) % (TILES.len() - 2) }]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Relative luminance, as WCAG defines it.
    fn luminance(index: u8) -> f64 {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let channels = match index {
            232.. => [8 + 10 * (index - 232); 3],
            _ => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        };
        let linear =
            channels.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }

    #[test]
    fn every_tile_to_131072_is_distinct_and_has_the_contrast_of_body_text() {
        let mut papers = vec![BOARD.paper, EMPTY.paper];
        for tile in (1..=17).filter_map(Tile::from_exponent) {
            let Colours { ink, paper } = of(tile);
            let ratio = (luminance(ink) + 0.05) / (luminance(paper) + 0.05);
            assert!(ratio.max(1.0 / ratio) >= 4.5, "{tile}: {ratio}");
            assert!(!papers.contains(&paper), "{tile}");
            papers.push(paper);
        }
    }
}
