//! The portable fast path, for games on packed boards, with or without undos.

use super::{Outcome, end_of_game};
use crate::packed::{Packed, Slider};
use crate::spawn::{Draw, Generator};
use crate::{Key, Position, Tile};

/// All that an undo restores.
#[derive(Clone)]
struct Moment {
    board: Packed,
    generator: Generator,
    /// How many 4s have spawned.
    fours: u64,
}

/// `None` if the board is above 4x4, has no seed, or ever holds two tiles of 32768.
pub(super) fn outcome(start: &Position, keys: &[Key]) -> Option<Outcome> {
    let size = start.rules.size();
    let board = Packed::new(&start.board).filter(|&board| can_slide(board))?;
    let slider = Slider::new(start.rules.set(), size)?;
    let mut now = Moment { board, generator: start.generator.clone()?, fours: 0 };
    let mut earlier = Vec::new();
    let mut undos = 0;
    let mut top = start.board.top_tile()?.exponent();
    let mut top_tiles = Vec::new();
    for (index, &key) in keys.iter().enumerate() {
        let Key::Slide(toward) = key else {
            if let Some(before) = earlier.pop() {
                now = before;
                undos += 1;
            }
            continue;
        };
        let slid = slider.slide(now.board, toward);
        if slid == now.board {
            continue;
        }
        earlier.push(now.clone());
        let draw = now.generator.draw();
        let tile = draw.tile(start.rules.fours());
        now.fours += u64::from(tile == Tile::FOUR);
        let cell = drawn_cell(slider.empty_cells(slid), draw);
        now.board = Packed(slid.0 | (cell * u64::from(tile.exponent())));

        // A move can at most double the top tile.
        if top < Packed::LARGEST_EXPONENT && now.board.cells_with(top + 1) != 0 {
            top += 1;
            top_tiles.push((Tile::in_cell(top)?, index));
        }
        if top == Packed::LARGEST_EXPONENT && !can_slide(now.board) {
            return None;
        }
    }
    let board = now.board.unpacked(size);
    let position = end_of_game(start, board, earlier.len(), now.fours, now.generator);
    Some(Outcome { position, undos, top_tiles })
}

/// Whether the board has at most one tile of 32768, so that any slide of it fits.
fn can_slide(board: Packed) -> bool {
    let largest = board.cells_with(Packed::LARGEST_EXPONENT);
    largest & largest.wrapping_sub(1) == 0
}

/// The lowest bit of the cell that a draw picks among the empty ones.
#[inline]
fn drawn_cell(empty: u64, draw: Draw) -> u64 {
    // Each cell of the product counts the empty cells up to itself, so the last has their number.
    let counts = empty.wrapping_mul(Packed::EACH_CELL);
    let nth = (draw.place() * (counts >> 60)) >> 32;
    Packed(counts).cells_with(nth as u8 + 1) & empty
}
