//! A game as text to pass on, whatever format it came in.

use crate::Replay;
use crate::format::{foreign, text};
use crate::replay::Source;

impl Replay {
    /// Text that reads as this game and holds nothing else: our text replay, or for an import,
    /// which has no seed, another site's text.
    pub fn to_text(&self) -> String {
        match &self.source {
            Source::Seeded(setup) => text::write(self, setup),
            Source::Stated(import) => foreign::write(self, import),
        }
    }
}
