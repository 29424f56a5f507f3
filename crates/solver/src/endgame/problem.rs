//! An endgame as it is solved: on packed boards, in the one mirror image that stands for all eight.

use std::fmt;

use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{Rules, Size};

use crate::packed;

/// A try is lost once the free tiles add up to this much more than the target.
pub(super) const SLACK: u64 = 96;

/// The limits keep solving within about a minute on two cores, and within 1.5 GB. They count all
/// ways to fill the free cells, of which play reaches about one in seven.
const MOST_BOARDS: u64 = 2_200_000_000;
const MOST_IN_A_LAYER: u64 = 40_000_000;
const MOST_FILLINGS_OF_A_HALF: u64 = 1 << 21;

/// So many take about a second.
const QUICK_BOARDS: u64 = 130_000_000;

/// How long solving takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cost {
    Quick,
    Slow,
    TooHigh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    pub(super) rules: Rules,
    /// A 32768 in each locked cell, since such tiles never merge on a packed board.
    pub(super) locked: u64,
    /// The target's exponent.
    pub(super) target: u8,
}

impl Problem {
    pub(super) fn slider(&self) -> Slider {
        Slider::new(self.rules.set(), Size::default()).expect("4x4 can be packed")
    }

    pub(super) fn free_cells(&self) -> Vec<usize> {
        (0..16).filter(|cell| self.locked >> (4 * cell) & 1 == 0).collect()
    }

    pub(super) fn last_layer(&self) -> usize {
        ((1 << self.target) + SLACK as usize) / 2
    }

    /// With the two that a spawn in the last one leads to.
    pub(super) fn layers(&self) -> usize {
        self.last_layer() + 3
    }

    pub(super) fn layer_of(&self, board: Packed) -> usize {
        packed::tile_sum(Packed(board.0 & !self.locked)) as usize / 2
    }

    /// Whether a slide has taken a tile out of one of the `locked` cells.
    pub(super) fn shifts(slid: Packed, locked: u64) -> bool {
        slid.0 & locked != locked
    }

    /// A cascade can merge past the target.
    pub(super) fn is_made(&self, slid: Packed) -> bool {
        let free = packed::exponents(Packed(slid.0 & !self.locked));
        free.into_iter().any(|exponent| exponent >= self.target)
    }

    /// The number of boards in each layer.
    pub(super) fn layer_sizes(&self) -> Vec<u64> {
        let mut sizes = vec![0; self.layers()];
        sizes[0] = 1;
        for _ in self.free_cells() {
            // From the top down, so that each count is read before it changes.
            for layer in (0..sizes.len()).rev() {
                let below =
                    (1..self.target).filter_map(|e| layer.checked_sub(layer_of_exponent(e)));
                sizes[layer] += below.map(|below| sizes[below]).sum::<u64>();
            }
        }
        sizes
    }

    pub(super) fn cost(&self, first_layer: usize) -> Cost {
        let larger_half = self.free_cells().len().div_ceil(2) as u32;
        if u64::from(self.target).pow(larger_half) > MOST_FILLINGS_OF_A_HALF {
            return Cost::TooHigh;
        }
        let sizes = self.layer_sizes();
        let sizes = &sizes[first_layer.min(sizes.len())..];
        let boards: u64 = sizes.iter().sum();
        if boards > MOST_BOARDS || sizes.iter().any(|&size| size > MOST_IN_A_LAYER) {
            Cost::TooHigh
        } else if boards > QUICK_BOARDS {
            Cost::Slow
        } else {
            Cost::Quick
        }
    }
}

/// Fit for a file's name.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Problem { rules, locked, target } = self;
        write!(f, "{}-{}-{locked:016x}-{}", rules.set(), rules.fours(), 1 << target)
    }
}

/// How many layers a tile adds; an empty cell adds none.
pub(super) fn layer_of_exponent(exponent: u8) -> usize {
    1 << exponent >> 1
}

/// The eight mirror images of a 4x4 board, always in the same order.
pub(super) fn images(board: Packed) -> [Packed; 8] {
    let halves = [board, board.transposed()].map(|it| packed::mirror_images(it, Size::default()));
    std::array::from_fn(|image| halves[image / 4][image % 4])
}
