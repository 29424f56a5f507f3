//! The replays that a command line names: files, folders and standard input.

use std::io;
use std::path::{Path, PathBuf};

use twenty48_replay::present::files_under;
use twenty48_replay::{ReadError, Replay};

use crate::failure::Failure;

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(crate) fn read(path: &Path) -> Result<Replay, ReadError> {
    if is_stdin(path) { Replay::read(io::stdin().lock()) } else { Replay::open(path) }
}

/// Reads a game that must be whole.
pub(crate) fn read_whole(path: &Path) -> Result<Replay, Failure> {
    read(path).map_err(|error| Failure::reading(path, &error))
}

pub(crate) struct Input {
    pub(crate) path: PathBuf,
    is_named: bool,
}

impl Input {
    /// The paths in the order given, each folder replaced by the files below it.
    pub(crate) fn all(paths: Vec<PathBuf>) -> Vec<Input> {
        let mut inputs = Vec::with_capacity(paths.len());
        for path in paths {
            if !is_stdin(&path) && path.is_dir() {
                inputs.extend(
                    files_under(&path).into_iter().map(|path| Input { path, is_named: false }),
                );
            } else {
                inputs.push(Input { path, is_named: true });
            }
        }
        inputs
    }

    /// `None` for a file in a folder that is no replay.
    pub(crate) fn read(&self) -> Option<Result<Replay, ReadError>> {
        if self.is_named { Some(read(&self.path)) } else { Replay::open_if_replay(&self.path) }
    }
}
