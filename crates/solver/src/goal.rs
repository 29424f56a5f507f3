//! The goal: the next tile to make, which every chance is about.

use twenty48_core::fast::Packed;
use twenty48_core::{Board, Size, Tile};

use crate::packed;

/// The smallest tile from 1024 up that is not on a board; on 3x4 and 4x3, from 256 up.
///
/// It is seldom more than 500 moves away, so play-outs can check any chance that is given for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    tile: Tile,
    /// The sum of the larger tiles, which grows only when the goal is made.
    above: u64,
}

impl Goal {
    /// `None` on a size that has no goals.
    pub fn of(board: &Board) -> Option<Goal> {
        let least = least_exponent(board.size())?;
        let present = board.tiles().flatten().fold(0, |present, tile| present | tile.value());
        let tile = Tile::from_exponent(least + (present >> least).trailing_ones() as u8)?;
        Some(Goal { tile, above: sum_from(tile, board) })
    }

    /// The double of a board's top tile, for a size that has no goals of its own.
    pub fn beyond(board: &Board) -> Goal {
        let double = board.top_tile().and_then(|top| Tile::from_exponent(top.exponent() + 1));
        Goal { tile: double.unwrap_or(Tile::FOUR), above: 0 }
    }

    /// The tile to make.
    pub fn tile(self) -> Tile {
        self.tile
    }

    /// Whether the tile has appeared by a later board of the same game, or was merged past.
    pub fn is_made(self, board: &Board) -> bool {
        sum_from(self.tile, board) > self.above
    }
}

fn sum_from(least: Tile, board: &Board) -> u64 {
    board.tiles().flatten().filter(|&tile| tile >= least).map(Tile::value).sum()
}

/// The exponent of a size's first goal.
#[inline]
pub(crate) fn least_exponent(size: Size) -> Option<u8> {
    match (size.rows(), size.columns()) {
        (4, 4) => Some(10),
        (3, 4) | (4, 3) => Some(8),
        _ => None,
    }
}

/// The twin of [`Goal`] for packed boards. They hold no 65536, so one more 32768 stands for it:
/// by then the board is nearly empty, and the two all but surely merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PackedGoal {
    pub(crate) exponent: u8,
    above: u32,
}

impl PackedGoal {
    pub(crate) fn new(exponent: u8, board: Packed) -> PackedGoal {
        let exponent = exponent.min(Packed::LARGEST_EXPONENT);
        PackedGoal { exponent, above: packed::sum_from(exponent, board) }
    }

    #[inline]
    pub(crate) fn is_made(self, board: Packed) -> bool {
        packed::sum_from(self.exponent, board) > self.above
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(top_rows: &str) -> Board {
        format!("{top_rows}/. . . ./. . . 2").parse().unwrap()
    }

    #[test]
    fn the_goal_is_the_smallest_large_tile_that_is_missing() {
        let goal = |board: Board| Goal::of(&board).map(|goal| goal.tile().value());
        assert_eq!(goal(board("64 . . ./. . . .")), Some(1024));
        assert_eq!(goal(board("2048 1024 256 ./. . . .")), Some(4096));
        assert_eq!(goal(board("32768 8192 4096 2048/512 256 . .")), Some(1024));
        assert_eq!(goal(board("16384 8192 4096 2048/1024 512 . .")), Some(32768));
        assert_eq!(goal(board("1024 256 64 .")), Some(512));
        assert_eq!(goal("64 . ./. . ./. . 2".parse().unwrap()), None);
    }

    #[test]
    fn a_goal_is_made_when_it_appears_or_is_merged_past() {
        let start = board("4096 1024 512 512/. . . .");
        let goal = Goal::of(&start).unwrap();
        let twin = PackedGoal::new(goal.tile().exponent(), Packed::new(&start).unwrap());
        for (later, is_made) in [
            ("4096 1024 1024 ./. . . .", false),
            ("4096 2048 . ./. . . .", true),
            ("8192 . . ./. . . .", true),
        ] {
            assert_eq!(goal.is_made(&board(later)), is_made, "{later}");
            assert_eq!(twin.is_made(Packed::new(&board(later)).unwrap()), is_made, "{later}");
        }
    }
}
