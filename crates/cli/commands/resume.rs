//! `twenty48 resume`.

use std::path::PathBuf;

use twenty48_present::club::OwnRaces;
use twenty48_present::coming_marks;
use twenty48_replay::{Library, Recorder, Unfinished};

use crate::console::Console;
use crate::failure::{Done, Failure};
use crate::options::{Look, PlainOption};
use crate::plain::Plain;
use crate::{inputs, paths};

/// Go on with a saved game
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 resume
  twenty48 resume game.2048")]
pub(crate) struct Resume {
    /// The game, or - for standard input; a text replay goes on as a copy in the library [default: the latest unfinished one]
    file: Option<PathBuf>,
    #[command(flatten)]
    plain: PlainOption,
    #[command(flatten)]
    look: Look,
}

impl Resume {
    pub(crate) fn run(self, outer: Look) -> Done {
        let look = self.look.or(outer);
        let library = paths::library()?;
        if let Some(dash) = self.file.as_ref().filter(|file| inputs::is_stdin(file)) {
            if self.plain.is_on {
                return Err(Failure::new(
                    "--plain reads its moves from standard input, so the game must be in a file",
                ));
            }
            // A replay that is pasted into the terminal is read before the screen takes it over.
            let replay = inputs::read_whole(dash)?;
            let recorder =
                Recorder::copy(replay, &library).map_err(|error| Failure::reading(dash, &error))?;
            return Console::beside_pipe(&look)?.play(recorder, None);
        }
        if self.plain.is_on {
            let plain = Plain::prepare(&self.plain, None)?;
            let (mut recorder, warning) = reopen(self.file, &library, plain.is_person)?;
            recorder.settle();
            let cost = coming_marks(recorder.coming_marks()).filter(|_| plain.is_person);
            return plain.play(recorder, cost.or(warning));
        }
        let console = Console::prepare(&look)?;
        let (recorder, warning) = reopen(self.file, &library, true)?;
        console.play(recorder, warning)
    }
}

fn reopen(
    file: Option<PathBuf>,
    library: &Library,
    is_person: bool,
) -> Result<(Recorder, Option<String>), Failure> {
    let (path, warning) = match file {
        Some(path) => (path, None),
        None if is_person => {
            let races = OwnRaces::of(library);
            latest(library.unfinished(|game| races.has(game), || true))?
        }
        None => latest(library.unfinished_for_engine())?,
    };
    let recorder =
        Recorder::resume(&path, library).map_err(|error| Failure::reading(&path, &error))?;
    Ok((recorder, warning))
}

/// Comes with a warning if a later game is unreadable, since that may be the one that was meant.
fn latest(found: Unfinished) -> Result<(PathBuf, Option<String>), Failure> {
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
