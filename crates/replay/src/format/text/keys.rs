//! The letters of a text replay's key log.

use twenty48_core::Direction::{Down, Left, Right, Up};
use twenty48_core::Key;

use crate::format::chat::is_padding;

const LETTERS: [(u8, Key); 5] = [
    (b'w', Key::Slide(Up)),
    (b'a', Key::Slide(Left)),
    (b's', Key::Slide(Down)),
    (b'd', Key::Slide(Right)),
    (b'z', Key::Undo),
];

/// A table, since a branch on each letter would be mispredicted half the time.
static BY_BYTE: [Option<Key>; 256] = {
    let mut table = [None; 256];
    let mut index = 0;
    while index < LETTERS.len() {
        let (letter, key) = LETTERS[index];
        table[letter as usize] = Some(key);
        table[letter.to_ascii_uppercase() as usize] = Some(key);
        index += 1;
    }
    table
};

pub(super) fn letter(key: Key) -> char {
    LETTERS.iter().find(|entry| entry.1 == key).expect("every key has a letter").0.into()
}

/// Takes a line of nothing but key letters, as nearly all are. Returns `false` for any other.
pub(super) fn read_plain(text: &str, keys: &mut Vec<Key>) -> bool {
    let look_up = |byte: u8| BY_BYTE[usize::from(byte)];
    let is_plain = text.bytes().all(|byte| look_up(byte).is_some());
    if is_plain {
        keys.extend(text.bytes().map(|byte| look_up(byte).unwrap_or(Key::Undo)));
    }
    is_plain
}

pub(super) fn read(text: &str, keys: &mut Vec<Key>) -> Result<(), NoKey> {
    for c in text.chars().filter(|&c| !is_padding(c) && c != ',') {
        let key = match c {
            '↑' | '⬆' => Some(Key::Slide(Up)),
            '←' | '⬅' => Some(Key::Slide(Left)),
            '↓' | '⬇' => Some(Key::Slide(Down)),
            '→' | '➡' => Some(Key::Slide(Right)),
            _ => BY_BYTE.get(c as usize).copied().flatten(),
        };
        keys.push(key.ok_or(NoKey(c))?);
    }
    Ok(())
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is no key (w up, a left, s down, d right, z undo); {advice}", advice = advice(*.0))]
pub(super) struct NoKey(char);

fn advice(stray: char) -> &'static str {
    match stray.to_ascii_lowercase() {
        'u' | 'l' | 'r' => "up/down/left/right notation is not read, since its d means down",
        _ => "put a line \"end\" before any other text",
    }
}
