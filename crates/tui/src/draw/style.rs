//! What each tone looks like: the theme's colours, reduced to the terminal's 256, 8 or none.

use twenty48_present::{BasicColour, Colour, Swatch};

use crate::frame::{Frame, Style};
use crate::text::Tone;

const PLAIN: Style = Style { ink: None, paper: None, bold: false, reverse: false };
const BOLD: Style = Style { bold: true, ..PLAIN };
const REVERSE: Style = Style { reverse: true, ..PLAIN };

pub(super) fn of(frame: &Frame, tone: Tone) -> Style {
    let Some(palette) = frame.palette() else {
        return match tone {
            Tone::Plain | Tone::Faint => PLAIN,
            Tone::Strong | Tone::Accent | Tone::Good | Tone::Bad => BOLD,
            Tone::Selected | Tone::Alert | Tone::Praise | Tone::Tile(_) => REVERSE,
        };
    };
    match tone {
        Tone::Plain => PLAIN,
        Tone::Strong => BOLD,
        Tone::Faint => inked(frame, palette.faint),
        Tone::Accent => Style { bold: true, ..inked(frame, palette.accent) },
        Tone::Good => Style { bold: true, ..inked(frame, palette.good) },
        Tone::Bad => Style { bold: true, ..inked(frame, palette.bad) },
        Tone::Selected => filled(frame, palette.selected),
        Tone::Alert => filled(frame, palette.alert),
        Tone::Praise => filled(frame, Swatch { paper: palette.good, ..palette.selected }),
        Tone::Tile(tile) => filled(frame, palette.tile(tile)),
    }
}

/// For block characters, which spill over their cells in some terminals when they are bold.
pub(super) fn of_blocks(frame: &Frame, tone: Tone) -> Style {
    Style { bold: false, ..of(frame, tone) }
}

/// Text on the terminal's own background, which may be light or dark.
pub(super) fn inked(frame: &Frame, colour: Colour) -> Style {
    if frame.rich_palette().is_some() {
        return Style { ink: Some(colour.among_256()), ..PLAIN };
    }
    let (ink, paper) = colour.as_text_among_8();
    Style { ink: ink.map(|ink| ink as u8), paper: paper.map(|paper| paper as u8), ..PLAIN }
}

fn filled(frame: &Frame, swatch: Swatch) -> Style {
    if frame.rich_palette().is_some() {
        let ink = Some(swatch.ink.among_256());
        return Style { ink, paper: Some(swatch.paper.among_256()), ..BOLD };
    }
    // Among eight colours, the paper decides which ink can be read on it.
    let Some(paper) = swatch.paper.among_8() else { return REVERSE };
    let is_dark = matches!(
        paper,
        BasicColour::Black | BasicColour::Blue | BasicColour::Magenta | BasicColour::Red
    );
    let ink = if is_dark { BasicColour::White } else { BasicColour::Black };
    // Many terminals show bold black as grey.
    Style { ink: Some(ink as u8), paper: Some(paper as u8), bold: is_dark, reverse: false }
}

/// Spaces of one colour, on a terminal with 256.
pub(super) fn background(colour: Colour) -> Style {
    Style { ink: Some(BasicColour::Black as u8), paper: Some(colour.among_256()), ..BOLD }
}

/// The same background for spaces alone. Their ink is unseen, and black has the shortest code.
pub(super) fn blank(style: Style) -> Style {
    if style.ink.is_some() { Style { ink: Some(BasicColour::Black as u8), ..style } } else { style }
}
