//! Why a replay cannot be read or written.

use std::io;

use crate::outside::cause;
use crate::{MAX_KEYS, Replay};

/// Why a file gives no whole game. The message says where, what, and what is still usable.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    kind: Trouble,
    message: String,
    intact: Option<Box<Replay>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trouble {
    Unusable,
    NoReplay,
    Illegal,
}

impl ReadError {
    pub(crate) fn new(message: impl Into<String>) -> ReadError {
        ReadError { kind: Trouble::Unusable, message: message.into(), intact: None }
    }

    pub(crate) fn no_replay(message: impl Into<String>) -> ReadError {
        ReadError { kind: Trouble::NoReplay, ..ReadError::new(message) }
    }

    pub(crate) fn illegal(message: impl Into<String>) -> ReadError {
        ReadError { kind: Trouble::Illegal, ..ReadError::new(message) }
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
        self.kind == Trouble::NoReplay
    }

    /// Whether the file is well-formed but states an impossible move or spawn.
    pub fn is_illegal(&self) -> bool {
        self.kind == Trouble::Illegal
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
        ReadError::new(cause(&error))
    }
}

pub(crate) fn check_key_count(keys: usize) -> Result<(), ReadError> {
    if keys > MAX_KEYS {
        return Err(ReadError::new("more than ten million keys, the limit for a replay"));
    }
    Ok(())
}

/// Why a replay was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The format cannot hold this game, for the reason given.
    #[error("{0}")]
    CannotHold(&'static str),
    /// Writing failed.
    #[error("{}", cause(.0))]
    Io(#[from] io::Error),
}
