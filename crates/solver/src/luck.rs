//! How much a spawn did for a player, beside the others that could have come.

use twenty48_core::{Board, Tile};

use crate::search::spawn_chances;

/// The luck of one spawn, or of many together. It is 0 on average, whoever judges the boards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    /// By how much the board came out better than the average one.
    pub gain: f64,
    /// The mean square of the gains that could have come.
    pub variance: f64,
}

impl Luck {
    /// For the spawn that made `next` out of `slid`, where `fours` in a hundred are 4s.
    pub(crate) fn of(
        slid: &Board,
        next: &Board,
        fours: u8,
        mut worth: impl FnMut(&Board) -> f64,
    ) -> Luck {
        let cells = slid.empty_cells().count() as f64;
        let mut mean = 0.0;
        let mut mean_square = 0.0;
        for (tile, share) in [Tile::TWO, Tile::FOUR].into_iter().zip(spawn_chances(fours)) {
            for cell in slid.empty_cells().filter(|_| share > 0.0) {
                let worth = worth(&slid.with_tile(cell, tile));
                mean += share / cells * worth;
                mean_square += share / cells * worth * worth;
            }
        }
        Luck { gain: worth(next) - mean, variance: (mean_square - mean * mean).max(0.0) }
    }

    pub(crate) fn add(&mut self, other: Luck) {
        self.gain += other.gain;
        self.variance += other.variance;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_what_a_spawn_is_worth_beyond_the_average_one() {
        let slid: Board = "8 16/32 .".parse().unwrap();
        let worth = |board: &Board| f64::from(board.tile(3) == Some(Tile::FOUR));
        let luck = Luck::of(&slid, &slid.with_tile(3, Tile::FOUR), 10, worth);
        assert!((luck.gain - 0.9).abs() < 1e-12 && (luck.variance - 0.09).abs() < 1e-12);
    }
}
