//! Following a game's file while it grows, or is replaced by a later state of the same game.

use std::fs::Metadata;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use twenty48_replay::{ReadError, Replay};

use crate::club;

/// The time between two looks at a file that someone else writes.
pub const LOOK_AGAIN: Duration = Duration::from_millis(100);

/// It differs after any change of a file, even one that kept the time of the original.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub(crate) length: u64,
    pub(crate) modified: SystemTime,
    inode: (u64, i64, i64),
}

impl Stamp {
    pub(crate) fn of(file: &Metadata) -> Stamp {
        Stamp {
            length: file.len(),
            modified: file.modified().unwrap_or(UNIX_EPOCH),
            inode: (file.ino(), file.ctime(), file.ctime_nsec()),
        }
    }
}

/// Where a game is read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameFile {
    /// A path that the player gave.
    Named(PathBuf),
    /// A file in a member's folder, which is not trusted.
    InClub(PathBuf),
}

impl GameFile {
    /// Its path.
    pub fn path(&self) -> &Path {
        let (GameFile::Named(path) | GameFile::InClub(path)) = self;
        path
    }

    /// The game as it is now.
    pub fn read(&self) -> Result<Replay, ReadError> {
        match self {
            GameFile::Named(path) => Replay::open(path),
            GameFile::InClub(path) => club::read_game(path),
        }
    }

    /// `None` for a pipe, which cannot be read twice.
    fn stamp(&self) -> Option<Stamp> {
        self.path().metadata().ok().filter(Metadata::is_file).map(|file| Stamp::of(&file))
    }
}

/// A game, and the file in which it may go on.
#[derive(Debug)]
pub struct Follower {
    file: GameFile,
    stamp: Option<Stamp>,
    latest: Replay,
}

impl Follower {
    /// `game` is what has been read of the file so far. `None` if it has no move left.
    pub fn new(file: GameFile, game: &Replay) -> Option<Follower> {
        let is_over = game.verify().position().board().is_over();
        (!is_over).then(|| Follower { file, stamp: None, latest: game.clone() })
    }

    /// The game, if it has gone on. A file that is missing, half-written, out of date or another
    /// game's is passed over.
    pub fn look(&mut self) -> Option<&Replay> {
        let stamp = self.file.stamp()?;
        if self.stamp.replace(stamp) == Some(stamp) {
            return None;
        }
        self.latest = self.file.read().ok().filter(|read| read.goes_on_from(&self.latest))?;
        Some(&self.latest)
    }
}
