//! How often an entry chose the move that the engine would have.

use serde::Serialize;
use twenty48_core::{Direction, Game, Position, Size};
use twenty48_solver::{Effort, Engine, Goal};

/// The moves that are looked at, spread evenly over the game. More would take too long.
const SAMPLE: usize = 240;

/// The sample is taken in rounds, and given up after one that leaves no doubt.
const ROUNDS: usize = 4;

/// By how many standard errors a share must lie above [`beyond_people`], or below it to give up.
const STANDARD_ERRORS: f64 = 2.0;

/// A shorter game says too little.
const FEWEST_CHOICES: usize = 40;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Agreement {
    /// The moves that were looked at. Each was one of at least two that were legal.
    pub(super) choices: usize,
    /// Those among them that were the engine's.
    pub(super) agreed: usize,
    #[serde(skip)]
    size: Size,
}

impl Agreement {
    pub(super) fn of(game: &Game) -> Agreement {
        // A network's calm moves differ much between efforts, so it is asked as a hint asks it.
        let has_a_network = Goal::of(game.position().board()).is_some();
        let effort = if has_a_network { Effort::Normal } else { Effort::Fast };
        let mut engine = Engine::new(game.position().rules(), effort);
        let sample = sample(game);
        let mut agreement =
            Agreement { choices: 0, agreed: 0, size: game.position().rules().size() };
        for round in 0..ROUNDS {
            for (position, played) in sample.iter().skip(round).step_by(ROUNDS) {
                agreement.choices += 1;
                agreement.agreed += usize::from(engine.best(position.board()) == Some(*played));
            }
            if agreement.excess() < -STANDARD_ERRORS {
                break;
            }
        }
        agreement
    }

    pub(super) fn is_remarkable(self) -> bool {
        self.choices >= FEWEST_CHOICES && self.excess() > STANDARD_ERRORS
    }

    pub(super) fn percent(self) -> usize {
        100 * self.agreed / self.choices.max(1)
    }

    /// The standard errors by which the share lies above [`beyond_people`].
    fn excess(self) -> f64 {
        let choices = self.choices.max(1) as f64;
        let share = beyond_people(self.size);
        let error = (share * (1.0 - share) / choices).sqrt();
        (self.agreed as f64 / choices - share) / error
    }
}

/// A share of the engine's moves that people do not keep up.
fn beyond_people(size: Size) -> f64 {
    match size.cells() {
        // The right move is often plain, and a good player agrees as often as perfect play does.
        ..=9 => 0.90,
        _ if size == Size::default() => 0.58,
        // No games of people are at hand to set a closer limit by.
        _ => 0.70,
    }
}

/// The positions in which there was a choice, each with the direction that was played.
fn sample(game: &Game) -> Vec<(Position, Direction)> {
    let moves = game.moves().len();
    let mut sample = Vec::new();
    for (position, played) in game.positions_from(0).zip(game.moves()) {
        let is_due = position.moves() * SAMPLE % moves < SAMPLE;
        if is_due && has_a_choice(&position) {
            sample.push((position, played.direction()));
        }
    }
    sample
}

fn has_a_choice(position: &Position) -> bool {
    let is_legal = |&to: &Direction| position.board().slide(to, position.rules().set()).is_some();
    Direction::ALL.into_iter().filter(is_legal).count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_game_must_agree_more_than_a_long_one_and_a_very_short_one_is_never_doubted() {
        let size = Size::default();
        let is_remarkable = |agreed, choices| Agreement { choices, agreed, size }.is_remarkable();
        assert!(is_remarkable(168, 240) && !is_remarkable(150, 240));
        assert!(is_remarkable(40, 50) && !is_remarkable(35, 50));
        assert!(!is_remarkable(39, 39) && !is_remarkable(0, 0));
    }
}
