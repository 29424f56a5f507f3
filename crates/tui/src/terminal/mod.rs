//! The terminal: it shows frames and yields events. Nothing else touches pancurses.

pub(crate) mod clipboard;
mod curses;
mod decoder;
mod paste;
mod sequences;
mod signals;
mod sys;
mod tty;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use self::curses::Curses;
use self::decoder::Decoder;
use self::signals::Signals;
pub use self::tty::{Tty, Unusable};
use crate::frame::{Frame, Viewport};
use crate::input::{Event, Press};
use crate::job::Waker;

const CTRL_C: Press = Press::Char('\x03');
const CTRL_L: Press = Press::Char('\x0c');
const CTRL_Z: Press = Press::Char('\x1a');
const CTRL_BACKSLASH: Press = Press::Char('\x1c');

const SIGNAL_DELAY: Duration = Duration::from_millis(200);

/// The program must end now: Ctrl-C, a signal, or a terminal that went away.
#[derive(Debug)]
pub(crate) struct Closed;

pub(crate) struct Terminal {
    curses: Curses,
    keyboard: File,
    signals: Signals,
    decoder: Decoder,
    silent_since: Instant,
    /// When [`Terminal::now`] was zero, moved on by every suspension.
    origin: Instant,
}

impl Terminal {
    pub(crate) fn open(tty: Tty) -> io::Result<Terminal> {
        // A job that was started in the background stops here, while `kill` can still end it.
        _ = rustix::termios::tcdrain(&tty.keyboard);
        let signals = Signals::register()?;
        let curses = Curses::open(&tty)?;
        restore_on_panic();
        Ok(Terminal {
            curses,
            keyboard: tty.keyboard,
            signals,
            decoder: Decoder::default(),
            silent_since: Instant::now(),
            origin: Instant::now(),
        })
    }

    /// A clock that stands still while the program is suspended.
    pub(crate) fn now(&self) -> Duration {
        self.origin.elapsed()
    }

    pub(crate) fn viewport(&self) -> Viewport {
        self.curses.viewport
    }

    pub(crate) fn waker(&self) -> Waker {
        self.signals.waker.clone()
    }

    pub(crate) fn show(&mut self, frame: Frame) {
        self.curses.show(frame);
    }

    /// Takes effect with the next frame.
    pub(crate) fn use_mouse(&mut self, is_used: bool) {
        self.curses.use_mouse(is_used);
    }

    /// Whether events have been read and not yet taken.
    pub(crate) fn has_events(&self) -> bool {
        !self.decoder.events.is_empty()
    }

    /// The next event; `None` when `timeout` passes or anything else calls for a new frame.
    pub(crate) fn next_event(
        &mut self,
        timeout: Option<Duration>,
    ) -> Result<Option<Event>, Closed> {
        if !self.has_events() {
            self.wait(timeout)?;
        }
        let event = self.decoder.events.pop_front();
        let Some(Event::Key(key)) = event else { return Ok(event) };
        match key.press {
            CTRL_C | CTRL_BACKSLASH => return Err(Closed),
            CTRL_Z => self.suspend()?,
            CTRL_L => self.curses.start_afresh(),
            _ => return Ok(event),
        }
        Ok(None)
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Result<(), Closed> {
        let began = Instant::now();
        let deadline = self.decoder.patience().map(|patience| self.silent_since + patience);
        let patience = deadline.map(|deadline| deadline.saturating_duration_since(began));
        let timeout = [timeout, patience].into_iter().flatten().min();
        let [has_keys, was_woken] =
            sys::wait_for_input([self.keyboard.as_fd(), self.signals.socket()], timeout);
        if was_woken {
            self.signals.clear_wakes();
        }
        if self.signals.quit.take() {
            return Err(Closed);
        }
        if self.signals.resized.take() {
            // Even a window that is back at its old size has lost what did not fit meanwhile.
            self.curses.start_afresh();
        }
        if self.signals.continued.take() {
            // SIGSTOP cannot be caught, and the shell has had the terminal meanwhile.
            self.wait_for_foreground(began)?;
            curses::take_back();
            self.curses.start_afresh();
        } else if self.signals.suspend.take() {
            self.suspend()?;
        } else if has_keys {
            self.read_keys()?;
        } else if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            self.decoder.time_out();
            self.silent_since = Instant::now();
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
        self.decoder.take(&bytes[..length], self.silent_since.elapsed());
        self.silent_since = Instant::now();
        Ok(())
    }

    fn suspend(&mut self) -> Result<(), Closed> {
        let began = Instant::now();
        curses::give_back();
        sys::suspend_job();
        self.wait_for_foreground(began)?;
        self.curses.start_afresh();
        Ok(())
    }

    /// `kill %1` and `bg` wake a stopped job in the background. To touch the terminal from there
    /// would stop it again, in a call that no signal ends.
    fn wait_for_foreground(&mut self, stopped: Instant) -> Result<(), Closed> {
        let mut is_quitting = self.signals.quit.take();
        while !is_quitting && self.is_in_background() {
            // The signal that came with the waking may be on its way to another thread.
            thread::sleep(SIGNAL_DELAY);
            is_quitting = self.signals.quit.take();
            if !is_quitting && self.is_in_background() {
                sys::suspend_job();
            }
        }
        self.signals.continued.take();
        self.origin += stopped.elapsed();
        if is_quitting { Err(Closed) } else { Ok(()) }
    }

    fn is_in_background(&self) -> bool {
        let foreground = rustix::termios::tcgetpgrp(&self.keyboard);
        foreground.is_ok_and(|group| group != rustix::process::getpgrp())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.is_in_background() {
            sys::allow_background_output();
        }
    }
}

/// A drop guard alone would come too late: the message would be printed and then erased.
fn restore_on_panic() {
    let report = panic::take_hook();
    let screen_thread = thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        curses::give_back();
        report(panic);
        if thread::current().id() != screen_thread {
            process::exit(101);
        }
    }));
}

#[cfg(test)]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    use twenty48_present::Theme;

    use super::*;

    /// The test runs itself again inside a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const INSIDE: &str = "TWENTY48_TEST_PANIC";
        if std::env::var_os(INSIDE).is_some() {
            let mut terminal = Terminal::open(Tty::find().unwrap()).unwrap();
            terminal.show(Frame::new(terminal.viewport(), Theme::TILES));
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
