//! What the engine thinks of the four directions.

use twenty48_core::Direction;

use crate::search::{ByDirection, Estimate, best_of, highest};

/// The tolerance on a solved board.
const EXACT_TOLERANCE: f64 = 0.005;

/// How good each direction is, and how surely that is known.
pub(crate) enum Judgement {
    /// The points to expect from perfect play.
    Exact(ByDirection),
    Searched(Estimate),
}

impl Judgement {
    /// A number for each direction that is 0 for a lost game and grows with its promise.
    pub(crate) fn outlooks(&self) -> &ByDirection {
        match self {
            Judgement::Exact(expected) => expected,
            Judgement::Searched(estimate) => &estimate.outlooks,
        }
    }
}

/// What the engine makes of each direction on one board: an estimate, unless it is exact.
#[derive(Clone, Debug, PartialEq)]
pub struct Ratings {
    ratings: [Option<Rating>; 4],
    best: Option<Direction>,
    horizon: usize,
    /// Absent where the ratings have no error.
    margin: Option<f64>,
    tolerance: f64,
}

impl Ratings {
    pub(crate) fn new(judgement: Judgement, risks: ByDirection, horizon: usize) -> Ratings {
        let margin = match &judgement {
            Judgement::Exact(_) => None,
            Judgement::Searched(estimate) => Some(estimate.margin),
        };
        let tolerance = match &judgement {
            Judgement::Exact(_) => EXACT_TOLERANCE,
            Judgement::Searched(estimate) => estimate.tolerance,
        };
        let outlooks = judgement.outlooks();
        let top = highest(outlooks);
        let rating = |index: usize| {
            let outlook = outlooks[index]?;
            let loss = if outlook < top { 1.0 - outlook / top } else { 0.0 };
            Some(Rating {
                loss,
                risk: risks[index]?,
                expected: margin.is_none().then_some(outlook),
            })
        };
        Ratings {
            ratings: std::array::from_fn(rating),
            best: best_of(outlooks),
            horizon,
            margin,
            tolerance,
        }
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

    /// Whether the board is solved, so that the best direction is that of perfect play.
    pub fn is_exact(&self) -> bool {
        self.margin.is_none()
    }

    /// The points to come with perfect play, if that is known.
    pub(crate) fn best_expected(&self) -> Option<f64> {
        let expected = self.ratings.iter().flatten().filter_map(|rating| rating.expected);
        self.is_exact().then(|| expected.fold(0.0, f64::max))
    }

    /// The least loss of outlook that is clearly more than the error of these ratings.
    pub(crate) fn margin(&self) -> f64 {
        self.margin.unwrap_or(0.0)
    }

    /// The loss of outlook below which a choice hardly counts toward accuracy.
    pub(crate) fn tolerance(&self) -> f64 {
        self.tolerance
    }

    /// The risk of the safest direction, which need not be the best.
    pub(crate) fn least_risk(&self) -> f64 {
        self.ratings.iter().flatten().map(|rating| rating.risk).fold(1.0, f64::min)
    }
}

/// What the engine makes of one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    loss: f64,
    risk: f64,
    expected: Option<f64>,
}

impl Rating {
    /// From 0 to 100, where the best direction has 100.
    ///
    /// A move that gives up 1% of the best one's outlook has 90, 25% has 50, and all has 0.
    pub fn value(self) -> f64 {
        // Most moves are within a few percent of the best; the root spreads them over the scale.
        100.0 * (1.0 - self.loss.sqrt())
    }

    /// From 0 to 1: the chance that the game ends within the horizon, even with the safest play.
    pub fn risk(self) -> f64 {
        self.risk
    }

    /// The mean of the points still to come with perfect play, this move's included.
    /// `None` unless the ratings are exact.
    pub fn expected(self) -> Option<f64> {
        self.expected
    }

    /// The part of the best direction's outlook that this one gives up.
    pub(crate) fn loss(self) -> f64 {
        self.loss
    }
}
