//! The rules of a game of up to nine cells, on boards that each stand for all their mirror images.

use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{Board, Rules};

use crate::packed;
use crate::search::spawn_chances;

const MOST_CELLS: usize = 9;

/// Nine cells hold no tile above 1024, so a cell has eleven possible contents.
const CONTENTS: u64 = 11;

/// Above the tile sum of any board that can be reached.
const SUM_LIMIT: u64 = 4096;

#[derive(Clone, Copy)]
pub(super) struct SmallGame {
    rules: Rules,
    slider: Slider,
}

impl SmallGame {
    pub(super) fn new(rules: Rules) -> Option<SmallGame> {
        if rules.size().cells() > MOST_CELLS {
            return None;
        }
        let rules = rules.with_size(packed::lying_flat(rules.size()));
        Some(SmallGame { rules, slider: Slider::new(rules.set(), rules.size())? })
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// The chance that a new tile has this exponent, which is 1 or 2.
    pub(super) fn chance_of(&self, exponent: u8) -> f64 {
        spawn_chances(self.rules.fours())[usize::from(exponent - 1)]
    }

    /// The board with a new tile of this exponent, for each empty cell.
    #[inline]
    pub(super) fn spawns(
        &self,
        slid: Packed,
        exponent: u8,
    ) -> impl Iterator<Item = Packed> + use<> {
        packed::spawns(slid, self.slider.empty_cells(slid))
            .map(move |boards| boards[usize::from(exponent - 1)])
    }

    /// The board after each slide that moves a tile.
    #[inline]
    pub(super) fn slides(&self, board: Packed) -> impl Iterator<Item = Packed> {
        let slides = self.slider.slides(board).into_iter();
        slides.filter(move |&slid| slid != board).map(|slid| self.representative(slid))
    }

    /// The least of a board's mirror images, which all have the same value.
    #[inline]
    pub(super) fn representative(&self, board: Packed) -> Packed {
        let size = self.rules.size();
        let least_mirrored =
            |board| packed::mirror_images(board, size).into_iter().fold(board, Packed::min);
        if size.rows() == size.columns() {
            least_mirrored(board).min(least_mirrored(board.transposed()))
        } else {
            least_mirrored(board)
        }
    }

    /// The key of any slid board of this game; `None` if a tile is too large to be reached.
    pub(super) fn key_of_board(&self, slid: &Board) -> Option<u64> {
        let mut board = Packed::new(slid)?;
        if slid.size() != self.rules.size() {
            board = board.transposed();
        }
        let can_be_reached = u64::from(slid.top_tile()?.exponent()) < CONTENTS
            && u64::from(packed::tile_sum(board)) < SUM_LIMIT;
        can_be_reached.then(|| self.key(self.representative(board)))
    }

    /// A number for a representative. Keys fall as the tile sum rises, and otherwise keep the
    /// boards' order. They lie close together, which makes them cheap to store.
    pub(super) fn key(&self, board: Packed) -> u64 {
        let size = self.rules.size();
        let mut key = SUM_LIMIT - u64::from(packed::tile_sum(board));
        for &row in board.rows()[..size.rows()].iter().rev() {
            for column in (0..size.columns()).rev() {
                key = key * CONTENTS + u64::from(row >> (4 * column) & 15);
            }
        }
        // The sum tells the last cell.
        key / CONTENTS
    }
}
