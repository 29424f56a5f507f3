//! When a move counts as a mistake, and what is known of one.

use serde::{Deserialize, Serialize};
use twenty48_core::Direction;

use super::appraisal::Appraisal;
use super::home::Home;
use super::reasons::Reason;
use super::{Measure, Player};

/// With less than this chance a board is lost already, and no move on it is faulted.
pub(super) const LOST: f64 = 0.03;

/// The steady player's mistake gives up this much of the chance, this part of it, and this part
/// of the moves to come.
const STEADY_DROP: f64 = 0.02;
const STEADY_PART: f64 = 0.15;
const STEADY_MOVES_PART: f64 = 0.12;

/// Any other gives up this much, which is more than the engine's error.
const DROP: f64 = 0.06;

/// Without a goal, a mistake adds this much risk.
const ADDED_RISK: f64 = 0.08;

/// On a solved board, a mistake gives up this many points, or one point and this part of all.
const POINTS: f64 = 10.0;
const POINTS_PART: f64 = 0.01;

/// A blunder gives up this much of the chance or of the points, or half of the chance and at
/// least `HALVING_DROP`.
const BLUNDER: f64 = 0.25;
const HALVING_DROP: f64 = 0.1;

/// A direction is as good as the best if it loses no more than this part of what the played one did.
const NEARLY_AS_GOOD: f64 = 0.35;

/// For weighing the steady player's mistakes against the engine's: these moves count as much as a
/// whole chance. Its chance counts a little beside them.
const MOVES_OF_A_GAME: f64 = 1000.0;
const STEADY_CHANCE_WEIGHT: f64 = 0.1;

/// How bad a mistake was. A blunder is greater than a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    /// Clearly worse than the best move.
    Mistake,
    /// Throws away a large part of what the game promised.
    Blunder,
}

/// A move that was clearly worse than another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move's number, counting from 1.
    pub number: usize,
    /// The direction that was played.
    pub played: Direction,
    /// The direction that is advised.
    pub best: Direction,
    /// What the worth of its ways counts.
    pub measure: Measure,
    /// Whether the engine judged it only because the steady player had no hope on that board.
    pub is_last_resort: bool,
    /// What each of `Direction::ALL` leads to; `None` where no tile moves.
    pub ways: [Option<Way>; 4],
    /// The number of moves that each risk covers.
    pub horizon: usize,
    /// The direction of the wall that the player's large tiles lie along.
    pub wall: Direction,
    /// How bad it was.
    pub severity: Severity,
    /// The later moves that missed the same idea. They are not listed themselves.
    pub repeats: Vec<usize>,
    /// Whether the answer is beyond doubt, so that the board makes a fair drill.
    pub is_clear: bool,
    /// What the key moments are chosen by. It looks beyond the goal.
    pub weight: f64,
}

/// What one direction leads to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    /// A chance from 0 to 1, or points, by the mistake's measure.
    pub worth: f64,
    /// The chance that the game ends within the horizon.
    pub risk: f64,
    /// Whether it is the best, or nearly as good.
    pub is_good: bool,
    /// What is wrong with it, if it is not good and a reason is true of the board.
    pub reason: Option<Reason>,
}

impl Mistake {
    /// What a direction leads to; `None` if it moves no tile.
    pub fn way(&self, direction: Direction) -> Option<Way> {
        self.ways[direction as usize]
    }

    /// What the played direction leads to.
    pub fn as_played(&self) -> Way {
        self.way(self.played).expect("the played direction moves a tile")
    }

    /// What the advised direction leads to.
    pub fn as_advised(&self) -> Way {
        self.way(self.best).expect("the advised direction moves a tile")
    }

    /// What the move gave up, in its measure.
    pub fn cost(&self) -> f64 {
        self.as_advised().worth - self.as_played().worth
    }

    pub(super) fn covers(&self, number: usize) -> bool {
        self.number == number || self.repeats.contains(&number)
    }

    pub(super) fn last_move(&self) -> usize {
        self.repeats.last().copied().unwrap_or(self.number)
    }

    pub(super) fn of(appraisal: &Appraisal, home: Home) -> Option<Mistake> {
        let turn = appraisal.turn;
        let (played, best) = (turn.played, appraisal.advised);
        let severity = severity(appraisal)?;
        let cost = appraisal.worth(best) - appraisal.worth(played);
        let way = |direction: Direction| {
            let worth = appraisal.worths[direction as usize]?;
            let is_good = direction != played && is_good(appraisal, direction, cost);
            let reason = if is_good { None } else { Reason::find(appraisal, direction, home) };
            Some(Way { worth, risk: appraisal.rating(direction).risk(), is_good, reason })
        };
        let ways = Direction::ALL.map(way);
        let engines_way = appraisal.ratings.best().and_then(|best| ways[best as usize]);
        let is_last_resort = appraisal.measure != turn.before.measure;
        let weight = match appraisal.measure {
            measure if !measure.is_steady() => cost,
            _ => {
                let moves = appraisal.value(best) - appraisal.value(played);
                moves / MOVES_OF_A_GAME + cost * STEADY_CHANCE_WEIGHT
            }
        };
        Some(Mistake {
            number: turn.number,
            played,
            best,
            measure: appraisal.measure,
            is_last_resort,
            ways,
            horizon: appraisal.ratings.horizon(),
            wall: home.wall(),
            severity,
            repeats: Vec::new(),
            is_clear: engines_way.is_some_and(|way| way.is_good),
            weight,
        })
    }
}

/// `None` for a move that is no mistake.
fn severity(appraisal: &Appraisal) -> Option<Severity> {
    let (played, advised) = (appraisal.turn.played, appraisal.advised);
    let at_stake = appraisal.worth(advised);
    let cost = at_stake - appraisal.worth(played);
    let measure = appraisal.measure;
    let is_mistake = match measure {
        Measure::Chance { player: Player::Steady, .. } => {
            appraisal.is_tested
                && at_stake >= LOST
                && cost >= STEADY_DROP.max(STEADY_PART * at_stake)
                && appraisal.value(played) <= (1.0 - STEADY_MOVES_PART) * appraisal.value(advised)
        }
        Measure::Chance { .. } => cost >= DROP,
        Measure::Points => cost >= POINTS.min(POINTS_PART * at_stake).max(1.0),
        Measure::Lasting => cost >= ADDED_RISK,
    };
    let is_blunder = match measure {
        Measure::Points => cost >= BLUNDER * at_stake,
        _ => cost >= BLUNDER.min(at_stake / 2.0).max(HALVING_DROP),
    };
    is_mistake.then_some(if is_blunder { Severity::Blunder } else { Severity::Mistake })
}

fn is_good(appraisal: &Appraisal, direction: Direction, cost_of_played: f64) -> bool {
    let loss = appraisal.worth(appraisal.advised) - appraisal.worth(direction);
    let reads_the_same = appraisal.measure != Measure::Points && loss < 0.01;
    reads_the_same || loss <= NEARLY_AS_GOOD * cost_of_played
}
