//! A hint: what the engine makes of the position on the screen.

use twenty48_present::hint;
use twenty48_solver::Ratings;

use crate::text::{Text, Tone};
use crate::thinking::Thinking;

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
            Advice::Shown(ratings) => rows(ratings),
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

/// The figures, and then what there is to say of them.
pub(crate) fn rows(ratings: &Ratings) -> Vec<Text> {
    let figures = best_first(&hint::subject(ratings), &hint::directions(ratings));
    let remarks = hint::remarks(ratings).into_iter().map(|remark| Text::new(Tone::Faint, remark));
    [figures].into_iter().chain(remarks).collect()
}

/// `32768: up 79%, left 77%`, with the best direction standing out.
pub(crate) fn best_first(subject: &str, directions: &[String]) -> Text {
    let mut text = Text::new(Tone::Strong, format!("{subject}: "));
    for (place, direction) in directions.iter().enumerate() {
        // No-break spaces keep each figure with its direction in a narrow window.
        let direction = direction.replace(' ', "\u{a0}");
        text = match place {
            0 => text.and(Tone::Selected, direction),
            _ => text.and(Tone::Plain, format!(", {direction}")),
        };
    }
    text
}
