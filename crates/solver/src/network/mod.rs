//! The model for 4x4 and 3x4: packed boards, judged by a network learned in self-play.

pub(crate) mod features;
pub(crate) mod heads;
pub(crate) mod judge;
pub(crate) mod packing;
pub(crate) mod scatter;
pub(crate) mod weights;

use std::sync::{Arc, LazyLock};

use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{RuleSet, Rules};

use self::features::Features;
use self::heads::Head;
use self::weights::Weights;
use crate::goal::PackedGoal;
use crate::packed;
use crate::search::{Cells, Estimate, MIXER, Model, Outlook};

// Unpacked at the first search, so that a game without hints pays nothing for them.
static FOUR_BY_FOUR: LazyLock<Arc<Weights>> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../weights/4x4.bin")).into());
static THREE_BY_FOUR: LazyLock<Arc<Weights>> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../weights/3x4.bin")).into());

/// In the logarithm of the odds.
const PRUNED_BEHIND: f64 = 0.2;

/// The network is never surer of a goal than these log odds, so only a search can find it certain.
const SUREST: f32 = 8.0;

const REMEMBERED_BITS: u32 = 16;

impl Cells for Packed {
    #[inline]
    fn hash(&self) -> u64 {
        (self.0 ^ self.0 >> 29).wrapping_mul(MIXER)
    }
}

/// The rules that the networks learned and that are nearest to these: a rule set with its usual
/// chance of a 4, on a board that is no taller than wide.
pub(crate) fn learned_rules(rules: Rules) -> Rules {
    let set = match rules.set() {
        RuleSet::Cascade => RuleSet::Cascade,
        _ if rules.fours() < 30 => RuleSet::Standard,
        _ => RuleSet::Classic,
    };
    Rules::new(set, packed::lying_flat(rules.size()))
}

/// Whether the networks' chances were learned, and so hold, under these rules.
pub(crate) fn knows_chances(rules: Rules) -> bool {
    crate::goal::least_exponent(rules.size()).is_some()
        && learned_rules(rules).fours() == rules.fours()
}

/// The logarithms of the odds that a board has.
#[derive(Clone, Copy, Default)]
struct Remembered {
    slid: Packed,
    value: f32,
    chance: f32,
}

pub(crate) struct NetworkModel {
    slider: Slider,
    weights: Arc<Weights>,
    learned: Rules,
    /// A 4x3 board is turned into the 3x4 that the network learned on.
    is_turned: bool,
    goal: PackedGoal,
    /// The latest estimates for that goal, by the hash of their boards. A search meets most boards
    /// many times. The empty board, which fills the table at first, is never estimated.
    remembered: Vec<Remembered>,
}

impl NetworkModel {
    /// `None` for a size that has no network.
    pub(crate) fn new(rules: Rules) -> Option<NetworkModel> {
        let weights = match (rules.size().rows(), rules.size().columns()) {
            (4, 4) => &*FOUR_BY_FOUR,
            (3, 4) | (4, 3) => &*THREE_BY_FOUR,
            _ => return None,
        };
        Some(NetworkModel::with_weights(rules, weights.clone()))
    }

    pub(crate) fn with_weights(rules: Rules, weights: Arc<Weights>) -> NetworkModel {
        let learned = learned_rules(rules);
        NetworkModel {
            slider: Slider::new(rules.set(), rules.size()).expect("a network's board is packed"),
            weights,
            learned,
            is_turned: rules.size() != learned.size(),
            goal: PackedGoal::default(),
            remembered: vec![Remembered::default(); 1 << REMEMBERED_BITS],
        }
    }

    /// Sets the goal that the chances are about.
    pub(crate) fn aim_at(&mut self, goal: PackedGoal) {
        if goal != self.goal {
            self.goal = goal;
            self.remembered.fill(Remembered::default());
        }
    }

    fn work_out(&self, slid: Packed) -> Remembered {
        let board = if self.is_turned { slid.transposed() } else { slid };
        let features = Features::of(board, self.learned);
        let sums = self.weights.sums(&features);
        let set = self.learned.set();
        let value = self.weights.log_odds(&sums, Head::value(&features, set));
        if self.goal.is_made(slid) {
            return Remembered { slid, value, chance: f32::INFINITY };
        }
        let chance = self.weights.log_odds(&sums, Head::chance(&features, set, self.goal.exponent));
        Remembered { slid, value, chance: chance.min(SUREST) }
    }
}

impl Model for NetworkModel {
    type Cells = Packed;

    const MARGIN: Option<f64> = Some(PRUNED_BEHIND);
    const CALM_SHARE: f64 = 1.0 / 32.0;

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
    fn estimate(&mut self, slid: Packed) -> Estimate {
        let slot = (slid.hash() >> (u64::BITS - REMEMBERED_BITS)) as usize;
        if self.remembered[slot].slid != slid {
            self.remembered[slot] = self.work_out(slid);
        }
        let Remembered { value, chance, .. } = self.remembered[slot];
        Estimate { value: value.into(), chance }
    }

    #[inline]
    fn outlook(estimate: Estimate) -> Outlook {
        Outlook {
            value: weights::chance(estimate.value as f32),
            chance: weights::chance(estimate.chance),
        }
    }

    #[inline]
    fn has_made_goal(&self, slid: Packed) -> bool {
        self.goal.is_made(slid)
    }

    fn danger(&self, _: Packed, value: f64) -> f64 {
        // What a shallow search gets wrong grows in step with the chance of losing.
        6.0 * (1.0 - value)
    }
}
