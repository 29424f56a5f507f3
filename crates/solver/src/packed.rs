//! What several parts of the engine do with packed boards.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use twenty48_core::Size;
use twenty48_core::fast::{Packed, Slider};

/// For each of the `empty` cells, the board with a 2 there and the board with a 4 there.
#[inline]
pub(crate) fn spawns(board: Packed, mut empty: u64) -> impl Iterator<Item = [Packed; 2]> {
    std::iter::from_fn(move || {
        let two = empty & empty.wrapping_neg();
        empty ^= two;
        (two != 0).then_some([Packed(board.0 | two), Packed(board.0 | two << 1)])
    })
}

/// The exponents in all 16 cells.
#[inline]
pub(crate) fn exponents(board: Packed) -> [u8; 16] {
    std::array::from_fn(|cell| (board.0 >> (4 * cell)) as u8 & 15)
}

pub(crate) fn tile_sum(board: Packed) -> u32 {
    exponents(board).into_iter().map(|exponent| 1 << exponent & !1).sum()
}

/// The lowest bit of each cell with at least this exponent, which is 8 or more.
#[inline]
pub(crate) fn cells_from(exponent: u8, board: Packed) -> u64 {
    // The low three bits of such a cell carry into the fourth, which is set itself.
    let carried =
        (board.0 & (7 * Packed::EACH_CELL)) + u64::from(16 - exponent) * Packed::EACH_CELL;
    (carried & board.0) >> 3 & Packed::EACH_CELL
}

/// The sum of the tiles in those cells.
#[inline]
pub(crate) fn sum_from(exponent: u8, board: Packed) -> u32 {
    let mut cells = cells_from(exponent, board);
    let mut sum = 0;
    while cells != 0 {
        sum += 1 << (board.0 >> cells.trailing_zeros() & 15);
        cells &= cells - 1;
    }
    sum
}

/// Swaps left with right.
#[inline]
pub(crate) fn mirrored(board: Packed, size: Size) -> Packed {
    let pairs = (board.0 & 0x0F0F_0F0F_0F0F_0F0F) << 4 | board.0 >> 4 & 0x0F0F_0F0F_0F0F_0F0F;
    let rows = (pairs & 0x00FF_00FF_00FF_00FF) << 8 | pairs >> 8 & 0x00FF_00FF_00FF_00FF;
    Packed(rows >> (4 * (4 - size.columns())))
}

/// Swaps top with bottom.
#[inline]
pub(crate) fn upside_down(board: Packed, size: Size) -> Packed {
    let pairs = (board.0 & 0x0000_FFFF_0000_FFFF) << 16 | board.0 >> 16 & 0x0000_FFFF_0000_FFFF;
    Packed(pairs.rotate_left(32) >> (16 * (4 - size.rows())))
}

/// The board, mirrored, upside down, and both.
#[inline]
pub(crate) fn mirror_images(board: Packed, size: Size) -> [Packed; 4] {
    let mirrored = mirrored(board, size);
    [board, mirrored, upside_down(board, size), upside_down(mirrored, size)]
}

/// The size with no more rows than columns, since 4x2 is only 2x4 turned.
pub(crate) fn lying_flat(size: Size) -> Size {
    let (rows, columns) = (size.rows(), size.columns());
    Size::new(rows.min(columns), rows.max(columns)).expect("the sides are a size's")
}

/// The board after a spawn, of which `fours` in a hundred are 4s.
#[inline]
pub(crate) fn random_spawn(
    slider: &Slider,
    slid: Packed,
    fours: u8,
    random: &mut Xoshiro256PlusPlus,
) -> Packed {
    let mut empty = slider.empty_cells(slid);
    for _ in 0..random.random_range(0..empty.count_ones()) {
        empty &= empty - 1;
    }
    let is_four = random.random_ratio(fours.into(), 100);
    Packed(slid.0 | (empty & empty.wrapping_neg()) << u32::from(is_four))
}
