//! What each tone looks like with 256 colours, with 8 and with none.

use pancurses::{A_BOLD, A_NORMAL, A_REVERSE};
use twenty48_core::Tile;
use twenty48_present::palette::{self, Colours};

use crate::canvas::{Canvas, Depth, Style};
use crate::line::Tone;

const BLACK: u8 = 0;
pub(super) const RED: u8 = 1;
pub(super) const GREEN: u8 = 2;
pub(super) const YELLOW: u8 = 3;
pub(super) const BLUE: u8 = 4;
pub(super) const MAGENTA: u8 = 5;
pub(super) const CYAN: u8 = 6;
const WHITE: u8 = 7;

/// Text on the terminal's own background takes middle tones, which read on light and on dark.
pub(super) fn of(canvas: &Canvas, tone: Tone) -> Style {
    let text = |ink, attributes| Style { ink, paper: None, attributes };
    match (tone, canvas.depth) {
        (Tone::Faint, Depth::Rich) => text(Some(244), A_NORMAL),
        (Tone::Accent, Depth::Rich) => text(Some(166), A_BOLD),
        (Tone::Good, Depth::Rich) => text(Some(34), A_BOLD),
        (Tone::Bad, Depth::Rich) => text(Some(196), A_BOLD),
        (Tone::Selected, Depth::Rich) => filled(Colours { ink: 234, paper: 220 }),
        (Tone::Alert, Depth::Rich) => filled(Colours { ink: 231, paper: 124 }),
        (Tone::Tile(tile), Depth::Rich) => filled(palette::of(tile)),
        (Tone::Accent, Depth::Basic) => text(Some(MAGENTA), A_BOLD),
        (Tone::Good, Depth::Basic) => text(Some(GREEN), A_NORMAL),
        (Tone::Bad, Depth::Basic) => text(Some(RED), A_BOLD),
        (Tone::Alert, Depth::Basic) => filled(Colours { ink: WHITE, paper: RED }),
        (Tone::Tile(tile), Depth::Basic) => basic_tile(tile),
        (Tone::Plain | Tone::Faint, _) => Style::default(),
        (Tone::Strong | Tone::Accent | Tone::Good | Tone::Bad, _) => text(None, A_BOLD),
        (Tone::Selected | Tone::Alert | Tone::Tile(_), _) => text(None, A_REVERSE),
    }
}

pub(super) fn filled(Colours { ink, paper }: Colours) -> Style {
    Style { ink: Some(ink), paper: Some(paper), attributes: A_BOLD }
}

/// The same background for spaces alone. Their ink is unseen, and black has the shortest code.
pub(super) fn blank(style: Style) -> Style {
    Style { ink: style.ink.and(Some(BLACK)), ..style }
}

fn basic_tile(tile: Tile) -> Style {
    let papers = [WHITE, YELLOW, GREEN, CYAN, BLUE, MAGENTA, RED];
    match papers[usize::from(tile.exponent() - 1) % papers.len()] {
        paper @ (BLUE | MAGENTA | RED) => filled(Colours { ink: WHITE, paper }),
        // Many terminals show bold black as grey.
        paper => Style { ink: Some(BLACK), paper: Some(paper), attributes: A_NORMAL },
    }
}
