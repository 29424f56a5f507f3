//! A hint: the engine's ratings of the position on the screen.

use twenty48_core::Direction;
use twenty48_present::{count, grouped};
use twenty48_solver::{Rating, Ratings};

use crate::text::{Text, Tone, arrow};
use crate::thinking::Thinking;

/// A smaller risk would show as 0%.
const LEAST_RISK: f64 = 0.005;

/// Dropping it abandons the search.
pub(crate) enum Advice {
    Asked(Thinking<Ratings>),
    /// The player has moved on while the game is being solved. That goes on, but no hint follows.
    Outdated(Thinking<Ratings>),
    Shown(Ratings),
    Solved,
}

impl Advice {
    /// Answers the hint key, which also cancels the solving of a game.
    pub(crate) fn ask(advice: &mut Option<Advice>, rate: impl FnOnce() -> Thinking<Ratings>) {
        match advice {
            Some(solving) if solving.is_solving() => *advice = None,
            Some(Advice::Asked(_) | Advice::Shown(_)) => {}
            _ => *advice = Some(Advice::Asked(rate())),
        }
    }

    /// Returns `true` at the moment that the ratings arrive.
    pub(crate) fn update(&mut self) -> bool {
        let (Advice::Asked(thinking) | Advice::Outdated(thinking)) = self else { return false };
        let Some(ratings) = thinking.take() else { return false };
        let is_wanted = matches!(self, Advice::Asked(_));
        *self = if is_wanted { Advice::Shown(ratings) } else { Advice::Solved };
        is_wanted
    }

    /// What is left of the advice after a move.
    pub(crate) fn outdated(self) -> Option<Advice> {
        match self {
            Advice::Asked(thinking) | Advice::Outdated(thinking)
                if thinking.solving().is_some() =>
            {
                Some(Advice::Outdated(thinking))
            }
            _ => None,
        }
    }

    fn is_solving(&self) -> bool {
        self.progress_bar().is_some()
    }

    pub(crate) fn notes(&self, hint_key: &str) -> Vec<Text> {
        if let Some(bar) = self.progress_bar() {
            return vec![
                bar,
                Text::new(Tone::Faint, format!("Only once. Play on, or {hint_key} cancels.")),
            ];
        }
        match self {
            Advice::Asked(_) => vec![Text::new(Tone::Faint, "Thinking...")],
            Advice::Outdated(_) => Vec::new(),
            Advice::Shown(ratings) => {
                let remarks =
                    remarks(ratings).into_iter().map(|remark| Text::new(Tone::Faint, remark));
                [values(ratings)].into_iter().chain(remarks).collect()
            }
            Advice::Solved => {
                vec![Text::new(Tone::Good, "3x3 is solved, and hints on it are exact.")]
            }
        }
    }

    fn progress_bar(&self) -> Option<Text> {
        match self {
            Advice::Asked(thinking) | Advice::Outdated(thinking) => thinking.solving(),
            Advice::Shown(_) | Advice::Solved => None,
        }
    }
}

fn figure(rating: Rating) -> String {
    match rating.expected() {
        Some(points) => grouped(points.round() as u64),
        None => rating.value().floor().to_string(),
    }
}

fn values(ratings: &Ratings) -> Text {
    let mut best_first = Direction::ALL;
    best_first.sort_by_key(|&direction| Some(direction) != ratings.best());
    let mut text = Text::default();
    for direction in best_first {
        // No-break spaces keep each rating together in a narrow window.
        let name = format!("{}\u{a0}{direction}\u{a0}", arrow(direction));
        text = match ratings.of(direction).map(figure) {
            Some(value) if Some(direction) == ratings.best() => {
                text.and(Tone::Selected, format!("\u{a0}best: {name}{value}\u{a0}"))
            }
            Some(value) => text.and(Tone::Plain, format!("   {name}{value}")),
            None => text.and(Tone::Faint, format!("   {name}–")),
        };
    }
    text
}

fn remarks(ratings: &Ratings) -> Vec<String> {
    let mut risks = Vec::new();
    for direction in Direction::ALL {
        if let Some(rating) = ratings.of(direction)
            && rating.risk() >= LEAST_RISK
        {
            risks.push(format!("{direction} {:.0}%", 100.0 * rating.risk()));
        }
    }
    let mut remarks = Vec::new();
    if ratings.is_exact() {
        remarks.push("Exact: the points to come with perfect play.".into());
    } else if risks.is_empty() {
        remarks.push("An estimate, in which the best move is always 100.".into());
    }
    if !risks.is_empty() {
        let horizon = count(ratings.horizon(), "move");
        remarks.push(format!("Chance of losing within {horizon}: {}", risks.join(", ")));
    }
    remarks
}
