//! Goes through a game move by move, collecting its mistakes and its turning point.

use twenty48_core::{Board, Direction, Rules};

use crate::turning_point::Decline;
use crate::{Effort, Engine, Mistake, TurningPoint};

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
}

impl Reviewer {
    /// A reviewer for a game under these rules.
    pub fn new(rules: Rules, effort: Effort) -> Reviewer {
        let engine = Engine::new(rules, effort);
        Reviewer { engine, moves: 0, mistakes: Vec::new(), decline: Decline::default() }
    }

    /// Judges the game's next move. A direction that moves no tile is counted but not judged.
    pub fn push(&mut self, before: &Board, played: Direction) -> Option<Mistake> {
        self.moves += 1;
        let ratings = self.engine.rate(before);
        let mistake = Mistake::judge(self.moves, before, played, &ratings);
        self.decline.follow(self.moves, played, &ratings, mistake.as_ref());
        self.mistakes.extend(mistake.clone());
        mistake
    }

    /// Ends the review, given the board after the last move and its spawn.
    pub fn finish(self, end: &Board) -> Review {
        let turning_point = self.decline.end().filter(|_| end.is_over());
        Review { mistakes: self.mistakes, turning_point }
    }
}

/// The engine's estimate of where a game went wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    mistakes: Vec<Mistake>,
    turning_point: Option<TurningPoint>,
}

impl Review {
    /// The mistakes and blunders, in the order of play.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Where the game was lost. `None` if it is not over, or began on a board already lost.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.turning_point.as_ref()
    }
}
