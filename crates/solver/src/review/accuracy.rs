//! One number for how well a game was played, whatever its length.

use super::appraisal::Appraisal;
use super::mistake::LOST;
use super::{Measure, Player};
use crate::Rating;
use crate::search::{ByDirection, best_of, highest};

/// The engine's tolerance is the danger of a board, and this part of that where the steady player can overrule it.
const SHARED_TOLERANCE: f64 = 0.05;

/// Where even the worst direction loses less than this part of the best one's value, the choice
/// hardly counts: on a solved board, and on one that is judged roughly.
const EXACT_TOLERANCE: f64 = 0.005;
const ROUGH_TOLERANCE: f64 = 0.05;

/// Passing over the same direction move after move is one error, not many. So a fault is divided
/// by 1 plus this many times the recent ones of its kind, which fade with each move.
const REPEAT_WEIGHT: f64 = 6.0;
const FADING: f64 = 0.9;

/// The part of their faults that random moves are left with after that, as measured.
const RANDOM_SHARE: f64 = 0.5;

/// A game without a mistake has at least this accuracy, however aimless its harmless moves were:
/// while it goes on, and once they have lost it. Each mistake leaves this part of that.
const LEAST_WHILE_OPEN: f64 = 80.0;
const LEAST_WHEN_OVER: f64 = 40.0;
const LEFT_BY_A_MISTAKE: f64 = 0.4;

/// And no game has more accuracy than if each mistake had spoiled this many moves.
const MOVES_A_MISTAKE_SPOILS: f64 = 10.0;

/// The faults of the moves so far, beside those that random moves would have had.
#[derive(Default)]
pub(super) struct Accuracy {
    played: f64,
    random: f64,
    /// For each direction, the recent faults of moves that passed it over.
    recent: [f64; 4],
    moves: usize,
}

impl Accuracy {
    pub(super) fn add(&mut self, appraisal: &Appraisal) {
        self.moves += 1;
        let faults = faults(appraisal);
        let legal = faults.iter().flatten();
        self.random += legal.clone().sum::<f64>() / legal.count() as f64;

        let fault = faults[appraisal.turn.played as usize].expect("the played move is legal");
        let best = best_of(&faults.map(|fault| Some(1.0 - fault?))).expect("a move was played");
        self.recent = self.recent.map(|recent| FADING * recent);
        self.played += fault / (1.0 + REPEAT_WEIGHT * self.recent[best as usize]);
        self.recent[best as usize] += fault;
    }

    /// From 0 to 100; `None` without a move. It is kept in step with the number of mistakes.
    pub(super) fn percent(&self, mistakes: usize, is_over: bool) -> Option<f64> {
        let least = if is_over { LEAST_WHEN_OVER } else { LEAST_WHILE_OPEN };
        let least = (0..mistakes).fold(least, |least, _| least * LEFT_BY_A_MISTAKE);
        let most = 100.0 / (1.0 + MOVES_A_MISTAKE_SPOILS * mistakes as f64 / self.moves as f64);
        (self.moves > 0).then(|| (100.0 * self.share_better_than_random()).max(least).min(most))
    }

    pub(super) fn is_near_random(&self) -> bool {
        self.share_better_than_random() < 0.5
    }

    fn share_better_than_random(&self) -> f64 {
        let random = (RANDOM_SHARE * self.random).max(f64::MIN_POSITIVE);
        (1.0 - self.played / random).max(0.0)
    }
}

/// Each direction is as good as the kinder of its two judges finds it.
fn faults(appraisal: &Appraisal) -> ByDirection {
    let ratings = &appraisal.ratings;
    let engine_losses = ratings.each(|rating| Some(rating.loss));
    let danger = (1.0 - highest(&ratings.each(|rating| Some(rating.value)))).max(0.0);
    match appraisal.turn.before.measure {
        Measure::Points => return graded(engine_losses, EXACT_TOLERANCE),
        Measure::Lasting => return graded(engine_losses, ROUGH_TOLERANCE),
        _ if highest(&ratings.each(Rating::chance)) < LOST => return ratings.each(|_| Some(0.0)),
        Measure::Chance { player: Player::Steady, .. } => {}
        Measure::Chance { .. } => return graded(engine_losses, danger),
    }
    let best = highest(&appraisal.values);
    let by_steady = graded(appraisal.values.map(|value| Some(best - value?)), 0.0);
    let by_engine = graded(engine_losses, SHARED_TOLERANCE * danger);
    std::array::from_fn(|index| Some(by_steady[index]?.min(by_engine[index]?)))
}

/// From 0 for the best direction to 1 for the worst. One that is near the best counts for very
/// little, and so do all where even the worst loses less than `tolerance`.
fn graded(losses: ByDirection, tolerance: f64) -> ByDirection {
    let worst = highest(&losses) + tolerance + f64::MIN_POSITIVE;
    losses.map(|loss| loss.map(|loss| loss / worst).map(|part| part * part * part))
}
