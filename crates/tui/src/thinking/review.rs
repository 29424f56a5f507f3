//! A review as a screen holds it: not asked for, on its way, or done.

use twenty48_core::Game;
use twenty48_present::Findings;

use super::{Door, Reviewing};
use crate::context::Context;
use crate::text::Text;

/// Dropping it abandons the work.
pub(crate) enum Review {
    NotAsked,
    OnItsWay(Reviewing),
    Done(Box<Findings>),
}

impl Review {
    /// Only the first call does anything.
    pub(crate) fn ask(&mut self, game: &Game, door: &Door, context: &Context) {
        if matches!(self, Review::NotAsked) {
            *self = Review::OnItsWay(Reviewing::start(context, door.pass(), game.clone()));
        }
    }

    pub(crate) fn update(&mut self) {
        if let Review::OnItsWay(reviewing) = self
            && let Some(findings) = reviewing.take()
        {
            *self = Review::Done(Box::new(findings));
        }
    }

    pub(crate) fn findings(&self) -> Option<&Findings> {
        match self {
            Review::Done(findings) => Some(findings),
            Review::NotAsked | Review::OnItsWay(_) => None,
        }
    }

    pub(crate) fn accuracy(&self) -> Option<u8> {
        Some(self.findings()?.merit().whole_accuracy())
    }

    pub(crate) fn progress(&self) -> Option<Text> {
        match self {
            Review::OnItsWay(reviewing) => Some(reviewing.progress()),
            Review::NotAsked | Review::Done(_) => None,
        }
    }
}
