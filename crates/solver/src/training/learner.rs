//! The network while it learns: the sums of `network::weights`, in fractions.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::network::features::{
    FIRST_LINK_ROW, Features, GROUP_PATTERNS, GROUPS, SYMBOLS, WEIGHT_ROWS,
};
use crate::network::heads::{Head, Question};
use crate::network::weights::{SIGNED, WIDTH, chance};

/// A row's step is this, divided by the root of the squared errors that it has learned from. So a
/// pattern that is seldom met takes large steps, and a common one is not shaken by them.
const ROW_RATE: f32 = 0.7;
const FIRST_ERRORS: f32 = 5.0;

/// The part of those errors that is kept in each round, since play changes as it improves.
const ERRORS_KEPT: f32 = 0.996;

const HEAD_RATE: f32 = 0.00005;

/// How much an error in a goal's chance counts beside one in the value.
const CHANCE_WEIGHT: f32 = 0.5;

const LANES: usize = 16;

/// In parts, since serde takes no longer arrays.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[repr(align(64))]
pub(super) struct Row([[f32; LANES]; WIDTH / LANES]);

impl Row {
    #[inline]
    pub(super) fn weights(&self) -> &[f32; WIDTH] {
        self.0.as_flattened().try_into().expect("the parts make a row")
    }

    /// Replaces each weight by a function of its place in the row and of itself.
    #[inline]
    fn change(&mut self, mut new: impl FnMut(usize, f32) -> f32) {
        for (unit, weight) in self.0.as_flattened_mut().iter_mut().enumerate() {
            *weight = new(unit, *weight);
        }
    }

    #[inline]
    fn add(&mut self, factor: f32, other: &Row) {
        let other = other.weights();
        self.change(|unit, weight| weight + factor * other[unit]);
    }

    /// Adds up in a fixed order, so that training gives the same weights on every machine.
    #[inline]
    fn dot(&self, other: &Row) -> f32 {
        let mut lanes = [0.0; LANES];
        for (ours, theirs) in self.0.iter().zip(&other.0) {
            for lane in 0..LANES {
                lanes[lane] += ours[lane] * theirs[lane];
            }
        }
        // Without this the compiler builds the loop around the slow sum below.
        let lanes = std::hint::black_box(lanes);
        let quarters = lanes.as_chunks::<4>().0;
        quarters.iter().map(|four| (four[0] + four[1]) + (four[2] + four[3])).sum()
    }
}

/// What a negative sum is multiplied by. Cutting it to zero instead, as is usual, silences nearly
/// all sums for good early in training.
const NEGATIVE_FACTORS: [f32; WIDTH] = {
    let mut factors = [-1.0; WIDTH];
    let mut unit = 0;
    while unit < SIGNED {
        factors[unit] = 1.0;
        unit += 1;
    }
    factors
};

#[inline]
fn sign_factor(unit: usize, sum: f32) -> f32 {
    if sum < 0.0 { NEGATIVE_FACTORS[unit] } else { 1.0 }
}

#[inline]
fn unsigned(mut sums: Row) -> Row {
    sums.change(|unit, sum| sum * sign_factor(unit, sum));
    sums
}

#[derive(Serialize, Deserialize)]
pub(super) struct Learner {
    /// The weights of a row that are in use.
    pub(super) width: usize,
    pub(super) heads: Vec<Row>,
    pub(super) rows: Vec<Row>,
    /// For each row, the sum of its recent squared errors.
    errors: Vec<f32>,
}

impl Learner {
    /// Weights beyond `width` start at zero, and nothing moves them from there.
    pub(super) fn new(width: usize, random: &mut Xoshiro256PlusPlus) -> Learner {
        let mut noise = |size: f32| {
            let mut row = Row::default();
            row.0.as_flattened_mut()[..width].fill_with(|| random.random_range(-size..size));
            row
        };
        let mut rows = vec![Row::default(); WEIGHT_ROWS];
        for row in &mut rows[FIRST_LINK_ROW..] {
            *row = noise(0.2);
            // This makes a new network hopeful, so that it tries what it does not know.
            row.0[0][0] += 0.6;
        }
        // The sums must differ by the small tiles from the start, or all would learn the same.
        for line in rows.chunks_mut(GROUP_PATTERNS).take(4) {
            for cell in 0..4 {
                let of_symbols: [Row; SYMBOLS] = std::array::from_fn(|_| noise(0.1));
                for (pattern, row) in line.iter_mut().enumerate() {
                    row.add(1.0, &of_symbols[pattern / SYMBOLS.pow(cell) % SYMBOLS]);
                }
            }
        }
        let heads = Head::all().map(|head| first_weights(head, width)).collect();
        Learner { width, heads, rows, errors: vec![0.0; WEIGHT_ROWS] }
    }

    /// Asks memory for a board's rows ahead of their use, which is most of training's time.
    #[inline]
    pub(super) fn prefetch(&self, features: &Features) {
        for &feature in &features.rows()[..GROUPS] {
            let row = &self.rows[feature as usize].0;
            (0..row.len()).for_each(|part| prefetch_index::prefetch_index(row, part));
        }
    }

    /// What the heads are given of a board.
    #[inline]
    pub(super) fn sums(&self, features: &Features) -> Row {
        unsigned(self.signed_sums(features))
    }

    #[inline]
    pub(super) fn log_odds(&self, sums: &Row, head: Head) -> f32 {
        sums.dot(&self.heads[head.index()])
    }

    #[inline]
    pub(super) fn chance(&self, sums: &Row, head: Head) -> f32 {
        chance(self.log_odds(sums, head)) as f32
    }

    /// Moves some heads' answers for a board toward their targets. `pace` is the part of the full
    /// rates to use.
    #[inline]
    pub(super) fn learn(&mut self, features: &Features, targets: &[(Head, f32)], pace: f32) {
        let signed = self.signed_sums(features);
        let sums = unsigned(signed);
        let mut step = Row::default();
        let mut total_error = 0.0;
        for &(head, target) in targets {
            let guess = self.chance(&sums, head);
            // Errors on safe boards are all small, but a game has very many such boards.
            let spread = (4.0 * guess * (1.0 - guess) + 0.02).sqrt();
            let (weight, head_rate) = match head.question {
                Question::Value => (1.0, HEAD_RATE),
                _ => (CHANCE_WEIGHT, 3.0 * HEAD_RATE),
            };
            let error = weight * (target - guess) / spread;
            total_error += error;
            let head = &mut self.heads[head.index()];
            step.add(error, head);
            head.add(pace * head_rate * error, &sums);
        }
        let signed = signed.weights();
        step.change(|unit, step| step * sign_factor(unit, signed[unit]));
        for &feature in features.rows() {
            let errors = &mut self.errors[feature as usize];
            *errors += total_error * total_error;
            let rate = pace * ROW_RATE / (*errors + FIRST_ERRORS).sqrt();
            self.rows[feature as usize].add(rate, &step);
        }
    }

    pub(super) fn end_round(&mut self) {
        self.errors.iter_mut().for_each(|errors| *errors *= ERRORS_KEPT);
    }

    #[inline]
    fn signed_sums(&self, features: &Features) -> Row {
        let mut sums = Row::default();
        for &feature in features.rows() {
            let weights = self.rows[feature as usize].weights();
            sums.change(|unit, sum| sum + weights[unit]);
        }
        sums
    }
}

/// All heads read the first sum, and those of goals the second too. Most other sums count against
/// a board, which is how they end up anyway.
fn first_weights(head: Head, width: usize) -> Row {
    let mut row = Row::default();
    row.change(|unit, _| match unit {
        0 => 1.0,
        1 if head.question == Question::Value => 0.0,
        1 => 1.0,
        _ if unit >= width => 0.0,
        _ if unit % 4 == 0 => 0.15,
        _ => -0.15,
    });
    row
}
