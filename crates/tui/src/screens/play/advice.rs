//! A hint: the engine's ratings of the position on the screen.

use twenty48_core::Direction;
use twenty48_present::count;
use twenty48_solver::Ratings;

use crate::job::Job;
use crate::text::{Text, Tone, arrow};

/// A smaller risk would show as 0%.
const LEAST_RISK: f64 = 0.005;

/// Dropping it abandons the search.
pub(super) enum Advice {
    Thinking(Job<Ratings>),
    Shown(Ratings),
}

impl Advice {
    /// Returns `true` at the moment that the ratings arrive.
    pub(super) fn update(&mut self) -> bool {
        let Advice::Thinking(job) = self else { return false };
        let Some(ratings) = job.take() else { return false };
        *self = Advice::Shown(ratings);
        true
    }

    pub(super) fn notes(&self) -> Vec<Text> {
        match self {
            Advice::Thinking(_) => vec![Text::new(Tone::Faint, "Thinking...")],
            Advice::Shown(ratings) => vec![values(ratings), Text::new(Tone::Faint, risks(ratings))],
        }
    }
}

fn values(ratings: &Ratings) -> Text {
    let mut best_first = Direction::ALL;
    best_first.sort_by_key(|&direction| Some(direction) != ratings.best());
    let mut text = Text::default();
    for direction in best_first {
        // No-break spaces keep each rating together in a narrow window.
        let name = format!("{}\u{a0}{direction}\u{a0}", arrow(direction));
        text = match ratings.of(direction).map(|rating| rating.value().floor()) {
            Some(value) if Some(direction) == ratings.best() => {
                text.and(Tone::Selected, format!("\u{a0}best: {name}{value}\u{a0}"))
            }
            Some(value) => text.and(Tone::Plain, format!("   {name}{value}")),
            None => text.and(Tone::Faint, format!("   {name}–")),
        };
    }
    text
}

fn risks(ratings: &Ratings) -> String {
    let mut risks = Vec::new();
    for direction in Direction::ALL {
        if let Some(rating) = ratings.of(direction)
            && rating.risk() >= LEAST_RISK
        {
            risks.push(format!("{direction} {:.0}%", 100.0 * rating.risk()));
        }
    }
    if risks.is_empty() {
        return "An estimate, in which the best move is always 100.".into();
    }
    format!("Chance of losing within {}: {}", count(ratings.horizon(), "move"), risks.join(", "))
}
