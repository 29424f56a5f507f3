//! A game as text to pass on, whatever format it came in.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::format::{foreign, text};
use crate::read::read_bytes;
use crate::{ReadError, Replay, decode};

impl Replay {
    /// Our text replay; `None` for an import.
    #[doc(hidden)]
    pub fn text(&self) -> Option<String> {
        Some(text::write(self, self.setup()?))
    }

    /// As [`Replay::read`], with text that reads as the same game.
    #[doc(hidden)]
    pub fn read_with_text(stream: impl Read) -> Result<(Replay, String), ReadError> {
        let file = read_bytes(stream)?;
        let replay = Replay::from_bytes(&file)?;
        let text = replay.text_from(&file);
        Ok((replay, text))
    }

    /// An import stays in its own format, since no other holds all of it, but leaves behind the
    /// talk that it stood among.
    fn text_from(&self, file: &[u8]) -> String {
        if let Some(text) = self.text() {
            return text;
        }
        if foreign::read_whole(file).is_some() {
            return format!("{}{}", foreign::RPL1_PREFIX, BASE64_STANDARD.encode(file));
        }
        let whole = decode(file).replace("\r\n", "\n");
        let words = whole.split_ascii_whitespace();
        let mut parts =
            words.chain(whole.lines()).chain(whole.split("```")).chain(whole.split("\n\n"));
        let is_this_game = |part: &&str| {
            part.len() > self.keys.len()
                && Replay::from_bytes(part.as_bytes()).is_ok_and(|read| read == *self)
        };
        parts.find(is_this_game).unwrap_or(&whole).trim_ascii().into()
    }
}
