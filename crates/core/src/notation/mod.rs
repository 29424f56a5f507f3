//! Reading a board in the notations that people and programs write.

mod cell;
mod json;
mod lines;
mod rows;

use std::str::FromStr;

use self::rows::Row;
use crate::{Board, Invalid, Size};

/// Far more than any notation of an 8x8 board takes.
const LONGEST_TEXT: usize = 1 << 16;

/// Four digits are far more likely a tile than a 2x2 board.
const FEWEST_HEX_DIGITS: usize = 9;

impl FromStr for Board {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Board, Invalid> {
        if text.len() > LONGEST_TEXT {
            return Err(Invalid("longer than 64 KiB, the limit for a board".into()));
        }
        if text.trim().is_empty() {
            return Err(Invalid("no board is given; one looks like \"2 . 4/. 8 .\"".into()));
        }
        let board = match json::read(text) {
            Some(board) => board?,
            None => read_plain(&lines::of_board(&cell::ungrouped(text))?)?,
        };
        board.check_as_start()?;
        Ok(board)
    }
}

fn read_plain(lines: &[String]) -> Result<Board, Invalid> {
    if let [line] = lines
        && let Some(exponents) = hex_digits(line)
    {
        return square(&exponents);
    }
    let rows = rows::split(lines)?;
    match &rows[..] {
        [flat] => square(&exponents(flat)?),
        _ => from_rows(&rows.iter().map(exponents).collect::<Result<Vec<_>, _>>()?),
    }
}

fn exponents(row: &Row) -> Result<Vec<u8>, Invalid> {
    row.iter().map(|word| cell::exponent(word)).collect()
}

fn hex_digits(line: &str) -> Option<Vec<u8>> {
    let word = line.trim().to_ascii_lowercase();
    let digits = word.strip_prefix("0x").unwrap_or(&word);
    if digits.len() < FEWEST_HEX_DIGITS {
        return None;
    }
    digits.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect()
}

/// A list without rows says nothing of its shape, so only a square is safe.
fn square(cells: &[u8]) -> Result<Board, Invalid> {
    let side = cells.len().isqrt();
    if side < 2 || side * side != cells.len() {
        let found =
            if cells.len() == 1 { "1 cell".into() } else { format!("{} cells", cells.len()) };
        return Err(Invalid(format!(
            "no square has {found}; give the rows between slashes, such as \"2 . 4/. 8 .\""
        )));
    }
    from_rows(&cells.chunks(side).map(<[u8]>::to_vec).collect::<Vec<_>>())
}

fn from_rows(rows: &[Vec<u8>]) -> Result<Board, Invalid> {
    let width = rows.first().map_or(0, Vec::len);
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let number = index + 1;
        let length = rows[index].len();
        return Err(Invalid(format!(
            "the rows differ in length: row 1 has {width}, row {number} has {length}; \
             write . for an empty cell"
        )));
    }
    let mut board = Board::empty(Size::new(rows.len(), width)?);
    board.exponents_mut().copy_from_slice(&rows.concat());
    Ok(board)
}
