//! The window of ncurses: taking the terminal, showing frames, and giving it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use pancurses::{A_BOLD, A_NORMAL, A_REVERSE, COLOR_PAIR, Window, chtype};

use super::sys;
use super::tty::{self, Tty};
use crate::frame::{Character, Depth, Frame, Rect, Style, Viewport};

/// Asks the terminal to bracket pastes.
const PASTES_ON: &str = "\x1b[?2004h";
const PASTES_OFF: &str = "\x1b[?2004l";

/// Asks for clicks, then for drags, which not every terminal knows, and for both in decimals.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

/// A terminal that reports no mouse may turn the wheel into arrows, which would move tiles.
/// Those that cannot save and restore that mode have it on as a rule.
const WHEEL_ARROWS_OFF: &str = "\x1b[?1007s\x1b[?1007l";
const WHEEL_ARROWS_BACK: &str = "\x1b[?1007h\x1b[?1007r";

/// For our symbols that the Linux console's own font or Debian's fonts for it lack.
const CONSOLE_STAND_INS: [(&str, char); 15] = [
    ("▁▂", '_'),
    ("▃▄▅", '▒'),
    ("▆▇", '█'),
    ("✓", '+'),
    ("✗", 'x'),
    ("●", '•'),
    ("◂", '<'),
    ("▸", '>'),
    ("–", '-'),
    ("━", '═'),
    ("┊", '│'),
    ("╭", '┌'),
    ("╮", '┐'),
    ("╰", '└'),
    ("╯", '┘'),
];

/// Not in [`Curses`], since a panic gives the terminal back without that.
static HAS_CHANGED_THE_WHEEL: AtomicBool = AtomicBool::new(false);

pub(super) struct Curses {
    window: Window,
    pub(super) viewport: Viewport,
    /// The colours of pair 1, 2, ..., set up as they are first used.
    pairs: Vec<(Option<u8>, Option<u8>)>,
    /// What the window holds; `None` when the next frame must send everything.
    shown: Option<Frame>,
    uses_mouse: bool,
    is_linux_console: bool,
}

impl Curses {
    pub(super) fn open(tty: &Tty) -> io::Result<Curses> {
        let unicode = sys::adopt_character_set();
        sys::start_curses(&tty.kind)?;
        // Until it has once been left and entered again, ncurses flushes after every move of the
        // cursor, which makes twenty writes of a frame instead of one.
        pancurses::endwin();
        pancurses::doupdate();
        // Not `cbreak`: there Ctrl-S, next to the down key, would freeze the screen.
        pancurses::raw();
        pancurses::noecho();
        pancurses::curs_set(0);
        // ncurses would otherwise leave a frame half drawn when a key is waiting.
        ncurses::typeahead(-1);
        let mut curses = Curses {
            window: pancurses::newwin(0, 0, 0, 0),
            viewport: Viewport {
                area: Rect::default(),
                depth: start_colours(tty.wants_colours),
                unicode,
            },
            pairs: Vec::new(),
            shown: None,
            uses_mouse: true,
            is_linux_console: tty::is_linux_console(),
        };
        curses.start_afresh();
        Ok(curses)
    }

    /// For when the terminal is not as we left it: measures it, and has the next frame send all.
    pub(super) fn start_afresh(&mut self) {
        if ncurses::isendwin() {
            // On its return ncurses takes a size of its own finding, which ours must follow.
            pancurses::doupdate();
        }
        // Asking the terminal itself also overrules an exported LINES and COLUMNS.
        if let Ok(size) = rustix::termios::tcgetwinsize(io::stdout())
            && size.ws_row > 0
            && size.ws_col > 0
        {
            pancurses::resize_term(size.ws_row.into(), size.ws_col.into());
        }
        let (height, width) = self.window.get_max_yx();
        self.viewport.area = Rect { x: 0, y: 0, width, height };
        self.shown = None;
    }

    pub(super) fn use_mouse(&mut self, is_used: bool) {
        if self.uses_mouse != is_used {
            self.uses_mouse = is_used;
            self.shown = None;
        }
    }

    fn ask_for_reports(&self) {
        send(&[PASTES_ON, if self.uses_mouse { MOUSE_ON } else { MOUSE_OFF }].concat());
        if !self.uses_mouse && !HAS_CHANGED_THE_WHEEL.swap(true, Ordering::Relaxed) {
            send(WHEEL_ARROWS_OFF);
        }
    }

    pub(super) fn show(&mut self, frame: Frame) {
        // The pairs of one theme are of no use to the next, and there are only 255.
        if self.shown.take_if(|shown| shown.theme() != frame.theme()).is_some() {
            self.pairs.clear();
        }
        let mut shown = self.shown.take();
        if shown.is_none() {
            self.ask_for_reports();
            self.window.clearok(true);
        }
        // ncurses may measure such text differently, and then its cells are not the frame's.
        shown.take_if(|shown| shown.has_uneven_text() || frame.has_uneven_text());
        let before = shown.unwrap_or_else(|| {
            self.window.erase();
            Frame::erased(self.viewport)
        });
        for (y, (row, old_row)) in (0..).zip(frame.rows().zip(before.rows())) {
            if row != old_row {
                self.write_changes(y, row, old_row);
            }
        }
        self.window.refresh();
        self.shown = Some(frame);
    }

    /// Writes the runs of one style that have changed.
    fn write_changes(&mut self, y: i32, row: &[Character], old_row: &[Character]) {
        let mut x = 0;
        for run in row.chunk_by(|cell, next| cell.style == next.style) {
            if run != &old_row[x..x + run.len()] {
                let mut text: String = run.iter().map(|cell| cell.glyph.as_str()).collect();
                if self.is_linux_console {
                    text = text.chars().map(on_the_console).collect();
                }
                let attributes = self.attributes(run[0].style);
                self.window.attrset(attributes);
                self.window.mvaddstr(y, x as i32, text);
            }
            x += run.len();
        }
    }

    fn attributes(&mut self, style: Style) -> chtype {
        let bold = if style.bold { A_BOLD } else { A_NORMAL };
        let reverse = if style.reverse { A_REVERSE } else { A_NORMAL };
        bold | reverse | self.pair(style)
    }

    fn pair(&mut self, Style { ink, paper, .. }: Style) -> chtype {
        if ink.is_none() && paper.is_none() {
            return A_NORMAL;
        }
        if let Some(index) = self.pairs.iter().position(|&pair| pair == (ink, paper)) {
            return COLOR_PAIR(index as chtype + 1);
        }
        let number = self.pairs.len() + 1;
        // Past 255, pair numbers wrap around silently.
        if number >= pancurses::COLOR_PAIRS().min(256) as usize {
            return A_NORMAL;
        }
        self.pairs.push((ink, paper));
        pancurses::init_pair(number as i16, ink.map_or(-1, i16::from), paper.map_or(-1, i16::from));
        COLOR_PAIR(number as chtype)
    }
}

impl Drop for Curses {
    fn drop(&mut self) {
        give_back();
    }
}

/// Leaves the terminal as it was found. [`Curses::start_afresh`] takes it again.
pub(super) fn give_back() {
    if !ncurses::isendwin() {
        send(&[MOUSE_OFF, PASTES_OFF].concat());
        if HAS_CHANGED_THE_WHEEL.swap(false, Ordering::Relaxed) {
            send(WHEEL_ARROWS_BACK);
        }
        // This fails after a hang-up, when there is nothing left to restore.
        pancurses::endwin();
    }
}

/// Sets our modes again, after a shell has had the terminal without our knowing.
pub(super) fn take_back() {
    pancurses::reset_prog_mode();
}

fn on_the_console(c: char) -> char {
    let entry = CONSOLE_STAND_INS.iter().find(|(symbols, _)| symbols.contains(c));
    entry.map_or(c, |&(_, stand_in)| stand_in)
}

fn start_colours(wants_colours: bool) -> Depth {
    let has_colours = wants_colours
        && pancurses::has_colors()
        && pancurses::start_color() == pancurses::OK
        && pancurses::use_default_colors() == pancurses::OK;
    match pancurses::COLORS() {
        // Exactly 256: a terminal with more reads an index as red, green and blue.
        256 if has_colours => Depth::Rich,
        8.. if has_colours => Depth::Basic,
        _ => Depth::Mono,
    }
}

/// A terminal that has gone away is noticed when it is read.
pub(super) fn send(sequences: &str) {
    let mut out = io::stdout();
    _ = out.write_all(sequences.as_bytes()).and_then(|()| out.flush());
}
