//! Importing files, and the words for what became of each game in them.

use std::fmt;
use std::path::Path;

use twenty48_replay::{ExportError, Imports, Kept, Library, ReadError, Replay, Summary};

use crate::{count, describe, grouped, path, printable, wrong_claim};

/// Keeps the games of one file after another, and counts them.
#[derive(Debug)]
pub struct Importing {
    imports: Imports,
    new: usize,
    known: usize,
    failed: usize,
}

/// What became of a game. It displays as one line that begins with its name.
#[derive(Debug)]
pub struct Imported {
    /// Its file, and in a file with several games its line.
    name: String,
    /// The game and its place in the library.
    pub result: Result<(Summary, Kept), NotKept>,
}

/// Why a game is not in the library.
#[derive(Debug, thiserror::Error)]
pub enum NotKept {
    /// Its file gives no whole game.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The library could not take it.
    #[error("not saved in the library: {0}")]
    Unsaved(#[from] ExportError),
}

impl Importing {
    /// Looks through the library first, which takes a while if it is large.
    pub fn new(library: &Library) -> Importing {
        Importing { imports: Imports::new(library), new: 0, known: 0, failed: 0 }
    }

    /// Takes what was read from `file`, as [`Replay::open_all`] gives it.
    pub fn take(
        &mut self,
        file: &Path,
        reads: Vec<(usize, Result<Replay, ReadError>)>,
    ) -> Vec<Imported> {
        let played = file.metadata().and_then(|file| file.modified()).ok();
        let has_several = reads.len() > 1;
        let mut imported = Vec::new();
        for (line, read) in reads {
            let name = if has_several { format!("{}:{line}", path(file)) } else { path(file) };
            let result = read
                .map_err(NotKept::from)
                .and_then(|game| Ok((game.verify(), self.imports.keep(&game, played)?)));
            match result {
                Ok((_, Kept::New(_))) => self.new += 1,
                Ok((_, Kept::Already(_))) => self.known += 1,
                Err(_) => self.failed += 1,
            }
            imported.push(Imported { name, result });
        }
        imported
    }

    /// `2 games kept, 1 already there, 1 refused`.
    pub fn tally(&self) -> String {
        let mut words = format!("{} kept", count(self.new, "game"));
        for (number, what) in [(self.known, "already there"), (self.failed, "refused")] {
            if number > 0 {
                words += &format!(", {} {what}", grouped(number as u64));
            }
        }
        words
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match &self.result {
            Ok((game, kept)) => {
                let what = match kept {
                    Kept::New(_) => "kept",
                    Kept::Already(_) => "already there",
                };
                let warning = wrong_claim(game).map(|warning| format!(". {warning}"));
                format!("{what}: {}{}", describe(game), warning.unwrap_or_default())
            }
            Err(cause) => cause.to_string(),
        };
        write!(f, "{}: {}", self.name, printable(&words))
    }
}
