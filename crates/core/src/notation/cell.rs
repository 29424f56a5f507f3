//! The words for one cell.

use crate::Invalid;
use crate::board::LARGEST_SET_TILE;

const EMPTY: [&str; 13] =
    ["", ".", "-", "--", "_", "__", "x", "·", "–", "—", "null", "none", "nil"];

/// The endings of a shortened tile, each worth 1024 times the one before.
const THOUSANDS: [char; 4] = ['k', 'm', 'g', 't'];

const GROUP_SEPARATORS: [char; 7] = [',', '.', ' ', '\'', '’', '\u{A0}', '\u{202F}'];

/// The exponent of 131072, the largest tile that a 4x4 game can make.
pub(super) const LARGEST_IN_PLAY: u8 = 17;

/// 0 for an empty cell.
pub(super) fn exponent(word: &str) -> Result<u8, Invalid> {
    match value(&word.to_ascii_lowercase()) {
        Some(0) => Ok(0),
        Some(value) if value > LARGEST_SET_TILE => Err(Invalid::LargeTile(word.into())),
        Some(value) if value > 1 && value.is_power_of_two() => Ok(value.ilog2() as u8),
        _ => Err(Invalid::NoTile(word.chars().take(24).collect())),
    }
}

/// The exponents of each row. Programs often print exponents, but `2 4/4 2` could be either, so
/// they are named and never taken.
pub(super) fn exponents(rows: &[Vec<String>]) -> Result<Vec<Vec<u8>>, Invalid> {
    let small = |word: &String| value(word).filter(|&value| value <= LARGEST_IN_PLAY.into());
    let numbers: Option<Vec<_>> = rows.iter().flatten().map(small).collect();
    let is_no_tile = |&number: &u64| number == 1 || number.count_ones() > 1;
    // A single wrong number is more likely a slip of the finger.
    if let [number, _, ..] = Vec::from_iter(numbers.into_iter().flatten().filter(is_no_tile))[..] {
        return Err(Invalid::Exponents(number as u8));
    }
    rows.iter().map(|row| row.iter().map(|word| exponent(word)).collect()).collect()
}

/// Whether the word is meant as a cell, though its number may be no tile.
pub(super) fn is_meant(word: &str) -> bool {
    value(&word.to_ascii_lowercase()).is_some()
}

fn value(word: &str) -> Option<u64> {
    if EMPTY.contains(&word) {
        return Some(0);
    }
    if let Some(place) = THOUSANDS.iter().position(|&ending| word.ends_with(ending)) {
        let count: u64 = word[..word.len() - 1].parse().ok()?;
        return count.checked_mul(1 << (10 * (place + 1)));
    }
    // Spreadsheets and numpy write `2.0`, `2.00` and `2.`.
    match word.split_once('.') {
        Some((whole, "" | "0" | "00")) => whole.parse().ok(),
        _ => word.parse().ok(),
    }
}

/// The text with `2,048` as `2048`. No tile ends in three digits that are a tile themselves, so
/// this never joins two cells.
pub(super) fn ungrouped(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        plain += &rest[..start];
        let (digits, after) = leading_number(&rest[start..]);
        plain += &digits;
        rest = after;
    }
    plain + rest
}

/// The digits of the tile that the text begins with, or else its first digits, and what follows.
fn leading_number(text: &str) -> (String, &str) {
    let (first, after_first) = split_digits(text);
    let mut digits = first.to_owned();
    let mut rest = after_first;
    while let Some(after_separator) = rest.strip_prefix(GROUP_SEPARATORS)
        && let (group, after_group) = split_digits(after_separator)
        && group.len() == 3
    {
        digits += group;
        rest = after_group;
        match digits.parse::<u64>() {
            Ok(value) if value >= 1024 && value.is_power_of_two() => return (digits, rest),
            Ok(1..) => {}
            _ => break,
        }
    }
    (first.to_owned(), after_first)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
