//! The accuracy of a game that has just ended. Its review is then in the cache for the review key.

use twenty48_core::Game;
use twenty48_solver::Solution;

use crate::context::Context;
use crate::text::{Text, Tone};
use crate::thinking::{Door, ReviewState, Reviewing};

const METER_WIDTH: usize = 12;

/// A game that must be solved first is too much work to begin unasked, so only the cache is tried.
pub(super) fn review(game: &Game, door: &Door, context: &Context) -> ReviewState {
    let settings = &context.settings;
    if !Solution::is_needed(game.position().rules(), settings.effort) {
        return ReviewState::OnItsWay(Reviewing::start(context, door.pass(), game.clone()));
    }
    let stored = context.stores.reviews.kept(game, settings.effort);
    stored.map_or(ReviewState::NotAsked, |findings| ReviewState::Done(Box::new(findings)))
}

pub(super) fn row(review: &ReviewState) -> Text {
    let name = Text::plain("Accuracy ");
    match (review.accuracy(), review) {
        (Some(figure), _) => {
            let meter = Text::meter(figure.into(), METER_WIDTH);
            name.and(Tone::Strong, format!("{figure} ")).then(meter)
        }
        (None, ReviewState::NotAsked) => name.and(Tone::Faint, "is in the review"),
        (None, _) => name.and(Tone::Faint, "is on its way"),
    }
}
