//! A player's own colour for one part of a theme.

use twenty48_core::Tile;
use twenty48_replay::quoted;

use super::palettes::{DARK, LIGHT};
use super::{BoardShape, Palette, Swatch, TILE_COLOURS, Theme};
use crate::colour::Colour;

const PARTS: &str = "a tile from 2 to 131072, board, empty, background, text, faint, accent, good, \
                     bad, selected or alert";

/// One part of a theme, and the colour that it should have. Both are known to be valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recolouring {
    theme: &'static str,
    part: String,
    colour: String,
}

impl Recolouring {
    /// `colour` is one colour, or `INK on PAPER` for a part that has text on it.
    pub fn new(mut theme: Theme, part: &str, colour: &str) -> Result<Recolouring, String> {
        let colour = colour.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        recolour(&mut theme, part, &colour)?;
        Ok(Recolouring { theme: theme.name, part: part.into(), colour })
    }

    /// The name of the theme that it is for.
    pub fn theme(&self) -> &'static str {
        self.theme
    }

    /// The name of the part.
    pub fn part(&self) -> &str {
        &self.part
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

fn recolour(theme: &mut Theme, part: &str, colour: &str) -> Result<(), String> {
    let has_tiles = theme.shape == BoardShape::Tiles;
    let Some(palette) = &mut theme.palette else {
        return Err(format!("{} has no colours", theme.name));
    };
    match part {
        "board" | "empty" if !has_tiles => return Err(format!("{} has only numbers", theme.name)),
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

fn tile_index(part: &str) -> Result<usize, String> {
    let mut tiles = (1..=TILE_COLOURS as u8).filter_map(Tile::from_exponent);
    let index = tiles.position(|tile| tile.to_string() == part);
    index.ok_or_else(|| format!("{} is no part of a theme; name {PARTS}", quoted(part)))
}

fn swatch(text: &str) -> Result<Swatch, String> {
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
