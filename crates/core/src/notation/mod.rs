//! Reading a board in the notations that people and programs write.

mod cell;
mod code;
mod json;
mod lines;
mod rows;

use std::str::FromStr;

pub use self::lines::BoardLine;
use crate::{Board, Invalid, Size};

/// Far more than any notation of an 8x8 board takes.
const LONGEST_TEXT: usize = 1 << 16;

const LONGEST_ROW: usize = 8;

impl FromStr for Board {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Board, Invalid> {
        if text.len() > LONGEST_TEXT {
            return Err(Invalid::LongText);
        }
        if text.trim().is_empty() {
            return Err(Invalid::NoBoard);
        }
        let board = match json::read(text) {
            Some(board) => board?,
            // A link above or below rows is only their caption.
            None => read_plain(text).or_else(|fault| code::in_link(text).unwrap_or(Err(fault)))?,
        };
        board.check_as_start()?;
        Ok(board)
    }
}

fn read_plain(text: &str) -> Result<Board, Invalid> {
    let lines = lines::of_board(&cell::ungrouped(text))?;
    let codes: Option<Vec<_>> = lines.iter().map(|line| code::digits(line)).collect();
    match codes.as_deref() {
        Some([digits]) => return code::board(digits),
        Some([_, _, ..]) => return Err(Invalid::SeveralBoards(lines.len())),
        _ => {}
    }
    let rows = cell::exponents(&rows::split(&lines)?)?;
    let is_a_board = |row: &Vec<u8>| row.len() > LONGEST_ROW && square(row).is_ok();
    match &rows[..] {
        [flat] => square(flat),
        [_, _, ..] if rows.iter().all(is_a_board) => Err(Invalid::SeveralBoards(rows.len())),
        _ => from_rows(&rows),
    }
}

/// A list without rows says nothing of its shape, so only a square is safe.
fn square(cells: &[u8]) -> Result<Board, Invalid> {
    let side = cells.len().isqrt();
    if side < 2 || side * side != cells.len() {
        return Err(Invalid::NoSquare(cells.len()));
    }
    from_rows(&cells.chunks(side).map(<[u8]>::to_vec).collect::<Vec<_>>())
}

fn from_rows(rows: &[Vec<u8>]) -> Result<Board, Invalid> {
    let width = rows.first().map_or(0, Vec::len);
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        return Err(Invalid::UnevenRows {
            first: width,
            row: index + 1,
            length: rows[index].len(),
        });
    }
    let mut board = Board::empty(Size::new(rows.len(), width)?);
    board.exponents_mut().copy_from_slice(&rows.concat());
    Ok(board)
}
