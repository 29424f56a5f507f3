//! The escape sequences that mean something here.

use twenty48_core::Direction;

use crate::input::{Event, Press};

/// The bits of a mouse button's number that stand for Shift, Alt and Ctrl.
const MODIFIERS: u8 = 4 | 8 | 16;

/// The meaning of `ESC [` or else `ESC O`, then `parameters`, then `last`.
pub(super) fn event(is_csi: bool, parameters: &[u8], last: u8) -> Option<Event> {
    if let (Some(report), b'M') = (parameters.strip_prefix(b"<"), last) {
        let (button, _) = std::str::from_utf8(report).ok()?.split_once(';')?;
        return wheel(button.parse().ok()?);
    }
    Some(Event::Key(press(is_csi, parameters, last)?.into()))
}

pub(super) fn wheel(button: u8) -> Option<Event> {
    match button & !MODIFIERS {
        64 => Some(Event::Wheel(Direction::Up)),
        65 => Some(Event::Wheel(Direction::Down)),
        _ => None,
    }
}

fn press(is_csi: bool, parameters: &[u8], last: u8) -> Option<Press> {
    let arrows = [Direction::Up, Direction::Down, Direction::Right, Direction::Left];
    Some(match (parameters, last) {
        // A 2 stands for Shift, for which rxvt sends small letters instead.
        (b"" | b"2" | b"1;2", b'A'..=b'D') => Press::Arrow(arrows[usize::from(last - b'A')]),
        (b"", b'a'..=b'd') if is_csi => Press::Arrow(arrows[usize::from(last - b'a')]),
        // The keypad's 2, 4, 6 and 8, where a program before us left it in application mode.
        (b"", b'r' | b't' | b'v' | b'x') if !is_csi => Press::Char((last - b'p' + b'0').into()),
        (b"", b'M') => Press::Enter,
        (b"", b'H') | (b"1" | b"7", b'~') => Press::Home,
        (b"", b'F') | (b"4" | b"8", b'~') => Press::End,
        (b"3", b'~') => Press::Delete,
        (b"5", b'~') => Press::PageUp,
        (b"6", b'~') => Press::PageDown,
        _ => return None,
    })
}
