//! Where each new tile comes from. Every shared seed depends on this staying as it is.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::{Board, Tile};

/// The seeded source of spawns. Each spawn takes exactly one draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub(crate) fn new(seed: u64) -> Generator {
        Generator(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub(crate) fn draw(&mut self) -> Draw {
        Draw(self.0.next_u64())
    }
}

/// The randomness of one spawn.
// Not `random_range`: its results change between rand versions, and every shared seed would too.
#[derive(Clone, Copy)]
pub(crate) struct Draw(u64);

impl Draw {
    /// How far along the empty cells the tile lands, as a fraction of 2^32.
    #[inline]
    pub(crate) fn place(self) -> u64 {
        self.0 >> 32
    }

    #[inline]
    pub(crate) fn tile(self, fours: u8) -> Tile {
        let percentile = ((self.0 & 0xFFFF_FFFF) * 100) >> 32;
        if percentile < fours.into() { Tile::FOUR } else { Tile::TWO }
    }

    pub(crate) fn cell(self, board: &Board) -> usize {
        let nth = (self.place() * board.empty_cells().count() as u64) >> 32;
        board.empty_cells().nth(nth as usize).expect("a slide leaves a cell empty")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_xoshiro256_plus_plus_seeded_through_splitmix64() {
        let mut generator = Generator::new(42);
        assert_eq!(
            [(); 3].map(|()| generator.draw().0),
            [15021278609987233951, 5881210131331364753, 18149643915985481100]
        );
    }
}
