//! The fastest path, for 4x4 games that merge once and have no undo.
//!
//! Each move must wait for the one before it, which leaves most of a core idle. So two games are
//! played side by side, and the score is worked out once, at the end.

mod cells;

use std::arch::x86_64::*;

use self::cells::{load, marked, slide, spawn, store};
use super::{Outcome, end_of_game};
use crate::spawn::Generator;
use crate::{Direction, Key, Position, RuleSet, Size, Tile};

/// The outcome of each log; `None` where another path is needed.
pub(super) fn outcomes(logs: &[(Position, &[Key])]) -> Vec<Option<Outcome>> {
    if !is_x86_feature_detected!("avx2") {
        return vec![None; logs.len()];
    }
    #[expect(unsafe_code)]
    // SAFETY: `play_all` is safe code that needs only AVX2, which was detected just above.
    unsafe {
        play_all(logs)
    }
}

#[target_feature(enable = "avx2")]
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
        play_together(&mut lane.clone(), lane);
    }
    lanes.into_iter().map(|lane| Some(lane?.finish())).collect()
}

/// Plays until one of the two has no key left. The loop makes no call, so the boards stay in
/// their register.
#[target_feature(enable = "avx2")]
fn play_together(one: &mut Lane, other: &mut Lane) {
    let count = one.keys_left().min(other.keys_left());
    let keys = one.keys[one.pressed..][..count].iter().zip(&other.keys[other.pressed..]);
    let mut cells = load([one.cells, other.cells]);
    let mut tops = load([[one.top; 16], [other.top; 16]]);
    for (index, (&first, &second)) in keys.enumerate() {
        let slid = slide(cells, [direction(first), direction(second)]);
        let unchanged = marked(_mm256_cmpeq_epi8(slid, cells));
        let draws = [one.draw(unchanged[0]), other.draw(unchanged[1])];
        cells = spawn(slid, draws.map(|draw| draw.0), draws.map(|draw| draw.1));
        let larger = marked(_mm256_cmpgt_epi8(cells, tops));
        if larger != [0, 0] {
            one.note_top_tile(larger[0], index);
            other.note_top_tile(larger[1], index);
            tops = load([[one.top; 16], [other.top; 16]]);
        }
    }
    [one.cells, other.cells] = store(cells);
    one.pressed += count;
    other.pressed += count;
}

/// A lane has no undo.
fn direction(key: Key) -> Direction {
    if let Key::Slide(direction) = key { direction } else { Direction::Up }
}

/// One game on its way through its keys.
#[derive(Clone)]
struct Lane<'a> {
    start: &'a Position,
    keys: &'a [Key],
    pressed: usize,
    cells: [u8; 16],
    generator: Generator,
    chance: u8,
    idle_keys: usize,
    fours: u64,
    /// The top tile's exponent.
    top: u8,
    /// By exponent, the key that made each top tile.
    reached_at: [usize; 64],
}

impl<'a> Lane<'a> {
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
            cells: start.board.exponents().try_into().ok()?,
            generator: start.generator.clone()?,
            chance: start.rules.fours(),
            idle_keys: 0,
            fours: 0,
            top: start.board.top_tile()?.exponent(),
            reached_at: [0; _],
        })
    }

    fn keys_left(&self) -> usize {
        self.keys.len() - self.pressed
    }

    /// The place and the exponent of the spawn after a slide that left these cells unchanged.
    #[inline]
    fn draw(&mut self, unchanged: u16) -> (u64, u8) {
        if unchanged == u16::MAX {
            // A branch, so that the spawn need not wait for the comparison.
            std::hint::cold_path();
            self.idle_keys += 1;
            return (0, 0);
        }
        let draw = self.generator.draw();
        let tile = draw.tile(self.chance);
        self.fours += u64::from(tile == Tile::FOUR);
        (draw.place(), tile.exponent())
    }

    #[inline]
    fn note_top_tile(&mut self, larger_cells: u16, index: usize) {
        if larger_cells != 0 {
            // Without cascades, a move can at most double the top tile.
            self.top += 1;
            self.reached_at[usize::from(self.top) % 64] = self.pressed + index;
        }
    }

    fn finish(self) -> Outcome {
        let start = self.start;
        let mut board = start.board;
        board.exponents_mut().copy_from_slice(&self.cells);
        let moves = self.keys.len() - self.idle_keys;
        let new_tops =
            (1..=self.top).map(Tile::in_cell).filter(|&tile| tile > start.board.top_tile());
        Outcome {
            position: end_of_game(start, board, moves, self.fours, self.generator),
            undos: 0,
            top_tiles: new_tops
                .flatten()
                .map(|tile| (tile, self.reached_at[usize::from(tile.exponent())]))
                .collect(),
        }
    }
}
