//! Which boards of a layer play can reach: one bit for each number.

use std::array::from_fn;
use std::mem;
use std::ops::Range;
use std::sync::atomic::AtomicU8;

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Reached {
    words: Vec<u64>,
    count: usize,
}

/// Marks are turned into bits in groups of this many.
pub(super) const WORD: usize = 64;

impl Reached {
    /// From a mark of 0 or 1 for each number, which is cleared.
    pub(super) fn take(marks: &mut [AtomicU8]) -> Reached {
        let byte = |marks: &mut [AtomicU8; 8]| {
            let marks = marks.each_mut().map(|mark| mem::take(mark.get_mut()));
            // The product gathers the lowest bits of the eight bytes in the highest byte.
            (u64::from_le_bytes(marks).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        let word =
            |marks: &mut [[AtomicU8; 8]]| u64::from_le_bytes(from_fn(|at| byte(&mut marks[at])));
        let mut reached = Reached { words: vec![0; marks.len() / WORD], count: 0 };
        for (group, bits) in marks.as_chunks_mut::<WORD>().0.iter_mut().zip(&mut reached.words) {
            // Late in an endgame most groups have no mark.
            if group.iter_mut().fold(0, |any, mark| any | *mark.get_mut()) != 0 {
                *bits = word(group.as_chunks_mut().0);
                reached.count += bits.count_ones() as usize;
            }
        }
        reached
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Tells `each` the numbers in a range that are reached, in rising order.
    #[inline]
    pub(super) fn each_in(&self, range: Range<usize>, mut each: impl FnMut(usize)) {
        for at in range.start / WORD..range.end.div_ceil(WORD) {
            let mut word = self.words[at];
            word &= u64::MAX << range.start.saturating_sub(at * WORD);
            word &= u64::MAX >> ((at + 1) * WORD).saturating_sub(range.end);
            while word != 0 {
                each(at * WORD + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// How many are reached before each word.
    pub(super) fn running_counts(&self) -> Vec<u32> {
        let mut count = 0;
        let before = |word: &u64| {
            count += word.count_ones();
            count - word.count_ones()
        };
        self.words.iter().map(before).collect()
    }

    /// The place of a number among those that are reached; `None` if it is not.
    pub(super) fn place(&self, number: usize, running_counts: &[u32]) -> Option<usize> {
        let (word, bit) = (*self.words.get(number / WORD)?, 1 << (number % WORD));
        let before = running_counts[number / WORD] + (word & (bit - 1)).count_ones();
        (word & bit != 0).then_some(before as usize)
    }
}
