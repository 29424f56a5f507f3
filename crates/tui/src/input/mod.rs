//! What the player does: a key, a paste or a turn of the mouse wheel.

mod layouts;

use twenty48_core::Direction;

pub(crate) use self::layouts::Keyboard;

/// A longer paste is refused.
pub(crate) const LONGEST_PASTE: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Key(Keystroke),
    /// What the terminal bracketed as a paste; `None` if it was longer than [`LONGEST_PASTE`].
    Paste(Option<String>),
    /// Up or down.
    Wheel(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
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

impl Press {
    pub(crate) fn typed(c: char) -> Press {
        Press::Char(c.to_lowercase().next().unwrap_or(c))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keystroke {
    pub(crate) press: Press,
    /// What the same key gives on a US keyboard, if that is something else.
    pub(crate) us_twin: Option<Press>,
}

impl From<Press> for Keystroke {
    fn from(press: Press) -> Keystroke {
        Keystroke { press, us_twin: None }
    }
}
