//! A board inside a JSON object: the web game's save, or the `board` of our own output.

use serde_json::Value;

use super::{cell, from_rows};
use crate::{Board, Invalid};

/// `None` if the text is no JSON object.
pub(super) fn read(text: &str) -> Option<Result<Board, Invalid>> {
    let object = &text[text.find('{')?..=text.rfind('}').max(text.find('{'))?];
    if !object[1..].trim_start().starts_with('"') {
        return None;
    }
    Some(match serde_json::from_str(object) {
        Ok(object) => board_of(&object),
        Err(error) => Err(Invalid::DamagedJson(error.to_string())),
    })
}

fn board_of(object: &Value) -> Result<Board, Invalid> {
    if let Some(columns) = object.pointer("/grid/cells").or(object.get("cells")) {
        return Ok(transposed(&from_lists(columns)?));
    }
    match object.get("board") {
        Some(Value::String(board)) => board.parse(),
        Some(rows) => from_lists(rows),
        None => Err(Invalid::NoBoardInJson),
    }
}

fn from_lists(lists: &Value) -> Result<Board, Invalid> {
    let mut rows = Vec::new();
    for list in lists.as_array().ok_or(Invalid::NoBoardInJson)? {
        let cells = list.as_array().ok_or(Invalid::NoBoardInJson)?.iter();
        let words = cells.map(|cell| cell.get("value").unwrap_or(cell).to_string());
        rows.push(words.collect());
    }
    from_rows(&cell::exponents(&rows)?)
}

/// The web game lists its cells by column.
fn transposed(board: &Board) -> Board {
    let mut rows = vec![Vec::new(); board.size().columns()];
    for (cell, &exponent) in board.exponents().iter().enumerate() {
        rows[cell % board.size().columns()].push(exponent);
    }
    from_rows(&rows).expect("a board's columns make a board")
}
