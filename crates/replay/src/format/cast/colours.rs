//! The film's colours, as indexes into the 256-colour palette.
//!
//! A film has no theme to choose. A test in `twenty48-present` keeps it like the usual one.

use twenty48_core::Tile;

/// The colour of text and the colour behind it.
#[derive(Clone, Copy)]
pub(super) struct Indexes {
    pub(super) ink: u8,
    pub(super) paper: u8,
}

pub(super) const BOARD: Indexes = Indexes { ink: 250, paper: 236 };
pub(super) const EMPTY: Indexes = Indexes { ink: 250, paper: 238 };

/// From 2 to 131072.
const INKS: [u8; 17] =
    [234, 234, 234, 234, 231, 234, 234, 231, 234, 231, 234, 231, 231, 231, 231, 231, 220];
const PAPERS: [u8; 17] =
    [231, 187, 215, 167, 125, 139, 105, 25, 117, 28, 220, 21, 22, 19, 52, 17, 16];

/// Past 131072 the colours repeat from those of 8, which keeps spawns distinct.
pub(super) fn of(tile: Tile) -> Indexes {
    let mut index = usize::from(tile.exponent()) - 1;
    while index >= PAPERS.len() {
        index -= PAPERS.len() - 2;
    }
    Indexes { ink: INKS[index], paper: PAPERS[index] }
}
