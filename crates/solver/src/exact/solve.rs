//! Finds the value of every slid board that a small game can reach.
//!
//! A slide keeps the sum of the tiles and a spawn adds 2 or 4, so the boards fall into layers by
//! their sum. One pass lists the layers from the start on, and a second values them from the end.

use std::ops::ControlFlow;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use twenty48_core::fast::Packed;

use super::pages::{PageWriter, Pages};
use super::small_game::SmallGame;
use crate::packed;

/// The boards that a core takes at a time.
const BATCH: usize = 4096;

/// The part of the time that goes into listing the boards.
const LISTING_SHARE: f64 = 0.5;

/// The slid boards with one tile sum, sorted. Layer `n` has the sum `2 * n`.
type Layer = Vec<Packed>;

/// For each board of a layer, the score at which perfect play ends on average, if its tiles had
/// all been built from 2s. A slide leaves that as it is, so slides need no points.
type FinalScores = FxHashMap<Packed, f64>;

pub(super) fn solve(
    game: &SmallGame,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> ControlFlow<(), Pages> {
    let mut layers = list_layers(game, |part| progress(part * LISTING_SHARE))?;
    let boards: usize = layers.iter().map(Vec::len).sum();
    let mut valued = 0;
    let mut writer = PageWriter::new(game.rules());
    // The layers that a 2 and a 4 lead to.
    let mut later = [FinalScores::default(), FinalScores::default()];
    while let Some(layer) = layers.pop() {
        let score = |&slid: &Packed| final_score(game, slid, &later);
        let scores: Vec<f64> = layer.par_iter().with_min_len(BATCH / 4).map(score).collect();
        let scored = layer.iter().copied().zip(scores.iter().copied());
        later.swap(0, 1);
        let store = || {
            for (slid, score) in scored.clone() {
                writer.push(game.key(slid), score - worth(slid));
            }
        };
        later[0] = rayon::join(store, || scored.clone().collect()).1;
        valued += layer.len();
        progress(LISTING_SHARE + (1.0 - LISTING_SHARE) * valued as f64 / boards as f64)?;
    }
    ControlFlow::Continue(writer.finish())
}

fn list_layers(
    game: &SmallGame,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> ControlFlow<(), Vec<Layer>> {
    // The tiles of a last board are at most 4, 8, 16 and so on, one to a cell.
    let count = 1 << (game.rules().size().cells() + 1);
    // A game begins with two spawns. The first is listed as if it were a slid board.
    let first_tiles = |exponent| match game.chance_of(exponent) > 0.0 {
        true => game.spawns(Packed(0), exponent).collect(),
        false => Vec::new(),
    };
    let mut layers: Vec<Layer> = vec![Vec::new()];
    for index in 1..count {
        let mut layer = Vec::new();
        for exponent in [1, 2] {
            let steps = usize::from(exponent);
            if index == steps {
                layer.extend(first_tiles(exponent));
            } else if index > steps && game.chance_of(exponent) > 0.0 {
                let batches = layers[index - steps].par_chunks(BATCH);
                layer.par_extend(batches.flat_map_iter(|batch| next_boards(game, batch, exponent)));
            }
        }
        layer.par_sort_unstable();
        layer.dedup();
        layer.shrink_to_fit();
        layers.push(layer);
        progress(index as f64 / count as f64)?;
    }
    ControlFlow::Continue(layers)
}

/// The slid boards that follow these after a spawn of this exponent.
fn next_boards(game: &SmallGame, boards: &[Packed], exponent: u8) -> FxHashSet<Packed> {
    let mut next = FxHashSet::with_capacity_and_hasher(4 * boards.len(), Default::default());
    for &slid in boards {
        for board in game.spawns(slid, exponent) {
            game.slides(board).for_each(|slid| _ = next.insert(slid));
        }
    }
    next
}

fn final_score(game: &SmallGame, slid: Packed, later: &[FinalScores; 2]) -> f64 {
    let mut expected = 0.0;
    // A spawned 4 brings none of the four points that building it would.
    for (exponent, unearned, later) in [(1, 0.0, &later[0]), (2, 4.0, &later[1])] {
        let chance = game.chance_of(exponent);
        if chance == 0.0 {
            continue;
        }
        let mut sum = 0.0;
        let mut spawns = 0.0;
        for board in game.spawns(slid, exponent) {
            let best = game.slides(board).map(|next| later[&next]).reduce(f64::max);
            sum += best.unwrap_or_else(|| worth(board));
            spawns += 1.0;
        }
        expected += chance * (sum / spawns - unearned);
    }
    expected
}

/// The points that it takes to build these tiles from 2s.
fn worth(board: Packed) -> f64 {
    let points = |exponent: u8| u32::from(exponent.saturating_sub(1)) << exponent;
    packed::exponents(board).into_iter().map(points).sum::<u32>().into()
}
