//! A key of the keyboard, as it was pressed.

use twenty48_core::Direction;

/// A key that can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Press {
    /// In lower case, so that Caps Lock changes nothing.
    Char(char),
    Arrow(Direction),
    Enter,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

/// As a [`Press::Char`] holds it.
pub fn lower_case(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

/// A key with what else is known of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    /// What it typed.
    pub press: Press,
    /// What the same key gives on a US keyboard, if that is something else.
    pub us_twin: Option<Press>,
    /// The capital that was typed, for fields of text.
    pub capital: Option<char>,
}

impl From<Press> for Keystroke {
    fn from(press: Press) -> Keystroke {
        Keystroke { press, us_twin: None, capital: None }
    }
}
