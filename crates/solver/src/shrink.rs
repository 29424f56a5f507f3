//! Fits a 4x4 board with very large tiles into the range that the network knows.
//!
//! If a value is missing from the board, and the tiles below it cannot add up to it within a
//! search, then halving every tile above it changes no slide in that search.

use twenty48_core::{Board, Tile};

use crate::packed::pack;
use crate::search::DEEPEST;

/// The largest exponent that training meets often. The network misjudges larger tiles.
const FAMILIAR: u8 = 13;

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

#[cfg(test)]
mod tests {
    use super::*;

    fn shrunk_rows(top_rows: &str) -> Option<u64> {
        shrunk(&format!("{top_rows}/. . . ./. . . 2").parse().unwrap())
    }

    #[test]
    fn large_tiles_keep_their_order_and_their_neighbours() {
        let expected = shrunk_rows("8192 4096 4096 256/. . . .");
        assert!(expected.is_some());
        assert_eq!(shrunk_rows("1048576 524288 524288 256/. . . ."), expected);
    }

    #[test]
    fn a_gap_that_smaller_tiles_could_fill_stays_open() {
        let reachable = "65536 16384 16384 4096/2048 1024 512 256/128 64 32 16/8 4 2 .";
        assert_eq!(shrunk(&reachable.parse().unwrap()), None);
    }
}
