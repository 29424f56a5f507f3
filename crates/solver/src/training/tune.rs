//! `train heuristic`: the cross-entropy method on the logarithms of the line heuristic's weights.
//! It tries a population around a centre, and moves the centre to the best of them.

use std::array::from_fn;
use std::ops::Range;
use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twenty48_core::{Position, RuleSet, Rules, Size};

use super::TRAINING_SEEDS;
use crate::grid::{FaultWeights, Grid, GridModel};
use crate::search::{Meter, Searcher, best_of, values};

const POPULATION: usize = 32;
const ELITE: usize = 8;

/// Rows, columns and search depth. Games on larger boards last too long to tune on.
const TRIALS: [(usize, usize, u8); 3] = [(3, 3, 2), (3, 4, 1), (4, 4, 1)];

/// A first guess that gives the four powers a like share at a tile of 256.
const START: FaultWeights = [[0.05, 0.006, 0.0008, 0.00001]; 4];

type Logarithms = [f64; 16];

/// Tune the judge for other sizes, and print its weights for grid/heuristic.rs
#[derive(clap::Args)]
pub(super) struct Heuristic {
    /// How often to move the centre
    #[arg(long, value_name = "N", default_value_t = 20)]
    generations: u64,
    /// The games that each candidate plays on each size
    #[arg(long, value_name = "N", default_value_t = 12)]
    games: u64,
}

pub(super) fn run(Heuristic { generations, games }: Heuristic) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(TRAINING_SEEDS);
    let mut centre: Logarithms = from_fn(|index| START.as_flattened()[index].ln());
    let mut spread: Logarithms = [1.5; _];
    for generation in 0..generations {
        let first_seed = TRAINING_SEEDS + generation * games;
        let mut tried: [(f64, Logarithms); POPULATION] = from_fn(|_| {
            let candidate = from_fn(|index| centre[index] + spread[index] * bell(&mut random));
            (fitness(&weights(&candidate), first_seed..first_seed + games), candidate)
        });
        tried.sort_by(|one, other| other.0.total_cmp(&one.0));
        for index in 0..centre.len() {
            let elite = tried[..ELITE].iter().map(|(_, candidate)| candidate[index]);
            centre[index] = mean(elite.clone());
            let variance = mean(elite.map(|value| (value - centre[index]).powi(2)));
            // Fitness is noisy, so the spread narrows slowly.
            spread[index] = 0.7 * spread[index] + 0.3 * variance.sqrt();
        }
        let typical = mean(tried.iter().map(|(fitness, _)| *fitness)).exp();
        let rows = weights(&centre).map(|row| row.map(|weight| format!("{weight:.2e}")).join(", "));
        println!("{generation}: {typical:.0} moves a game, [[{}]]", rows.join("], ["));
    }
}

/// The mean logarithm of a game's length, so that each size counts alike.
fn fitness(weights: &FaultWeights, seeds: Range<u64>) -> f64 {
    mean(TRIALS.into_iter().map(|(rows, columns, depth)| {
        let size = Size::new(rows, columns).expect("the trial sizes are valid");
        let rules = Rules::new(RuleSet::Standard, size);
        let model = GridModel::new(size, rules.set(), weights);
        let mut searcher = Searcher::new(model, rules.fours(), 0);
        mean(
            seeds
                .clone()
                .map(|seed| game_length(&mut searcher, Position::opening(rules, seed), depth).ln()),
        )
    }))
}

fn game_length(searcher: &mut Searcher<GridModel>, mut position: Position, depth: u8) -> f64 {
    let never = AtomicBool::new(false);
    let mut meter = Meter::new(u64::MAX, &never);
    loop {
        let slides = searcher.model.legal_slides(Grid::new(position.board()));
        let outlooks = searcher.outlooks_at(slides, depth, &mut meter);
        let Some(best) = best_of(&values(&outlooks)) else { return position.moves() as f64 };
        position = position.after(best).expect("the search's moves are legal").1;
    }
}

fn weights(logarithms: &Logarithms) -> FaultWeights {
    from_fn(|fault| from_fn(|power| logarithms[4 * fault + power].exp()))
}

/// Close to a standard normal draw: twelve uniform draws have a variance of 1.
fn bell(random: &mut Xoshiro256PlusPlus) -> f64 {
    (0..12).map(|_| random.random::<f64>() - 0.5).sum()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}
