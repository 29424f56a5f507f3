//! What the engine thinks of the four directions.

use twenty48_core::{Direction, Tile};

use crate::search::{ByDirection, best_of, highest};

/// How good each direction is.
pub(crate) enum Judgement {
    /// The points to expect from perfect play.
    Exact(ByDirection),
    /// The values that play goes by, and the chances of making a goal.
    Chances { values: ByDirection, goal: Tile, chances: ByDirection },
    /// Values that only rank the directions.
    Rough(ByDirection),
}

impl Judgement {
    /// A number for each direction that is 0 for a lost game and grows with its promise.
    pub(crate) fn values(&self) -> &ByDirection {
        match self {
            Judgement::Exact(values)
            | Judgement::Chances { values, .. }
            | Judgement::Rough(values) => values,
        }
    }
}

/// What the engine makes of each direction on one board.
///
/// They are exact on a solved board. On 4x4 and 3x4 they have the chances of making the goal.
/// Elsewhere only the risks are true figures, and the order of the directions is a rough one.
#[derive(Clone, Debug, PartialEq)]
pub struct Ratings {
    ratings: [Option<Rating>; 4],
    best: Option<Direction>,
    horizon: usize,
    goal: Option<Tile>,
    is_exact: bool,
}

impl Ratings {
    pub(crate) fn new(judgement: Judgement, risks: ByDirection, horizon: usize) -> Ratings {
        let is_exact = matches!(judgement, Judgement::Exact(_));
        let (goal, chances) = match judgement {
            Judgement::Chances { goal, chances, .. } => (Some(goal), chances),
            _ => (None, [None; 4]),
        };
        let values = judgement.values();
        let top = highest(values);
        let rating = |index: usize| {
            let value = values[index]?;
            Some(Rating {
                value,
                loss: if value < top { 1.0 - value / top } else { 0.0 },
                risk: risks[index]?,
                chance: chances[index],
                expected: is_exact.then_some(value),
            })
        };
        let ratings = std::array::from_fn(rating);
        Ratings { ratings, best: best_of(values), horizon, goal, is_exact }
    }

    /// The direction that the engine plays; `None` if no move exists. It looks beyond the goal, so
    /// another may have a chance that is up to three points higher.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// The rating of a direction; `None` if it moves no tile.
    pub fn of(&self, direction: Direction) -> Option<Rating> {
        self.ratings[direction as usize]
    }

    /// The directions that move a tile: the best, and then the others by their figures.
    pub fn in_order(&self) -> Vec<(Direction, Rating)> {
        let rated = Direction::ALL.into_iter().filter_map(|to| Some((to, self.of(to)?)));
        let mut rated: Vec<_> = rated.collect();
        let figure = |rating: &Rating| rating.chance.unwrap_or(rating.value);
        rated.sort_by(|one, other| figure(&other.1).total_cmp(&figure(&one.1)));
        rated.sort_by_key(|&(direction, _)| Some(direction) != self.best);
        rated
    }

    /// The tile that each [`Rating::chance`] is about; `None` where there are no chances.
    pub fn goal(&self) -> Option<Tile> {
        self.goal
    }

    /// The number of moves that each [`Rating::risk`] covers, counting the rated move.
    pub fn horizon(&self) -> usize {
        self.horizon
    }

    /// Whether the board is solved, so that the best direction is that of perfect play.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    pub(crate) fn drop_chances(&mut self) {
        self.goal = None;
        self.ratings.iter_mut().flatten().for_each(|rating| rating.chance = None);
    }

    /// One figure of each direction.
    pub(crate) fn each(&self, figure: impl Fn(Rating) -> Option<f64>) -> ByDirection {
        self.ratings.map(|rating| figure(rating?))
    }
}

/// What the engine makes of one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// What play goes by.
    pub(crate) value: f64,
    /// The part of the best direction's value that this one gives up.
    pub(crate) loss: f64,
    risk: f64,
    chance: Option<f64>,
    expected: Option<f64>,
}

impl Rating {
    /// A number for ordering the directions, from 0 to 100 for the best. It is no chance.
    pub fn rank(self) -> f64 {
        // Most moves are within a few percent of the best; the root spreads them over the scale.
        100.0 * (1.0 - self.loss.sqrt())
    }

    /// From 0 to 1: how often the engine, at normal effort, makes the goal after this move.
    /// `None` on other sizes than 4x4 and 3x4, with a chance of a 4 that no rule set has, and
    /// where many large tiles lie apart in any game but standard 4x4.
    pub fn chance(self) -> Option<f64> {
        self.chance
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
}
