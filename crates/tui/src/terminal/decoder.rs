//! From the terminal's bytes to key presses.
//!
//! ncurses' own decoding lets unknown sequences leak as letters, and `A`, `D`, `q` and `w` are
//! among them. This one drops whatever it does not know, whole.

use std::time::Duration;

use twenty48_core::Direction;

const ESC: u8 = 0x1B;
/// How long an escape waits for the rest of a sequence before it counts as the Esc key.
const ESCAPE_WAIT: Duration = Duration::from_millis(50);
/// How long a sequence that a slow link has split may still go on.
const SEQUENCE_WAIT: Duration = Duration::from_millis(500);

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ground,
    Escape,
    /// Esc has been reported, but the rest of a sequence may yet come.
    LateEscape,
    /// After `ESC [`.
    Csi,
    /// After `ESC O`.
    Ss3,
    /// A terminal's reply, which runs to BEL or `ESC \`.
    Reply,
    Skip(u8),
    /// Inside a character, which is dropped if Alt was held.
    Utf8 {
        alt: bool,
    },
}

#[derive(Default)]
pub(super) struct Decoder {
    state: State,
    held: Vec<u8>,
}

impl Decoder {
    /// After how much silence [`Decoder::time_out`] is due.
    pub(super) fn patience(&self) -> Option<Duration> {
        match self.state {
            State::Ground => None,
            State::Escape | State::Reply => Some(ESCAPE_WAIT),
            _ => Some(SEQUENCE_WAIT),
        }
    }

    pub(super) fn time_out(&mut self) -> Option<Press> {
        let lone_escape = self.state == State::Escape;
        self.enter(if lone_escape { State::LateEscape } else { State::Ground });
        lone_escape.then_some(Press::Escape)
    }

    pub(super) fn feed(&mut self, byte: u8) -> Option<Press> {
        let state = self.state;
        match (state, byte) {
            (_, ESC) => {
                self.enter(State::Escape);
                return (state == State::Escape).then_some(Press::Escape);
            }
            (State::Reply, 0x07) => self.enter(State::Ground),
            (_, ..0x20) => return self.plain(byte),
            (State::Escape | State::LateEscape, b'[') => self.enter(State::Csi),
            (State::Escape | State::LateEscape, b'O') => self.enter(State::Ss3),
            (State::Escape, b']' | b'P' | b'_' | b'^' | b'X') => self.enter(State::Reply),
            (State::Escape, 0xC2..) => self.begin_character(byte, true),
            (State::Escape | State::Skip(1), _) => self.enter(State::Ground),
            (State::Skip(left), _) => self.enter(State::Skip(left - 1)),
            (State::Reply, _) => {}
            (State::Csi | State::Ss3, _) => return self.sequence(byte),
            (State::Utf8 { alt }, 0x80..0xC0) => return self.character(byte).filter(|_| !alt),
            _ => return self.plain(byte),
        }
        None
    }

    fn plain(&mut self, byte: u8) -> Option<Press> {
        self.enter(State::Ground);
        match byte {
            b'\r' | b'\n' => return Some(Press::Enter),
            0x08 | 0x7F => return Some(Press::Backspace),
            ..0x80 => return Some(Press::typed(byte.into())),
            0x9B => self.enter(State::Csi),
            0x8F => self.enter(State::Ss3),
            0xC2.. => self.begin_character(byte, false),
            _ => {}
        }
        None
    }

    fn begin_character(&mut self, byte: u8, alt: bool) {
        self.enter(State::Utf8 { alt });
        self.held.push(byte);
    }

    fn character(&mut self, byte: u8) -> Option<Press> {
        self.held.push(byte);
        if self.held.len() < self.held[0].leading_ones() as usize {
            return None;
        }
        let c = std::str::from_utf8(&self.held).ok().and_then(|text| text.chars().next());
        self.enter(State::Ground);
        c.map(Press::typed)
    }

    fn sequence(&mut self, byte: u8) -> Option<Press> {
        // rxvt ends shifted keys with `$`, which elsewhere stands inside a sequence.
        let is_final = byte >= 0x40 || byte == b'$' && self.held.iter().all(u8::is_ascii_digit);
        if !is_final {
            self.held.truncate(8);
            self.held.push(byte);
            return None;
        }
        let (press, next) = match (self.state, &self.held[..], byte) {
            // A mouse report, and a function key of the Linux console.
            (State::Csi, b"", b'M') => (None, State::Skip(3)),
            (State::Csi, b"", b'[') => (None, State::Skip(1)),
            (_, parameters, _) => (known_sequence(parameters, byte), State::Ground),
        };
        self.enter(next);
        press
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.held.clear();
    }
}

fn known_sequence(parameters: &[u8], last: u8) -> Option<Press> {
    Some(match (parameters, last) {
        (b"", b'A') => Press::Arrow(Direction::Up),
        (b"", b'B') => Press::Arrow(Direction::Down),
        (b"", b'C') => Press::Arrow(Direction::Right),
        (b"", b'D') => Press::Arrow(Direction::Left),
        (b"", b'M') => Press::Enter,
        (b"", b'H') | (b"1" | b"7", b'~') => Press::Home,
        (b"", b'F') | (b"4" | b"8", b'~') => Press::End,
        (b"3", b'~') => Press::Delete,
        (b"5", b'~') => Press::PageUp,
        (b"6", b'~') => Press::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn feed(decoder: &mut Decoder, bytes: &[u8]) -> Vec<Press> {
        bytes.iter().filter_map(|&byte| decoder.feed(byte)).collect()
    }

    #[test]
    fn a_stray_sequence_is_dropped_and_the_next_key_is_not() {
        let strays: [&[u8]; 14] = [
            b"\x1b[1;5A",
            b"\x1bOq",
            b"\x1bO5D",
            b"\x1ba",
            b"\x1b[[A",
            b"\x1b[Mqws",
            b"\x1b[<0;4;5M",
            b"\x1b[200~",
            b"\x1b[2$",
            b"\x1b[?1;2$y",
            b"\x1b]11;rgb:aaaa/dddd/0000\x1b\\",
            b"\xff\xe2\x82",
            b"\x9b1;5D",
            b"\x1b\xc3\xa9",
        ];
        for stray in strays {
            let presses = feed(&mut Decoder::default(), &[stray, b"d"].concat());
            assert_eq!(presses, [Press::Char('d')], "{stray:?}");
        }
    }

    #[test]
    fn both_kinds_of_arrow_and_capitals_are_known() {
        let presses = feed(&mut Decoder::default(), "\x1b[A\x1bODWÉ".as_bytes());
        let arrows = [Direction::Up, Direction::Left].map(Press::Arrow);
        assert_eq!(presses, [arrows, [Press::Char('w'), Press::Char('é')]].concat());
    }

    #[test]
    fn an_arrow_split_by_a_slow_link_is_not_read_as_a_letter() {
        let mut decoder = Decoder::default();
        assert_eq!((decoder.feed(ESC), decoder.time_out()), (None, Some(Press::Escape)));
        assert_eq!(feed(&mut decoder, b"[A"), [Press::Arrow(Direction::Up)]);
        assert_eq!((decoder.feed(ESC), decoder.time_out()), (None, Some(Press::Escape)));
        assert_eq!(feed(&mut decoder, b"a"), [Press::Char('a')]);
    }
}
