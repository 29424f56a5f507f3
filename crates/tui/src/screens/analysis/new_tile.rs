//! Placing the tile that follows a move, in place of the one that chance gave.

use twenty48_core::{Board, Direction, Game, Move, Tile};

use crate::input::{Event, Spot};
use crate::keymap::Action;

/// Moves the newest tile or changes its number, as the event asks. Returns whether it did.
pub(super) fn change(game: &mut Game, event: &Event, action: Option<Action>) -> bool {
    let Some(&last) = game.moves().last() else { return false };
    let board = game.position().board();
    let other = if last.tile() == Tile::TWO { Tile::FOUR } else { Tile::TWO };
    let (cell, tile) = match (event, action) {
        (_, Some(Action::Slide(direction))) => {
            (nearest_empty(board, last.cell(), direction), last.tile())
        }
        (_, Some(Action::Pause)) => (last.cell(), other),
        (&Event::Click(Spot::Cell(cell)), _) if cell == last.cell() => (cell, other),
        (&Event::Click(Spot::Cell(cell)), _) if board.tile(cell).is_none() => (cell, last.tile()),
        _ => return false,
    };
    let chosen = Move::new(last.direction(), cell, tile);
    game.undo();
    game.play_stated(chosen).expect("the cell is empty after the same slide");
    chosen != last
}

/// The nearest on that side, straight ahead if possible. `from` itself if there is none.
fn nearest_empty(board: &Board, from: usize, direction: Direction) -> usize {
    let columns = board.size().columns();
    let ahead_and_aside = |cell: usize| {
        let down = (cell / columns) as i32 - (from / columns) as i32;
        let right = (cell % columns) as i32 - (from % columns) as i32;
        match direction {
            Direction::Up => (-down, right.abs()),
            Direction::Down => (down, right.abs()),
            Direction::Left => (-right, down.abs()),
            Direction::Right => (right, down.abs()),
        }
    };
    let distance = |&cell: &usize| {
        let (ahead, aside) = ahead_and_aside(cell);
        ahead + 2 * aside
    };
    let on_that_side = board.empty_cells().filter(|&cell| ahead_and_aside(cell).0 > 0);
    on_that_side.min_by_key(distance).unwrap_or(from)
}
