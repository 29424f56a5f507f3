//! The corner that a player keeps to, and the wall along which the large tiles lie.

use twenty48_core::fast::Packed;
use twenty48_core::{Board, Direction, Size, Tile};

use super::turn::Turn;
use crate::engine::tile_sum;
use crate::packed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Home {
    /// The slide that takes the large tiles off their wall.
    pub(super) away: Direction,
    /// The slide along that wall toward the corner.
    side: Direction,
}

impl Home {
    /// The corner is where the tiles mostly weigh. Of the two slides that lead out of it, the
    /// rarer one leads away from the wall.
    pub(super) fn of(size: Size, turns: &[Turn]) -> Home {
        let mut downward = 0.0;
        let mut rightward = 0.0;
        for turn in turns {
            let total = tile_sum(&turn.before.board) as f64;
            for (cell, tile) in turn.before.board.tiles().enumerate() {
                let share = tile.map_or(0, Tile::value) as f64 / total;
                downward += share * ((2 * (cell / size.columns()) + 1) as f64 - size.rows() as f64);
                rightward +=
                    share * ((2 * (cell % size.columns()) + 1) as f64 - size.columns() as f64);
            }
        }
        let vertical = if downward > 0.0 { Direction::Up } else { Direction::Down };
        let horizontal = if rightward > 0.0 { Direction::Left } else { Direction::Right };
        let uses = |direction| turns.iter().filter(|turn| turn.played == direction).count();
        let lies_along_a_row = match size.rows() == size.columns() {
            true => uses(vertical) <= uses(horizontal),
            false => size.rows() < size.columns(),
        };
        match lies_along_a_row {
            true => Home { away: vertical, side: horizontal.opposite() },
            false => Home { away: horizontal, side: vertical.opposite() },
        }
    }

    /// The slide toward the wall.
    pub(super) fn wall(self) -> Direction {
        self.away.opposite()
    }

    /// The board as the steady player sees it, with this corner at the top left.
    pub(super) fn view(self, board: &Board) -> Option<Packed> {
        let size = packed::lying_flat(board.size());
        let mut view = Packed::new(board)?;
        if matches!(self.away, Direction::Left | Direction::Right) {
            view = view.transposed();
        }
        if matches!(self.away, Direction::Up | Direction::Left) {
            view = packed::upside_down(view, size);
        }
        if matches!(self.side, Direction::Right | Direction::Down) {
            view = packed::mirrored(view, size);
        }
        Some(view)
    }
}
