//! The ghost of a race on the screen.

use std::cmp::Ordering;

use twenty48_core::Position;
use twenty48_present::{Ghost, Standing};

use crate::text::{Text, Tone};
use crate::view::GhostBoard;

pub(super) fn board(ghost: &Ghost, own: &Position) -> GhostBoard {
    let position = ghost.beside(own);
    GhostBoard { name: ghost.name(), score: position.score(), board: *position.board() }
}

pub(super) fn note(ghost: &Ghost, own: &Position) -> Text {
    let Standing { lead, gap, ghost, .. } = ghost.standing(own);
    let tone = match lead {
        Ordering::Greater => Tone::Good,
        Ordering::Less => Tone::Bad,
        Ordering::Equal => Tone::Strong,
    };
    Text::new(tone, gap).and(Tone::Faint, format!(" {ghost}"))
}
