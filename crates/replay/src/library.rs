//! The library: a folder of replays and nothing else.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::lock::lock;
use crate::{Format, Mark, ReadError, Replay, Summary};

/// A folder that games are saved in. It is made when the first game is.
#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
}

/// What the search for the game to continue found.
#[derive(Debug, Default)]
pub struct Unfinished {
    /// The latest of the player's own games that has a move left.
    pub game: Option<(PathBuf, Summary)>,
    /// The latest unreadable file that was passed over, which may be the game that was meant.
    pub unreadable: Option<(PathBuf, ReadError)>,
}

impl Library {
    /// The library in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Library {
        Library { folder: folder.into() }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every game, the latest played first. Each is read and replayed as the iterator reaches it.
    pub fn games(&self) -> impl Iterator<Item = (PathBuf, Result<Summary, ReadError>)> + use<> {
        let mut paths = if self.folder.is_dir() { files_under(&self.folder) } else { Vec::new() };
        paths.reverse();
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|m| m.modified()).ok()));
        paths.into_iter().filter_map(|path| {
            let summary = Replay::open_if_replay(&path)?.map(|replay| replay.verify());
            Some((path, summary))
        })
    }

    /// Finds the game to continue. The search gives up once `is_wanted` returns `false`.
    #[doc(hidden)]
    pub fn unfinished(&self, is_wanted: impl Fn() -> bool) -> Unfinished {
        let mut found = Unfinished::default();
        for (path, game) in self.games().take_while(|_| is_wanted()) {
            match game {
                Ok(game) if game.is_unfinished() => {
                    found.game = Some((path, game));
                    break;
                }
                Err(error) if found.unreadable.is_none() => found.unreadable = Some((path, error)),
                _ => {}
            }
        }
        found
    }

    /// Deletes a game, unless it is being played.
    pub fn delete(&self, path: &Path) -> io::Result<()> {
        // A file that cannot be opened can still be deleted.
        let held = File::open(path);
        if let Ok(file) = &held {
            lock(file)?;
        }
        fs::remove_file(path)
    }

    /// Makes a file under a name that no other has.
    pub(crate) fn create(&self, stem: &str) -> io::Result<(File, PathBuf)> {
        fs::create_dir_all(&self.folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
            _ => error,
        })?;
        let mut attempt = 1;
        loop {
            let suffix = if attempt == 1 { String::new() } else { format!("-{attempt}") };
            let path = self.folder.join(format!("{stem}{suffix}.{}", Format::Binary.extension()));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
                created => return Ok((created?, path)),
            }
        }
    }
}

impl Summary {
    /// Whether this is a player's own game with a move left in it.
    pub fn is_unfinished(&self) -> bool {
        let is_own = !self.marks().iter().any(|mark| matches!(mark, Mark::Engine | Mark::Import));
        is_own && !self.position().board().is_over()
    }
}

impl Replay {
    /// Reads a file that was found in a folder; `None` if it is no replay and not named as one.
    pub fn open_if_replay(path: &Path) -> Option<Result<Replay, ReadError>> {
        let ending = Format::Binary.extension();
        match Replay::open(path) {
            Err(e) if e.is_no_replay() && path.extension().is_none_or(|end| end != ending) => None,
            read => Some(read),
        }
    }
}

/// The files in a folder and below it, sorted by path. A folder that cannot be listed stands
/// among them, so that reading it reports the cause. Links to folders are not followed.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let found = WalkDir::new(folder).into_iter().filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() => Some(entry.into_path()),
        Ok(entry) if entry.path_is_symlink() && entry.path().is_file() => Some(entry.into_path()),
        // Reading a pipe or a device could wait for ever.
        Ok(_) => None,
        Err(error) => error.path().map(Path::to_path_buf),
    });
    let mut paths: Vec<_> = found.collect();
    paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    paths
}
