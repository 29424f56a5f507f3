//! Finding out whether there is a terminal to draw on, before anything is touched.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;

use twenty48_present::{cause, quoted};

use super::sys;

/// Why the screen cannot open.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unusable {
    /// Input or output is a pipe or a file.
    #[error("this needs a terminal, but standard {0} is not one")]
    NoTerminal(&'static str),
    /// `$TERM` is unset, unknown, or too simple.
    #[error("{0}; try TERM=xterm-256color")]
    Term(String),
    /// The system refused.
    #[error("cannot set up the terminal: {}", cause(.0))]
    Io(#[from] io::Error),
}

/// A terminal that was found usable.
#[derive(Debug)]
pub struct Tty {
    pub(super) keyboard: File,
}

impl Tty {
    /// The terminal on standard input and output.
    pub fn find() -> Result<Tty, Unusable> {
        Tty::check(io::stdin().as_fd().try_clone_to_owned()?.into())
    }

    /// The terminal on standard output, for when standard input carries a replay.
    pub fn find_beside_pipe() -> Result<Tty, Unusable> {
        Tty::check(File::open("/dev/tty").map_err(|_| Unusable::NoTerminal("input"))?)
    }

    fn check(keyboard: File) -> Result<Tty, Unusable> {
        let term = std::env::var_os("TERM").unwrap_or_default();
        if !keyboard.is_terminal() {
            Err(Unusable::NoTerminal("input"))
        } else if !io::stdout().is_terminal() {
            Err(Unusable::NoTerminal("output"))
        } else if term.is_empty() {
            Err(Unusable::Term("TERM is not set".into()))
        } else if !sys::terminal_is_usable() {
            let term = quoted(&term.to_string_lossy());
            Err(Unusable::Term(format!("TERM={term} is unknown here, or cannot move the cursor")))
        } else {
            Ok(Tty { keyboard })
        }
    }
}
