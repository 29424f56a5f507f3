//! The themes, as data: a shape for the board, and a palette.

use std::fmt;
use std::str::FromStr;

use twenty48_core::Tile;

use crate::colour::BasicColour::{self, Blue, Cyan, Green, Magenta, Red, White, Yellow};
use crate::colour::Colour;

/// The look of the screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Its name in `--theme` and in the configuration.
    pub name: &'static str,
    /// How the board is drawn.
    pub shape: BoardShape,
    /// `None` for a theme without colours.
    pub palette: Option<Palette>,
}

/// The ways to draw a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardShape {
    /// Large tiles that slide, in the middle of the window.
    Tiles,
    /// Numbers between bars.
    Bars,
    /// A ruled grid at the top left.
    Grid,
}

/// Text on a background of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    /// The text.
    pub ink: Colour,
    /// The background.
    pub paper: Colour,
}

/// The colours of a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Labels and asides.
    pub faint: Colour,
    /// Titles and questions.
    pub accent: Colour,
    /// Good news.
    pub good: Colour,
    /// Bad news.
    pub bad: Colour,
    /// The chosen row, and a win.
    pub selected: Swatch,
    /// A loss, and a save that failed.
    pub alert: Swatch,
    /// The frame between the cells.
    pub board: Colour,
    /// A cell without a tile.
    pub empty: Colour,
    /// The tiles from 2 to 131072.
    pub tiles: [Swatch; 17],
    /// The numbers from 2 to 1024 and beyond, where they have no tile behind them.
    pub numbers: [Colour; 10],
}

impl Theme {
    /// The usual theme.
    pub const TILES: Theme =
        Theme { name: "tiles", shape: BoardShape::Tiles, palette: Some(USUAL) };
    /// The look of the console game.
    pub const ANSI: Theme = Theme { name: "ansi", shape: BoardShape::Bars, palette: Some(USUAL) };
    /// The look of demo-2048-c.
    pub const CLASSIC: Theme = Theme { name: "classic", shape: BoardShape::Grid, palette: None };
    /// Every theme that can be chosen by name.
    pub const ALL: &[Theme] = &[Theme::TILES, Theme::ANSI, Theme::CLASSIC];
}

impl Palette {
    /// A tile's colours. Past 131072 they repeat from those of 8, which keeps spawns distinct.
    pub fn tile(&self, tile: Tile) -> Swatch {
        let mut index = usize::from(tile.exponent()) - 1;
        while index >= self.tiles.len() {
            index -= self.tiles.len() - 2;
        }
        self.tiles[index]
    }

    /// The colour of a tile's bare number.
    pub fn number(&self, tile: Tile) -> Colour {
        self.numbers[usize::from(tile.exponent()).min(self.numbers.len()) - 1]
    }
}

const DARK: u32 = 0x1c1c1c;
const LIGHT: u32 = 0xffffff;

const fn swatch(ink: u32, paper: u32, among_8: Option<BasicColour>) -> Swatch {
    Swatch { ink: Colour::rgb(ink), paper: Colour::rgb(paper).or_basic(among_8) }
}

/// Text on the terminal's own background takes middle tones, which read on light and on dark.
/// The tiles go from pale through warm to cool, so that a glance tells the size. Among eight
/// colours they go round instead, since neighbours would share a hue.
const USUAL: Palette = Palette {
    faint: Colour::rgb(0x808080),
    accent: Colour::rgb(0xd75f00).or_basic(Some(Magenta)),
    good: Colour::rgb(0x00af00),
    bad: Colour::rgb(0xff0000),
    selected: swatch(DARK, 0xffd700, None),
    alert: swatch(LIGHT, 0xaf0000, Some(Red)),
    board: Colour::rgb(0x303030),
    empty: Colour::rgb(0x444444),
    tiles: [
        swatch(DARK, 0xeeeeee, Some(White)),
        swatch(DARK, 0xffd7af, Some(Yellow)),
        swatch(DARK, 0xffaf5f, Some(Green)),
        swatch(DARK, 0xff8700, Some(Cyan)),
        swatch(DARK, 0xff5f5f, Some(Blue)),
        swatch(LIGHT, 0xd70000, Some(Magenta)),
        swatch(DARK, 0xffff87, Some(Red)),
        swatch(DARK, 0xffd700, Some(White)),
        swatch(DARK, 0xafd75f, Some(Yellow)),
        swatch(DARK, 0x00d787, Some(Green)),
        swatch(DARK, 0x00d7ff, Some(Cyan)),
        swatch(LIGHT, 0x005fd7, Some(Blue)),
        swatch(LIGHT, 0x8700ff, Some(Magenta)),
        swatch(LIGHT, 0xd70087, Some(Red)),
        swatch(DARK, 0xffafd7, Some(White)),
        swatch(LIGHT, 0x005f5f, Some(Yellow)),
        swatch(0xffd700, 0x000000, Some(Green)),
    ],
    numbers: [
        Colour::Basic(Red),
        Colour::Basic(Red),
        Colour::Basic(Green),
        Colour::Basic(Magenta),
        Colour::Basic(Yellow),
        Colour::Basic(Yellow),
        Colour::Basic(Yellow),
        Colour::Basic(Yellow),
        Colour::Basic(Cyan),
        Colour::Basic(Blue),
    ],
};

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl FromStr for Theme {
    type Err = String;

    fn from_str(text: &str) -> Result<Theme, String> {
        match Theme::ALL.iter().find(|theme| theme.name.eq_ignore_ascii_case(text.trim())) {
            Some(&theme) => Ok(theme),
            None => {
                let names: Vec<_> = Theme::ALL.iter().map(|theme| theme.name).collect();
                Err(format!("the themes are {}", names.join(", ")))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::Rules;
    use twenty48_replay::{Format, Recorder, Setup};

    use super::*;

    /// Relative luminance, as WCAG defines it.
    fn luminance(colour: Colour) -> f64 {
        let Colour::Rgb(channels, _) = colour else { panic!("a scheme's colour is unknown") };
        let linear =
            channels.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }

    #[test]
    fn every_tile_to_131072_is_distinct_and_has_the_contrast_of_body_text() {
        let mut papers = vec![USUAL.board.among_256(), USUAL.empty.among_256()];
        for Swatch { ink, paper } in USUAL.tiles {
            let ratio = (luminance(ink) + 0.05) / (luminance(paper) + 0.05);
            assert!(ratio.max(1.0 / ratio) >= 4.5, "{paper:?}: {ratio}");
            assert!(!papers.contains(&paper.among_256()), "{paper:?}");
            papers.push(paper.among_256());
        }
    }

    #[test]
    fn a_film_has_the_tiles_of_the_usual_theme() {
        for tile in (1..=20).filter_map(Tile::from_exponent) {
            let board = format!("{tile} ./. .").parse().unwrap();
            let setup = Setup::seeded(Rules::default(), 1).from_board(board).unwrap();
            let mut film = Vec::new();
            Recorder::new(setup).finish().export(Format::Cast, &mut film).unwrap();
            let Swatch { ink, paper } = USUAL.tile(tile);
            let codes = format!("38;5;{};48;5;{}m", ink.among_256(), paper.among_256());
            assert!(String::from_utf8(film).unwrap().contains(&codes), "{tile}");
        }
    }
}
