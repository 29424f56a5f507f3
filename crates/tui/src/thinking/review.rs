//! A review as a screen holds it: not asked for, on its way, or done.

use twenty48_core::Game;
use twenty48_present::review::whole_accuracy;
use twenty48_solver::review::Review;

use super::{Door, Reviewing};
use crate::context::Context;
use crate::text::Text;

/// Dropping it abandons the work.
pub(crate) enum ReviewState {
    NotAsked,
    OnItsWay(Reviewing),
    Done(Box<Review>),
}

impl ReviewState {
    /// Only the first call does anything.
    pub(crate) fn ask(&mut self, game: &Game, door: &Door, context: &Context) {
        if matches!(self, ReviewState::NotAsked) {
            *self = ReviewState::OnItsWay(Reviewing::start(context, door.pass(), game.clone()));
        }
    }

    pub(crate) fn update(&mut self) {
        if let ReviewState::OnItsWay(reviewing) = self
            && let Some(review) = reviewing.take()
        {
            *self = ReviewState::Done(Box::new(review));
        }
    }

    pub(crate) fn done(&self) -> Option<&Review> {
        match self {
            ReviewState::Done(review) => Some(review),
            ReviewState::NotAsked | ReviewState::OnItsWay(_) => None,
        }
    }

    pub(crate) fn accuracy(&self) -> Option<u8> {
        whole_accuracy(self.done()?)
    }

    pub(crate) fn progress(&self) -> Option<Text> {
        match self {
            ReviewState::OnItsWay(reviewing) => Some(reviewing.progress()),
            ReviewState::NotAsked | ReviewState::Done(_) => None,
        }
    }
}
