//! The accuracy of a game that has just ended. Its review is then in the cache for the review key.

use twenty48_core::Game;
use twenty48_solver::Solution;

use crate::context::Context;
use crate::text::{Text, Tone};
use crate::thinking::Reviewing;

const METER_WIDTH: usize = 12;

/// Dropping it abandons the review.
pub(super) enum Accuracy {
    OnItsWay(Reviewing),
    Known(f64),
    /// The game must be solved first, which is too much work to begin unasked.
    Unasked,
}

impl Accuracy {
    pub(super) fn of(game: &Game, context: &Context) -> Accuracy {
        let settings = &context.settings;
        if !Solution::is_needed(game.position().rules(), settings.effort) {
            return Accuracy::OnItsWay(Reviewing::start(context, game.clone()));
        }
        let stored = settings.reviews.load(game, settings.effort);
        stored.map_or(Accuracy::Unasked, |findings| Accuracy::Known(findings.accuracy))
    }

    pub(super) fn update(&mut self) {
        if let Accuracy::OnItsWay(reviewing) = self
            && let Some(findings) = reviewing.take()
        {
            *self = Accuracy::Known(findings.accuracy);
        }
    }

    /// Rounded down, as in the review.
    pub(super) fn figure(&self) -> Option<usize> {
        match self {
            Accuracy::Known(accuracy) => Some(accuracy.floor() as usize),
            Accuracy::OnItsWay(_) | Accuracy::Unasked => None,
        }
    }

    pub(super) fn row(&self) -> Text {
        let name = Text::plain("Accuracy ");
        match (self.figure(), self) {
            (Some(figure), _) => {
                name.and(Tone::Strong, format!("{figure} ")).then(Text::meter(figure, METER_WIDTH))
            }
            (None, Accuracy::Unasked) => name.and(Tone::Faint, "is in the review"),
            (None, _) => name.and(Tone::Faint, "is on its way"),
        }
    }
}
