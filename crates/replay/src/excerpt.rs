//! A game as text to pass on, whatever format it came in.

use std::io::Read;

use crate::format::{foreign, text};
use crate::replay::Source;
use crate::{ReadError, Replay};

impl Replay {
    /// Our text replay; `None` for an import.
    #[doc(hidden)]
    pub fn text(&self) -> Option<String> {
        Some(text::write(self, self.setup()?))
    }

    /// As [`Replay::read`], with text that reads as the same game.
    #[doc(hidden)]
    pub fn read_with_text(stream: impl Read) -> Result<(Replay, String), ReadError> {
        let replay = Replay::read(stream)?;
        let text = replay.to_text();
        Ok((replay, text))
    }

    /// Text that reads as this game and holds nothing else: our text replay, or for an import,
    /// which has no seed, another site's text.
    pub fn to_text(&self) -> String {
        match &self.source {
            Source::Seeded(setup) => text::write(self, setup),
            Source::Stated(import) => foreign::write(self, import),
        }
    }
}
