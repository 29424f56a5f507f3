//! The accuracy of a game that has just ended. Its review is then in the cache for the review key.

use twenty48_core::Game;
use twenty48_solver::Solution;

use crate::context::Context;
use crate::text::{Text, Tone};
use crate::thinking::{Door, Review, Reviewing};

const METER_WIDTH: usize = 12;

/// A game that must be solved first is too much work to begin unasked, so only the cache is tried.
pub(super) fn review(game: &Game, door: &Door, context: &Context) -> Review {
    let settings = &context.settings;
    if !Solution::is_needed(game.position().rules(), settings.effort) {
        return Review::OnItsWay(Reviewing::start(context, door.pass(), game.clone()));
    }
    let stored = settings.reviews.load(game, settings.effort);
    stored.map_or(Review::NotAsked, |findings| Review::Done(Box::new(findings)))
}

pub(super) fn row(review: &Review) -> Text {
    let name = Text::plain("Accuracy ");
    match (review.accuracy(), review) {
        (Some(figure), _) => {
            let meter = Text::meter(figure.into(), METER_WIDTH);
            name.and(Tone::Strong, format!("{figure} ")).then(meter)
        }
        (None, Review::NotAsked) => name.and(Tone::Faint, "is in the review"),
        (None, _) => name.and(Tone::Faint, "is on its way"),
    }
}
