//! A whole game as its player wants to see it: a graph, accuracy, luck, a few moments and habits.
//!
//! This is the inside of the `twenty48` binary, and is not promised.

mod accuracy;
mod appraisal;
mod habits;
mod home;
mod moments;
mod reasons;
mod trial;

use std::ops::ControlFlow;

use rayon::prelude::*;
use twenty48_core::{Board, Move, Rules};

use self::accuracy::Accuracy;
use self::appraisal::{Appraisal, Turn};
pub use self::habits::{Habit, HabitKind, Habits};
use self::home::Home;
use self::moments::Candidates;
pub use self::moments::{Alternative, Moment};
pub use self::reasons::Reason;
use crate::steady::SteadyPlayer;
use crate::{Engine, Review, Reviewer};

/// Changes whenever a game would be assessed differently, so that stored assessments can expire.
pub const VERSION: u32 = 1;

/// A long game is taken in parts of this many moves, each with the corner that it was played in.
const PART: usize = 2000;

/// The moves that a core takes at a time.
const BATCH: usize = 32;

/// What the numbers of a graph count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphUnit {
    /// The final score that perfect play would make on average. For solved games.
    FinalScore,
    /// How many more moves the steady player would last on average. For 4x4 and 3x4.
    MovesToCome,
    /// The empty cells. For every other size.
    EmptyCells,
}

/// All that is known of a game.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// The mistakes and the turning point.
    pub review: Review,
    /// A number for the start and one after each move.
    pub graph: Vec<f32>,
    /// What the graph counts.
    pub unit: GraphUnit,
    /// For each move, the points that it cost if it was clearly wrong, or else 0.
    pub losses: Vec<f64>,
    /// 100 for a game without a poor choice, and 0 for one that is as poor as random moves.
    pub accuracy: f64,
    /// What the moves cost: exact on a solved game, and otherwise the sum of `losses`.
    pub points_lost: f64,
    /// The points by which the spawns were better than average; `None` where nothing can tell.
    pub luck: Option<f64>,
    /// At most five, the most instructive first.
    pub moments: Vec<Moment>,
    /// The kinds of error, counted.
    pub habits: Habits,
}

impl Assessment {
    /// Assesses a game on all cores, with engines like this one. `progress` is told, from any
    /// thread, how many more moves are done, and may break off.
    ///
    /// # Panics
    /// If a move is not legal.
    pub fn of(
        mut engine: Engine,
        start: &Board,
        moves: &[Move],
        progress: impl Fn(usize) -> ControlFlow<()> + Sync,
    ) -> Option<Assessment> {
        // This solves a small board before the cores are taken, and every board after a solved
        // one is solved too.
        let opening = engine.rate(start);
        let rules = engine.rules().with_size(start.size());
        let steady = SteadyPlayer::new(rules);
        let mut tally = Tally::new(Reviewer::with_engine(engine.another()), rules);
        let mut board = *start;
        let mut home = Home::of(start.size(), &[]);
        for (index, part) in moves.chunks(PART).enumerate() {
            let turns = Turn::all(&mut board, part, index * PART, rules);
            home = Home::of(start.size(), &turns);
            let appraise = |batch: &[Turn]| {
                let mut engine = engine.another();
                let appraise = |turn| {
                    Appraisal::of(turn, engine.rate(&turn.board), steady.as_ref(), home, rules)
                };
                let appraisals: Vec<_> = batch.iter().map(appraise).collect();
                progress(batch.len()).is_continue().then_some(appraisals)
            };
            let batches: Vec<_> = turns.par_chunks(BATCH).map(appraise).collect::<Option<_>>()?;
            let appraisals: Vec<_> = batches.into_iter().flatten().collect();
            tally.add_part(appraisals, steady.as_ref(), home);
        }
        let unit = match (opening.is_exact(), &steady) {
            (true, _) => GraphUnit::FinalScore,
            (false, Some(_)) => GraphUnit::MovesToCome,
            (false, None) => GraphUnit::EmptyCells,
        };
        let end = appraisal::Standing::of(&board, &engine.rate(&board), steady.as_ref(), home);
        Some(tally.finish(&board, end, unit))
    }
}

/// What has been gathered from the moves so far.
struct Tally {
    reviewer: Reviewer,
    rules: Rules,
    /// Before each move, the score and how the game stood.
    standings: Vec<(u64, appraisal::Standing)>,
    score: u64,
    losses: Vec<f64>,
    accuracy: Accuracy,
    luck: f64,
    candidates: Candidates,
    habits: Habits,
}

impl Tally {
    fn new(reviewer: Reviewer, rules: Rules) -> Tally {
        Tally {
            reviewer,
            rules,
            standings: Vec::new(),
            score: 0,
            losses: Vec::new(),
            accuracy: Accuracy::default(),
            luck: 0.0,
            candidates: Candidates::default(),
            habits: Habits::default(),
        }
    }

    fn add_part(&mut self, appraisals: Vec<Appraisal>, steady: Option<&SteadyPlayer>, home: Home) {
        for appraisal in &appraisals {
            let turn = &appraisal.turn;
            self.reviewer.record(&turn.board, turn.played, &appraisal.ratings);
            self.standings.push((self.score, appraisal.standing));
            self.score += turn.points;
            self.losses.push(appraisal.clear_loss);
            self.luck += appraisal.luck;
            self.accuracy.add(appraisal);
        }
        self.habits.add(&Habits::of(&appraisals, home, self.rules));
        self.candidates.add(appraisals, steady, home, self.rules);
    }

    fn finish(mut self, end: &Board, standing: appraisal::Standing, unit: GraphUnit) -> Assessment {
        self.standings.push((self.score, standing));
        let review = self.reviewer.finish(end);
        let clear_losses = self.losses.iter().fold(0.0, |sum, loss| sum + loss);
        Assessment {
            graph: self
                .standings
                .iter()
                .map(|&(score, standing)| standing.in_unit(unit, score))
                .collect(),
            unit,
            accuracy: self.accuracy.percent(),
            points_lost: review.points_lost().unwrap_or(clear_losses),
            luck: review.luck().or((unit == GraphUnit::MovesToCome).then_some(self.luck)),
            moments: self.candidates.choose(self.losses.len(), review.is_exact()),
            habits: self.habits.without_rare(self.losses.len()),
            losses: self.losses,
            review,
        }
    }
}
