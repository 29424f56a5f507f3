//! The boards on which the network's chances do not hold.
//!
//! Where many large tiles lie apart, they hold only in the standard game, which has most of the
//! training. Under the other rule sets play-outs find them about 12 points off there.

use twenty48_core::{Board, Direction, Tile};

use super::features::LARGE;

const MANY: usize = 4;
const LOOSE: usize = 2;

/// A large tile is loose unless it touches one that is no smaller, or is the largest and in a corner.
pub(crate) fn is_scattered(board: &Board) -> bool {
    let size = board.size();
    let mut is_held = vec![false; size.cells()];
    for line in Direction::ALL.into_iter().flat_map(|wall| size.lines(wall)) {
        for (cell, beside) in line.clone().zip(line.skip(1)) {
            is_held[cell] |= board.tile(beside) >= board.tile(cell);
        }
    }
    for corner in [0, size.columns() - 1, size.cells() - size.columns(), size.cells() - 1] {
        is_held[corner] |= board.tile(corner) == board.top_tile();
    }
    let is_large = |&cell: &usize| board.tile(cell).map(Tile::exponent) >= Some(LARGE);
    let large = (0..size.cells()).filter(is_large);
    large.clone().count() >= MANY && large.filter(|&cell| !is_held[cell]).count() >= LOOSE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_many_large_tiles_that_lie_apart_are_scattered() {
        for (board, expected) in [
            ("256 4096 64 1024/2048 . . 128/. . 8192 32/512 . . 2", true),
            ("16384 8192 1024 2/4096 2048 512 4/4 2 2 ./2 2 . .", false),
            ("2 8192 4096 2048/4 8 512 1024/. . . ./. . . .", false),
            ("2 1024 4 ./8 16 512 ./. . . ./. . . .", false),
        ] {
            assert_eq!(is_scattered(&board.parse().unwrap()), expected, "{board}");
        }
    }
}
