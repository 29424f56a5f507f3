//! The terminal's life cycle: taking it, waiting for keys, and giving it back as it was.

mod decoder;
mod signals;
mod sys;
mod tty;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use rustix::event::{PollFd, PollFlags, poll};

use self::decoder::Decoder;
pub(crate) use self::decoder::Press;
use self::signals::Signals;
pub(crate) use self::signals::Waker;
pub use self::tty::{Tty, Unusable};
use crate::canvas::Canvas;

const CTRL_C: Press = Press::Char('\x03');
const CTRL_L: Press = Press::Char('\x0c');
const CTRL_Z: Press = Press::Char('\x1a');
const CTRL_BACKSLASH: Press = Press::Char('\x1c');

/// The program must end now: Ctrl-C, a signal, or a terminal that went away.
#[derive(Debug)]
pub(crate) struct Closed;

pub(crate) struct Terminal {
    canvas: Canvas,
    keyboard: File,
    signals: Signals,
    decoder: Decoder,
    last_byte: Instant,
    presses: VecDeque<Press>,
    /// When [`Terminal::now`] was zero, moved on by every suspension.
    origin: Instant,
}

impl Terminal {
    pub(crate) fn open(tty: Tty, colour: bool) -> io::Result<Terminal> {
        let signals = Signals::register()?;
        restore_on_panic();
        let window = pancurses::initscr();
        // Not `cbreak`: there Ctrl-S, next to the down key, would freeze the screen.
        pancurses::raw();
        pancurses::noecho();
        pancurses::curs_set(0);
        // ncurses would otherwise leave a frame half drawn when a key is waiting.
        ncurses::typeahead(-1);
        Ok(Terminal {
            canvas: Canvas::new(window, colour, sys::locale_is_utf8()),
            keyboard: tty.keyboard,
            signals,
            decoder: Decoder::default(),
            last_byte: Instant::now(),
            presses: VecDeque::new(),
            origin: Instant::now(),
        })
    }

    /// A clock that stands still while the program is suspended.
    pub(crate) fn now(&self) -> Duration {
        self.origin.elapsed()
    }

    pub(crate) fn waker(&self) -> Waker {
        self.signals.waker.clone()
    }

    /// Draws one frame, unless keys are waiting: a fast player sees where they all lead instead.
    pub(crate) fn frame(&self, paint: impl FnOnce(&Canvas)) {
        if !self.presses.is_empty() {
            return;
        }
        // Asking the terminal itself also overrules an exported LINES and COLUMNS.
        if let Ok(size) = rustix::termios::tcgetwinsize(io::stdout()) {
            self.canvas.resize(size.ws_row.into(), size.ws_col.into());
        }
        self.canvas.frame(paint);
    }

    /// The next key; `None` when `timeout` passes or anything else calls for a new frame.
    pub(crate) fn next_press(
        &mut self,
        timeout: Option<Duration>,
    ) -> Result<Option<Press>, Closed> {
        if self.presses.is_empty() {
            self.wait(timeout)?;
        }
        match self.presses.pop_front() {
            Some(CTRL_C | CTRL_BACKSLASH) => return Err(Closed),
            Some(CTRL_Z) => self.suspend(),
            Some(CTRL_L) => self.canvas.repaint(),
            press => return Ok(press),
        }
        Ok(None)
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Result<(), Closed> {
        let began = Instant::now();
        let deadline = self.decoder.patience().map(|patience| self.last_byte + patience);
        let patience = deadline.map(|deadline| deadline.saturating_duration_since(began));
        let timeout = timeout.into_iter().chain(patience).min().and_then(|t| t.try_into().ok());
        let socket = self.signals.socket();
        let mut sources =
            [PollFd::new(&self.keyboard, PollFlags::IN), PollFd::new(&socket, PollFlags::IN)];
        // A signal interrupts the wait, and its flag is read below.
        _ = poll(&mut sources, timeout.as_ref());
        let [has_keys, was_woken] = sources.map(|source| !source.revents().is_empty());
        if was_woken {
            self.signals.clear_wakes();
        }
        if self.signals.quit.take() {
            return Err(Closed);
        }
        if self.signals.resized.take() {
            // Even a window that is back at its old size has lost what did not fit meanwhile.
            self.canvas.repaint();
        }
        if self.signals.continued.take() {
            // SIGSTOP cannot be caught, and the shell has had the terminal meanwhile.
            self.origin += began.elapsed();
            pancurses::reset_prog_mode();
            self.canvas.repaint();
        } else if self.signals.suspend.take() {
            self.suspend();
        } else if has_keys {
            self.read_keys()?;
        } else if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            self.presses.extend(self.decoder.time_out());
        }
        Ok(())
    }

    fn read_keys(&mut self) -> Result<(), Closed> {
        let mut bytes = [0; 4096];
        let length = match self.keyboard.read(&mut bytes) {
            Err(error)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) =>
            {
                0
            }
            // After a hang-up every read ends at once, for ever.
            Ok(0) | Err(_) => return Err(Closed),
            Ok(length) => length,
        };
        self.last_byte = Instant::now();
        self.presses.extend(bytes[..length].iter().filter_map(|&byte| self.decoder.feed(byte)));
        Ok(())
    }

    /// The next frame takes the terminal back.
    fn suspend(&mut self) {
        let began = Instant::now();
        pancurses::endwin();
        sys::suspend_job();
        self.signals.continued.take();
        self.origin += began.elapsed();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if !ncurses::isendwin() {
        // This fails after a hang-up, when there is nothing left to restore.
        pancurses::endwin();
    }
}

/// A drop guard alone would come too late: the message would be printed and then erased.
fn restore_on_panic() {
    let (report, screen_thread) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        if thread::current().id() != screen_thread {
            process::exit(101);
        }
    }));
}

#[cfg(test)]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again inside a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const INSIDE: &str = "TWENTY48_TEST_PANIC";
        if std::env::var_os(INSIDE).is_some() {
            let terminal = Terminal::open(Tty::find().unwrap(), true).unwrap();
            terminal.frame(|_| ());
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || format!("{:?}", pty.master.get_termios().unwrap());
        let before = modes();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores"]);
        command.env(INSIDE, "1");
        command.env("TERM", "xterm-256color");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        _ = pty.master.try_clone_reader().unwrap().read_to_string(&mut output);
        assert!(!child.wait().unwrap().success());
        let leaves_screen = output.rfind("\x1b[?1049l").unwrap();
        assert!(output[leaves_screen..].contains("on purpose"), "{output:?}");
        assert_eq!(modes(), before);
    }
}
