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
pub enum ExportError {
    /// The format cannot hold this game.
    #[error(transparent)]
    CannotHold(#[from] Unfit),
    /// Writing failed.
    #[error("{}", cause(.0))]
    Io(#[from] io::Error),
}

/// Why a format cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    /// Our formats store a seed.
    #[error(
        "an import states its spawns and has no seed, which this format needs; \
         it can be exported to verse, html or a picture"
    )]
    NoSeed,
    /// No reader would take the file.
    #[error("the file would pass the limit of 64 MiB")]
    TooLarge,
    /// Verse knows one way to merge.
    #[error("Verse has no cascade merging, which this game uses")]
    Cascade,
    /// Verse has no set boards.
    #[error("a Verse game starts with exactly two tiles, each a 2 or a 4, and this one does not")]
    SetBoard,
}
