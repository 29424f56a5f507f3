//! A player's own colour for one part of a theme.

use twenty48_core::Tile;
use twenty48_replay::quoted;

use super::palettes::{DARK, LIGHT};
use super::{BoardShape, Palette, Swatch, TILE_COLOURS, Theme};
use crate::colour::{Colour, NoColour};

const PARTS: &str = "a tile from 2 to 131072, board, empty, background, text, faint, accent, good, \
                     bad, selected or alert";

/// One part of a theme, and the colour that it should have. Both are known to be valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recolouring {
    theme: &'static str,
    part: String,
    colour: String,
}

/// Why a part of a theme cannot have a colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRecolouring {
    /// The theme of this name is drawn without colours.
    #[error("{0} has no colours")]
    Colourless(&'static str),
    /// The theme of this name has no frame and no empty cells to colour.
    #[error("{0} has only numbers")]
    OnlyNumbers(&'static str),
    /// No part has this name.
    #[error("{} is no part of a theme; name {PARTS}", quoted(.0))]
    NoPart(String),
    /// The colour is none.
    #[error(transparent)]
    Colour(#[from] NoColour),
}

impl Recolouring {
    /// `colour` is one colour, or `INK on PAPER` for a part that has text on it.
    pub fn new(mut theme: Theme, part: &str, colour: &str) -> Result<Recolouring, BadRecolouring> {
        let colour = colour.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        recolour(&mut theme, part, &colour)?;
        Ok(Recolouring { theme: theme.name, part: part.into(), colour })
    }

    /// The colour, as [`Recolouring::new`] takes it.
    pub fn colour(&self) -> &str {
        &self.colour
    }

    /// Changes the theme if it is the one that this is for.
    pub fn apply(&self, theme: &mut Theme) {
        if theme.name == self.theme {
            recolour(theme, &self.part, &self.colour).expect("this was tried on the same theme");
        }
    }
}

fn recolour(theme: &mut Theme, part: &str, colour: &str) -> Result<(), BadRecolouring> {
    let has_tiles = theme.shape == BoardShape::Tiles;
    let Some(palette) = &mut theme.palette else {
        return Err(BadRecolouring::Colourless(theme.name));
    };
    match part {
        "board" | "empty" if !has_tiles => return Err(BadRecolouring::OnlyNumbers(theme.name)),
        "board" => palette.board = colour.parse()?,
        "empty" => palette.empty = colour.parse()?,
        "background" => set_background(palette, colour.parse()?),
        "text" => palette.text = Some(colour.parse()?),
        "faint" => palette.faint = colour.parse()?,
        "accent" => palette.accent = colour.parse()?,
        "good" => palette.good = colour.parse()?,
        "bad" => palette.bad = colour.parse()?,
        "selected" => palette.selected = swatch(colour)?,
        "alert" => palette.alert = swatch(colour)?,
        _ if has_tiles => palette.tiles[tile_index(part)?] = swatch(colour)?,
        _ => palette.numbers[tile_index(part)?] = colour.parse()?,
    }
    Ok(())
}

/// The text changes with it, so a player's own `text` must be applied afterwards.
fn set_background(palette: &mut Palette, background: Colour) {
    palette.background = Some(background);
    palette.text = Some(readable_on(background));
}

fn tile_index(part: &str) -> Result<usize, BadRecolouring> {
    let mut tiles = (1..=TILE_COLOURS as u8).filter_map(Tile::from_exponent);
    let index = tiles.position(|tile| tile.to_string() == part);
    index.ok_or_else(|| BadRecolouring::NoPart(part.into()))
}

fn swatch(text: &str) -> Result<Swatch, BadRecolouring> {
    match text.split_once(" on ") {
        Some((ink, paper)) => Ok(Swatch { ink: ink.parse()?, paper: paper.parse()? }),
        None => {
            let paper = text.parse()?;
            Ok(Swatch { ink: readable_on(paper), paper })
        }
    }
}

fn readable_on(paper: Colour) -> Colour {
    let [dark, light] = [DARK, LIGHT].map(Colour::rgb);
    if dark.contrast(paper) >= light.contrast(paper) { dark } else { light }
}
