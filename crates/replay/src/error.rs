//! Why a replay cannot be read or written.

use std::io;

use crate::Replay;

/// Why a file gives no whole game. The message says where, what, and what is still usable.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    kind: Kind,
    message: String,
    intact: Option<Box<Replay>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Unusable,
    NoReplay,
    Illegal,
}

impl ReadError {
    pub(crate) fn new(message: impl Into<String>) -> ReadError {
        ReadError { kind: Kind::Unusable, message: message.into(), intact: None }
    }

    pub(crate) fn no_replay(message: impl Into<String>) -> ReadError {
        ReadError { kind: Kind::NoReplay, ..ReadError::new(message) }
    }

    pub(crate) fn illegal(message: impl Into<String>) -> ReadError {
        ReadError { kind: Kind::Illegal, ..ReadError::new(message) }
    }

    /// Adds the part of the game that came before the fault, and says so in the message.
    pub(crate) fn after(mut self, intact: Replay, moves: usize) -> ReadError {
        match moves {
            0 => return self,
            1 => self.message += "; move 1 can still be watched",
            _ => self.message += &format!("; moves 1-{moves} can still be watched"),
        }
        ReadError { intact: Some(Box::new(Replay { claim: None, ..intact })), ..self }
    }

    /// Whether the file looks like no replay at all, as a README or a picture does.
    pub fn is_no_replay(&self) -> bool {
        self.kind == Kind::NoReplay
    }

    /// Whether the file is well-formed but states an impossible move or spawn.
    pub fn is_illegal(&self) -> bool {
        self.kind == Kind::Illegal
    }

    /// The moves before the fault, if there are any.
    pub fn into_intact(self) -> Result<Replay, ReadError> {
        match self.intact {
            Some(replay) => Ok(*replay),
            None => Err(self),
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> ReadError {
        ReadError::new(crate::outside::cause(&error))
    }
}

/// Why a replay was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The format cannot hold this game, for the reason given.
    #[error("{0}")]
    CannotHold(&'static str),
    /// Writing failed.
    #[error("{}", crate::outside::cause(.0))]
    Io(#[from] io::Error),
}
