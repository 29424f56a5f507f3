//! Joins the moves that miss one idea into one mistake, at the move that began it.

use super::{Measure, Mistake, Reason};

/// A move can repeat a mistake for this long after that mistake or its last repeat.
const GAP: usize = 20;

/// A move that adds this much risk of losing at once stands by itself.
const GRAVE_RISK: f64 = 0.25;

/// For the engine each crowded board is another problem, so a move stands by itself there too if
/// it costs this many times more.
const GRAVER: f64 = 1.5;

#[derive(Default)]
pub(super) struct Episodes {
    pub(super) mistakes: Vec<Mistake>,
    /// For each of those, the latest reason that was given in it.
    reasons: Vec<Option<Reason>>,
}

impl Episodes {
    /// Returns whether it is a new one.
    pub(super) fn add(&mut self, new: Mistake) -> bool {
        let reason = new.as_played().reason;
        let mut recent = (0..self.mistakes.len()).rev().take(GAP);
        let Some(index) = recent.find(|&index| self.is_repeated_by(index, &new)) else {
            self.mistakes.push(new);
            self.reasons.push(reason);
            return true;
        };
        let old = &mut self.mistakes[index];
        // The idea is told at the first move where it can be put into words, unless that one costs less.
        if reason.is_some() && old.as_played().reason.is_none() && new.cost() >= old.cost() {
            self.mistakes.remove(index);
            self.reasons.remove(index);
            self.mistakes.push(new);
            self.reasons.push(reason);
            return false;
        }
        old.repeats.push(new.number);
        self.reasons[index] = reason.or(self.reasons[index]);
        false
    }

    fn is_repeated_by(&self, index: usize, new: &Mistake) -> bool {
        let old = &self.mistakes[index];
        let reason = new.as_played().reason;
        let is_the_same_idea = new.best == old.best
            || reason.is_some() && [old.as_played().reason, self.reasons[index]].contains(&reason);
        let stands_alone = match new.measure {
            // Each has its own exact cost.
            Measure::Points => true,
            _ if new.as_played().risk - new.as_advised().risk >= GRAVE_RISK => true,
            measure => !measure.is_steady() && new.cost() >= GRAVER * old.cost(),
        };
        is_the_same_idea
            && !stands_alone
            && new.measure == old.measure
            && new.number <= old.last_move() + GAP
    }
}
