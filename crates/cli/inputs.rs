//! The replays that a command line names: files, folders and standard input.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use twenty48_present::GameFile;
use twenty48_replay::{ReadError, Replay, Summary, files_under};

use crate::failure::Failure;
use crate::progress::Progress;
use crate::{parallel, paths};

const LARGEST_BATCH: usize = 16;

/// The bytes that a terminal keeps of a line, while the line can still be edited.
const LONGEST_TYPED_LINE: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(crate) fn read(path: &Path) -> Result<Replay, ReadError> {
    if is_stdin(path) { Replay::from_bytes(&standard_input()?) } else { Replay::open(path) }
}

/// Where a game that was read from this path may go on.
pub(crate) fn to_follow(path: &Path) -> Option<GameFile> {
    (!is_stdin(path)).then(|| GameFile::Named(path.into()))
}

/// All of standard input, or enough of it to be refused as too large.
fn standard_input() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().take(Replay::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    // A terminal drops the rest without a word, and what is left would be read as a shorter game.
    let was_cut = |line: &[u8]| line.len() >= LONGEST_TYPED_LINE;
    if io::stdin().is_terminal() && bytes.split(|&byte| byte == b'\n').any(was_cut) {
        return Err(io::Error::other(
            "the terminal cut a long line short; give the replay as a file, or through a pipe",
        ));
    }
    Ok(bytes)
}

/// As [`read_whole`], for an export. A retry in the library says so even if its file does not.
pub(crate) fn read_to_pass_on(path: &Path) -> Result<Replay, Failure> {
    let mut replay = read_whole(path)?;
    if let Some(game) = paths::library().ok().and_then(|library| library.compared_game(path)) {
        replay.adopt_standing(&game);
    }
    Ok(replay)
}

/// Reads a game that must be whole.
pub(crate) fn read_whole(path: &Path) -> Result<Replay, Failure> {
    read(path).map_err(|error| Failure::reading(path, &error))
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

    /// Every replay in the file, which may be a saved chat, with its line. A file in a folder that
    /// is no replay gives none.
    pub(crate) fn read_all(&self) -> Vec<(usize, Result<Replay, ReadError>)> {
        if self.is_named && is_stdin(&self.path) {
            return match standard_input() {
                Ok(bytes) => Replay::all_from_bytes(&bytes),
                Err(error) => vec![(1, Err(error.into()))],
            };
        }
        match self.read() {
            Some(Ok(replay)) => vec![(1, Ok(replay))],
            Some(Err(_)) if self.path.is_file() => Replay::open_all(&self.path),
            Some(Err(error)) => vec![(1, Err(error))],
            None => Vec::new(),
        }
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
