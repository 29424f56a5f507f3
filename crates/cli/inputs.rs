//! The replays that a command line names: files, folders and standard input.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use twenty48_replay::{ReadError, Replay, Summary, files_under};

use crate::failure::Failure;
use crate::parallel;
use crate::progress::Progress;

const LARGEST_BATCH: usize = 16;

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

/// As [`read_whole`], with the game as text to pass on.
pub(crate) fn read_with_text(path: &Path) -> Result<(Replay, String), Failure> {
    let read = if is_stdin(path) {
        Replay::read_with_text(io::stdin().lock())
    } else {
        File::open(path).map_err(ReadError::from).and_then(Replay::read_with_text)
    };
    read.map_err(|error| Failure::reading(path, &error))
}

pub(crate) struct Input {
    path: PathBuf,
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

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// `None` for a file in a folder that is no replay.
    pub(crate) fn read(&self) -> Option<Result<Replay, ReadError>> {
        if self.is_named { Some(read(&self.path)) } else { Replay::open_if_replay(&self.path) }
    }
}

/// Replays the inputs on `jobs` threads. `judge` runs on those threads too, and `take` gets its
/// results in the inputs' order. Files in folders that are no replays reach neither.
pub(crate) fn replay_all<'a, T: Send, E: Send>(
    inputs: &'a [Input],
    jobs: usize,
    progress: &Progress,
    judge: impl Fn(&'a Path, Result<Summary, ReadError>) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    // A few files may each be long, so they are not batched at the price of an idle core.
    let size = (inputs.len() / (8 * jobs)).clamp(1, LARGEST_BATCH);
    let batches: Vec<_> = inputs.chunks(size).collect();
    let work = |index: usize| {
        let mut paths = Vec::new();
        let reads = batches[index]
            .iter()
            .filter_map(|input| input.read().inspect(|_| paths.push(&*input.path)));
        let summaries = Replay::verify_each(reads);
        progress.advance(batches[index].len() as u64);
        paths
            .into_iter()
            .zip(summaries)
            .map(|(path, summary)| judge(path, summary))
            .collect::<Vec<_>>()
    };
    parallel::in_order(batches.len(), jobs, work, |batch| batch.into_iter().try_for_each(&mut take))
}
