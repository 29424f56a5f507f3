//! Exit codes, and messages on standard error.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use twenty48_present as present;
use twenty48_replay::{ReadError, Status};

/// In rising order, so that the worst of many is their maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Done = 0,
    /// A wrong claim or an illegal move.
    Refuted = 1,
    Error = 2,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        ExitCode::from(exit as u8)
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Exit {
        match status {
            Status::Verified | Status::Unclaimed => Exit::Done,
            Status::Mismatch | Status::Illegal => Exit::Refuted,
            Status::Error => Exit::Error,
        }
    }
}

pub(crate) type Done = Result<Exit, Failure>;

/// Why a command stopped early.
#[derive(Debug)]
pub(crate) struct Failure {
    /// Absent after a closed pipe, which ends a command quietly.
    message: Option<String>,
    exit: Exit,
}

impl Failure {
    pub(crate) fn new(message: impl Display) -> Failure {
        Failure { message: Some(message.to_string()), exit: Exit::Error }
    }

    pub(crate) fn at(path: &Path, cause: impl Display) -> Failure {
        Failure::new(format!("{}: {cause}", path.display()))
    }

    pub(crate) fn io(path: &Path, error: &io::Error) -> Failure {
        Failure::at(path, present::cause(error))
    }

    pub(crate) fn reading(path: &Path, error: &ReadError) -> Failure {
        let exit = if error.is_illegal() { Exit::Refuted } else { Exit::Error };
        Failure { exit, ..Failure::at(path, error) }
    }

    /// A closed pipe must not hide what was already found.
    pub(crate) fn at_least(self, exit: Exit) -> Failure {
        Failure { exit: self.exit.max(exit), ..self }
    }

    pub(crate) fn report(self) -> Exit {
        if let Some(message) = &self.message {
            warn(message);
        }
        self.exit
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message.as_deref().unwrap_or_default())
    }
}

/// A failure to write the results.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            ErrorKind::BrokenPipe => Failure { message: None, exit: Exit::Done },
            _ => Failure::new(format!("cannot write the output: {}", present::cause(&error))),
        }
    }
}

pub(crate) fn warn(message: impl Display) {
    tell(&format!("twenty48: {message}"));
}

/// Writes one line to standard error. If that is gone too, there is no one left to tell.
pub(crate) fn tell(line: &str) {
    _ = writeln!(io::stderr(), "{}", present::printable(line));
}
