//! The fast twin of [`Outcome::portable`]: a 4x4 board in one SSE register, a byte to a cell.
//!
//! Each move waits for the one before, so the time goes into latency. The board therefore never
//! leaves the register, and the score is worked out once, at the end.

use std::arch::x86_64::*;

use crate::spawn::Generator;
use crate::{Board, Key, Outcome, Position, RuleSet, Size, Tile};

/// `None` where only the portable path will do: other rules, an undo, or an older processor.
pub(crate) fn outcome(start: &Position, keys: &[Key]) -> Option<Outcome> {
    let merges_once = matches!(start.rules.set(), RuleSet::Standard | RuleSet::Classic);
    if !merges_once || start.rules.size() != Size::default() || !is_x86_feature_detected!("sse4.1")
    {
        return None;
    }
    let generator = start.generator.clone()?;
    #[expect(unsafe_code)]
    // SAFETY: `run` is safe code that needs only SSE4.1, which was detected just above.
    unsafe {
        run(start, generator, keys)
    }
}

/// For each direction, the shuffle that turns its slide into one to the left, and its inverse.
const TURNS: [([u8; 16], [u8; 16]); 4] = {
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

#[target_feature(enable = "sse4.1")]
fn run(start: &Position, mut generator: Generator, keys: &[Key]) -> Option<Outcome> {
    let turns = TURNS.map(|(there, back)| (load(there), load(back)));
    let mut cells = load(start.board.exponents().try_into().ok()?);
    let mut top = _mm_set1_epi8(start.board.top_tile()?.exponent() as i8);
    let (mut moves, mut fours, mut top_tiles) = (0, 0, Vec::new());
    for (index, &key) in keys.iter().enumerate() {
        let Key::Slide(direction) = key else { return None };
        let (there, back) = turns[direction as usize];
        let slid = _mm_shuffle_epi8(slide_left(_mm_shuffle_epi8(cells, there)), back);
        if _mm_movemask_epi8(_mm_cmpeq_epi8(slid, cells)) == 0xFFFF {
            continue;
        }
        let draw = generator.draw();
        let tile = draw.tile(start.rules.fours());
        cells = spawn(slid, draw.place(), tile);
        moves += 1;
        fours += u64::from(tile == Tile::FOUR);
        if _mm_movemask_epi8(_mm_cmpgt_epi8(cells, top)) != 0 {
            let tile = store(cells).top_tile()?;
            top = _mm_set1_epi8(tile.exponent() as i8);
            top_tiles.push((tile, index));
        }
    }
    let board = store(cells);
    let score = start.score + worth(&board) - worth(&start.board) - 4 * fours;
    let position = Position { board, score, moves, generator: Some(generator), rules: start.rules };
    Some(Outcome { position, undos: 0, top_tiles })
}

/// The points that it takes to build these tiles from 2s. A spawned 4 saves four of them.
fn worth(board: &Board) -> u64 {
    board.tiles().flatten().map(|tile| u64::from(tile.exponent() - 1) * tile.value()).sum()
}

/// Each row is a 32-bit lane, so a shift by 8 bits moves its tiles by one cell.
#[target_feature(enable = "sse4.1")]
fn slide_left(cells: __m128i) -> __m128i {
    let packed = close_gaps(cells, empty(cells));
    let pairs = _mm_andnot_si128(empty(packed), _mm_cmpeq_epi8(packed, _mm_srli_epi32(packed, 8)));
    // A pair gives way to one that starts a cell nearer the wall, unless that one gave way itself.
    let firsts = _mm_andnot_si128(_mm_slli_epi32(pairs, 8), pairs);
    let merges = _mm_andnot_si128(_mm_slli_epi32(firsts, 8), pairs);
    close_gaps(_mm_sub_epi8(packed, merges), _mm_slli_epi32(merges, 8))
}

/// Removes the cells that `gaps` marks, from the far end on, so that the marks stay in place.
#[target_feature(enable = "sse4.1")]
fn close_gaps(cells: __m128i, gaps: __m128i) -> __m128i {
    let mut cells = _mm_andnot_si128(gaps, cells);
    for column in [2, 1, 0] {
        // Copies each row's mark in this column to the columns behind it; 0x80 selects a zero.
        let spread = std::array::from_fn(|cell| match cell % 4 >= column {
            true => (cell / 4 * 4 + column) as u8,
            false => 0x80,
        });
        let behind_a_gap = _mm_shuffle_epi8(gaps, load(spread));
        cells = _mm_blendv_epi8(cells, _mm_srli_epi32(cells, 8), behind_a_gap);
    }
    cells
}

#[target_feature(enable = "sse4.1")]
fn spawn(cells: __m128i, place: u64, tile: Tile) -> __m128i {
    let open = empty(cells);
    let ones = _mm_and_si128(open, _mm_set1_epi8(1));
    let mut running = _mm_add_epi8(ones, _mm_slli_si128(ones, 1));
    running = _mm_add_epi8(running, _mm_slli_si128(running, 2));
    running = _mm_add_epi8(running, _mm_slli_si128(running, 4));
    running = _mm_add_epi8(running, _mm_slli_si128(running, 8));
    let product = _mm_mul_epu32(_mm_srli_si128(running, 15), _mm_cvtsi64_si128(place as i64));
    let nth = _mm_shuffle_epi8(product, _mm_set1_epi8(4));
    let chosen = _mm_cmpeq_epi8(_mm_sub_epi8(running, ones), nth);
    let new_tile = _mm_and_si128(open, _mm_set1_epi8(tile.exponent() as i8));
    _mm_or_si128(cells, _mm_and_si128(chosen, new_tile))
}

#[target_feature(enable = "sse4.1")]
fn empty(cells: __m128i) -> __m128i {
    _mm_cmpeq_epi8(cells, _mm_setzero_si128())
}

#[target_feature(enable = "sse4.1")]
fn load(bytes: [u8; 16]) -> __m128i {
    let all = i128::from_le_bytes(bytes);
    _mm_set_epi64x((all >> 64) as i64, all as i64)
}

#[target_feature(enable = "sse4.1")]
fn store(cells: __m128i) -> Board {
    let halves = [_mm_cvtsi128_si64(cells), _mm_extract_epi64(cells, 1)];
    let mut board = Board::empty(Size::default());
    board.exponents_mut().copy_from_slice(halves.map(i64::to_le_bytes).as_flattened());
    board
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Direction, Rules};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(2000) })]

        #[test]
        fn the_vector_path_agrees_with_the_plain_rules(
            // Close exponents merge often; the floor lifts them up to 2^40.
            floor in prop_oneof![Just(0u8), Just(13), 0u8..37],
            cells in prop::array::uniform16(0u8..5),
            seed: u64,
            fours in 0u8..=100,
            directions in prop::collection::vec(0usize..4, 0..200),
        ) {
            let mut board = Board::empty(Size::default());
            board.exponents_mut().copy_from_slice(&cells.map(|e| if e == 0 { 0 } else { e + floor }));
            let start = Position::set(Rules::default().with_fours(fours).unwrap(), board, Some(seed));
            let keys: Vec<_> = directions.iter().map(|&d| Key::Slide(Direction::ALL[d])).collect();
            let expected = is_x86_feature_detected!("sse4.1").then(|| Outcome::portable(&start, &keys));
            prop_assert_eq!(outcome(&start, &keys), expected);
        }
    }
}
