//! What the player does: a key, a paste, or something with the mouse.

mod layouts;

use twenty48_core::Direction;
pub(crate) use twenty48_present::config::keymap::{Keystroke, Press, lower_case};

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
    /// The left button, as the terminal reports it. No screen sees this: the stack makes a key, a
    /// click or a drag of it.
    Pointer(Pointer),
    Click(Spot),
    /// Across a board.
    Drag(Direction),
}

impl Event {
    /// Whether it is a character whose key cannot be told, as from a Japanese or Korean input method.
    pub(crate) fn is_in_another_script(&self) -> bool {
        const LAST_LATIN: char = '\u{24F}';
        let Event::Key(Keystroke { press: Press::Char(c), us_twin: None, .. }) = *self else {
            return false;
        };
        c > LAST_LATIN && c.is_alphanumeric()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub(crate) button: Button,
    pub(crate) x: i32,
    pub(crate) y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Pressed,
    Moved,
    Released,
}

/// What a place on the screen means to the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// A click there presses this key.
    Key(Press),
    /// A tab, by its index.
    Tab(usize),
    /// It turns to another table or value.
    Arrow(Direction),
    /// Of a list, by its index.
    Row(usize),
    /// Of a timeline, on which an undo is a step too.
    Step(usize),
    /// Of a graph, by the number of the move.
    Move(usize),
    Board,
    /// Of a board that has a cursor.
    Cell(usize),
}

impl Spot {
    pub(crate) fn is_on_a_scale(self) -> bool {
        matches!(self, Spot::Step(_) | Spot::Move(_))
    }
}
