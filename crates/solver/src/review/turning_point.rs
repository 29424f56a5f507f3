//! Where a game was lost, and whether by a move or by a tile.

use serde::{Deserialize, Serialize};

use super::appraisal::Appraisal;
use super::{Measure, Mistake, Player};
use crate::Rating;
use crate::search::highest;

/// A move or a tile is blamed only if it took this much of the chance away for good.
const LEAST_DROP: f64 = 0.1;

/// A mistake is blamed rather than a tile, unless the tile took this many times more. A tile is
/// seldom fatal on a board that has not been endangered.
const TILE_OUTWEIGHS: f64 = 2.0;

/// The move that took most of the chance away for good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// The move's number, counting from 1.
    pub number: usize,
    /// What did it.
    pub cause: Cause,
}

/// What lost a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// The slide, which is the mistake with this place in the list.
    Move(usize),
    /// The tile that came after it.
    Tile {
        /// A chance of a goal or, where there is none, of lasting.
        measure: Measure,
        /// The chance before the tile.
        from: f64,
        /// The chance after it.
        to: f64,
    },
    /// Nothing stands out: the chance was low, and dwindled.
    Crowding,
}

/// A chance before a slide, and before the spawn after it.
type Hope = [f32; 2];

/// The chances in each move since the last goal was made.
#[derive(Default)]
pub(super) struct Decline {
    /// In the game's measure or, where it has no goals, of lasting.
    hopes: Vec<Hope>,
    /// The engine's, for a game that the steady player had little hope for all along.
    engines_hopes: Vec<Hope>,
}

impl Decline {
    pub(super) fn add(&mut self, appraisal: &Appraisal) {
        if appraisal.turn.makes_goal() && appraisal.ratings.goal().is_some() {
            *self = Decline::default();
            return;
        }
        let played = appraisal.turn.played as usize;
        let hope = |chances: [Option<f64>; 4]| {
            [highest(&chances), chances[played].unwrap_or(0.0)].map(|chance| chance as f32)
        };
        self.hopes.push(hope(match appraisal.measure {
            Measure::Chance { .. } => appraisal.worths,
            _ => appraisal.ratings.each(|rating| Some(1.0 - rating.risk())),
        }));
        if appraisal.measure.is_steady() {
            self.engines_hopes.push(hope(appraisal.ratings.each(Rating::chance)));
        }
    }

    /// For a game that is over after this many moves, in this measure. `None` if it began lost.
    pub(super) fn turning_point(
        &self,
        moves: usize,
        measure: Measure,
        mistakes: &[Mistake],
    ) -> Option<TurningPoint> {
        let had_hope = self.hopes.iter().chain(&self.engines_hopes).any(|hope| hope[0] > 0.0);
        if !had_hope && self.hopes.len() == moves {
            return None;
        }
        let found = match measure {
            Measure::Chance { goal, .. } => {
                let engines = Measure::Chance { goal, player: Player::Engine };
                steepest_fall(&self.hopes, moves, measure, mistakes)
                    .or_else(|| steepest_fall(&self.engines_hopes, moves, engines, mistakes))
            }
            _ => steepest_fall(&self.hopes, moves, Measure::Lasting, mistakes),
        };
        Some(found.unwrap_or(TurningPoint { number: moves, cause: Cause::Crowding }))
    }
}

/// Goes back from the end, with the highest hope that came later.
fn steepest_fall(
    hopes: &[Hope],
    moves: usize,
    measure: Measure,
    mistakes: &[Mistake],
) -> Option<TurningPoint> {
    let mut found = None;
    let mut steepest = LEAST_DROP;
    let mut blame = |drop: f64, number: usize, cause: Cause| {
        if drop > steepest {
            steepest = drop;
            found = Some(TurningPoint { number, cause });
        }
    };
    let mut next = 0.0;
    let mut later = 0.0_f64;
    for (number, hope) in (1..=moves).rev().zip(hopes.iter().rev()) {
        let [before_slide, from] = hope.map(f64::from);
        blame(from - later, number, Cause::Tile { measure, from, to: next });
        later = later.max(from);
        if before_slide > later
            && let Some(index) = mistakes.iter().rposition(|mistake| mistake.covers(number))
        {
            // A repeat is told with the figures of its first move, so it counts for no more.
            let mistake = &mistakes[index];
            let most = if mistake.number == number { 1.0 } else { mistake.cost() };
            let drop = TILE_OUTWEIGHS * most.min(before_slide - later);
            blame(drop, mistake.number, Cause::Move(index));
        }
        later = later.max(before_slide);
        next = before_slide;
    }
    found
}
