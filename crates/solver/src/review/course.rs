//! How a game went: its graph, its goals, its luck, and where it was lost.

use serde::{Deserialize, Serialize};

use super::appraisal::Appraisal;
use super::mistake::LOST;
use super::turn::Setting;
use super::turning_point::Decline;
use super::{Measure, Mistake, Player, Review};
use crate::Luck;
use crate::network::weights::chance;
use crate::search::highest;

/// The way to one goal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// The tile to make.
    pub goal: u64,
    /// Whose chance is given on the way.
    pub player: Player,
    /// The number of its first move.
    pub first_move: usize,
    /// The number of its last, which is one less than `first_move` if there was none.
    pub last_move: usize,
    /// Whether that move made the goal.
    pub made: bool,
    /// From 0 to 1: the product, over its moves, of the played chance over the best chance. For
    /// the steady player only mistakes count, since it plays no other move out.
    pub fit: f64,
}

/// A finished game's score is what its start promised, less the points lost, plus the luck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    /// By how much all moves together fell short of perfect play.
    pub lost: f64,
    /// By how much the spawns were better than average.
    pub luck: f64,
}

#[derive(Default)]
pub(super) struct Course {
    graph: Vec<f32>,
    stages: Vec<Stage>,
    decline: Decline,
    points_lost: f64,
    luck: Luck,
}

impl Course {
    pub(super) fn add(&mut self, appraisal: &Appraisal, is_mistake: bool) {
        let turn = appraisal.turn;
        let best = appraisal.worth(appraisal.advised);
        let played = appraisal.worth(turn.played);
        let is_steady = appraisal.measure.is_steady();
        self.arrive(&turn.before, if is_steady { highest(&appraisal.worths) } else { best });
        self.decline.add(appraisal);
        self.points_lost += best - played;
        if let Some(luck) = appraisal.luck {
            self.luck.add(luck);
        }
        let Some(stage) = self.stages.last_mut() else { return };
        stage.last_move = turn.number;
        stage.made = turn.makes_goal();
        if best >= LOST && played < best && (is_mistake || !is_steady) {
            stage.fit *= played / best;
        }
    }

    /// A review with all that the course tells. `worth` is that of the last board.
    pub(super) fn finish(mut self, end: &Setting, worth: f64, mistakes: &[Mistake]) -> Review {
        self.arrive(end, worth);
        let luck = self.luck;
        let points = Points { lost: self.points_lost, luck: luck.gain };
        let turning_point = self.decline.turning_point(self.graph.len() - 1, end.measure, mistakes);
        Review {
            turning_point: turning_point.filter(|_| end.board.is_over()),
            points: (end.measure == Measure::Points).then_some(points),
            luck_rank: (luck.variance > 0.0).then(|| rank(luck)),
            graph: self.graph,
            stages: self.stages,
            ..Review::default()
        }
    }

    fn arrive(&mut self, setting: &Setting, worth: f64) {
        let moves = self.graph.len();
        self.graph.push(match setting.measure {
            Measure::Chance { .. } => worth as f32,
            Measure::Points => (setting.score as f64 + worth) as f32,
            Measure::Lasting => setting.board.empty_cells().count() as f32,
        });
        if let Measure::Chance { goal, player } = setting.measure
            && self.stages.last().is_none_or(|stage| stage.made)
        {
            let (first_move, last_move) = (moves + 1, moves);
            self.stages.push(Stage { goal, player, first_move, last_move, made: false, fit: 1.0 });
        }
    }
}

/// A sum of many small chances is close to normal, and this curve is close to the normal one.
fn rank(luck: Luck) -> f64 {
    100.0 * chance((1.7 * luck.gain / luck.variance.sqrt()) as f32)
}
