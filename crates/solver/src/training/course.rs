//! A game cut into short stretches by the sum of its tiles, so that training can dwell on the
//! dangerous ones instead of playing thousands of easy moves to reach them.

use rand::RngExt;
use rand::distr::weighted::WeightedIndex;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use twenty48_core::Size;
use twenty48_core::fast::Packed;

use crate::network::features::LARGE;

/// The rise in the tile sum over one stretch, which takes about 58 moves.
pub(super) const STRETCH: u32 = 128;

const BOARDS_KEPT: usize = 512;

/// The number of recent tries that a stretch's chance of loss is taken from.
const MEMORY: f64 = 300.0;

/// Keeps a stretch that is never lost in training all the same.
const LEAST_LOSS: f64 = 0.002;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Course {
    stretches: Vec<Stretch>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Stretch {
    /// Some of the slid boards with which recent games entered it.
    entries: Vec<u64>,
    tries: f64,
    loss: f64,
}

impl Course {
    pub(super) fn new(last_sum: u32) -> Course {
        Course { stretches: vec![Stretch::default(); (last_sum / STRETCH) as usize] }
    }

    /// Draws the number of a stretch: a dangerous one more often.
    pub(super) fn shares(&self, size: Size) -> WeightedIndex<f64> {
        let share = |(number, stretch): (u32, &Stretch)| {
            interest(number * STRETCH, size) * (stretch.loss + LEAST_LOSS).sqrt()
        };
        WeightedIndex::new((0..).zip(&self.stretches).map(share)).expect("all shares are positive")
    }

    pub(super) fn entry(&self, number: usize, random: &mut Xoshiro256PlusPlus) -> Option<Packed> {
        self.stretches[number].entries.choose(random).copied().map(Packed)
    }

    pub(super) fn add_entry(&mut self, slid: Packed, random: &mut Xoshiro256PlusPlus) {
        let number = crate::packed::tile_sum(slid) / STRETCH;
        let Some(stretch) = self.stretches.get_mut(number as usize) else { return };
        if stretch.entries.len() < BOARDS_KEPT {
            stretch.entries.push(slid.0);
        } else {
            stretch.entries[random.random_range(0..BOARDS_KEPT)] = slid.0;
        }
    }

    pub(super) fn note_try(&mut self, number: usize, is_lost: bool) {
        let stretch = &mut self.stretches[number];
        stretch.tries = MEMORY.min(stretch.tries + 1.0);
        stretch.loss += (f64::from(is_lost) - stretch.loss) / stretch.tries;
    }
}

/// How much a tile sum matters beyond its danger.
fn interest(sum: u32, size: Size) -> f64 {
    if size != Size::default() {
        return if sum < 4096 + 2 * STRETCH { 1.0 } else { 0.2 };
    }
    match (sum, (sum >> LARGE).count_ones()) {
        (_, 7..) => 0.6,
        // Beyond 32768 a game repeats itself beside one more tile, and fewer games get there.
        (33280.., 6) => 0.5,
        (33280.., _) => 0.06,
        // Most games by people end here.
        (..4096, _) => 2.0,
        // These few sums decide most of the engine's games.
        (_, 6) => 8.0,
        (_, 5) => 1.6,
        _ => 1.0,
    }
}
