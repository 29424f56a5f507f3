//! Trains the 4x4 network by self-play, and writes the weights for `src/network.bin`.
//!
//! This is temporal-difference learning on boards that await their spawn. A board's outlook is
//! the chance of outliving a clock that stops at each move with a chance of 1 in `LIFE`.
//! Options: `--millions` of moves to play, and the file to write, `--out`.

#![allow(dead_code, reason = "the engine's private modules are compiled in whole")]

mod common;
#[path = "../src/line.rs"]
mod line;
#[path = "../src/packed.rs"]
mod packed;
#[path = "../src/tuples.rs"]
mod tuples;

use common::{TUNING_SEEDS, option};
use packed::{SlideTable, transposed};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tuples::{GROUPS, UNIT, WEIGHTS, indices, rotations, squeezed};
use twenty48_core::RuleSet;

/// Longer lives train worse: the network is too small to tell what happens that far ahead.
const LIFE: f64 = 300.0;

/// How much a board learns from the rest of its game, rather than from the next board alone.
const TRACE: f64 = 0.5;

/// The learning rate at the start. It falls to nearly nothing at the end.
const RATE: f64 = 1.2;

/// The sum that every board starts with. Optimism makes the player try what it has not seen.
const FIRST_SUM: f32 = 4.0;

/// A lost game is taken up again from its middle this often, which teaches the late stages.
const RESTARTS: usize = 16;

/// One move in this many is random, which teaches the untidy boards of weaker players.
const SLIP_EVERY: u32 = 1000;

fn main() -> std::io::Result<()> {
    let moves = option::<u64>("millions").unwrap_or(2000) * 1_000_000;
    let out: String = option("out").unwrap_or_else(|| "network.bin".into());
    let mut trainer = Trainer::new();
    for tenth in 1..=10 {
        let (mut games, mut first_lives) = (0, 0);
        while trainer.moves < moves / 10 * tenth {
            let remaining = 1.0 - trainer.moves as f64 / moves as f64;
            first_lives += trainer.learn_from_game(RATE * (remaining * remaining + 0.005));
            games += 1;
        }
        println!("{tenth}0%: {} moves a game", first_lives / games.max(1));
    }
    std::fs::write(out, trainer.stored())
}

struct Trainer {
    weights: Box<[f32; WEIGHTS]>,
    table: &'static SlideTable,
    random: Xoshiro256PlusPlus,
    moves: u64,
}

struct Step {
    played: u64,
    /// The outlook of the best slide, if another was played.
    passed_over: Option<f64>,
}

impl Trainer {
    fn new() -> Trainer {
        let weights = vec![FIRST_SUM / GROUPS as f32; WEIGHTS];
        Trainer {
            weights: weights.try_into().expect("the lengths agree"),
            table: SlideTable::of(RuleSet::Standard),
            random: Xoshiro256PlusPlus::seed_from_u64(TUNING_SEEDS),
            moves: 0,
        }
    }

    /// Returns how long the game lasted before its first restart.
    fn learn_from_game(&mut self, rate: f64) -> usize {
        let first_tile = self.spawn(0);
        let mut steps = self.play_from(first_tile);
        let first_life = steps.len();
        self.learn(&steps, rate);
        for _ in 0..RESTARTS {
            if steps.len() > 20 {
                steps = self.play_from(steps[steps.len() / 2].played);
                self.learn(&steps, rate);
            }
        }
        first_life
    }

    fn play_from(&mut self, mut slid: u64) -> Vec<Step> {
        let mut steps = Vec::new();
        loop {
            let cells = self.spawn(slid);
            let Some(step) = self.choose(cells) else { return steps };
            slid = step.played;
            steps.push(step);
            self.moves += 1;
        }
    }

    fn choose(&mut self, cells: u64) -> Option<Step> {
        let slides = self.table.slides(cells);
        let rated =
            slides.into_iter().filter(|&slid| slid != cells).map(|slid| (slid, self.sum(slid)));
        let (best, sum) = rated.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        match slides.get(self.random.random_range(0..4 * SLIP_EVERY) as usize) {
            Some(&played) if played != cells => {
                Some(Step { played, passed_over: Some(squeezed(sum)) })
            }
            _ => Some(Step { played: best, passed_over: None }),
        }
    }

    fn spawn(&mut self, slid: u64) -> u64 {
        let nth = self.random.random_range(0..packed::empty_bits(slid).count_ones());
        let spawns = packed::spawns(slid).nth(nth as usize).expect("the cell was counted");
        spawns[usize::from(self.random.random_range(0..100) < RuleSet::Standard.fours())]
    }

    /// Works back from the lost board, whose outlook is 0.
    fn learn(&mut self, steps: &[Step], rate: f64) {
        let mut target = 0.0;
        for step in steps.iter().rev() {
            let outlook = squeezed(self.sum(step.played));
            self.adjust(step.played, (rate * (target - outlook) / GROUPS as f64) as f32);
            // The board before a random move is not to blame for it.
            let ahead = step.passed_over.unwrap_or(TRACE * target + (1.0 - TRACE) * outlook);
            target = 1.0 / LIFE + (1.0 - 1.0 / LIFE) * ahead;
        }
    }

    fn sum(&self, slid: u64) -> f64 {
        indices(slid).into_iter().map(|index| self.weights[index]).sum::<f32>().into()
    }

    /// Changes each group's weight in all eight symmetries, so that mirrored groups stay equal.
    fn adjust(&mut self, slid: u64, change: f32) {
        for turned in [slid, transposed(slid)].map(rotations).into_iter().flatten() {
            let [outer, inner, corner, edge, .., centre] = indices(turned);
            for index in [outer, inner, corner, edge, centre] {
                self.weights[index] += change;
            }
        }
    }

    fn stored(&self) -> Vec<u8> {
        let units = self.weights.iter().map(|&weight| (f64::from(weight) / UNIT).round() as i16);
        units.flat_map(i16::to_le_bytes).collect()
    }
}
