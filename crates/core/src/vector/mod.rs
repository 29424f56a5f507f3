//! The fast twin of [`Outcome::portable`], for 4x4 games that merge once and have no undo.
//!
//! Each move must wait for the one before it, which leaves most of a core idle. So two games are
//! played in turns, and the score is worked out once, at the end.

mod cells;

use std::arch::x86_64::*;

use self::cells::{load, slide, spawn, store};
use crate::spawn::Generator;
use crate::{Board, Key, Outcome, Position, RuleSet, Size, Tile};

/// The outcome of each log; `None` where only the portable path will do.
pub(crate) fn outcomes(logs: &[(Position, &[Key])]) -> Vec<Option<Outcome>> {
    if !is_x86_feature_detected!("sse4.1") {
        return vec![None; logs.len()];
    }
    #[expect(unsafe_code)]
    // SAFETY: `play_all` is safe code that needs only SSE4.1, which was detected just above.
    unsafe {
        play_all(logs)
    }
}

#[target_feature(enable = "sse4.1")]
fn play_all(logs: &[(Position, &[Key])]) -> Vec<Option<Outcome>> {
    let mut lanes: Vec<_> = logs.iter().map(|(start, keys)| Lane::new(start, keys)).collect();
    let mut unfinished: Option<&mut Lane> = None;
    for lane in lanes.iter_mut().flatten() {
        if let Some(other) = &mut unfinished {
            play_together(lane, other);
        }
        if lane.keys_left() > 0 {
            unfinished = Some(lane);
        }
    }
    if let Some(lane) = unfinished {
        lane.cells = (0..lane.keys_left()).fold(lane.cells, |cells, _| lane.press_next(cells));
    }
    lanes.into_iter().map(|lane| Some(lane?.finish())).collect()
}

/// Plays until one of the two has no key left.
#[target_feature(enable = "sse4.1")]
fn play_together(one: &mut Lane, other: &mut Lane) {
    let mut cells = (one.cells, other.cells);
    for _ in 0..one.keys_left().min(other.keys_left()) {
        cells = (one.press_next(cells.0), other.press_next(cells.1));
    }
    (one.cells, other.cells) = cells;
}

/// One game on its way through its keys.
struct Lane<'a> {
    start: &'a Position,
    keys: &'a [Key],
    pressed: usize,
    cells: __m128i,
    generator: Generator,
    moves: usize,
    fours: u64,
    /// The top tile's exponent, in every byte.
    top: __m128i,
    /// By exponent, the key that made each top tile.
    reached_at: [usize; 64],
}

impl<'a> Lane<'a> {
    #[target_feature(enable = "sse4.1")]
    fn new(start: &'a Position, keys: &'a [Key]) -> Option<Lane<'a>> {
        let merges_once = matches!(start.rules.set(), RuleSet::Standard | RuleSet::Classic);
        // A fold, since it vectorises and a search that stops early does not.
        let has_undo = keys.iter().fold(false, |found, key| found | matches!(key, Key::Undo));
        if !merges_once || has_undo || start.rules.size() != Size::default() {
            return None;
        }
        Some(Lane {
            start,
            keys,
            pressed: 0,
            cells: load(start.board.exponents().try_into().ok()?),
            generator: start.generator.clone()?,
            moves: 0,
            fours: 0,
            top: _mm_set1_epi8(start.board.top_tile()?.exponent() as i8),
            reached_at: [0; _],
        })
    }

    fn keys_left(&self) -> usize {
        self.keys.len() - self.pressed
    }

    /// The board goes in and out by value, and nothing here makes a call, so it stays in a register.
    #[inline]
    #[target_feature(enable = "sse4.1")]
    fn press_next(&mut self, cells: __m128i) -> __m128i {
        let key = self.keys[self.pressed];
        self.pressed += 1;
        let Key::Slide(direction) = key else { return cells };
        let slid = slide(cells, direction);
        if _mm_movemask_epi8(_mm_cmpeq_epi8(slid, cells)) == 0xFFFF {
            return cells;
        }
        let draw = self.generator.draw();
        let tile = draw.tile(self.start.rules.fours());
        let cells = spawn(slid, draw.place(), tile);
        self.moves += 1;
        self.fours += u64::from(tile == Tile::FOUR);
        if _mm_movemask_epi8(_mm_cmpgt_epi8(cells, self.top)) != 0 {
            // Without cascades, a move can at most double the top tile.
            self.top = _mm_add_epi8(self.top, _mm_set1_epi8(1));
            self.reached_at[_mm_extract_epi8(self.top, 0) as usize % 64] = self.pressed - 1;
        }
        cells
    }

    #[target_feature(enable = "sse4.1")]
    fn finish(self) -> Outcome {
        let Lane { start, moves, fours, .. } = self;
        let (board, generator) = (store(self.cells), Some(self.generator));
        let score = start.score + worth(&board) - worth(&start.board) - 4 * fours;
        let [first, last] =
            [start.board, board].map(|board| board.top_tile().map_or(0, Tile::exponent));
        let new_tops = (first + 1..=last).filter_map(Tile::in_cell);
        Outcome {
            position: Position { board, score, moves, generator, rules: start.rules },
            undos: 0,
            top_tiles: new_tops
                .map(|tile| (tile, self.reached_at[usize::from(tile.exponent())]))
                .collect(),
        }
    }
}

/// The points that it takes to build these tiles from 2s. A spawned 4 saves four of them.
fn worth(board: &Board) -> u64 {
    board.tiles().flatten().map(|tile| u64::from(tile.exponent() - 1) * tile.value()).sum()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Direction, Rules};

    prop_compose! {
        fn any_game()(
            // Close exponents merge often; the floor lifts them past 32768 and up to 2^40.
            floor in prop_oneof![Just(0u8), Just(13), 0u8..37],
            cells in prop::array::uniform16(0u8..5),
            seed: u64,
            fours in 0u8..=100,
            keys in vec((0usize..4).prop_map(|index| Key::Slide(Direction::ALL[index])), 0..200),
        ) -> (Position, Vec<Key>) {
            let mut board = Board::empty(Size::default());
            board.exponents_mut().copy_from_slice(&cells.map(|e| if e == 0 { 0 } else { e + floor }));
            (Position::set(Rules::default().with_fours(fours).unwrap(), board, Some(seed)), keys)
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(600) })]

        #[test]
        fn the_vector_path_agrees_with_the_plain_rules(games in vec(any_game(), 1..7)) {
            let logs: Vec<_> = games.iter().map(|(start, keys)| (start.clone(), &keys[..])).collect();
            for ((start, keys), outcome) in logs.iter().zip(outcomes(&logs)) {
                let expected = is_x86_feature_detected!("sse4.1").then(|| Outcome::portable(start, keys));
                prop_assert_eq!(outcome, expected);
            }
        }
    }
}
