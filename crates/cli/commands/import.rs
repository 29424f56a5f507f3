//! `twenty48 import`.

use std::io::{self, Write};
use std::path::PathBuf;

use twenty48_present::{self as present, Importing, NotKept};

use crate::failure::{Done, Exit, Failure, tell, warn};
use crate::inputs::Input;
use crate::paths;

/// Keep your games from other sites, or from another machine, in the library
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 import game.vrs
  twenty48 import ~/Downloads/replays/

A game is kept once, and its file is left alone.")]
pub(crate) struct Import {
    /// Files, folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Import {
    pub(crate) fn run(self) -> Done {
        let mut importing = Importing::new(&paths::library()?);
        let mut exit = Exit::Done;
        let mut written = Ok(());
        for input in Input::all(self.paths) {
            let reads = input.read_all();
            if reads.is_empty() {
                warn(format!("{}: skipped as no replay", present::path(input.path())));
            }
            for game in importing.take(input.path(), reads) {
                let Err(cause) = &game.result else {
                    // Every game is taken, even once no one reads the lines.
                    written = written.and_then(|()| writeln!(io::stdout(), "{game}"));
                    continue;
                };
                let is_illegal = matches!(cause, NotKept::Unreadable(error) if error.is_illegal());
                exit = exit.max(if is_illegal { Exit::Refuted } else { Exit::Error });
                warn(&game);
            }
        }
        written.map_err(|error| Failure::from(error).at_least(exit))?;
        tell(&importing.tally());
        Ok(exit)
    }
}
