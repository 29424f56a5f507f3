//! When a move counts as a mistake, and what it cost.

use std::fmt;

use twenty48_core::{Board, Direction};

use crate::{Rating, Ratings};

/// The rise in risk that makes a mistake, whatever the outlooks say.
const MISTAKE_RISK: f64 = 0.08;

/// On a solved board, a mistake gives up this many points.
const MISTAKE_POINTS: f64 = 10.0;

/// Or it gives up this part of the points to come, and at least one point.
const MISTAKE_PART: f64 = 0.01;

/// The rise in risk, or the loss of outlook beyond the ratings' margin, that makes a blunder.
const BLUNDER: f64 = 0.25;

/// A smaller risk does not show in whole percent.
pub(crate) const NOTICEABLE_RISK: f64 = 0.01;

/// How bad a mistake was. A blunder is greater than a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// Clearly worse than the best move.
    Mistake,
    /// Throws away a large part of what the game promised.
    Blunder,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// A move that was clearly worse than the engine's. It displays as what it cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    number: usize,
    board: Board,
    played: (Direction, Rating),
    best: (Direction, Rating),
    horizon: usize,
    margin: f64,
}

impl Mistake {
    /// The mistake that `played` is according to `ratings`, if it is one.
    pub(crate) fn judge(
        number: usize,
        board: &Board,
        played: Direction,
        ratings: &Ratings,
    ) -> Option<Mistake> {
        let rated = |direction| Some((direction, ratings.of(direction)?));
        let played = rated(played)?;
        let best = rated(ratings.best()?)?;
        let horizon = ratings.horizon();
        let margin = ratings.margin();
        let mistake = Mistake { number, board: *board, played, best, horizon, margin };
        let is_mistake = match mistake.points_lost() {
            Some(points) => {
                points >= MISTAKE_POINTS || points >= 1.0 && played.1.loss() >= MISTAKE_PART
            }
            None => mistake.lost_outlook() >= margin || mistake.added_risk() >= MISTAKE_RISK,
        };
        is_mistake.then_some(mistake)
    }

    /// The move's number, counting from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The board before the move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The direction that was played.
    pub fn played(&self) -> Direction {
        self.played.0
    }

    /// The direction that the engine prefers.
    pub fn best(&self) -> Direction {
        self.best.0
    }

    /// How bad the move was.
    pub fn severity(&self) -> Severity {
        let certain_cost = match self.points_lost() {
            Some(_) => self.cost(),
            None => self.added_risk().max(self.lost_outlook() - self.margin),
        };
        if certain_cost >= BLUNDER { Severity::Blunder } else { Severity::Mistake }
    }

    /// The number of moves that the two risks cover.
    pub fn horizon(&self) -> usize {
        self.horizon
    }

    /// The chance, from 0 to 1, that the game ends within the horizon after the move played.
    pub fn played_risk(&self) -> f64 {
        self.played.1.risk()
    }

    /// The same chance after the best move.
    pub fn best_risk(&self) -> f64 {
        self.best.1.risk()
    }

    /// On a solved board, the points by which the move lowers the mean of perfect play.
    pub fn points_lost(&self) -> Option<f64> {
        Some(self.best.1.expected()? - self.played.1.expected()?)
    }

    /// Whether the move did enough harm to be blamed for a loss that followed.
    pub(crate) fn is_serious(&self) -> bool {
        self.added_risk() >= NOTICEABLE_RISK || self.cost() >= MISTAKE_RISK
    }

    fn added_risk(&self) -> f64 {
        self.played_risk() - self.best_risk()
    }

    /// Little is left to give up in a game that is nearly lost anyway.
    fn lost_outlook(&self) -> f64 {
        self.played.1.loss() * (1.0 - self.best_risk())
    }

    /// From 0 to 1, for ranking mistakes: the risk added or the outlook given up, whichever is more.
    /// On a solved board it is the part of the points to come that was given up.
    pub fn cost(&self) -> f64 {
        if self.points_lost().is_some() {
            return self.played.1.loss();
        }
        self.lost_outlook().max(self.added_risk())
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(lost), Some(best)) = (self.points_lost(), self.best.1.expected()) {
            return f.pad(&format!("gives up {lost:.1} of the {best:.0} points to come"));
        }
        // The risk is exact and the easier to picture, so it is named whenever it explains much.
        if self.added_risk() >= NOTICEABLE_RISK.max(self.cost() / 3.0) {
            let (from, to) = (Percent(self.best_risk()), Percent(self.played_risk()));
            f.pad(&format!("chance of losing {}: {from} to {to}", Within(self.horizon)))
        } else {
            let loss = Percent(self.played.1.loss());
            f.pad(&format!("leaves a board that the engine rates about {loss} lower"))
        }
    }
}

/// A chance in whole percent, which reads 100% only if it is certain.
pub(crate) struct Percent(pub(crate) f64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let highest = if self.0 < 1.0 - 1e-9 { 99.0 } else { 100.0 };
        write!(f, "{:.0}%", (100.0 * self.0).min(highest))
    }
}

/// A horizon in words.
pub(crate) struct Within(pub(crate) usize);

impl fmt::Display for Within {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            1 => f.write_str("at once"),
            moves => write!(f, "in the next {moves} moves"),
        }
    }
}
