//! Saying where each game went, once play has ended.

use std::io::{self, Write};
use std::path::PathBuf;

use twenty48_present::club::Publisher;
use twenty48_present::{self as present, count, grouped};
use twenty48_replay::{Format, Replay};

use crate::failure::{Exit, tell, warn};

/// A recording, and its file or the reason that it has none.
pub(crate) type ClosedGame = (Replay, io::Result<Option<PathBuf>>);

/// Tells of each game, and returns an error if any is not saved.
pub(crate) fn see_off(games: &[ClosedGame]) -> Exit {
    // After a hang-up there is no one to tell, and the games are saved all the same.
    for game in games {
        _ = farewell(game);
    }
    if games.iter().all(|(_, file)| file.is_ok()) { Exit::Done } else { Exit::Error }
}

/// Gives the club the ends of the games, and says if it is left behind.
pub(crate) fn tell_the_club(publisher: Option<Publisher>, games: &[ClosedGame]) {
    let Some(publisher) = publisher else { return };
    for file in games.iter().filter_map(|(_, file)| file.as_ref().ok()?.as_ref()) {
        publisher.file_changed(file);
    }
    if let Some(trouble) = publisher.finish().filter(|_| !games.is_empty()) {
        tell(&trouble.consequence());
    }
}

fn farewell((replay, file): &ClosedGame) -> io::Result<()> {
    let summary = replay.verify();
    let mut out = io::stdout();
    let end = summary.position();
    let result = format!("Score {} after {}.", grouped(end.score()), count(end.moves(), "move"));
    match file {
        // A game that was left earlier in the sitting is no longer looked after.
        Ok(Some(path)) if !path.exists() => {
            writeln!(out, "{result} Its replay has since been deleted or moved.")
        }
        Ok(Some(path)) => writeln!(out, "{result} Replay: {}", present::path(path)),
        Ok(None) => writeln!(out, "{result} Nothing was played, so nothing was saved."),
        Err(error) => {
            let cause = present::cause(error);
            warn(format!(
                "not saved: {cause}. Copy the game below into a file to keep or resume it."
            ));
            writeln!(out, "{result}")?;
            replay.export(Format::Text, out).map_err(io::Error::other)
        }
    }
}
