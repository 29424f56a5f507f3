//! The names of keys, in the configuration and on the screen.

use twenty48_core::Direction;

use super::{BadBinding, Press, lower_case};

const NAMED_KEYS: [(&str, Press); 14] = [
    ("up", Press::Arrow(Direction::Up)),
    ("left", Press::Arrow(Direction::Left)),
    ("down", Press::Arrow(Direction::Down)),
    ("right", Press::Arrow(Direction::Right)),
    ("space", Press::Char(' ')),
    ("tab", Press::Char('\t')),
    ("enter", Press::Enter),
    ("backspace", Press::Backspace),
    ("esc", Press::Escape),
    ("del", Press::Delete),
    ("home", Press::Home),
    ("end", Press::End),
    ("pageup", Press::PageUp),
    ("pagedown", Press::PageDown),
];

pub(super) fn parse(key: &str) -> Result<Press, BadBinding> {
    if let Some(&(_, press)) = NAMED_KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)) {
        return Ok(press);
    }
    match key.parse::<char>() {
        Ok(c) if !c.is_control() => Ok(Press::Char(lower_case(c))),
        _ => Err(BadBinding::NoKey(key.into())),
    }
}

pub(super) fn all() -> String {
    NAMED_KEYS.map(|(name, _)| name).join(", ")
}

/// The name that [`parse`] takes.
pub(super) fn written(press: Press) -> String {
    match (NAMED_KEYS.iter().find(|&&(_, named)| named == press), press) {
        (Some(&(name, _)), _) => name.into(),
        (None, Press::Char(c)) => c.into(),
        (None, _) => unreachable!("every key that is no character has a name"),
    }
}

pub(super) fn shown(press: Press) -> String {
    match press {
        Press::Arrow(direction) => arrow(direction).into(),
        _ => written(press),
    }
}

/// The arrow that points that way.
pub fn arrow(direction: Direction) -> char {
    ['↑', '←', '↓', '→'][direction as usize]
}
