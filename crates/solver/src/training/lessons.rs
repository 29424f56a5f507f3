//! Temporal-difference learning: each board of a game learns from the boards that followed it.

use twenty48_core::fast::Packed;
use twenty48_core::{RuleSet, Rules};

use super::learner::{Learner, Row};
use crate::goal::{self, PackedGoal};
use crate::network::features::Features;
use crate::network::heads::Head;

/// A slid board that was played, with what the network made of it then.
pub(super) struct Step {
    pub(super) slid: Packed,
    pub(super) features: Features,
    pub(super) sums: Row,
}

/// What a board has just learned.
#[derive(Clone, Copy)]
struct Targets {
    value: f32,
    /// Its own goal and, if it has one, the goal that it is merging toward: each exponent with
    /// its chance.
    goals: [Option<(u8, f32)>; 2],
}

pub(super) struct Lessons {
    pub(super) rules: Rules,
    /// The part of a board's target that comes from beyond the next board.
    pub(super) lambda: f32,
    /// The part of the full rates to use.
    pub(super) pace: f32,
}

impl Lessons {
    /// Goes from the last step to the first. The last learns only if its spawn ended the game.
    /// `value` gives a board's value from that of the next, which is 0 after the end.
    pub(super) fn learn(
        &self,
        learner: &mut Learner,
        steps: &[Step],
        is_lost: bool,
        value: impl Fn(Packed, f32) -> f32,
    ) {
        let set = self.rules.set();
        let mut later = None;
        for (index, step) in steps.iter().enumerate().rev() {
            let next = steps.get(index + 1);
            if next.is_none() && !is_lost {
                continue;
            }
            let next_value = next.map_or(0.0, |next| {
                let guess = learner.chance(&next.sums, Head::value(&next.features, set));
                self.blend(guess, later.map(|later: Targets| later.value))
            });
            let chance = |goal: u8| {
                let goal = PackedGoal::new(goal, step.slid);
                let chance = next.map_or(0.0, |next| self.chance(learner, goal, next, later));
                (goal.exponent, chance)
            };
            let targets = Targets {
                value: value(step.slid, next_value),
                goals: [Some(chance(step.features.goal)), self.merging_goal(step).map(chance)],
            };
            targets.teach(learner, &step.features, set, self.pace);
            later = Some(targets);
        }
    }

    fn chance(
        &self,
        learner: &Learner,
        goal: PackedGoal,
        next: &Step,
        later: Option<Targets>,
    ) -> f32 {
        if goal.is_made(next.slid) {
            return 1.0;
        }
        let head = Head::chance(&next.features, self.rules.set(), goal.exponent);
        let mut later_goals = later.into_iter().flat_map(|later| later.goals).flatten();
        let same_goal = later_goals.find(|&(exponent, _)| exponent == goal.exponent);
        self.blend(learner.chance(&next.sums, head), same_goal.map(|(_, chance)| chance))
    }

    fn blend(&self, guess: f32, target: Option<f32>) -> f32 {
        guess + self.lambda * (target.unwrap_or(guess) - guess)
    }

    /// The goal that two equal tiles are on their way to, unless it is the board's own.
    fn merging_goal(&self, step: &Step) -> Option<u8> {
        let least = goal::least_exponent(self.rules.size())?;
        let count = |exponent: u8| step.slid.cells_with(exponent).count_ones();
        let doubled = (least + 1..Packed::LARGEST_EXPONENT).find(|&tile| count(tile) > 1)?;
        let missing = (doubled..Packed::LARGEST_EXPONENT).find(|&tile| count(tile) == 0);
        Some(missing.unwrap_or(Packed::LARGEST_EXPONENT)).filter(|&goal| goal != step.features.goal)
    }
}

impl Targets {
    fn teach(&self, learner: &mut Learner, features: &Features, set: RuleSet, pace: f32) {
        let mut answers = [(Head::value(features, set), self.value); 3];
        let mut count = 1;
        for &(goal, chance) in self.goals.iter().flatten() {
            answers[count] = (Head::chance(features, set, goal), chance);
            count += 1;
        }
        learner.learn(features, &answers[..count], pace);
    }
}
