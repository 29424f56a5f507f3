//! What a table says of the four directions, and what that makes of a move.

use twenty48_core::{Direction, Tile};

use crate::Ratings;
use crate::search::best_of;

/// With less chance a try is lost already, and no move is faulted.
pub(super) const LOST: f64 = 0.01;

/// A slip gives up this part of the chance, and at least one point.
const SLIP: f64 = 0.02;
const LEAST_SLIP: f64 = 0.01;

/// Each direction's chance of making a target without moving the large tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub(super) target: Tile,
    pub(super) directions: [Option<Chance>; 4],
}

/// What one direction leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// From 0 to 1, with perfect play from there on.
    Exactly(f64),
    /// It shifts a locked tile.
    Shifts,
}

impl Chance {
    /// A slide that shifts a locked tile has no chance.
    pub fn value(self) -> f64 {
        match self {
            Chance::Exactly(chance) => chance,
            Chance::Shifts => 0.0,
        }
    }
}

impl Chances {
    /// The tile that they are about.
    pub fn target(&self) -> Tile {
        self.target
    }

    /// `None` if the direction moves no tile.
    pub fn of(&self, direction: Direction) -> Option<Chance> {
        self.directions[direction as usize]
    }

    /// `None` if no slide is allowed.
    pub fn best(&self) -> Option<Direction> {
        let allowed =
            |chance: Option<Chance>| Some(chance.filter(|&it| it != Chance::Shifts)?.value());
        best_of(&self.directions.map(allowed))
    }

    /// The chance after the best direction.
    pub fn highest(&self) -> f64 {
        self.directions.iter().flatten().map(|chance| chance.value()).fold(0.0, f64::max)
    }

    /// The part of the highest chance that a direction keeps. It is 1 for one that the engine finds
    /// better than the table's best, since the engine may move the large tiles.
    pub fn kept_by(&self, direction: Direction, engine: &Ratings) -> f64 {
        let (Some(chance), Some(best)) = (self.of(direction), self.best()) else { return 1.0 };
        let value = |direction| engine.of(direction).map(|rating| rating.value);
        if self.highest() < LOST || value(direction) > value(best) {
            return 1.0;
        }
        chance.value() / self.highest()
    }

    /// Whether a direction gives up enough to be pointed out.
    pub fn is_slip(&self, direction: Direction, engine: &Ratings) -> bool {
        let lost = 1.0 - self.kept_by(direction, engine);
        lost >= SLIP && lost * self.highest() >= LEAST_SLIP
    }
}
