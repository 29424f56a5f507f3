//! The review of a whole game, in numbers.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use twenty48_core::{Direction, Game, Position, Rules};
//! use twenty48_solver::review::Review;
//! use twenty48_solver::{Effort, Engine};
//!
//! let mut game = Game::new(Position::opening(Rules::default(), 42));
//! while Direction::ALL.into_iter().any(|direction| game.play(direction)) {}
//! let engine = Engine::new(Rules::default(), Effort::Fast);
//! let review = Review::of(&game, engine, |_| ControlFlow::Continue(())).unwrap();
//!
//! assert!(!review.mistakes.is_empty());
//! assert!(review.turning_point.is_some());
//! ```

mod accuracy;
mod appraisal;
mod course;
mod episodes;
mod habits;
mod home;
mod mistake;
mod moments;
mod reasons;
mod trial;
mod turn;
mod turning_point;

use std::ops::ControlFlow;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use twenty48_core::Game;

use self::accuracy::Accuracy;
use self::appraisal::{Appraisal, Appraiser};
use self::course::Course;
pub use self::course::{Points, Stage};
use self::episodes::Episodes;
pub use self::habits::{Habit, HabitKind, Habits};
use self::home::Home;
pub use self::mistake::{Mistake, Severity, Way};
pub use self::reasons::Reason;
use self::trial::Trial;
use self::turn::Turns;
pub use self::turning_point::{Cause, TurningPoint};
use crate::Engine;
use crate::steady::SteadyPlayer;

/// A long game is taken in parts of this many moves, each with the corner that it was played in.
const PART: usize = 2000;

/// The moves that a core takes at a time.
const BATCH: usize = 16;

/// What a move is measured by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// The chance that a player makes a goal. For 4x4 and 3x4.
    Chance {
        /// The tile to make.
        goal: u64,
        /// Who plays on.
        player: Player,
    },
    /// The points to come with perfect play. For solved boards.
    Points,
    /// The chance of lasting the next few moves. For all other boards.
    Lasting,
}

impl Measure {
    fn is_steady(self) -> bool {
        matches!(self, Measure::Chance { player: Player::Steady, .. })
    }
}

/// Whose chance is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// A machine player who keeps to a corner, looks no further than the slide and slips now and
    /// then. It judges while the tiles are small.
    Steady,
    /// The engine at normal effort.
    Engine,
    /// An endgame's table, which plays perfectly but never moves the large tiles.
    Table,
}

/// All that is known of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// A number for the start and one after each move: with `stages`, the chance of the goal; with
    /// `points`, the final score that perfect play would average; otherwise the empty cells.
    pub graph: Vec<f32>,
    /// One for each goal, in order. Empty where there are no chances.
    pub stages: Vec<Stage>,
    /// `None` unless every board is solved.
    pub points: Option<Points>,
    /// 100 for a game without a poor choice, and 0 for one that is as poor as random moves.
    /// `None` without a move.
    pub accuracy: Option<f64>,
    /// From 0 to 100: how many games in a hundred get worse tiles. `None` where nothing can tell.
    pub luck_rank: Option<f64>,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    /// The key moments, as places in `mistakes`, the most instructive first. At most five.
    pub moments: Vec<usize>,
    /// Where the game was lost. `None` if it is not over, or was lost from the start.
    pub turning_point: Option<TurningPoint>,
    /// The kinds of mistake, counted.
    pub habits: Habits,
}

impl Review {
    /// Reviews a game on all cores, with engines like this one. `progress` is told, from any
    /// thread, how many more moves are done, and may break off.
    pub fn of(
        game: &Game,
        mut engine: Engine,
        progress: impl Fn(usize) -> ControlFlow<()> + Sync,
    ) -> Option<Review> {
        let mut turns = Turns::of(game, &mut engine);
        let rules = game.position().rules();
        let steady = SteadyPlayer::new(rules);
        let mut findings = Findings::default();
        let mut home = Home::of(rules.size(), &[]);
        for moves in game.moves().chunks(PART) {
            let part = turns.play(moves);
            home = Home::of(rules.size(), &part);
            let trial = steady.as_ref().map(|steady| Trial::new(steady, home, &part));
            let appraiser = || Appraiser { engine: engine.another(), trial: trial.as_ref(), rules };
            let batches = part.par_chunks(BATCH).map_init(appraiser, |appraiser, batch| {
                let appraisals: Vec<_> = batch.iter().map(|turn| appraiser.of(turn)).collect();
                progress(batch.len()).is_continue().then_some(appraisals)
            });
            for appraisal in batches.collect::<Option<Vec<_>>>()?.iter().flatten() {
                findings.add(appraisal, home);
            }
        }
        let trial = steady.as_ref().map(|steady| Trial::new(steady, home, &[]));
        let end = turns.setting();
        let worth = Appraiser { engine, trial: trial.as_ref(), rules }.worth(&end);
        let mistakes = findings.episodes.mistakes;
        let moves = game.moves().len();
        let course = findings.course.finish(&end, worth, &mistakes);
        Some(Review {
            accuracy: findings.accuracy.percent(mistakes.len(), end.board.is_over()),
            moments: moments::choose(&mistakes, moves),
            habits: findings.habits.of_game(&mistakes, moves, findings.accuracy.is_near_random()),
            mistakes,
            ..course
        })
    }

    /// The key moments, the most instructive first.
    pub fn key_moments(&self) -> impl ExactSizeIterator<Item = &Mistake> + Clone {
        self.moments.iter().map(|&index| &self.mistakes[index])
    }
}

/// What has been gathered from the moves so far.
#[derive(Default)]
struct Findings {
    course: Course,
    accuracy: Accuracy,
    episodes: Episodes,
    habits: habits::Watch,
}

impl Findings {
    fn add(&mut self, appraisal: &Appraisal, home: Home) {
        let last_resort = || Mistake::of(&appraisal.by_the_engine_if_hopeless()?, home);
        let mistake = Mistake::of(appraisal, home).or_else(last_resort);
        let is_mistake = mistake.is_some_and(|mistake| self.episodes.add(mistake));
        self.course.add(appraisal, is_mistake);
        self.accuracy.add(appraisal);
        self.habits.add(appraisal.turn);
    }
}
