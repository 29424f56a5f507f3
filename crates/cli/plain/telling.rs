//! Boards, moves and hints in sentences that read well aloud.

use twenty48_core::{Board, Direction, Move, Position, Tile};
use twenty48_present::{grouped, hint, travels};
use twenty48_solver::Ratings;

use super::requests::Line;

pub(super) const NO_MOVE: &str = "No move is left. Type undo, new or quit.";

pub(super) fn board(board: &Board) -> Vec<String> {
    (1..=board.size().rows()).map(|number| line(board, Line::Row, Some(number))).collect()
}

/// A row from the left, or a column from the top. `number` counts from 1.
pub(super) fn line(board: &Board, line: Line, number: Option<usize>) -> String {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let (name, lines) = match line {
        Line::Row => ("Row", rows),
        Line::Column => ("Column", columns),
    };
    let Some(number) = number.filter(|number| (1..=lines).contains(number)) else {
        return format!("Type {} and a number from 1 to {lines}.", name.to_lowercase());
    };
    let mut tiles = Vec::new();
    for (cell, tile) in board.tiles().enumerate() {
        let own = if line == Line::Row { cell / columns } else { cell % columns };
        if own + 1 == number {
            tiles.push(tile);
        }
    }
    // An empty cell is a word, since screen readers pass over dots.
    if tiles.iter().all(Option::is_none) {
        return format!("{name} {number}: all blank.");
    }
    let cell = |tile: Option<Tile>| tile.map_or("blank".into(), |tile| tile.to_string());
    format!("{name} {number}: {}.", Vec::from_iter(tiles.into_iter().map(cell)).join(", "))
}

pub(super) fn brevity(is_brief: bool) -> &'static str {
    if is_brief {
        "The board is left out after each move. Type board, row or column to hear it."
    } else {
        "The board is read after each move."
    }
}

pub(super) fn slide(before: &Position, played: Move, after: &Position) -> String {
    let direction = played.direction();
    let (slid, points) =
        before.board().slide(direction, before.rules().set()).expect("the move was played");
    let mut words = format!("Moved {direction}.");
    let travels = travels(before.board(), &slid, direction);
    for merge in travels.chunk_by(|one, next| one.to == next.to).filter(|ways| ways[0].merges) {
        let parts = Vec::from_iter(merge.iter().map(|travel| travel.tile.to_string()));
        let made = slid.tile(merge[0].to).expect("a merge leaves a tile");
        let place = place(&slid, merge[0].to);
        words += &format!(" Merged {} into {made} at {place}.", parts.join(" and "));
    }
    words += &format!(" New {} at {}.", played.tile(), place(&slid, played.cell()));
    if points > 0 {
        words += &format!(" Gained {}.", grouped(points));
    }
    words + &format!(" Score {}.", grouped(after.score()))
}

pub(super) fn blocked(position: &Position, direction: Direction) -> String {
    let open = Direction::ALL.into_iter().filter(|&other| position.after(other).is_some());
    let open = Vec::from_iter(open.map(|other| other.to_string())).join(" or ");
    format!("No tile can move {direction}. You can move {open}.")
}

pub(super) fn hint(ratings: &Ratings) -> Vec<String> {
    let mut lines = Vec::from_iter(ratings.best().map(|best| format!("The best move is {best}.")));
    lines.push(hint::line(ratings) + ".");
    lines.extend(hint::remarks(ratings));
    lines
}

fn place(board: &Board, cell: usize) -> String {
    let columns = board.size().columns();
    format!("row {}, column {}", cell / columns + 1, cell % columns + 1)
}
