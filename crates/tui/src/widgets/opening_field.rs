//! A field in which a seed or a board is typed.

use twenty48_core::Board;

use crate::input::{Event, Press};
use crate::route::Opening;

/// In characters. It is more than the largest board takes.
const LONGEST: usize = 1024;

#[derive(Default)]
pub(crate) struct OpeningField {
    typed: String,
}

impl OpeningField {
    /// Returns whether the key was the field's. A digit or a dot begins it, and Esc empties it.
    pub(crate) fn take(&mut self, event: &Event) -> bool {
        let Event::Key(key) = event else { return false };
        match key.press {
            Press::Char(c @ ('0'..='9' | '.')) => self.push(c),
            _ if self.typed.is_empty() => return false,
            Press::Char(c @ (' ' | '/' | ',')) => self.push(c),
            Press::Backspace => _ = self.typed.pop(),
            Press::Escape | Press::Delete => self.typed.clear(),
            _ => return false,
        }
        true
    }

    /// The end of what was typed, with a cursor; `None` while the field is empty.
    pub(crate) fn shown(&self, width: usize) -> Option<String> {
        let end = &self.typed[self.typed.len().saturating_sub(width - 1)..];
        (!end.is_empty()).then(|| format!("{end}_"))
    }

    /// `None` while the field is empty. The error says why the text is neither seed nor board.
    pub(crate) fn opening(&self) -> Option<Result<Opening, String>> {
        let text = self.typed.trim();
        if text.is_empty() {
            return None;
        }
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            let seed = text.parse().map_err(|_| format!("a seed is at most {}", u64::MAX));
            return Some(seed.map(Opening::Seed));
        }
        Some(text.parse::<Board>().map(Opening::Board).map_err(|cause| cause.to_string()))
    }

    fn push(&mut self, c: char) {
        if self.typed.len() < LONGEST {
            self.typed.push(c);
        }
    }
}
