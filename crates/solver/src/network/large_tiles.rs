//! Renumbers the largest tiles by their order, so that 32768 and 4096 play like 4096 and 2048.
//!
//! The same fight for room recurs at every scale of a game, and this lets the network learn it
//! once. The slides from such a board are the true ones. Further on, a new tile may merge with a
//! renumbered one where it truly could not, so a chance of losing is never taken from it.

use twenty48_core::fast::Packed;
use twenty48_core::{Board, Tile};

/// The exponent from which a tile is in the way for long enough to need a place of its own.
pub(crate) const LARGE: u8 = 9;

/// Tiles from this exponent up are renumbered.
const RANKED: u8 = 11;

/// `None` if the board is too large, or has over five different tiles from 2048 up.
pub(crate) fn ranked(board: &Board) -> Option<Packed> {
    let present = board.tiles().flatten().fold(0, |present, tile| present | tile.value());
    let rank = |tile: Tile| {
        let smaller_ranked = (present & (tile.value() - 1)) >> RANKED;
        tile.exponent().min(RANKED) + smaller_ranked.count_ones() as u8
    };
    let exponents: Vec<u8> = board.tiles().map(|tile| tile.map_or(0, rank)).collect();
    Packed::from_exponents(board.size(), &exponents)
}

/// As [`ranked`], for a board that is packed already.
#[inline]
pub(crate) fn without_gaps(mut board: Packed) -> Packed {
    for exponent in (RANKED..Packed::LARGEST_EXPONENT).rev() {
        if board.cells_with(exponent) == 0 {
            board.0 -= cells_above(board, exponent);
        }
    }
    board
}

/// The lowest bit of each cell whose exponent is above this one, which is at least 7.
#[inline]
pub(crate) fn cells_above(board: Packed, exponent: u8) -> u64 {
    // The low three bits of such a cell carry into the fourth, which is set itself.
    let carried =
        (board.0 & (7 * Packed::EACH_CELL)) + u64::from(15 - exponent) * Packed::EACH_CELL;
    (carried & board.0) >> 3 & Packed::EACH_CELL
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(top_rows: &str) -> Board {
        format!("{top_rows}/. . . ./. . . 2").parse().unwrap()
    }

    #[test]
    fn large_tiles_keep_their_order_and_their_equals() {
        let expected = Packed::new(&board("8192 4096 4096 2048/256 1024 . .")).unwrap();
        let huge = board("1048576 32768 32768 4096/256 1024 . .");
        assert_eq!(ranked(&huge), Some(expected));
        let packed = Packed::new(&board("32768 16384 16384 4096/256 1024 . .")).unwrap();
        assert_eq!(without_gaps(packed), expected);
        assert_eq!(without_gaps(expected), expected);
    }

    #[test]
    fn six_different_large_tiles_do_not_fit() {
        assert!(ranked(&board("65536 32768 16384 8192/. . . 2048")).is_some());
        assert_eq!(ranked(&board("65536 32768 16384 8192/. . 2048 4096")), None);
    }
}
