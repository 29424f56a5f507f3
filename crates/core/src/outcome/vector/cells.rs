//! Two 4x4 boards in one AVX2 register, a byte to a cell. Nothing here crosses between its halves.

use std::arch::x86_64::*;

use crate::Direction;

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
#[target_feature(enable = "avx2")]
pub(super) fn slide(cells: __m256i, toward: [Direction; 2]) -> __m256i {
    let [one, other] = toward.map(|direction| &TURNS[direction as usize]);
    let (there, back) = (load([one.0, other.0]), load([one.1, other.1]));
    _mm256_shuffle_epi8(slide_left(_mm256_shuffle_epi8(cells, there)), back)
}

/// Each row is a 32-bit lane, so a shift by 8 bits moves its tiles by one cell.
#[target_feature(enable = "avx2")]
fn slide_left(cells: __m256i) -> __m256i {
    let packed = close_gaps(cells, empty(cells));
    let pairs =
        _mm256_andnot_si256(empty(packed), _mm256_cmpeq_epi8(packed, _mm256_srli_epi32(packed, 8)));
    // A pair gives way to one that starts a cell nearer the wall, unless that one gave way itself.
    let gives_way = _mm256_andnot_si256(_mm256_slli_epi32(pairs, 16), _mm256_slli_epi32(pairs, 8));
    let merges = _mm256_andnot_si256(gives_way, pairs);
    close_gaps(_mm256_sub_epi8(packed, merges), _mm256_slli_epi32(merges, 8))
}

/// Removes the cells that `gaps` marks, from the far end on, so that the marks stay in place.
#[target_feature(enable = "avx2")]
fn close_gaps(cells: __m256i, gaps: __m256i) -> __m256i {
    let mut cells = _mm256_andnot_si256(gaps, cells);
    for column in [2, 1, 0] {
        // Copies each row's mark in this column to the columns behind it.
        let spread = std::array::from_fn(|cell| match cell % 4 >= column {
            true => (cell / 4 * 4 + column) as u8,
            false => ZERO,
        });
        let behind_a_gap = _mm256_shuffle_epi8(gaps, load([spread; 2]));
        cells = _mm256_blendv_epi8(cells, _mm256_srli_epi32(cells, 8), behind_a_gap);
    }
    cells
}

/// An exponent of 0 leaves that board as it is.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn spawn(cells: __m256i, places: [u64; 2], exponents: [u8; 2]) -> __m256i {
    let open = empty(cells);
    let ones = _mm256_and_si256(open, _mm256_set1_epi8(1));
    let halves = _mm256_sad_epu8(ones, _mm256_setzero_si256());
    let count = _mm256_add_epi32(halves, _mm256_srli_si256(halves, 8));
    // Each half gets its place in the first four bytes, and its exponent in the fifth.
    let [one, other] = [0, 1]
        .map(|half| _mm_cvtsi64_si128((places[half] | u64::from(exponents[half]) << 32) as i64));
    let draws = _mm256_set_m128i(other, one);
    let product = _mm256_mul_epu32(count, draws);
    let nth = _mm256_shuffle_epi8(product, _mm256_set1_epi8(4));
    let mut open_before = _mm256_slli_si256(ones, 1);
    open_before = _mm256_add_epi8(open_before, _mm256_slli_si256(open_before, 1));
    open_before = _mm256_add_epi8(open_before, _mm256_slli_si256(open_before, 2));
    open_before = _mm256_add_epi8(open_before, _mm256_slli_si256(open_before, 4));
    open_before = _mm256_add_epi8(open_before, _mm256_slli_si256(open_before, 8));
    let new_tile = _mm256_and_si256(open, _mm256_shuffle_epi8(draws, _mm256_set1_epi8(4)));
    _mm256_or_si256(cells, _mm256_and_si256(new_tile, _mm256_cmpeq_epi8(open_before, nth)))
}

#[target_feature(enable = "avx2")]
fn empty(cells: __m256i) -> __m256i {
    _mm256_cmpeq_epi8(cells, _mm256_setzero_si256())
}

/// For each board, one bit for each cell that a comparison marked.
#[target_feature(enable = "avx2")]
pub(super) fn marked(comparison: __m256i) -> [u16; 2] {
    let bits = _mm256_movemask_epi8(comparison);
    [bits as u16, (bits >> 16) as u16]
}

#[target_feature(enable = "avx2")]
pub(super) fn load(boards: [[u8; 16]; 2]) -> __m256i {
    let [one, other] = boards.map(i128::from_le_bytes);
    _mm256_set_epi64x((other >> 64) as i64, other as i64, (one >> 64) as i64, one as i64)
}

#[target_feature(enable = "avx2")]
pub(super) fn store(cells: __m256i) -> [[u8; 16]; 2] {
    let halves = [
        (_mm256_extract_epi64(cells, 0), _mm256_extract_epi64(cells, 1)),
        (_mm256_extract_epi64(cells, 2), _mm256_extract_epi64(cells, 3)),
    ];
    halves.map(|(low, high)| (i128::from(high) << 64 | i128::from(low as u64)).to_le_bytes())
}
