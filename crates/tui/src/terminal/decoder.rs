//! From the terminal's bytes to events.
//!
//! ncurses' own decoding lets unknown sequences leak as letters, and `A`, `D`, `q` and `w` are
//! among them. This one drops whatever it does not know, whole, and however slowly it comes.

use std::collections::VecDeque;
use std::time::Duration;

use super::paste::Paste;
use super::sequences;
use crate::input::{Event, Keyboard, Keystroke, Press, lower_case};

const ESC: u8 = 0x1B;
const BEL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
/// After this much silence an escape is the Esc key, and no beginning of a sequence.
const SILENCE: Duration = Duration::from_millis(250);
/// A key with Alt comes all at once, so an escape that is followed by this much silence was none.
const BETWEEN_KEYS: Duration = Duration::from_millis(20);
/// After this much more than [`SILENCE`], the end of a paste is taken to be lost.
const LOST_PASTE: Duration = Duration::from_secs(5);
/// No sequence that means anything here has longer parameters.
const LONGEST_PARAMETERS: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ground,
    /// After one escape or two. Some terminals put a second before a sequence when Alt is held.
    Escape {
        is_double: bool,
    },
    /// Esc has been reported, but the tail of a sequence may yet come.
    LateEscape,
    /// After `ESC [`, or else `ESC O`. It waits for ever: on a timeout, the end would be a letter.
    Sequence {
        is_csi: bool,
        is_wanted: bool,
    },
    /// A terminal's reply, which runs to BEL or `ESC \`.
    Reply,
    /// Among the three bytes that follow `ESC [ M`.
    MouseReport {
        is_wanted: bool,
    },
    /// After `ESC [ [`, on the Linux console.
    FunctionKey,
    /// Inside a character, which is not wanted if Alt was held.
    Utf8 {
        is_wanted: bool,
    },
    Paste {
        has_stalled: bool,
    },
}

#[derive(Default)]
pub(super) struct Decoder {
    pub(super) events: VecDeque<Event>,
    state: State,
    held: Vec<u8>,
    paste: Paste,
    keyboard: Keyboard,
}

impl Decoder {
    /// After how much silence [`Decoder::time_out`] is due.
    pub(super) fn patience(&self) -> Option<Duration> {
        match self.state {
            State::Escape { .. } | State::Reply | State::Paste { has_stalled: false } => {
                Some(SILENCE)
            }
            State::Paste { has_stalled: true } => Some(LOST_PASTE),
            _ => None,
        }
    }

    pub(super) fn time_out(&mut self) {
        match self.state {
            State::Escape { is_double } => {
                if is_double {
                    self.report(Press::Escape);
                }
                self.report(Press::Escape);
                self.enter(State::LateEscape);
            }
            State::Paste { has_stalled: false } => self.enter(State::Paste { has_stalled: true }),
            State::Paste { has_stalled: true } | State::Reply => self.enter(State::Ground),
            _ => {}
        }
    }

    /// Takes the bytes of one read, which came after so much silence.
    pub(super) fn take(&mut self, bytes: &[u8], silence: Duration) {
        let is_a_new_key = bytes.first().is_some_and(|byte| !b"[O]P_^X".contains(byte));
        if matches!(self.state, State::Escape { .. }) && is_a_new_key && silence >= BETWEEN_KEYS {
            self.time_out();
        }
        for &byte in bytes {
            self.feed(byte);
        }
    }

    fn feed(&mut self, byte: u8) {
        match (self.state, byte) {
            // After a pause this comes from the player, who must always have a way out.
            (State::Paste { has_stalled: true }, CTRL_C) => self.plain(byte),
            (State::Paste { .. }, _) => self.pasted(byte),
            (State::Escape { is_double }, _) => self.after_escape(byte, is_double),
            (_, ESC) => self.enter(State::Escape { is_double: false }),
            (State::Reply, BEL) => self.enter(State::Ground),
            // A column that such a report cannot hold comes as zero.
            (State::MouseReport { is_wanted }, 0 | 0x20..) => self.mouse_report(byte, is_wanted),
            (_, ..0x20) => self.plain(byte),
            (State::LateEscape, b'[' | b'O') => {
                self.enter(State::Sequence { is_csi: byte == b'[', is_wanted: false });
            }
            (State::Sequence { is_csi, is_wanted }, _) => self.sequence(byte, is_csi, is_wanted),
            (State::Reply, _) => {}
            (State::FunctionKey, _) => self.enter(State::Ground),
            (State::Utf8 { is_wanted }, 0x80..0xC0) => self.character(byte, is_wanted),
            _ => self.plain(byte),
        }
    }

    fn plain(&mut self, byte: u8) {
        self.enter(State::Ground);
        match byte {
            b'\r' | b'\n' => self.report(Press::Enter),
            0x08 | 0x7F => self.report(Press::Backspace),
            ..0x80 => self.report_character(byte.into()),
            0x9B | 0x8F => self.enter(State::Sequence { is_csi: byte == 0x9B, is_wanted: true }),
            0xC2.. => self.begin_character(byte, true),
            _ => {}
        }
    }

    fn after_escape(&mut self, byte: u8, is_double: bool) {
        if let b'[' | b'O' = byte {
            return self.enter(State::Sequence { is_csi: byte == b'[', is_wanted: !is_double });
        }
        if is_double {
            self.report(Press::Escape);
        }
        match byte {
            ESC => self.enter(State::Escape { is_double: true }),
            ..0x20 => self.plain(byte),
            b']' | b'P' | b'_' | b'^' | b'X' => self.enter(State::Reply),
            0xC2.. => self.begin_character(byte, false),
            // A key with Alt.
            _ => self.enter(State::Ground),
        }
    }

    fn begin_character(&mut self, byte: u8, is_wanted: bool) {
        self.enter(State::Utf8 { is_wanted });
        self.held.push(byte);
    }

    fn character(&mut self, byte: u8, is_wanted: bool) {
        self.held.push(byte);
        if self.held.len() < self.held[0].leading_ones() as usize {
            return;
        }
        if is_wanted
            && let Ok(text) = std::str::from_utf8(&self.held)
            && let Some(c) = text.chars().next()
        {
            self.report_character(c);
        }
        self.enter(State::Ground);
    }

    fn sequence(&mut self, byte: u8, is_csi: bool, is_wanted: bool) {
        // rxvt ends shifted keys with `$`, which elsewhere stands inside a sequence.
        let is_final = byte >= 0x40 || byte == b'$' && self.held.iter().all(u8::is_ascii_digit);
        if !is_final {
            self.held.truncate(LONGEST_PARAMETERS);
            self.held.push(byte);
            return;
        }
        let next = match (is_csi, &self.held[..], byte) {
            (true, b"", b'M') => State::MouseReport { is_wanted },
            (true, b"", b'[') => State::FunctionKey,
            // Wanted or not, what follows is no keys.
            (true, b"200", b'~') => {
                self.paste = Paste::default();
                State::Paste { has_stalled: false }
            }
            (_, parameters, _) => {
                if is_wanted {
                    self.events.extend(sequences::event(is_csi, parameters, byte));
                }
                State::Ground
            }
        };
        self.enter(next);
    }

    fn mouse_report(&mut self, byte: u8, is_wanted: bool) {
        self.held.push(byte);
        if let Ok(report) = self.held[..].try_into() {
            self.events.extend(sequences::old_mouse_report(report).filter(|_| is_wanted));
            self.enter(State::Ground);
        }
    }

    fn pasted(&mut self, byte: u8) {
        self.state = State::Paste { has_stalled: false };
        if let Some(event) = self.paste.feed(byte) {
            self.events.push_back(event);
            self.enter(State::Ground);
        }
    }

    fn report(&mut self, press: Press) {
        self.events.push_back(Event::Key(press.into()));
    }

    fn report_character(&mut self, typed: char) {
        let small = lower_case(typed);
        self.events.push_back(Event::Key(Keystroke {
            press: Press::Char(small),
            us_twin: self.keyboard.us_twin(small).map(Press::Char),
            capital: (typed != small).then_some(typed),
        }));
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.held.clear();
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::Direction::{Down, Left, Right, Up};

    use super::*;
    use crate::input::{Button, LONGEST_PASTE, Pointer};

    const D: Press = Press::Char('d');

    /// The events of these pieces, with `pause` of silence after each.
    fn decode(pieces: &[&[u8]], pause: Duration) -> Vec<Event> {
        let mut decoder = Decoder::default();
        for piece in pieces {
            decoder.take(piece, pause);
            let mut left = pause;
            while let Some(patience) = decoder.patience()
                && patience <= left
            {
                left -= patience;
                decoder.time_out();
            }
        }
        decoder.events.into()
    }

    fn keys(presses: &[Press]) -> Vec<Event> {
        presses.iter().map(|&press| Event::Key(press.into())).collect()
    }

    fn millis(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn a_stray_sequence_is_dropped_and_the_next_key_is_not() {
        let strays: [&[u8]; 17] = [
            b"\x1b[1;5A",
            b"\x1bOq",
            b"\x1bO5D",
            b"\x1bOa",
            b"\x1ba",
            b"\x1b\x1b[C",
            b"\x1b[[A",
            b"\x1b[M!ws",
            b"\x1b[M \0s",
            b"\x1b[<2;4;5M",
            b"\x1b[201~",
            b"\x1b[2$",
            b"\x1b[?1;2$y",
            b"\x1b]11;rgb:aaaa/dddd/0000\x1b\\",
            b"\xff\xe2\x82",
            b"\x9b1;5D",
            b"\x1b\xc3\xa9",
        ];
        for stray in strays {
            assert_eq!(decode(&[stray, b"d"], Duration::ZERO), keys(&[D]), "{stray:?}");
        }
    }

    #[test]
    fn every_kind_of_arrow_and_capitals_are_known() {
        let events = decode(&["\x1b[A\x1bOD\x1b[1;2B\x1b[cWÉ".as_bytes()], Duration::ZERO);
        let [up, left, down, right] = [Up, Left, Down, Right].map(Press::Arrow);
        assert_eq!(events[..4], keys(&[up, left, down, right]));
        let capital = |small, capital| {
            Event::Key(Keystroke { capital: Some(capital), ..Press::Char(small).into() })
        };
        assert_eq!(events[4..], [capital('w', 'W'), capital('é', 'É')]);
    }

    #[test]
    fn a_split_sequence_is_its_key_or_nothing() {
        let sequences: [&[u8]; 9] = [
            b"\x1b[D",
            b"\x1bOA",
            b"\x1b[1;2D",
            b"\x1b[1;5A",
            b"\x1b[6~",
            b"\x1b[[A",
            b"\x1b[M ws",
            b"\x1b[<0;4;8M",
            "ц".as_bytes(),
        ];
        for sequence in sequences {
            let whole = decode(&[sequence, b"d"], Duration::ZERO);
            for cut in 1..sequence.len() {
                let (head, tail) = sequence.split_at(cut);
                assert_eq!(decode(&[head, tail, b"d"], millis(240)), whole, "{head:?}");
                // An escape that stood alone for so long was the Esc key.
                let late = if head == [ESC] { keys(&[Press::Escape, D]) } else { whole.clone() };
                assert_eq!(decode(&[head, tail, b"d"], millis(60_000)), late, "{head:?}");
            }
        }
        let byte_by_byte = decode(&[b"\x1b", b"[", b"D", b"d"], millis(700));
        assert_eq!(byte_by_byte, keys(&[Press::Escape, D]));
    }

    #[test]
    fn each_press_of_esc_counts_once_silence_follows() {
        assert_eq!(decode(&[b"\x1b"], millis(240)), []);
        for count in 1..=4 {
            let events = decode(&[&vec![ESC; count], b"d"], millis(250));
            assert_eq!(events, keys(&[vec![Press::Escape; count], vec![D]].concat()));
        }
    }

    #[test]
    fn esc_and_a_key_soon_after_it_both_count_unless_they_came_together() {
        for (key, press) in [(&b"\x1b[B"[..], Press::Arrow(Down)), (b"d", D), (b"\r", Press::Enter)]
        {
            assert_eq!(decode(&[b"\x1b", key], millis(50)), keys(&[Press::Escape, press]));
        }
        assert_eq!(decode(&[b"\x1b", b"\x1b[B", b"\x1b", b"d"], millis(1)), []);
    }

    #[test]
    fn the_wheel_is_no_arrow_in_either_kind_of_report() {
        let events = decode(&[b"\x1b[<64;120;45M\x1b[<81;1;1M\x1b[M`ws\x1b[<66;1;1M"], millis(0));
        assert_eq!(events, [Up, Down, Up].map(Event::Wheel));
    }

    #[test]
    fn the_left_button_goes_down_moves_and_comes_up_in_either_kind_of_report() {
        let expected = [(Button::Pressed, 3), (Button::Moved, 9), (Button::Released, 9)]
            .map(|(button, x)| Event::Pointer(Pointer { button, x, y: 4 }));
        for reports in ["\x1b[<0;4;5M\x1b[<32;10;5M\x1b[<0;10;5m", "\x1b[M $%\x1b[M@*%\x1b[M#*%"] {
            assert_eq!(decode(&[reports.as_bytes()], millis(0)), expected);
        }
    }

    #[test]
    fn a_paste_is_one_event_wherever_it_is_cut_and_whatever_it_holds() {
        let bytes = b"\x1b[200~was\x1b[A\x1b[20\x1b\x1aq\r\nd\rs\x1b[201~";
        let text = "was\x1b[A\x1b[20\x1b\x1aq\nd\ns";
        for cut in 0..bytes.len() {
            let (head, tail) = bytes.split_at(cut);
            let mut events = decode(&[head, tail, b"d"], millis(2000));
            events.retain(|event| *event != Event::Key(Press::Escape.into()) || cut != 1);
            assert_eq!(events, [Event::Paste(Some(text.into())), Event::Key(D.into())], "{cut}");
        }
    }

    #[test]
    fn a_paste_that_never_ends_does_not_hold_the_keyboard() {
        assert_eq!(decode(&[b"\x1b[200~wa\x03sd", b"d"], millis(6000)), keys(&[D]));
        assert_eq!(decode(&[b"\x1b[200~wasd", b"\x03"], millis(300)), keys(&[Press::Char('\x03')]));
    }

    #[test]
    fn an_overlong_paste_is_refused_and_still_no_keys() {
        let events =
            decode(&[b"\x1b[200~", &vec![b'w'; LONGEST_PASTE + 1], b"\x1b[201~d"], millis(0));
        assert_eq!(events, [Event::Paste(None), Event::Key(D.into())]);
    }
}
