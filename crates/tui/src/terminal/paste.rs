//! Collecting a bracketed paste, up to the sequence that ends it.

use crate::input::{Event, LONGEST_PASTE};

const END: &[u8] = b"\x1b[201~";

#[derive(Default)]
pub(super) struct Paste {
    bytes: Vec<u8>,
    is_too_long: bool,
}

impl Paste {
    /// Returns the paste with its last byte.
    pub(super) fn feed(&mut self, byte: u8) -> Option<Event> {
        self.bytes.push(byte);
        if self.bytes.len() > LONGEST_PASTE + END.len() {
            self.is_too_long = true;
            self.bytes.drain(..LONGEST_PASTE);
        }
        if !self.bytes.ends_with(END) {
            return None;
        }
        let Paste { bytes, is_too_long } = std::mem::take(self);
        if is_too_long {
            return Some(Event::Paste(None));
        }
        // Terminals send a line's end as the Enter key does.
        let text = twenty48_replay::decode(&bytes[..bytes.len() - END.len()]);
        Some(Event::Paste(Some(text.replace("\r\n", "\n").replace('\r', "\n"))))
    }
}
