//! One number for how well a game was played, whatever its length.

use twenty48_core::Direction;

use super::appraisal::Appraisal;
use crate::search::{ByDirection, best_of, highest};

/// The part of its tolerance that the engine needs where the steady player can overrule it.
const SHARED_TOLERANCE: f64 = 0.05;

/// Passing over the same direction move after move is one error, not many. So a fault is divided
/// by 1 plus this many times the recent ones of its kind, which fade with each move.
const REPEAT_WEIGHT: f64 = 6.0;
const FADING: f64 = 0.9;

/// The part of their faults that random moves are left with after that, as measured.
const RANDOM_SHARE: f64 = 0.5;

/// The faults of the moves so far, beside those that random moves would have had.
#[derive(Default)]
pub(super) struct Accuracy {
    played: f64,
    random: f64,
    /// For each direction, the recent faults of moves that passed it over.
    recent: [f64; 4],
}

impl Accuracy {
    pub(super) fn add(&mut self, appraisal: &Appraisal) {
        let faults = faults(appraisal);
        let legal = faults.iter().flatten();
        self.random += legal.clone().sum::<f64>() / legal.count() as f64;

        let fault = faults[appraisal.turn.played as usize].expect("the played move is legal");
        let best = best_of(&faults.map(|fault| Some(1.0 - fault?))).expect("a move was played");
        self.recent = self.recent.map(|recent| FADING * recent);
        self.played += fault / (1.0 + REPEAT_WEIGHT * self.recent[best as usize]);
        self.recent[best as usize] += fault;
    }

    /// From 0 to 100.
    pub(super) fn percent(&self) -> f64 {
        let random = (RANDOM_SHARE * self.random).max(f64::MIN_POSITIVE);
        100.0 * (1.0 - self.played / random).max(0.0)
    }
}

/// Each direction is as good as the kinder of its two judges finds it.
fn faults(appraisal: &Appraisal) -> ByDirection {
    let ratings = &appraisal.ratings;
    let engine_losses = Direction::ALL.map(|direction| Some(ratings.of(direction)?.loss()));
    if !appraisal.is_steady {
        return graded(engine_losses, ratings.tolerance());
    }
    let best = highest(&appraisal.values);
    let by_steady = graded(appraisal.values.map(|value| Some(best - value?)), 0.0);
    let by_engine = graded(engine_losses, SHARED_TOLERANCE * ratings.tolerance());
    std::array::from_fn(|index| Some(by_steady[index]?.min(by_engine[index]?)))
}

/// From 0 for the best direction to 1 for the worst. One that is near the best counts for very
/// little, and so do all where even the worst loses less than `tolerance`.
fn graded(losses: ByDirection, tolerance: f64) -> ByDirection {
    let worst = highest(&losses) + tolerance + f64::MIN_POSITIVE;
    losses.map(|loss| loss.map(|loss| loss / worst).map(|part| part * part * part))
}
