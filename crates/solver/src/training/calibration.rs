//! Makes the chances true of the engine with its search.
//!
//! The network learns how often its own first choice makes the goal. The search does much better,
//! the more so the further off the goal and the untidier the board. So the engine plays on from
//! many boards, and the heads are corrected to fit what came of it.

use std::array::from_fn;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;
use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{RuleSet, Rules};

use super::TRAINING_SEEDS;
use crate::network::NetworkModel;
use crate::network::features::{Features, MOST_LARGE_TILES, PARTS};
use crate::network::heads::{Head, Question};
use crate::network::weights::{ROW_UNIT, WIDTH, Weights, chance};
use crate::search::{Searcher, best_of, values};
use crate::{Effort, Goal, packed};

/// What the correction of a head depends on; see [`traits`].
const TRAITS: usize = 4 + MOST_LARGE_TILES + 1;

/// A correction is a weighted total of these: each trait times the head's answer, each trait, and
/// each of the network's sums, which tell the formations apart.
const INPUTS: usize = 2 * TRAITS + WIDTH;
type Inputs = [f32; INPUTS];

/// Fitting is gradient descent with momentum, drawn toward changing nothing.
const STEPS: usize = 1500;
const STEP_SIZE: f32 = 0.3;
const MOMENTUM: f32 = 0.9;
const CAUTION_WITH_TRAITS: f32 = 0.0005;
const CAUTION_WITH_SUMS: f32 = 0.002;

/// The answer and the sums are scaled down by this, to about the size of the traits.
const SCALE: f32 = 0.25;

/// A play-out's first boards count for more: the later ones are all the engine's own.
const FIRST_BOARDS: usize = 5;
const ONE_LATER_BOARD_IN: usize = 12;

/// For each rule set, the weights of the inputs.
pub(super) struct Calibration([Inputs; RuleSet::ALL.len()]);

/// A slid board of a play-out.
struct Sample {
    set: RuleSet,
    log_odds: f32,
    inputs: Inputs,
    /// Whether the goal was made, less the luck of the spawns from here on.
    outcome: f64,
}

impl Calibration {
    pub(super) const NONE: Calibration = Calibration([[0.0; INPUTS]; _]);

    /// Plays on from slid boards, on all cores.
    pub(super) fn fit(weights: Weights, starts: &[(Rules, Packed)]) -> Calibration {
        let weights = Arc::new(weights);
        let play = |(seed, &(rules, slid))| play_out(&weights, rules, slid, seed as u64);
        let samples: Vec<_> = starts.par_iter().enumerate().flat_map_iter(play).collect();
        Calibration(from_fn(|set| {
            let of_the_set = samples.iter().filter(|sample| sample.set as usize == set);
            fit(&of_the_set.collect::<Vec<_>>())
        }))
    }

    /// A head's bias and weights, with its correction in them.
    pub(super) fn correct(&self, head: Head, weights: &[f32; WIDTH]) -> (f32, [f32; WIDTH]) {
        if head.question == Question::Value {
            return (0.0, *weights);
        }
        let (of_answer, rest) = self.0[head.set as usize].split_at(TRAITS);
        let (of_traits, of_sums) = rest.split_at(TRAITS);
        let factor = 1.0 + SCALE * dot(of_answer, &traits(head));
        let corrected = from_fn(|unit| factor * weights[unit] + SCALE * of_sums[unit]);
        (dot(of_traits, &traits(head)), corrected)
    }
}

/// A constant, the way that is left to the goal, whether only merging is, that way by the crowding,
/// and a mark for the number of large tiles.
fn traits(head: Head) -> [f32; TRAITS] {
    let (way, is_merging) = match head.question {
        Question::Goal { part } => (1.0 - 2.0 * f32::from(part) / (PARTS - 1) as f32, false),
        _ => (-1.0, true),
    };
    let crowding = f32::from(head.large_tiles) / 3.0 - 1.0;
    let mut traits = [0.0; TRAITS];
    traits[..4].copy_from_slice(&[1.0, way, f32::from(is_merging), way * crowding]);
    traits[4 + usize::from(head.large_tiles)] = 1.0;
    traits
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn fit(samples: &[&Sample]) -> Inputs {
    let caution = |at| if at < 2 * TRAITS { CAUTION_WITH_TRAITS } else { CAUTION_WITH_SUMS };
    let mut weights = [0.0; INPUTS];
    let mut speed = [0.0; INPUTS];
    for _ in 0..STEPS {
        let mut slope: Inputs = from_fn(|at| -caution(at) * weights[at]);
        for sample in samples {
            let guess = chance(sample.log_odds + dot(&weights, &sample.inputs));
            let error = (sample.outcome - guess) as f32 / samples.len() as f32;
            slope.iter_mut().zip(&sample.inputs).for_each(|(slope, input)| *slope += error * input);
        }
        speed = from_fn(|at| MOMENTUM * speed[at] + STEP_SIZE * slope[at]);
        weights = from_fn(|at| weights[at] + speed[at]);
    }
    weights
}

impl Sample {
    fn of(slid: Packed, goal: Goal, rules: Rules, weights: &Weights, luck_so_far: f64) -> Sample {
        let features = Features::of(slid, rules);
        let exponent = goal.tile().exponent().min(Packed::LARGEST_EXPONENT);
        let head = Head::chance(&features, rules.set(), exponent);
        let sums = weights.sums(&features);
        let log_odds = weights.log_odds(&sums, head);
        let traits = traits(head);
        let inputs = from_fn(|at| match at.checked_sub(2 * TRAITS) {
            Some(unit) => SCALE * f32::from(sums.0[unit]) / ROW_UNIT as f32,
            None if at < TRAITS => SCALE * log_odds * traits[at],
            None => traits[at - TRAITS],
        });
        Sample { set: rules.set(), log_odds, inputs, outcome: luck_so_far }
    }
}

/// Plays at normal effort, until the goal is made or the game is lost.
fn play_out(weights: &Arc<Weights>, rules: Rules, start: Packed, seed: u64) -> Vec<Sample> {
    let budget = Effort::Normal.budget().network_boards;
    let model = NetworkModel::with_weights(rules, weights.clone());
    let mut searcher = Searcher::new(model, rules.fours(), budget);
    let slider = Slider::new(rules.set(), rules.size()).expect("a network's board can be packed");
    let mut random = Xoshiro256PlusPlus::seed_from_u64(TRAINING_SEEDS + seed);
    let unpacked = |board: Packed| board.unpacked(rules.size());
    let goal = Goal::of(&unpacked(start)).expect("a network's size has goals");

    let mut samples = Vec::new();
    let mut luck = 0.0;
    let mut slid = start;
    for moves in 0.. {
        if goal.is_made(&unpacked(slid)) {
            break;
        }
        if moves < FIRST_BOARDS || moves % ONE_LATER_BOARD_IN == 0 {
            samples.push(Sample::of(slid, goal, rules, weights, luck));
        }
        let next = packed::random_spawn(&slider, slid, rules.fours(), &mut random);
        let board = unpacked(next);
        luck += searcher.luck(&unpacked(slid), &board, goal, rules).gain;
        let outlooks = searcher.judge(&board, goal, rules.set(), budget, &AtomicBool::new(false));
        let Some(best) = best_of(&values(&outlooks)) else { break };
        slid = slider.slide(next, best);
    }
    let made = f64::from(goal.is_made(&unpacked(slid)));
    samples.iter_mut().for_each(|sample| sample.outcome += made - luck);
    samples
}
