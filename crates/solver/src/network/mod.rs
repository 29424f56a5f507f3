//! The model for 4x4 and 3x4: packed boards, judged by a network learned in self-play.

pub(crate) mod features;
pub(crate) mod large_tiles;
pub(crate) mod weights;

use std::sync::LazyLock;

use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{RuleSet, Size};

use self::weights::Weights;
use crate::packed;
use crate::search::{Cells, MIXER, Model};

// Unpacked at the first search, so that a game without hints pays nothing for them.
static FOUR_BY_FOUR: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../weights/4x4.bin")));
static THREE_BY_FOUR: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../weights/3x4.bin")));

const REMEMBERED_BITS: u32 = 14;

impl Cells for Packed {
    #[inline]
    fn hash(&self) -> u64 {
        (self.0 ^ self.0 >> 29).wrapping_mul(MIXER)
    }
}

pub(crate) struct NetworkModel {
    slider: Slider,
    weights: &'static Weights,
    /// The size that the network learned on. A 4x3 board is turned into it.
    learned_size: Size,
    is_turned: bool,
    /// The latest estimates, by the hash of their boards. A search meets most boards many times.
    remembered: Vec<(Packed, f64)>,
}

impl NetworkModel {
    /// `None` for a size that has no network.
    pub(crate) fn new(set: RuleSet, size: Size) -> Option<NetworkModel> {
        let weights = match (size.rows(), size.columns()) {
            (4, 4) => &*FOUR_BY_FOUR,
            (3, 4) | (4, 3) => &*THREE_BY_FOUR,
            _ => return None,
        };
        let learned_size = packed::lying_flat(size);
        let slider = Slider::new(set, size)?;
        // The empty board, which fills the table at first, is never estimated.
        let remembered = vec![(Packed(0), 0.0); 1 << REMEMBERED_BITS];
        Some(NetworkModel {
            slider,
            weights,
            learned_size,
            is_turned: size != learned_size,
            remembered,
        })
    }

    fn log_odds(&self, slid: Packed) -> f64 {
        let board = if self.is_turned { slid.transposed() } else { slid };
        let features = features::features(large_tiles::without_gaps(board), self.learned_size);
        self.weights.log_odds(&features)
    }
}

impl Model for NetworkModel {
    type Cells = Packed;

    fn cost(&self) -> u64 {
        4
    }

    #[inline]
    fn slides(&mut self, board: Packed) -> [Packed; 4] {
        self.slider.slides(board)
    }

    #[inline]
    fn empty_count(&self, board: Packed) -> u32 {
        self.slider.empty_cells(board).count_ones()
    }

    #[inline]
    fn spawns(&self, board: Packed) -> impl Iterator<Item = [Packed; 2]> + use<> {
        packed::spawns(board, self.slider.empty_cells(board))
    }

    #[inline]
    fn estimate(&mut self, slid: Packed) -> f64 {
        let slot = (slid.hash() >> (u64::BITS - REMEMBERED_BITS)) as usize;
        if self.remembered[slot].0 != slid {
            self.remembered[slot] = (slid, self.log_odds(slid));
        }
        self.remembered[slot].1
    }

    #[inline]
    fn outlook(estimate: f64) -> f64 {
        weights::chance(estimate)
    }

    fn danger(&self, _: Packed, outlook: f64) -> f64 {
        // What a shallow search gets wrong grows in step with the chance of losing.
        8.0 * (1.0 - outlook)
    }

    fn margin(&self, _: Packed, outlook: f64) -> f64 {
        // A mistake doubles the chance of losing. Players who are stronger than the network often
        // seem to raise it by less, and a few moves out of order take some percent from any board.
        (1.0 - outlook).clamp(0.06, 0.35)
    }

    fn tolerance(outlook: f64) -> f64 {
        1.0 - outlook
    }
}
