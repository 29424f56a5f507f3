//! Where large tiles belong: in falling order from a corner.
//!
//! Their order decides a game only thousands of moves later, which is too far for self-play to
//! notice. So training is told of it, and often starts from boards that have it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use twenty48_core::Size;
use twenty48_core::fast::Packed;

use crate::network::features::in_corner;
use crate::network::large_tiles::{LARGE, cells_above};

/// The cells of the large tiles, largest first: the top row, then the second from either end.
const FORMATIONS: [[u8; 7]; 2] = [[0, 1, 2, 3, 7, 6, 5], [0, 1, 2, 3, 4, 5, 6]];

/// How often a large tile has a smaller one above it or, in the top row, to its left.
#[inline]
pub(super) fn disorder(board: Packed, size: Size) -> u32 {
    let board = in_corner(board, size);
    let exponent = |shift: u32| board.0 >> shift & 15;
    let mut large = cells_above(board, LARGE - 1) & !1;
    let mut faults = 0;
    while large != 0 {
        let shift = large.trailing_zeros();
        let support = if shift < 16 { shift - 4 } else { shift - 16 };
        faults += u32::from(exponent(support) < exponent(shift));
        large &= large - 1;
    }
    faults
}

/// The large tiles that make up this sum, in good order.
pub(super) fn tidy(sum: u32, random: &mut Xoshiro256PlusPlus) -> Packed {
    placed(sum, FORMATIONS.choose(random).expect("there are formations"))
}

/// The same tiles anywhere in the top three rows, as a careless player leaves them.
pub(super) fn scattered(sum: u32, random: &mut Xoshiro256PlusPlus) -> Packed {
    let mut cells: [u8; 12] = std::array::from_fn(|cell| cell as u8);
    cells.shuffle(random);
    placed(sum, &cells)
}

fn placed(sum: u32, cells: &[u8]) -> Packed {
    let exponents = (LARGE..=Packed::LARGEST_EXPONENT).rev().filter(|bit| sum >> bit & 1 == 1);
    Packed(exponents.zip(cells).map(|(exponent, cell)| u64::from(exponent) << (4 * cell)).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn disorder_counts_large_tiles_that_lie_beyond_smaller_ones_in_any_corner() {
        for (board, faults) in [
            ("8192 4096 2048 1024/2 4 8 512/. . . ./. . . .", 0),
            (". . . ./. . . 256/. . 512 2048/. 2 1024 4096", 0),
            ("2 4096 2048 ./. . . ./. . . ./. . . .", 1),
            ("4096 2 512 ./. 1024 . ./. . . ./. . . .", 2),
        ] {
            let packed = Packed::new(&board.parse().unwrap()).unwrap();
            assert_eq!(disorder(packed, Size::default()), faults, "{board}");
        }
    }
}
