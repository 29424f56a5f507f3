//! The tuned model for 4x4: packed boards, judged by a network learned in self-play.

use twenty48_core::RuleSet;

use crate::model::{Cells, MIXER, Model};
use crate::packed::{self, SlideTable};
use crate::tuples::{self, UNIT, WEIGHTS};

/// Little-endian weights, written by `examples/train.rs` and read where they lie.
static LEARNED: &[u8; 2 * WEIGHTS] = include_bytes!("network.bin");

impl Cells for u64 {
    #[inline]
    fn hash(&self) -> u64 {
        (self ^ self >> 29).wrapping_mul(MIXER)
    }
}

pub(crate) struct NetworkModel(&'static SlideTable);

impl NetworkModel {
    pub(crate) fn new(set: RuleSet) -> NetworkModel {
        NetworkModel(SlideTable::of(set))
    }
}

impl Model for NetworkModel {
    type Cells = u64;

    fn cost(&self) -> u64 {
        1
    }

    #[inline]
    fn slides(&mut self, cells: u64) -> [u64; 4] {
        self.0.slides(cells)
    }

    #[inline]
    fn empty_count(&self, cells: u64) -> u32 {
        packed::empty_bits(cells).count_ones()
    }

    #[inline]
    fn spawns(&self, cells: u64) -> impl Iterator<Item = [u64; 2]> + use<> {
        packed::spawns(cells)
    }

    #[inline]
    fn estimate(&mut self, slid: u64) -> f64 {
        let weights = LEARNED.as_chunks().0;
        let weight = |index: usize| i32::from(i16::from_le_bytes(weights[index]));
        tuples::indices(slid).into_iter().map(weight).sum::<i32>().into()
    }

    #[inline]
    fn outlook(estimate: f64) -> f64 {
        tuples::squeezed(estimate * UNIT)
    }

    fn danger(&self, _: u64, outlook: f64) -> f64 {
        // What a shallow search gets wrong grows in step with the chance of losing.
        2.0 * (1.0 - outlook)
    }

    fn margin(&self, _: u64, outlook: f64) -> f64 {
        // The safer the board, the smaller the differences that can be told from noise.
        ((1.0 - outlook) / 4.0).clamp(0.01, 0.08)
    }
}
