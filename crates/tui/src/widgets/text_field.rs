//! A field in which a player's name or a path is typed.

use twenty48_present::PlayerName;
use twenty48_replay::BadName;

use crate::input::{Event, Press};
use crate::text::width_of;

/// In bytes. No system has longer paths.
const LONGEST: usize = 4096;

pub(crate) struct TextField {
    typed: String,
    is_a_name: bool,
}

impl TextField {
    pub(crate) fn for_a_name(name: &str) -> TextField {
        TextField { typed: name.into(), is_a_name: true }
    }

    pub(crate) fn for_a_path(path: &str) -> TextField {
        TextField { typed: path.into(), is_a_name: false }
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
            Event::Paste(None) if self.is_a_name => return Err(BadName::TooLong),
            _ => {}
        }
        if self.is_a_name {
            typed.parse::<PlayerName>()?;
        }
        // The check above passes over padding, such as a tab at the end.
        if !typed.contains(char::is_control) && typed.len() <= LONGEST {
            self.typed = typed;
        }
        Ok(())
    }

    pub(crate) fn text(&self) -> &str {
        &self.typed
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
