//! Fits a board with tiles above 32768 into 64 bits, so that the network can judge it too.

use twenty48_core::fast::Packed;
use twenty48_core::{Board, Tile};

use crate::Goal;

/// Renumbers the tiles of one board and of its slides. Tiles up to the goal keep their values.
#[derive(Clone, Copy)]
pub(crate) struct Packing {
    /// A bit for each exponent that is left out, which moves all larger ones down a step.
    skipped: u64,
}

impl Packing {
    /// Closes gaps between the tiles above the goal until all fit. Those that still do not
    /// become 32768s, which never merge in a packed board.
    pub(crate) fn of(board: &Board, goal: Goal) -> Packing {
        let Some(top) = board.top_tile() else { return Packing { skipped: 0 } };
        let is_doubled = board.tiles().filter(|&tile| tile == Some(top)).count() > 1;
        let excess =
            (top.exponent() + u8::from(is_doubled)).saturating_sub(Packed::LARGEST_EXPONENT);
        let present = board.tiles().flatten().fold(0, |present, tile| present | tile.value());
        let gaps = (goal.tile().exponent() + 1..top.exponent())
            .rev()
            .map(|exponent| 1 << exponent)
            .filter(|tile| present & tile == 0);
        Packing { skipped: gaps.take(excess.into()).sum() }
    }

    pub(crate) fn pack(self, board: &Board) -> Packed {
        let renumbered = |tile: Tile| {
            let steps = (self.skipped & (tile.value() - 1)).count_ones() as u8;
            (tile.exponent() - steps).min(Packed::LARGEST_EXPONENT)
        };
        let mut exponents = [0; 16];
        for (exponent, tile) in exponents.iter_mut().zip(board.tiles()) {
            *exponent = tile.map_or(0, renumbered);
        }
        Packed::from_exponents(board.size(), &exponents[..board.size().cells()])
            .expect("a size with goals fits 64 bits")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn huge_tiles_keep_their_order_their_equals_and_the_goal() {
        let board = |rows: &str| format!("{rows}/. . . ./. . . 2").parse::<Board>().unwrap();
        for (large, fitted) in [
            ("32768 4096 1024 ./. . . .", "32768 4096 1024 ./. . . ."),
            ("32768 32768 1024 ./. . . .", "16384 16384 1024 ./. . . ."),
            ("1048576 32768 32768 4096/1024 . . .", "32768 16384 16384 4096/1024 . . ."),
            ("65536 32768 16384 8192/4096 2048 . .", "32768 32768 16384 8192/4096 2048 . ."),
        ] {
            let large = board(large);
            let packed = Packing::of(&large, Goal::of(&large).unwrap()).pack(&large);
            assert_eq!(packed.unpacked(large.size()), board(fitted));
        }
    }
}
