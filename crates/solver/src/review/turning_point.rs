//! The move after which a game was effectively lost, and whether the player or luck is to blame.

use std::fmt;

use twenty48_core::Direction;

use super::mistake::{Mistake, NOTICEABLE_RISK, Percent};
use crate::Ratings;

/// A board with at least this risk is more likely lost than not.
const LOST: f64 = 0.5;

/// A new tile is blamed only if it raised the risk by this much.
const UNLUCKY_RISE: f64 = 0.1;

/// The move after which a game was effectively lost. It displays as a sentence with the cause.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    number: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
enum Cause {
    Move {
        played: Direction,
        best: Direction,
    },
    Spawn {
        risk_before: f64,
        risk_after: f64,
    },
    /// The danger was there before the spawn, but no single move was clearly wrong.
    Crowding,
}

impl TurningPoint {
    /// The move's number, counting from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether the spawns lost the game rather than a bad move.
    pub fn is_bad_luck(&self) -> bool {
        !matches!(self.cause, Cause::Move { .. })
    }
}

impl fmt::Display for TurningPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The game was lost at move {}", self.number)?;
        match self.cause {
            Cause::Move { played, best } => {
                write!(f, " by a bad move: {played}, where {best} was better.")
            }
            Cause::Spawn { risk_before, risk_after } => {
                let (from, to) = (Percent(risk_before), Percent(risk_after));
                write!(
                    f,
                    " by bad luck: the new tile took the chance of losing from {from} to {to}."
                )
            }
            Cause::Crowding => f.write_str(": the board ran out of room, with no clear mistake."),
        }
    }
}

/// Follows the danger through a game, keeping only what its end could be traced to.
#[derive(Debug, Default)]
pub(crate) struct Decline {
    /// The latest move's number and risk, while its board was not yet lost.
    gamble: Option<(usize, f64)>,
    /// The move that led to the first of the current run of lost boards.
    fall: Option<TurningPoint>,
    /// The costliest serious mistake since the last safe board, that board's move included.
    culprit: Option<Mistake>,
}

impl Decline {
    pub(crate) fn follow(
        &mut self,
        number: usize,
        played: Direction,
        ratings: &Ratings,
        mistake: Option<&Mistake>,
    ) {
        let danger = ratings.least_risk();
        self.reach(danger);
        if danger < NOTICEABLE_RISK {
            // What came before a safe board did not lose the game.
            self.culprit = None;
        }
        if danger < LOST {
            self.gamble = ratings.of(played).map(|rating| (number, rating.risk()));
            let is_worst =
                |new: &&Mistake| self.culprit.as_ref().is_none_or(|old| new.cost() >= old.cost());
            if let Some(worst) = mistake.filter(|it| it.is_serious()).filter(is_worst) {
                self.culprit = Some(worst.clone());
            }
        }
    }

    /// The turning point, given that the game has now ended. `None` if it was lost from the start.
    pub(crate) fn end(mut self) -> Option<TurningPoint> {
        self.reach(1.0);
        self.fall
    }

    /// Notes the danger of the board that the latest move and its spawn have led to.
    fn reach(&mut self, danger: f64) {
        if let Some((number, risk)) = self.gamble.take() {
            self.fall = (danger >= LOST).then(|| self.blame(number, risk, danger));
        }
    }

    fn blame(&self, number: usize, risk_before: f64, risk_after: f64) -> TurningPoint {
        match &self.culprit {
            Some(mistake) => TurningPoint {
                number: mistake.number(),
                cause: Cause::Move { played: mistake.played(), best: mistake.best() },
            },
            None if risk_before < LOST && risk_after - risk_before >= UNLUCKY_RISE => {
                TurningPoint { number, cause: Cause::Spawn { risk_before, risk_after } }
            }
            None => TurningPoint { number, cause: Cause::Crowding },
        }
    }
}
