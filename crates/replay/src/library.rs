//! The library: a folder of replays and nothing else.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::num::NonZero;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::SystemTime;

use walkdir::WalkDir;

use crate::format::binary;
use crate::lock::lock_shared;
use crate::{Format, Nameless, ReadError, Replay, Summary, settle_standing};

/// How many games are replayed together, which is faster than one by one.
const BATCH: usize = 16;

/// A folder that games are saved in. It is made when the first game is.
#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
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

    /// Every game, the latest changed first. Each is read and replayed as the iterator reaches it.
    pub fn games(&self) -> impl Iterator<Item = (PathBuf, Result<Summary, ReadError>)> + use<> {
        self.latest_first().into_iter().filter_map(|path| {
            let summary = Replay::open_if_replay(&path)?.map(|replay| replay.verify());
            Some((path, summary))
        })
    }

    /// Every game, the latest played first, with the marks that [`settle_standing`] adds. They are
    /// read on all cores, until `is_wanted` returns `false`.
    pub fn compared_games(
        &self,
        is_wanted: impl Fn() -> bool + Sync,
    ) -> Vec<(PathBuf, Result<Summary, ReadError>)> {
        compare(&self.files(), is_wanted)
    }

    /// One of the [`Library::compared_games`], for which only the files on its seed are read.
    /// `None` unless the path is a binary replay in the library.
    pub fn compared_game(&self, path: &Path) -> Option<Summary> {
        let seed = peek_at_seed(path).filter(|_| self.holds(path))?;
        let mut paths = self.files();
        paths.retain(|other| peek_at_seed(other) == Some(seed));
        let own = path.canonicalize().ok();
        let mut files = compare(&paths, || true).into_iter();
        files.find(|(other, _)| other.canonicalize().ok() == own)?.1.ok()
    }

    pub(crate) fn files(&self) -> Vec<PathBuf> {
        if self.folder.is_dir() { files_under(&self.folder) } else { Vec::new() }
    }

    pub(crate) fn latest_first(&self) -> Vec<PathBuf> {
        let mut paths = self.files();
        paths.reverse();
        paths.sort_by_cached_key(|path| Reverse(changed(path)));
        paths
    }

    /// Whether this file is in the library.
    pub fn holds(&self, path: &Path) -> bool {
        let (Ok(folder), Ok(path)) = (self.folder.canonicalize(), path.canonicalize()) else {
            return false;
        };
        path.starts_with(folder)
    }

    /// Deletes a game, unless it is being played. A chosen seed still counts as played.
    pub fn delete(&self, path: &Path) -> io::Result<()> {
        // A file that cannot be opened can still be deleted.
        let held = File::open(path);
        if let Ok(file) = &held {
            lock_shared(file)?;
        }
        let game = Replay::open(path).or_else(ReadError::into_intact);
        fs::remove_file(path)?;
        if let Ok(game) = game {
            // A full disk must not keep anyone from making room.
            _ = self.note_deleted(&game);
        }
        Ok(())
    }

    /// Makes a file under a name that no other has.
    pub(crate) fn create(&self, stem: &str, format: Format) -> io::Result<(File, PathBuf)> {
        create_private_folder(&self.folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
            _ => error,
        })?;
        let mut attempt = 1;
        loop {
            let suffix = if attempt == 1 { String::new() } else { format!("-{attempt}") };
            let path = self.folder.join(format!("{stem}{suffix}.{}", format.extension()));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
                created => return Ok((created?, path)),
            }
        }
    }
}

/// As [`Library::compared_games`], of these files alone.
pub(crate) fn compare(
    paths: &[PathBuf],
    is_wanted: impl Fn() -> bool + Sync,
) -> Vec<(PathBuf, Result<Summary, ReadError>)> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let read = |share: &[PathBuf]| -> Vec<_> {
        share.chunks(BATCH).take_while(|_| is_wanted()).flat_map(read_batch).collect()
    };
    let mut files: Vec<_> = thread::scope(|scope| {
        let shares = paths.chunks(paths.len().div_ceil(cores).max(BATCH));
        let readers: Vec<_> = shares.map(|share| scope.spawn(|| read(share))).collect();
        readers.into_iter().flat_map(|one| one.join().expect("reading does not panic")).collect()
    });
    let games = files.iter_mut().filter_map(|(path, game)| Some((&**path, game.as_mut().ok()?)));
    settle_standing(games, Nameless::Own);
    files.reverse();
    files.sort_by_cached_key(|(path, game)| match game {
        Ok(game) => Reverse(game.last_played(changed(path))),
        Err(_) => Reverse(changed(path)),
    });
    files
}

fn read_batch(paths: &[PathBuf]) -> Vec<(PathBuf, Result<Summary, ReadError>)> {
    let mut replays = Vec::new();
    let reads = paths.iter().filter_map(|path| {
        let read = Replay::open_if_replay(path)?;
        replays.push(path.clone());
        Some(read)
    });
    let games = Replay::verify_each(reads);
    replays.into_iter().zip(games).collect()
}

pub(crate) fn changed(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// `None` unless the file is a binary replay. Only its first bytes are read.
pub(crate) fn peek_at_seed(path: &Path) -> Option<u64> {
    let mut head = [0; binary::UP_TO_THE_SEED];
    File::open(path).ok()?.read_exact(&mut head).ok()?;
    binary::seed(&head)
}

pub(crate) fn is_named_as_a_replay(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == Format::Binary.extension())
}

/// A link that leads nowhere counts if it is named as a replay, so that it is reported.
fn is_link_to_read(link: &Path) -> bool {
    match link.metadata() {
        Ok(target) => target.is_file(),
        Err(_) => is_named_as_a_replay(link),
    }
}

/// Games tell when their player was at the machine, so new folders are for their owner alone.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

/// The files in a folder and below it, sorted by path. A folder that cannot be listed stands
/// among them, so that reading it reports the cause. Links to folders are not followed.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let found = WalkDir::new(folder).into_iter().filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() => Some(entry.into_path()),
        Ok(entry) if entry.path_is_symlink() && is_link_to_read(entry.path()) => {
            Some(entry.into_path())
        }
        // Reading a pipe or a device could wait for ever.
        Ok(_) => None,
        Err(error) => error.path().map(Path::to_path_buf),
    });
    let mut paths: Vec<_> = found.collect();
    paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    paths
}
