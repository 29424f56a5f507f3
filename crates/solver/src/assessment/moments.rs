//! The few moves of a game that there is most to learn from.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use twenty48_core::{Board, Direction, Rules};

use super::appraisal::Appraisal;
use super::home::Home;
use super::reasons::Reason;
use super::trial::Trial;
use crate::steady::SteadyPlayer;

const USUAL_MOMENTS: usize = 3;
const MOST_MOMENTS: usize = 5;

/// How many moves of each part of a game are looked at closely, and how many of those may lie
/// in one stretch of `LEAST_DISTANCE` moves.
const CANDIDATES: usize = 40;
const CANDIDATES_TOGETHER: usize = 3;

/// The end of a game. The player knows that it went wrong there, so it gets one moment at most.
const LAST_MOVES: usize = 30;

/// Moves that are nearer than this are views of the same trouble.
const LEAST_DISTANCE: usize = 15;

/// The part of the steady player's points to come that a moment must be worth, and the part that
/// the fourth and fifth must.
const LEAST_GAIN: f64 = 0.005;
const NOTABLE_GAIN: f64 = 0.03;

/// A direction is as good as the best if it loses no more than this part of what the played one did.
const NEARLY_AS_GOOD: f64 = 0.3;

/// The part of the points to come that the played move must give up for the answer to be clear.
const CLEAR_GAIN: f64 = 0.1;

/// A move that there is something to learn from.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The move's number, counting from 1.
    pub number: usize,
    /// The board before the move.
    pub board: Board,
    /// The direction that was played.
    pub played: Direction,
    /// The direction that is advised.
    pub best: Direction,
    /// What each of `Direction::ALL` leads to; `None` where no tile moves.
    pub alternatives: [Option<Alternative>; 4],
    /// Whether the points are those of perfect play, and not an estimate.
    pub is_exact: bool,
    /// Whether the answer is beyond doubt, so that the board makes a fair drill.
    pub is_clear: bool,
}

/// What one direction leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alternative {
    /// The points to come after it.
    pub points: f64,
    /// The points by which it falls short of the best.
    pub loss: f64,
    /// Whether it is the best, or nearly as good.
    pub is_good: bool,
    /// What is wrong with it, if it is not good and a reason is true of the board.
    pub reason: Option<Reason>,
}

impl Moment {
    /// What the direction that was played leads to.
    pub fn as_played(&self) -> Alternative {
        self.alternatives[self.played as usize].expect("the played move is legal")
    }

    fn new(appraisal: &Appraisal, home: Home, rules: Rules) -> Moment {
        let best = appraisal.advised();
        let alternative = |direction: Direction| {
            let points = appraisal.values[direction as usize]?;
            let loss = (appraisal.value(best) - points).max(0.0);
            let is_good = loss <= NEARLY_AS_GOOD * appraisal.gain();
            let reason = Reason::find(appraisal, direction, best, home, rules).filter(|_| !is_good);
            Some(Alternative { points, loss, is_good, reason })
        };
        let alternatives = Direction::ALL.map(alternative);
        let is_exact = appraisal.ratings.is_exact();
        let engine_agrees = appraisal
            .ratings
            .best()
            .and_then(|best| alternatives[best as usize])
            .is_some_and(|best| best.is_good);
        Moment {
            number: appraisal.turn.number,
            board: appraisal.turn.board,
            played: appraisal.turn.played,
            best,
            alternatives,
            is_exact,
            is_clear: match is_exact {
                true => appraisal.mistake().is_some(),
                false => engine_agrees && appraisal.gain() >= CLEAR_GAIN * appraisal.value(best),
            },
        }
    }
}

/// The moves so far that may become moments.
#[derive(Default)]
pub(super) struct Candidates(Vec<Moment>);

impl Candidates {
    pub(super) fn add(
        &mut self,
        mut part: Vec<Appraisal>,
        steady: Option<&SteadyPlayer>,
        home: Home,
        rules: Rules,
    ) {
        let trial = steady.map(|steady| Trial::new(steady, home, &part));
        part.retain(is_worth_a_look);
        part.sort_by(|one, other| other.gain().total_cmp(&one.gain()));
        let mut in_stretch = FxHashMap::default();
        part.retain(|appraisal| {
            let count = in_stretch.entry(appraisal.turn.number / LEAST_DISTANCE).or_insert(0);
            *count += 1;
            *count <= CANDIDATES_TOGETHER || appraisal.ratings.is_exact()
        });
        part.truncate(CANDIDATES);
        if let Some(trial) = trial {
            let by_steady = part.par_iter_mut().filter(|appraisal| appraisal.is_steady);
            by_steady.for_each(|appraisal| trial.refine(appraisal, rules.set()));
        }
        part.retain(is_worth_a_look);
        self.0.extend(part.iter().map(|appraisal| Moment::new(appraisal, home, rules)));
    }

    /// The costliest of a solved game. Otherwise they must also be spread over its `moves`.
    pub(super) fn choose(mut self, moves: usize, is_exact: bool) -> Vec<Moment> {
        self.0.sort_by(|one, other| other.as_played().loss.total_cmp(&one.as_played().loss));
        let is_at_the_end = |moment: &Moment| moment.number + LAST_MOVES > moves;
        let mut chosen: Vec<Moment> = Vec::new();
        for moment in self.0 {
            let repeats = |other: &Moment| {
                moment.number.abs_diff(other.number) < LEAST_DISTANCE
                    || is_at_the_end(&moment) && is_at_the_end(other)
            };
            let played = moment.as_played();
            let is_notable = played.loss >= NOTABLE_GAIN * (played.points + played.loss);
            let room = if is_exact || is_notable { MOST_MOMENTS } else { USUAL_MOMENTS };
            if chosen.len() < room && (is_exact || !chosen.iter().any(repeats)) {
                chosen.push(moment);
            }
        }
        chosen
    }
}

fn is_worth_a_look(appraisal: &Appraisal) -> bool {
    if appraisal.is_steady {
        appraisal.gain() > LEAST_GAIN * appraisal.value(appraisal.advised())
    } else if appraisal.ratings.is_exact() {
        appraisal.gain() >= 1.0
    } else {
        appraisal.mistake().is_some()
    }
}
