//! `twenty48 resume`.

use std::path::PathBuf;

use twenty48_replay::{Library, Recorder};

use crate::args::Look;
use crate::failure::{Done, Failure};
use crate::paths;
use crate::screen::Screen;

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
    pub(super) fn run(self, outer: Look) -> Done {
        let (screen, library) = (Screen::prepare(&self.look.or(outer))?, paths::library()?);
        let (path, warning) = match self.file {
            Some(path) => (path, None),
            None => latest_unfinished(&library)?,
        };
        let recorder =
            Recorder::resume(&path, &library).map_err(|error| Failure::reading(&path, &error))?;
        screen.play(recorder, warning)
    }
}

/// Comes with a warning if a later game is unreadable, since that may be the one that was meant.
fn latest_unfinished(library: &Library) -> Result<(PathBuf, Option<String>), Failure> {
    let mut unreadable = None;
    for (path, game) in library.games() {
        match game {
            Ok(game) if game.is_unfinished() => {
                let warning =
                    unreadable.map(|(_, error)| format!("A later game was passed over: {error}"));
                return Ok((path, warning));
            }
            Ok(_) => {}
            Err(error) => _ = unreadable.get_or_insert((path, error)),
        }
    }
    Err(match unreadable {
        Some((path, error)) => Failure::reading(&path, &error),
        None => Failure::new(
            "no game is unfinished in the library; name a file, or start one with: twenty48 play",
        ),
    })
}
