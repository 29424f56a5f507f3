//! A board as plain text, and as rows of numbers for JSON.

use twenty48_core::{Board, Tile};

pub(crate) fn rows(board: &Board) -> Vec<Vec<u64>> {
    let values: Vec<_> = board.tiles().map(|tile| tile.map_or(0, Tile::value)).collect();
    values.chunks(board.size().columns()).map(<[u64]>::to_vec).collect()
}

pub(crate) fn top_tile(board: &Board) -> u64 {
    board.top_tile().map_or(0, Tile::value)
}

/// Right-aligned columns, with `.` for an empty cell. Each row ends its line.
pub(crate) fn text(board: &Board) -> String {
    let width = top_tile(board).to_string().len().max(4) + 1;
    let cell = |&value: &u64| {
        if value == 0 { format!("{:>width$}", '.') } else { format!("{value:>width$}") }
    };
    rows(board).iter().map(|row| row.iter().map(cell).collect::<String>() + "\n").collect()
}
