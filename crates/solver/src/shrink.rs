//! Fits a 4x4 board with very large tiles into the range that the network knows.
//!
//! If a value is missing from the board, and the tiles below it cannot add up to it within a
//! search, then halving every tile above it changes no slide in that search.

use twenty48_core::{Board, Tile};

use crate::packed::pack;
use crate::search::DEEPEST;

/// The largest exponent that training meets often.
const FAMILIAR: u8 = 14;

/// The most that spawns add to a board in one search.
const SPAWNED: u64 = 4 * DEEPEST as u64;

/// A packed board that plays like this one; `None` if it is not 4x4 or its tiles cannot fit.
pub(crate) fn shrunk(board: &Board) -> Option<u64> {
    if (board.size().rows(), board.size().columns()) != (4, 4) {
        return None;
    }
    let mut exponents: [u8; 16] =
        std::array::from_fn(|cell| board.tile(cell).map_or(0, Tile::exponent));
    while let Some(gap) = gap_to_close(&exponents) {
        exponents = exponents.map(|exponent| exponent - u8::from(exponent > gap));
    }
    out_of_reach(&exponents, 16, u8::MAX).then(|| pack(exponents))
}

/// The largest missing exponent whose removal is harmless, while the top tile is unfamiliar.
fn gap_to_close(exponents: &[u8; 16]) -> Option<u8> {
    let top = exponents.iter().copied().max().filter(|&top| top > FAMILIAR)?;
    (1..top).rev().find(|&gap| out_of_reach(exponents, gap, gap))
}

/// Whether the tiles up to the exponent `largest` cannot make the exponent `goal` in a search.
fn out_of_reach(exponents: &[u8; 16], goal: u8, largest: u8) -> bool {
    let tiles = exponents.iter().filter(|&&exponent| (1..=largest).contains(&exponent));
    tiles.map(|&exponent| 1 << exponent).sum::<u64>() + SPAWNED < 1 << goal
}
