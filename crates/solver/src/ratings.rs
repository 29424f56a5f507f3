//! What the engine thinks of the four directions.

use twenty48_core::Direction;

use crate::search::{ByDirection, best_of, highest};

/// The engine's estimate of each direction on one board.
#[derive(Clone, Debug, PartialEq)]
pub struct Ratings {
    ratings: [Option<Rating>; 4],
    best: Option<Direction>,
    horizon: usize,
    margin: f64,
}

impl Ratings {
    pub(crate) fn new(
        outlooks: ByDirection,
        risks: ByDirection,
        horizon: usize,
        margin: f64,
    ) -> Ratings {
        let top = highest(&outlooks);
        let rating =
            |index: usize| Some(Rating { loss: 1.0 - outlooks[index]? / top, risk: risks[index]? });
        let ratings = std::array::from_fn(rating);
        Ratings { ratings, best: best_of(&outlooks), horizon, margin }
    }

    /// The direction with the highest value; `None` if no move exists.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// The rating of a direction; `None` if it moves no tile.
    pub fn of(&self, direction: Direction) -> Option<Rating> {
        self.ratings[direction as usize]
    }

    /// The number of moves that each [`Rating::risk`] covers, counting the rated move.
    pub fn horizon(&self) -> usize {
        self.horizon
    }

    /// The least loss of outlook that is clearly more than the error of these ratings.
    pub(crate) fn margin(&self) -> f64 {
        self.margin
    }

    /// The risk of the safest direction, which need not be the best.
    pub(crate) fn least_risk(&self) -> f64 {
        self.ratings.iter().flatten().map(|rating| rating.risk).fold(1.0, f64::min)
    }
}

/// The engine's estimate of one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    loss: f64,
    risk: f64,
}

impl Rating {
    /// From 0 to 100, where the best direction has 100.
    ///
    /// A move that gives up 1% of the best one's prospects has 90, 25% has 50, and all has 0.
    pub fn value(self) -> f64 {
        // Most moves are within a few percent of the best; the root spreads them over the scale.
        100.0 * (1.0 - self.loss.sqrt())
    }

    /// From 0 to 1: the chance that the game ends within the horizon, even with the safest play.
    pub fn risk(self) -> f64 {
        self.risk
    }

    /// The part of the best direction's outlook that this one gives up.
    pub(crate) fn loss(self) -> f64 {
        self.loss
    }
}
