//! A field in which a player's name is typed.

use twenty48_present::PlayerName;
use twenty48_replay::BadName;

use crate::input::{Event, Press};
use crate::text::width_of;

pub(crate) struct NameField {
    typed: String,
}

impl NameField {
    pub(crate) fn holding(name: &str) -> NameField {
        NameField { typed: name.into() }
    }

    /// The error says why a name cannot have what was typed or pasted.
    pub(crate) fn take(&mut self, event: &Event) -> Result<(), BadName> {
        let mut typed = self.typed.clone();
        match event {
            Event::Key(key) => match key.press {
                Press::Char(c) => typed.push(key.capital.unwrap_or(c)),
                Press::Backspace => _ = typed.pop(),
                Press::Delete => typed.clear(),
                _ => {}
            },
            Event::Paste(Some(text)) => typed += text.trim(),
            Event::Paste(None) => return Err(BadName::TooLong),
            _ => {}
        }
        typed.parse::<PlayerName>()?;
        // The check above passes over padding, such as a tab at the end.
        if !typed.contains(char::is_control) {
            self.typed = typed;
        }
        Ok(())
    }

    pub(crate) fn name(&self) -> PlayerName {
        self.typed.parse().expect("only what makes a name is taken")
    }

    /// As much of its end as fits, with a cursor.
    pub(crate) fn shown(&self, width: i32) -> String {
        let mut end = self.typed.chars();
        while width_of(end.as_str()) >= width {
            end.next();
        }
        format!("{}_", end.as_str())
    }
}
