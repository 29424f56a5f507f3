//! What the tests of this crate share.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::time::Duration;

use twenty48_core::{Direction, Key, Rules};
use twenty48_replay::{Format, Recorder, Replay, Setup};

pub(crate) const KEYS: [Key; 5] = [
    Key::Slide(Direction::Up),
    Key::Slide(Direction::Left),
    Key::Slide(Direction::Down),
    Key::Slide(Direction::Right),
    Key::Undo,
];

pub(crate) fn seed_42() -> Setup {
    Setup::seeded(Rules::default(), 42)
}

/// Presses `w`, `a`, `s`, `d` and `z`, a quarter of a second apart.
pub(crate) fn press(recorder: &mut Recorder, letters: &str) {
    for letter in letters.chars() {
        let clock = recorder.clock() + Duration::from_millis(250);
        recorder.press(KEYS["wasdz".find(letter).unwrap()], Some(clock));
    }
}

pub(crate) fn export(replay: &Replay, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    replay.export(format, &mut bytes).unwrap();
    bytes
}

pub(crate) fn header_length(file: &[u8]) -> usize {
    16 + usize::from(u16::from_le_bytes([file[10], file[11]]))
}

pub(crate) fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Replay::from_bytes(bytes.as_ref()).unwrap_err().to_string()
}
