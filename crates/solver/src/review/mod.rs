//! Goes through a game move by move, collecting its mistakes and its turning point.

mod ledger;
mod mistake;
mod turning_point;

use twenty48_core::{Board, Direction, Rules};

use self::ledger::Ledger;
pub use self::mistake::{Mistake, Severity};
pub(crate) use self::mistake::{Percent, Within};
use self::turning_point::Decline;
pub use self::turning_point::TurningPoint;
use crate::{Effort, Engine, Ratings};

/// Reviews a game as its moves are handed in. Only the mistakes are kept.
///
/// ```
/// use twenty48_core::{Direction, Position, Rules};
/// use twenty48_solver::{Effort, Reviewer};
///
/// let mut position = Position::opening(Rules::default(), 42);
/// let mut reviewer = Reviewer::new(position.rules(), Effort::Fast);
/// while let Some((played, next)) = Direction::ALL.iter().find_map(|&to| position.after(to)) {
///     reviewer.push(position.board(), played.direction());
///     position = next;
/// }
/// let review = reviewer.finish(position.board());
/// assert!(!review.mistakes().is_empty());
/// println!("{}", review.turning_point().expect("the game is over"));
/// ```
#[derive(Debug)]
pub struct Reviewer {
    engine: Engine,
    moves: usize,
    mistakes: Vec<Mistake>,
    decline: Decline,
    /// Absent from the first board on that is not solved.
    ledger: Option<Ledger>,
}

impl Reviewer {
    /// A reviewer for a game under these rules.
    pub fn new(rules: Rules, effort: Effort) -> Reviewer {
        Reviewer::with_engine(Engine::new(rules, effort))
    }

    /// A reviewer that asks this engine, which may have been given a solution.
    pub fn with_engine(engine: Engine) -> Reviewer {
        let ledger = Some(Ledger::default());
        Reviewer { engine, moves: 0, mistakes: Vec::new(), decline: Decline::default(), ledger }
    }

    /// Judges the game's next move. A direction that moves no tile is counted but not judged.
    pub fn push(&mut self, before: &Board, played: Direction) -> Option<Mistake> {
        let ratings = self.engine.rate(before);
        self.record(before, played, &ratings)
    }

    /// The same for a board that has been rated already.
    pub(crate) fn record(
        &mut self,
        before: &Board,
        played: Direction,
        ratings: &Ratings,
    ) -> Option<Mistake> {
        self.moves += 1;
        let mistake = Mistake::judge(self.moves, before, played, ratings);
        self.decline.follow(self.moves, played, ratings, mistake.as_ref());
        let points =
            before.slide(played, self.engine.rules().set()).map_or(0, |(_, points)| points);
        self.ledger = self.ledger.and_then(|ledger| ledger.after_move(ratings, played, points));
        self.mistakes.extend(mistake.clone());
        mistake
    }

    /// Ends the review, given the board after the last move and its spawn.
    pub fn finish(mut self, end: &Board) -> Review {
        let turning_point = self.decline.end().filter(|_| end.is_over());
        let ledger = self.ledger.and_then(|ledger| ledger.arrived_at(&self.engine.rate(end)));
        Review { mistakes: self.mistakes, turning_point, ledger }
    }
}

/// Where a game went wrong: the engine's estimate, unless it is exact.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    mistakes: Vec<Mistake>,
    turning_point: Option<TurningPoint>,
    ledger: Option<Ledger>,
}

impl Review {
    /// The mistakes and blunders, in the order of play.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Whether every board of the game is solved.
    pub fn is_exact(&self) -> bool {
        self.ledger.is_some()
    }

    /// The points by which all moves together fell short of perfect play, if the review is exact.
    pub fn points_lost(&self) -> Option<f64> {
        self.ledger.map(|ledger| ledger.points_lost)
    }

    /// The points by which the spawns were better than average, if the review is exact.
    /// A finished game's score is what its start promised, less the points lost, plus this.
    pub fn luck(&self) -> Option<f64> {
        self.ledger.map(|ledger| ledger.luck)
    }

    /// Where the game was lost. `None` if it is not over, or began on a board already lost.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.turning_point.as_ref()
    }
}
