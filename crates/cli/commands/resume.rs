//! `twenty48 resume`.

use std::path::PathBuf;

use twenty48_replay::{Library, Recorder};

use crate::console::Console;
use crate::failure::{Done, Failure};
use crate::options::Look;
use crate::paths;

/// Go on with a saved game
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 resume
  twenty48 resume game.2048")]
pub(crate) struct Resume {
    /// The game; a text replay goes on as a copy in the library [default: the latest unfinished one]
    file: Option<PathBuf>,
    #[command(flatten)]
    look: Look,
}

impl Resume {
    pub(crate) fn run(self, outer: Look) -> Done {
        let console = Console::prepare(&self.look.or(outer))?;
        let library = paths::library()?;
        let (path, warning) = match self.file {
            Some(path) => (path, None),
            None => latest_unfinished(&library)?,
        };
        let recorder =
            Recorder::resume(&path, &library).map_err(|error| Failure::reading(&path, &error))?;
        console.play(recorder, warning)
    }
}

/// Comes with a warning if a later game is unreadable, since that may be the one that was meant.
fn latest_unfinished(library: &Library) -> Result<(PathBuf, Option<String>), Failure> {
    let found = library.unfinished(|| true);
    match (found.game, found.unreadable) {
        (Some((path, _)), None) => Ok((path, None)),
        (Some((path, _)), Some((_, error))) => {
            Ok((path, Some(format!("A later game was passed over: {error}"))))
        }
        (None, Some((path, error))) => Err(Failure::reading(&path, &error)),
        (None, None) => Err(Failure::new(
            "no game is unfinished in the library; name a file, or start one with: twenty48 play",
        )),
    }
}
