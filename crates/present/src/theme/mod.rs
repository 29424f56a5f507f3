//! The themes, as data: a shape for the board, and a palette.

mod palettes;
mod recolouring;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use twenty48_core::Tile;

use self::palettes::{PAPER, USUAL};
pub use self::recolouring::Recolouring;
use crate::colour::Colour;

/// The tiles from 2 to 131072, the highest of a 4x4 board, each have a colour of their own.
const TILE_COLOURS: usize = 17;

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
    pub const TILES: Theme =
        Theme { name: "tiles", shape: BoardShape::Tiles, palette: Some(USUAL) };
    /// A light theme, in the spirit of the web original.
    pub const PAPER: Theme =
        Theme { name: "paper", shape: BoardShape::Tiles, palette: Some(PAPER) };
    /// The look of the console game.
    pub const ANSI: Theme = Theme { name: "ansi", shape: BoardShape::Bars, palette: Some(USUAL) };
    /// The look of demo-2048-c.
    pub const CLASSIC: Theme = Theme { name: "classic", shape: BoardShape::Grid, palette: None };
    /// Every theme that can be chosen by name.
    pub const ALL: &[Theme] = &[Theme::TILES, Theme::PAPER, Theme::ANSI, Theme::CLASSIC];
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
