//! The learned weights, and how they judge a board.
//!
//! A board's features each select a row of weights. The rows are summed, the negative sums are
//! cut to zero, and a weighted total of the rest gives the odds that the game goes on.
//! Everything is in whole numbers, so every machine gets the same result.
//!
//! A file of weights holds a byte for the width of its rows, the output weights as 16-bit numbers,
//! a bit for each row that says whether it is stored, and those rows: a byte for the scale and a
//! signed byte for each weight. What is not stored is zero. `training` writes it.

use super::features::{Features, WEIGHT_ROWS};

/// The most weights in a row.
pub(crate) const WIDTH: usize = 64;

/// What a weight of 1 is stored as, in a row and in the output.
pub(crate) const ROW_UNIT: i32 = 1024;
pub(crate) const OUTPUT_UNIT: i32 = 512;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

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
    output: [i16; WIDTH],
    /// For each feature, the place of its row. All that have none share a row of zeros.
    places: Vec<u32>,
    rows: Vec<Row>,
}

impl Weights {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Weights {
        const WHOLE: &str = "the trainer wrote the whole file";
        let (&width, bytes) = bytes.split_first().expect(WHOLE);
        let width = usize::from(width);
        let (stored_output, bytes) = bytes.split_at(2 * width);
        let (is_stored, bytes) = bytes.split_at(WEIGHT_ROWS.div_ceil(8));

        let mut output = [0; WIDTH];
        for (weight, &stored) in output.iter_mut().zip(stored_output.as_chunks().0) {
            *weight = i16::from_le_bytes(stored);
        }
        let mut stored_rows = bytes.chunks_exact(1 + width);
        let mut rows = vec![Row([0; WIDTH])];
        let mut places = vec![0; WEIGHT_ROWS];
        for (number, place) in places.iter_mut().enumerate() {
            if is_stored[number / 8] >> (number % 8) & 1 == 1 {
                *place = rows.len() as u32;
                rows.push(Row::from_bytes(stored_rows.next().expect(WHOLE)));
            }
        }
        Weights { output, places, rows }
    }

    /// The logarithm of the odds that the game goes on.
    #[inline]
    pub(crate) fn log_odds(&self, features: &Features) -> f64 {
        let mut sums = [0_i16; WIDTH];
        for &feature in features {
            let row = &self.rows[self.places[feature as usize] as usize];
            for (sum, weight) in sums.iter_mut().zip(&row.0) {
                *sum = sum.saturating_add(*weight);
            }
        }
        // The first sum also counts as it is, which gives learning a straight path to the output.
        let mut total = i32::from(sums[0]) * OUTPUT_UNIT;
        for (sum, weight) in sums.into_iter().zip(self.output) {
            total += i32::from(sum.max(0)) * i32::from(weight);
        }
        f64::from(total) / f64::from(ROW_UNIT * OUTPUT_UNIT)
    }
}

/// The chance that has these log odds.
#[inline]
pub(crate) fn chance(log_odds: f64) -> f64 {
    // (1 - x/256)^256 stands in for `exp`, whose last digits differ between systems.
    let mut odds_against = (1.0 - log_odds / 256.0).max(0.0);
    for _ in 0..8 {
        odds_against *= odds_against;
    }
    1.0 / (1.0 + odds_against)
}
