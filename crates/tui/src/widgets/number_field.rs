//! A field in which a number is typed.

use crate::input::{Event, Press};

const MOST_DIGITS: usize = 9;

#[derive(Default)]
pub(crate) struct NumberField {
    digits: String,
}

pub(crate) enum Typing {
    GoesOn,
    Entered(usize),
    Cancelled,
}

impl NumberField {
    /// A key that has no place in a number cancels.
    pub(crate) fn handle(&mut self, event: &Event) -> Typing {
        match event {
            Event::Key(key) => match key.press {
                Press::Char(digit @ '0'..='9') => self.append(&digit.to_string()),
                Press::Backspace => _ = self.digits.pop(),
                Press::Enter if let Ok(number) = self.digits.parse() => {
                    return Typing::Entered(number);
                }
                _ => return Typing::Cancelled,
            },
            Event::Paste(Some(text)) => self.append(text.trim()),
            Event::Click(_) | Event::Drag(_) => return Typing::Cancelled,
            _ => {}
        }
        Typing::GoesOn
    }

    /// With a cursor.
    pub(crate) fn shown(&self) -> String {
        format!("{}_", self.digits)
    }

    fn append(&mut self, text: &str) {
        let fits = self.digits.len() + text.len() <= MOST_DIGITS;
        if fits && text.bytes().all(|byte| byte.is_ascii_digit()) {
            self.digits += text;
        }
    }
}
