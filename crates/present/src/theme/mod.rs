//! The themes, as data: a shape for the board, and a palette.

mod palettes;
mod recolouring;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use twenty48_core::Tile;

use self::palettes::{CONTRAST, PAPER, USUAL};
pub use self::recolouring::{BadRecolouring, Recolouring};
use crate::colour::Colour;

/// The tiles from 2 to 131072, the highest of a 4x4 board, each have a colour of their own.
const TILE_COLOURS: usize = 17;

/// The look of the screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Its name in `--theme` and in the configuration.
    pub name: &'static str,
    /// What Settings says of it.
    pub description: &'static str,
    /// How the board is drawn.
    pub shape: BoardShape,
    /// What happens at a win, a loss and the quit key.
    pub endings: Endings,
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

/// The ways for a game to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endings {
    /// A win or a loss is announced, and every key goes on working. The quit key quits at once.
    PlayOn,
    /// A line shows for at least a second, and then any key quits, as in demo-2048-c.
    WaitForKey,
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
    /// Ordinary text; `None` for the terminal's own colour.
    pub text: Option<Colour>,
    /// The whole window; `None` for the terminal's own colour.
    pub background: Option<Colour>,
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
    pub tiles: [Swatch; TILE_COLOURS],
    /// The numbers from 2 to 131072 and beyond, where they have no tile behind them.
    pub numbers: [Colour; TILE_COLOURS],
}

impl Theme {
    /// The usual theme.
    pub const TILES: Theme = Theme {
        name: "tiles",
        description: "Warm tiles on your terminal's background",
        shape: BoardShape::Tiles,
        endings: Endings::PlayOn,
        palette: Some(USUAL),
    };
    /// A light theme, in the spirit of the web original.
    pub const PAPER: Theme = Theme {
        name: "paper",
        description: "Warm tiles on a white window",
        palette: Some(PAPER),
        ..Theme::TILES
    };
    /// Tiles that all stay apart for colour-blind eyes.
    pub const CONTRAST: Theme = Theme {
        name: "contrast",
        description: "Tiles that colour-blind eyes can tell apart",
        palette: Some(CONTRAST),
        ..Theme::TILES
    };
    /// The look of the console game.
    pub const ANSI: Theme = Theme {
        name: "ansi",
        description: "Coloured numbers between bars",
        shape: BoardShape::Bars,
        ..Theme::TILES
    };
    /// The look and the endings of demo-2048-c.
    pub const CLASSIC: Theme = Theme {
        name: "classic",
        description: "A plain grid, on which an ending quits",
        shape: BoardShape::Grid,
        endings: Endings::WaitForKey,
        palette: None,
    };
    /// Every theme that can be chosen by name.
    pub const ALL: &[Theme] =
        &[Theme::TILES, Theme::PAPER, Theme::CONTRAST, Theme::ANSI, Theme::CLASSIC];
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

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// A name that no theme has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the themes are {}", Vec::from_iter(Theme::ALL.iter().map(|theme| theme.name)).join(", "))]
pub struct NoTheme;

impl FromStr for Theme {
    type Err = NoTheme;

    fn from_str(text: &str) -> Result<Theme, NoTheme> {
        let named = Theme::ALL.iter().find(|theme| theme.name.eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or(NoTheme)
    }
}
