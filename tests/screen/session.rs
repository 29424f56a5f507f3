//! A program in a pseudo-terminal: type to it, and wait for what its screen shows.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::common::{BINARY, Home, emulator};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";

pub(crate) struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    first_modes: String,
    /// Every byte that the program has written.
    pub(crate) written: Vec<u8>,
}

/// A shell line in which `twenty48` is the binary under test.
pub(crate) fn shell_command(home: &Home, line: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", &line.replace("twenty48 ", "\"$GAME\" ")]);
    command.env_clear();
    home.environment().into_iter().for_each(|(name, value)| command.env(name, value));
    command.env("GAME", BINARY);
    // vt100 reads this terminal's sequences faithfully.
    command.env("TERM", "screen-256color");
    command.env("LANG", "C.UTF-8");
    command.cwd(home.path(""));
    command
}

impl Session {
    pub(crate) fn start(home: &Home, args: &str) -> Session {
        Session::shell(home, &format!("exec twenty48 {args}"))
    }

    /// Starts a game and waits for its board.
    pub(crate) fn playing(home: &Home, args: &str) -> Session {
        let mut session = Session::start(home, args);
        session.expect("q quit");
        session
    }

    pub(crate) fn shell(home: &Home, line: &str) -> Session {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(shell_command(home, line)).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            // Linux can report the end just before the last bytes of a program that has exited.
            for _ in 0..2 {
                while let Ok(length @ 1..) = reader.read(&mut bytes) {
                    _ = sender.send(bytes[..length].to_vec());
                }
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        let parser = emulator(80, 24);
        Session {
            child,
            master: pty.master,
            keyboard,
            output,
            parser,
            first_modes,
            written: Vec::new(),
        }
    }

    pub(crate) fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Session {
        self.keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Waits for a word, and clicks on it.
    #[track_caller]
    pub(crate) fn click(&mut self, word: &str) -> &mut Session {
        self.expect_that(word, |screen| place_of(screen, word).is_some());
        let (row, column) = place_of(self.screen(), word).unwrap();
        let place = format!("{};{}", column + 1, row + 1);
        self.send(format!("\x1b[<0;{place}M\x1b[<0;{place}m"))
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Session {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        self
    }

    pub(crate) fn pid(&self) -> String {
        self.child.process_id().unwrap().to_string()
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Session {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.pid())])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Waits for these words in this order, with any space between and without the new tile's mark.
    #[track_caller]
    pub(crate) fn expect(&mut self, words: &str) -> &mut Session {
        self.expect_that(words, |screen| text(screen).contains(words))
    }

    #[track_caller]
    pub(crate) fn expect_that(
        &mut self,
        what: &str,
        holds: impl Fn(&vt100::Screen) -> bool,
    ) -> &mut Session {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.screen()) {
            assert!(self.take_output(deadline), "no {what:?} on:\n{}", self.screen().contents());
        }
        self
    }

    #[track_caller]
    pub(crate) fn expect_output_beyond(&mut self, length: usize) {
        while self.written.len() <= length {
            assert!(self.take_output(Instant::now() + PATIENCE), "{}", self.screen().contents());
        }
    }

    /// Waits for the program's end, and returns its exit code.
    #[track_caller]
    pub(crate) fn end(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.take_output(deadline) {}
        assert!(Instant::now() < deadline, "still running:\n{}", self.screen().contents());
        self.child.wait().unwrap().exit_code()
    }

    /// Waits for an end with this exit code, and with the terminal as it was.
    #[track_caller]
    pub(crate) fn end_with(&mut self, code: u32) -> &mut Session {
        assert_eq!(self.end(), code, "{}", self.screen().contents());
        self.assert_restored()
    }

    #[track_caller]
    pub(crate) fn assert_restored(&mut self) -> &mut Session {
        let last_bytes = self.written[self.written.len().saturating_sub(200)..].escape_ascii();
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor(), "{last_bytes}");
        assert!(!self.screen().bracketed_paste());
        assert_eq!(self.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.first_modes);
        self
    }

    fn take_output(&mut self, deadline: Instant) -> bool {
        let left = deadline.checked_duration_since(Instant::now());
        let Some(bytes) = left.and_then(|left| self.output.recv_timeout(left).ok()) else {
            return false;
        };
        self.parser.process(&bytes);
        self.written.extend(bytes);
        true
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            _ = self.child.kill();
        }
    }
}

pub(crate) fn text(screen: &vt100::Screen) -> String {
    let rows: Vec<_> = screen.rows(0, u16::MAX).collect();
    rows.join(" ").replace(['•', '*', '▀'], " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The cell in which `word` begins.
pub(crate) fn cell_of<'a>(screen: &'a vt100::Screen, word: &str) -> Option<&'a vt100::Cell> {
    let (row, column) = place_of(screen, word)?;
    screen.cell(row, column)
}

fn place_of(screen: &vt100::Screen, word: &str) -> Option<(u16, u16)> {
    let mut rows = (0..).zip(screen.rows(0, u16::MAX));
    rows.find_map(|(row, line)| Some((row, line[..line.find(word)?].chars().count() as u16)))
}
