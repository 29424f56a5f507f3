//! The steady player: one who keeps to a corner, looks no further than the slide, and now and then
//! slips. It scores about 10,000 on 4x4.
//!
//! The engine can rescue nearly any board with small tiles, so its judgement of them says little
//! to most people. What this player makes of a board says much more.

pub(crate) mod style;

use std::sync::LazyLock;

use twenty48_core::Rules;
use twenty48_core::fast::{Packed, Slider};

use crate::network::features::features_as_it_lies;
use crate::network::large_tiles::without_gaps;
use crate::network::weights::{Weights, chance};
use crate::packed;
use crate::search::spawn_chances;

/// The network gives a part of this many moves.
pub(crate) const MOST_MOVES: f64 = 3000.0;

static FOUR_BY_FOUR: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../weights/steady-4x4.bin")));
static THREE_BY_FOUR: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../weights/steady-3x4.bin")));

/// Says how long the steady player lasts. Its corner is the top left, and its row the top one.
pub(crate) struct SteadyPlayer {
    pub(crate) slider: Slider,
    pub(crate) fours: u8,
    weights: &'static Weights,
}

impl SteadyPlayer {
    /// `None` for a size that it has not learned.
    pub(crate) fn new(rules: Rules) -> Option<SteadyPlayer> {
        let size = packed::lying_flat(rules.size());
        let weights = match (size.rows(), size.columns()) {
            (4, 4) => &*FOUR_BY_FOUR,
            (3, 4) => &*THREE_BY_FOUR,
            _ => return None,
        };
        Some(SteadyPlayer {
            slider: Slider::new(rules.set(), size)?,
            fours: rules.fours(),
            weights,
        })
    }

    /// The mean number of moves, counting the slide that led to this board.
    pub(crate) fn moves_after(&self, slid: Packed) -> f64 {
        let features = features_as_it_lies(without_gaps(slid));
        MOST_MOVES * chance(self.weights.log_odds(&features))
    }

    /// The same after the best slide; 0 if there is none.
    pub(crate) fn moves_from(&self, board: Packed) -> f64 {
        let slides = self.slider.slides(board).into_iter().filter(|&slid| slid != board);
        slides.map(|slid| self.moves_after(slid)).fold(0.0, f64::max)
    }

    /// By how many moves the spawn that made `board` out of `slid` was better than the average.
    pub(crate) fn luck(&self, slid: Packed, board: Packed) -> f64 {
        let empty = self.slider.empty_cells(slid);
        let mut sum = 0.0;
        for boards in packed::spawns(slid, empty) {
            for (board, chance) in boards.into_iter().zip(spawn_chances(self.fours)) {
                sum += chance * self.moves_from(board);
            }
        }
        self.moves_from(board) - sum / f64::from(empty.count_ones())
    }
}
