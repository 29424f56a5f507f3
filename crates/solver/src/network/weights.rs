//! The learned weights, and how they judge a board.
//!
//! A board's features each select a row of weights. The rows are summed, most sums lose their
//! sign, and a head's weighted total of them gives the logarithm of some odds. Everything is in
//! whole numbers, so every machine gets the same result.
//!
//! A file of weights holds a byte for the width of its rows; each head as 16-bit numbers, a bias
//! and then its weights; a bit for each row that says whether it is stored; and those rows, each a
//! byte for the scale and a signed byte for each weight. What is not stored is zero.

use super::features::{Features, WEIGHT_ROWS};
use super::heads::{HEADS, Head};

/// The most weights in a row.
pub(crate) const WIDTH: usize = 64;

/// The first sums keep their sign, which gives learning a straight path to the heads.
pub(crate) const SIGNED: usize = 2;

/// What a weight of 1 is stored as, in a row or a bias and in a head.
pub(crate) const ROW_UNIT: i32 = 1024;
pub(crate) const HEAD_UNIT: i32 = 2048;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; WIDTH]);

impl Row {
    fn from_bytes(bytes: &[u8]) -> Row {
        let scale = i16::from(bytes[0]);
        let mut row = [0; WIDTH];
        for (weight, step) in row.iter_mut().zip(&bytes[1..]) {
            *weight = scale * i16::from(step.cast_signed());
        }
        Row(row)
    }
}

pub(crate) struct Weights {
    /// Each with its bias.
    heads: Vec<(i16, Row)>,
    /// For each feature, the place of its row. All that have none share a row of zeros.
    places: Vec<u32>,
    rows: Vec<Row>,
}

impl Weights {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Weights {
        const WHOLE: &str = "the trainer wrote the whole file";
        let (&width, bytes) = bytes.split_first().expect(WHOLE);
        let width = usize::from(width);
        let (stored_heads, bytes) = bytes.split_at(HEADS * 2 * (1 + width));
        let (is_stored, bytes) = bytes.split_at(WEIGHT_ROWS.div_ceil(8));

        let mut heads = Vec::new();
        for stored in stored_heads.as_chunks().0.chunks_exact(1 + width) {
            let mut row = [0; WIDTH];
            for (weight, &stored) in row.iter_mut().zip(&stored[1..]) {
                *weight = i16::from_le_bytes(stored);
            }
            heads.push((i16::from_le_bytes(stored[0]), Row(row)));
        }
        let mut stored_rows = bytes.chunks_exact(1 + width);
        let mut rows = Vec::with_capacity(1 + stored_rows.len());
        rows.push(Row([0; WIDTH]));
        let mut places = vec![0; WEIGHT_ROWS];
        for (number, place) in places.iter_mut().enumerate() {
            if is_stored[number / 8] >> (number % 8) & 1 == 1 {
                *place = rows.len() as u32;
                rows.push(Row::from_bytes(stored_rows.next().expect(WHOLE)));
            }
        }
        Weights { heads, places, rows }
    }

    /// What the heads are given of a board.
    #[inline]
    pub(crate) fn sums(&self, features: &Features) -> Row {
        let mut sums = [0_i16; WIDTH];
        for &feature in features.rows() {
            let row = &self.rows[self.places[feature as usize] as usize];
            for (sum, weight) in sums.iter_mut().zip(&row.0) {
                *sum = sum.saturating_add(*weight);
            }
        }
        let mut unsigned = sums.map(|sum| sum.max(sum.saturating_neg()));
        unsigned[..SIGNED].copy_from_slice(&sums[..SIGNED]);
        Row(unsigned)
    }

    #[inline]
    pub(crate) fn log_odds(&self, sums: &Row, head: Head) -> f32 {
        let (bias, weights) = &self.heads[head.index()];
        let mut total = i32::from(*bias) * HEAD_UNIT;
        for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
            total = total.wrapping_add(i32::from(sum) * i32::from(weight));
        }
        total as f32 / (ROW_UNIT * HEAD_UNIT) as f32
    }
}

/// The chance that has these log odds.
#[inline]
pub(crate) fn chance(log_odds: f32) -> f64 {
    // (1 - x/256)^256 stands in for `exp`, whose last digits differ between systems.
    let mut odds_against = (1.0 - f64::from(log_odds) / 256.0).max(0.0);
    for _ in 0..8 {
        odds_against *= odds_against;
    }
    1.0 / (1.0 + odds_against)
}
