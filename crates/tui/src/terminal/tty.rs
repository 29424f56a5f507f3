//! Finding out whether there is a terminal to draw on, before anything is touched.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;

use twenty48_present::{cause, quoted};

use super::sys::{self, Terminfo};

/// What to play as where `$TERM` names a terminal that this machine lacks, as it often does over
/// ssh. Terminals that are newer than a machine's terminfo all understand these, and so do
/// those with direct colour.
const STAND_INS: [&str; 2] = ["xterm-256color", "xterm"];

/// Why the screen cannot open.
#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    /// Input or output is a pipe or a file.
    #[error("this needs a terminal, but standard {0} is not one")]
    NoTerminal(&'static str),
    /// `$TERM` is unset or too simple.
    #[error("{0}; try TERM=xterm-256color")]
    Term(String),
    /// The machine has a description neither of `$TERM` nor of xterm.
    #[error("TERM={0} is unknown here, and so is xterm; install the terminfo database")]
    NoTerminfo(String),
    /// The system refused.
    #[error("cannot set up the terminal: {}", cause(.0))]
    Io(#[from] io::Error),
}

/// A terminal that was found usable.
#[derive(Debug)]
pub struct Tty {
    pub(super) keyboard: File,
    /// A name that terminfo knows.
    pub(super) kind: String,
    pub(super) wants_colours: bool,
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
        if !keyboard.is_terminal() {
            return Err(Unusable::NoTerminal("input"));
        }
        if !io::stdout().is_terminal() {
            return Err(Unusable::NoTerminal("output"));
        }
        let term = std::env::var_os("TERM").unwrap_or_default();
        let wants_colours = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Ok(Tty { keyboard, kind: usable_kind(&term.to_string_lossy())?.into(), wants_colours })
    }

    /// Draws in colour in spite of `NO_COLOR`, for a user who has just asked for a theme.
    pub fn overrule_no_color(&mut self) {
        self.wants_colours = true;
    }
}

pub(super) fn is_linux_console() -> bool {
    std::env::var("TERM").is_ok_and(|term| term.starts_with("linux"))
}

fn usable_kind(term: &str) -> Result<&str, Unusable> {
    if term.is_empty() {
        return Err(Unusable::Term("TERM is not set".into()));
    }
    match sys::look_up(term) {
        Terminfo::Usable => Ok(term),
        Terminfo::TooSimple => {
            Err(Unusable::Term(format!("TERM={} cannot move the cursor", quoted(term))))
        }
        Terminfo::Unknown | Terminfo::DirectColour => {
            let stand_in =
                STAND_INS.into_iter().find(|kind| sys::look_up(kind) == Terminfo::Usable);
            stand_in.ok_or_else(|| Unusable::NoTerminfo(quoted(term)))
        }
    }
}
