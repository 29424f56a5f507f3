//! A board as players pass it around: one word with a digit for each cell's exponent, or a link to it.

use super::{cell, square};
use crate::{Board, Invalid};

/// Four digits are far more likely a tile than a 2x2 board.
const FEWEST_DIGITS: usize = 9;

/// `f`, which trainers write for every locked tile.
const LOCKED: u8 = 15;

const LINK: &str = "2048verse.com/p/";

/// The exponents in a line that is one code: hex, with `g` and `h` for the two tiles beyond it.
pub(super) fn digits(line: &str) -> Option<Vec<u8>> {
    let word = line.trim().to_ascii_lowercase();
    let digits = word.strip_prefix("0x").unwrap_or(&word);
    if digits.len() < FEWEST_DIGITS || !digits.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let radix = u32::from(cell::LARGEST_IN_PLAY) + 1;
    digits.chars().map(|digit| Some(digit.to_digit(radix)? as u8)).collect()
}

pub(super) fn board(digits: &[u8]) -> Result<Board, Invalid> {
    let board = square(digits)?;
    // A game can have two 32768s that are about to merge, but hardly a third.
    if digits.iter().filter(|&&digit| digit == LOCKED).count() >= 3 {
        return Err(Invalid::LockedTiles(board));
    }
    Ok(board)
}

/// The board in the address of a link, which may stand among talk; `None` if there is no link.
pub(super) fn in_link(text: &str) -> Option<Result<Board, Invalid>> {
    let text = text.to_ascii_lowercase();
    let mut codes = Vec::new();
    for rest in text.split(LINK).skip(1) {
        codes.extend(rest.split(|c: char| !c.is_ascii_alphanumeric()).next());
    }
    // Markdown may show the address as the link's text too.
    codes.dedup();
    Some(match codes[..] {
        [] if !text.contains("://") => return None,
        [] => Err(Invalid::NoBoardInLink),
        [code] => digits(code).ok_or(Invalid::NoBoardInLink).and_then(|digits| board(&digits)),
        _ => Err(Invalid::SeveralBoards(codes.len())),
    })
}
