//! The network while it learns: the sums of `network::weights`, in fractions.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::network::features::{FIRST_CELL_ROW, Features, GROUPS, WEIGHT_ROWS};
use crate::network::weights::{WIDTH, chance};

/// The steps of learning at the start of training. A pattern that is seldom met takes large ones.
const GROUP_RATE: f32 = 0.05;
const CELL_RATE: f32 = 0.005;
const OUTPUT_RATE: f32 = 0.0003;

/// The part of its step that a negative sum still gets, so that none stays silent for good.
const LEAK: f32 = 0.01;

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

    /// Replaces each weight by a function of it and of its place in the row.
    #[inline]
    fn change(&mut self, new: impl Fn(usize, f32) -> f32) {
        for (unit, weight) in self.0.as_flattened_mut().iter_mut().enumerate() {
            *weight = new(unit, *weight);
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Learner {
    pub(super) output: Row,
    pub(super) rows: Vec<Row>,
}

impl Learner {
    /// The groups start at zero, so that a pattern that is never met needs no room in the file.
    /// Weights beyond `width` start at zero too, and nothing moves them from there.
    pub(super) fn new(width: usize, random: &mut Xoshiro256PlusPlus) -> Learner {
        let mut rows = vec![Row::default(); WEIGHT_ROWS];
        for row in &mut rows[FIRST_CELL_ROW..] {
            row.0.as_flattened_mut()[..width].fill_with(|| 0.4 * random.random::<f32>() - 0.2);
            // Over the 17 such rows of a board, this makes a new network hopeful.
            row.0[0][0] += 0.12;
        }
        let mut output = Row::default();
        output.0.as_flattened_mut()[..width].as_chunks_mut().0.fill([-0.3, 0.3]);
        Learner { output, rows }
    }

    /// Asks memory for a board's rows ahead of their use, which is most of training's time.
    #[inline]
    pub(super) fn prefetch(&self, features: &Features) {
        for &feature in &features[..GROUPS] {
            let row = &self.rows[feature as usize].0;
            (0..row.len()).for_each(|part| prefetch_index::prefetch_index(row, part));
        }
    }

    #[inline]
    pub(super) fn log_odds(&self, features: &Features) -> f32 {
        self.total(&self.sums(features))
    }

    /// Moves a board's chance toward `target`. `pace` is the part of the full rates to use.
    #[inline]
    pub(super) fn learn(&mut self, features: &Features, target: f32, pace: f32) {
        let sums = self.sums(features);
        let guess = chance(self.total(&sums).into()) as f32;
        // Errors on safe boards are all small, but a game has very many such boards.
        let spread = (4.0 * guess * (1.0 - guess) + 0.02).sqrt();
        let error = pace * (target - guess) / spread;

        let sums = sums.weights();
        let mut step = self.output;
        step.change(|unit, output| {
            let through_output = output * if sums[unit] > 0.0 { 1.0 } else { LEAK };
            error * (through_output + STRAIGHT[unit])
        });
        self.output.change(|unit, output| output + OUTPUT_RATE * error * cut(sums[unit]));
        let (groups, others) = features.split_at(GROUPS);
        self.add(groups, &step, GROUP_RATE);
        self.add(others, &step, CELL_RATE);
    }

    #[inline]
    fn add(&mut self, features: &[u32], step: &Row, rate: f32) {
        let step = step.weights();
        for &feature in features {
            self.rows[feature as usize].change(|unit, weight| weight + rate * step[unit]);
        }
    }

    #[inline]
    fn sums(&self, features: &Features) -> Row {
        let mut sums = Row::default();
        for &feature in features {
            let weights = self.rows[feature as usize].weights();
            sums.change(|unit, sum| sum + weights[unit]);
        }
        sums
    }

    /// Adds up in a fixed order, so that training gives the same weights on every machine.
    #[inline]
    fn total(&self, sums: &Row) -> f32 {
        let mut lanes = [0.0; LANES];
        for (sums, outputs) in sums.0.iter().zip(&self.output.0) {
            for lane in 0..LANES {
                lanes[lane] += cut(sums[lane]) * outputs[lane];
            }
        }
        // Without this the compiler builds the loop around the slow sum below.
        let lanes = std::hint::black_box(lanes);
        let quarters =
            lanes.as_chunks::<4>().0.iter().map(|four| (four[0] + four[1]) + (four[2] + four[3]));
        sums.0[0][0] + quarters.sum::<f32>()
    }
}

/// How much of each sum goes straight into the total.
const STRAIGHT: [f32; WIDTH] = {
    let mut straight = [0.0; WIDTH];
    straight[0] = 1.0;
    straight
};

/// Not `f32::max`, which pays for handling NaN.
#[inline]
fn cut(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}
