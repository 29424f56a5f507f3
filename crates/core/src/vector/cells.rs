//! A 4x4 board in one SSE register, a byte to a cell.

use std::arch::x86_64::*;

use crate::{Board, Direction, Size, Tile};

/// In a shuffle, this index gives a zero.
const ZERO: u8 = 0x80;

/// For each direction, the shuffle that turns its slide into one to the left, and its inverse.
static TURNS: [([u8; 16], [u8; 16]); 4] = {
    let mut turns = [([0; 16], [0; 16]); 4];
    let mut index = 0;
    while index < 64 {
        let (direction, line, step) = (index / 16, index / 4 % 4, index % 4);
        let from_wall = if direction < 2 { step } else { 3 - step };
        let cell = if direction % 2 == 0 { from_wall * 4 + line } else { line * 4 + from_wall };
        turns[direction].0[index % 16] = cell as u8;
        turns[direction].1[cell] = (index % 16) as u8;
        index += 1;
    }
    turns
};

#[inline]
#[target_feature(enable = "sse4.1")]
pub(super) fn slide(cells: __m128i, toward: Direction) -> __m128i {
    let (there, back) = TURNS[toward as usize];
    _mm_shuffle_epi8(slide_left(_mm_shuffle_epi8(cells, load(there))), load(back))
}

/// Each row is a 32-bit lane, so a shift by 8 bits moves its tiles by one cell.
#[target_feature(enable = "sse4.1")]
fn slide_left(cells: __m128i) -> __m128i {
    let packed = close_gaps(cells, empty(cells));
    let pairs = _mm_andnot_si128(empty(packed), _mm_cmpeq_epi8(packed, _mm_srli_epi32(packed, 8)));
    // A pair gives way to one that starts a cell nearer the wall, unless that one gave way itself.
    let gives_way = _mm_andnot_si128(_mm_slli_epi32(pairs, 16), _mm_slli_epi32(pairs, 8));
    let merges = _mm_andnot_si128(gives_way, pairs);
    close_gaps(_mm_sub_epi8(packed, merges), _mm_slli_epi32(merges, 8))
}

/// Removes the cells that `gaps` marks, from the far end on, so that the marks stay in place.
#[target_feature(enable = "sse4.1")]
fn close_gaps(cells: __m128i, gaps: __m128i) -> __m128i {
    let mut cells = _mm_andnot_si128(gaps, cells);
    for column in [2, 1, 0] {
        // Copies each row's mark in this column to the columns behind it.
        let spread = std::array::from_fn(|cell| match cell % 4 >= column {
            true => (cell / 4 * 4 + column) as u8,
            false => ZERO,
        });
        let behind_a_gap = _mm_shuffle_epi8(gaps, load(spread));
        cells = _mm_blendv_epi8(cells, _mm_srli_epi32(cells, 8), behind_a_gap);
    }
    cells
}

#[inline]
#[target_feature(enable = "sse4.1")]
pub(super) fn spawn(cells: __m128i, place: u64, tile: Tile) -> __m128i {
    let open = empty(cells);
    let ones = _mm_and_si128(open, _mm_set1_epi8(1));
    let halves = _mm_sad_epu8(ones, _mm_setzero_si128());
    let count = _mm_add_epi32(halves, _mm_srli_si128(halves, 8));
    let product = _mm_mul_epu32(count, _mm_cvtsi64_si128(place as i64));
    let nth = _mm_shuffle_epi8(product, _mm_set1_epi8(4));
    let mut open_before = _mm_slli_si128(ones, 1);
    open_before = _mm_add_epi8(open_before, _mm_slli_si128(open_before, 1));
    open_before = _mm_add_epi8(open_before, _mm_slli_si128(open_before, 2));
    open_before = _mm_add_epi8(open_before, _mm_slli_si128(open_before, 4));
    open_before = _mm_add_epi8(open_before, _mm_slli_si128(open_before, 8));
    let new_tile = _mm_and_si128(open, _mm_set1_epi8(tile.exponent() as i8));
    _mm_or_si128(cells, _mm_and_si128(new_tile, _mm_cmpeq_epi8(open_before, nth)))
}

#[target_feature(enable = "sse4.1")]
fn empty(cells: __m128i) -> __m128i {
    _mm_cmpeq_epi8(cells, _mm_setzero_si128())
}

#[target_feature(enable = "sse4.1")]
pub(super) fn load(bytes: [u8; 16]) -> __m128i {
    let all = i128::from_le_bytes(bytes);
    _mm_set_epi64x((all >> 64) as i64, all as i64)
}

#[target_feature(enable = "sse4.1")]
pub(super) fn store(cells: __m128i) -> Board {
    let halves = [_mm_cvtsi128_si64(cells), _mm_extract_epi64(cells, 1)];
    let mut board = Board::empty(Size::default());
    board.exponents_mut().copy_from_slice(halves.map(i64::to_le_bytes).as_flattened());
    board
}
