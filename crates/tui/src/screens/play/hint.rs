//! A hint: the engine's ratings of the position on the screen.

use twenty48_core::{Direction, Position};
use twenty48_present::count;
use twenty48_solver::{Engine, Ratings};

use crate::app::App;
use crate::job::Job;
use crate::line::{Line, Tone, arrow};

/// Dropping it abandons the search.
pub(super) enum Hint {
    Thinking(Job<Ratings>),
    Shown(Ratings),
}

impl Hint {
    pub(super) fn ask(app: &App, position: &Position) -> Hint {
        let (rules, board, effort) = (position.rules(), *position.board(), app.settings.effort);
        Hint::Thinking(app.start_job(move |post| {
            if let Some(ratings) = Engine::new(rules, effort).rate_unless(&board, &post.abandoned) {
                post.send(ratings);
            }
        }))
    }

    /// Returns `true` at the moment that the ratings arrive.
    pub(super) fn update(&mut self) -> bool {
        let Hint::Thinking(job) = self else { return false };
        job.take().map(|ratings| *self = Hint::Shown(ratings)).is_some()
    }

    pub(super) fn notes(&self) -> Vec<Line> {
        let Hint::Shown(ratings) = self else { return vec![Line::new(Tone::Faint, "Thinking...")] };
        let rated = Direction::ALL.map(|direction| (direction, ratings.of(direction)));
        let mut best_first = rated;
        best_first.sort_by_key(|&(direction, _)| Some(direction) != ratings.best());
        let values = best_first.iter().fold(Line::default(), |line, &(direction, rating)| {
            // No-break spaces keep each rating together in a narrow window.
            let name = format!("{}\u{a0}{direction}\u{a0}", arrow(direction));
            match rating.map(|rating| rating.value().floor()) {
                Some(value) if Some(direction) == ratings.best() => {
                    line.and(Tone::Selected, format!("\u{a0}best: {name}{value}\u{a0}"))
                }
                Some(value) => line.and(Tone::Plain, format!("   {name}{value}")),
                None => line.and(Tone::Faint, format!("   {name}–")),
            }
        });
        let risks =
            rated.iter().filter_map(|&(direction, rating)| Some((direction, rating?.risk())));
        let risks: Vec<_> = risks
            .filter(|&(_, risk)| risk >= 0.005)
            .map(|(direction, risk)| format!("{direction} {:.0}%", 100.0 * risk))
            .collect();
        let remark = match &risks[..] {
            [] => "An estimate, in which the best move is always 100.".into(),
            _ => format!(
                "Chance of losing within {}: {}",
                count(ratings.horizon(), "move"),
                risks.join(", ")
            ),
        };
        vec![values, Line::new(Tone::Faint, remark)]
    }
}
