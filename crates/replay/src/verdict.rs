//! What replaying a file says about the score that is claimed for it.

use std::fmt;

use crate::{ReadError, Summary};

/// How a file fared. It displays as the word that `twenty48 verify` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    /// Every claim is the score that the keys give.
    Verified,
    /// The game is legal, and no score is claimed.
    Unclaimed,
    /// A claim is wrong.
    Mismatch,
    /// A stated move or spawn is impossible.
    Illegal,
    /// The file is unreadable, damaged or unsupported.
    Error,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Status::Verified => "verified",
            Status::Unclaimed => "unclaimed",
            Status::Mismatch => "mismatch",
            Status::Illegal => "illegal",
            Status::Error => "error",
        })
    }
}

/// A file's game held against what is claimed for it, or the reason that it has no game.
///
/// ```
/// use twenty48_replay::{Replay, Status, Verdict};
///
/// let read = Replay::from_bytes(b"seed: 42\nscore: 9000\nkeys: asdwasdwaassddzasd");
/// let verdict = Verdict::new(read.map(|replay| replay.verify()), None);
/// assert_eq!((verdict.status(), verdict.claim()), (Status::Mismatch, Some(9000)));
/// ```
#[derive(Debug)]
pub struct Verdict {
    game: Result<Summary, ReadError>,
    further_claim: Option<u64>,
}

impl Verdict {
    /// Judges the file's own claim, and a further one from elsewhere if there is one.
    pub fn new(game: Result<Summary, ReadError>, further_claim: Option<u64>) -> Verdict {
        Verdict { game, further_claim }
    }

    /// How the file fared.
    pub fn status(&self) -> Status {
        match (&self.game, self.claim()) {
            (Err(error), _) if error.is_illegal() => Status::Illegal,
            (Err(_), _) => Status::Error,
            (Ok(_), None) => Status::Unclaimed,
            (Ok(game), Some(claim)) if claim == game.position().score() => Status::Verified,
            (Ok(_), Some(_)) => Status::Mismatch,
        }
    }

    /// The claim that decided the status: a wrong one if there is one, and the file's own first.
    pub fn claim(&self) -> Option<u64> {
        let game = self.game.as_ref().ok()?;
        match game.claim() {
            Some(own) if own != game.position().score() => Some(own),
            own => self.further_claim.or(own),
        }
    }

    /// The replayed game, or the reason that there is none.
    pub fn game(&self) -> Result<&Summary, &ReadError> {
        self.game.as_ref()
    }

    /// As [`Verdict::game`], for keeps.
    pub fn into_game(self) -> Result<Summary, ReadError> {
        self.game
    }
}
