//! The escape sequences that mean something here.

use twenty48_core::Direction;

use crate::input::{Button, Event, Pointer, Press};

/// The bits of a mouse button's number that stand for Shift, Alt and Ctrl.
const MODIFIERS: u16 = 4 | 8 | 16;

/// The meaning of `ESC [` or else `ESC O`, then `parameters`, then `last`.
pub(super) fn event(is_csi: bool, parameters: &[u8], last: u8) -> Option<Event> {
    if let (Some(report), b'M' | b'm') = (parameters.strip_prefix(b"<"), last) {
        let mut numbers = std::str::from_utf8(report).ok()?.split(';');
        let mut number = || numbers.next()?.parse::<u16>().ok();
        return mouse(number()?, number()?, number()?, last == b'm');
    }
    Some(Event::Key(press(is_csi, parameters, last)?.into()))
}

/// The three bytes after `ESC [ M`, from a terminal that has no reports in decimals.
pub(super) fn old_mouse_report(bytes: [u8; 3]) -> Option<Event> {
    let [button, column, row] = bytes.map(|byte| u16::from(byte.saturating_sub(b' ')));
    // Such a report does not say which button came up.
    let is_release = button & !MODIFIERS == 3;
    mouse(if is_release { 0 } else { button }, column, row, is_release)
}

/// Columns and rows count from 1, and are 0 where the terminal cannot tell them.
fn mouse(button: u16, column: u16, row: u16, is_release: bool) -> Option<Event> {
    let button = match (button & !MODIFIERS, is_release) {
        (64, false) => return Some(Event::Wheel(Direction::Up)),
        (65, false) => return Some(Event::Wheel(Direction::Down)),
        (0, false) => Button::Pressed,
        (32, false) => Button::Moved,
        (0, true) => Button::Released,
        _ => return None,
    };
    let (x, y) = (column.checked_sub(1)?.into(), row.checked_sub(1)?.into());
    Some(Event::Pointer(Pointer { button, x, y }))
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
