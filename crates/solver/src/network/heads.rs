//! The questions that a network answers. Each head is a row of weights over the same sums.

use twenty48_core::RuleSet;

use super::features::{Features, MOST_LARGE_TILES, PARTS};

/// The value, the chance of a goal that waits only for merges, and the board's own goal by part.
const QUESTIONS: usize = 2 + PARTS;

pub(crate) const HEADS: usize = RuleSet::ALL.len() * (MOST_LARGE_TILES + 1) * QUESTIONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Head {
    pub(crate) set: RuleSet,
    pub(crate) large_tiles: u8,
    pub(crate) question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// What play goes by.
    Value,
    /// The chance of an earlier board's goal, whose tiles are all there and have begun to merge.
    Merging,
    /// The chance of the board's own goal.
    Goal { part: u8 },
}

impl Head {
    #[inline]
    pub(crate) fn value(features: &Features, set: RuleSet) -> Head {
        Head { set, large_tiles: features.large_tiles, question: Question::Value }
    }

    /// For the goal with this exponent, which is not made yet.
    #[inline]
    pub(crate) fn chance(features: &Features, set: RuleSet, goal: u8) -> Head {
        let question = if goal == features.goal {
            Question::Goal { part: features.part }
        } else {
            Question::Merging
        };
        Head { set, large_tiles: features.large_tiles, question }
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        let stage = self.set as usize * (MOST_LARGE_TILES + 1) + usize::from(self.large_tiles);
        let question = match self.question {
            Question::Value => 0,
            Question::Merging => 1,
            Question::Goal { part } => 2 + usize::from(part),
        };
        stage * QUESTIONS + question
    }

    /// Every head, in the order of [`Head::index`].
    #[cfg(feature = "training")]
    pub(crate) fn all() -> impl Iterator<Item = Head> {
        let mut questions = vec![Question::Value, Question::Merging];
        questions.extend((0..PARTS as u8).map(|part| Question::Goal { part }));
        let mut heads = Vec::new();
        for &set in RuleSet::ALL {
            for large_tiles in 0..=MOST_LARGE_TILES as u8 {
                heads.extend(questions.iter().map(|&question| Head { set, large_tiles, question }));
            }
        }
        heads.into_iter()
    }
}
