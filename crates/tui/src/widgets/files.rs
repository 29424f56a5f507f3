//! The library's files on a screen: their columns, and the ways into them.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use twenty48_core::Rules;
use twenty48_present::{self as present, GameFile};
use twenty48_replay::{Library, Mark, Recorder, Replay, Summary};

use crate::context::Context;
use crate::route::{LibraryFile, Response, Route};
use crate::text::{Text, Tone, width_of};

/// The label of a pasted game in a comparison.
pub(crate) const PASTED: &str = "The pasted game";

/// A game that was given up sooner is listed only on request, and is no one's best.
pub(crate) const FEWEST_MOVES: usize = 10;

/// The readable games, each once and without practice, sorted into high-score tables.
pub(crate) fn tables(files: &[LibraryFile]) -> Vec<Vec<(PathBuf, Summary)>> {
    let mut games = Vec::new();
    for (path, game) in files {
        if let Ok(game) = game
            && !game.is_backup()
            && !game.is_practice()
        {
            games.push((path.clone(), game.clone()));
        }
    }
    Summary::rank(games)
}

/// The one of these tables that a new game under those rules would go into.
pub(crate) fn table_of(tables: &[Vec<(PathBuf, Summary)>], rules: Rules) -> &[(PathBuf, Summary)] {
    let is_its = |game: &Summary| game.position().rules() == rules && game.seed().is_some();
    tables.iter().find(|games| is_its(&games[0].1)).map_or(&[], Vec::as_slice)
}

/// An import was played elsewhere, and is kept on purpose.
pub(crate) fn is_given_up_within(moves: usize, game: &Summary) -> bool {
    let end = game.position();
    !end.board().is_over() && end.moves() < moves && !game.marks().contains(&Mark::Import)
}

/// When a game began. Most imports do not say, and have the date of the file that they came from.
pub(crate) fn played(path: &Path, game: &Summary) -> Option<SystemTime> {
    match game.started() {
        None if game.seed().is_none() => path.metadata().ok()?.modified().ok(),
        started => started,
    }
}

pub(crate) fn name(path: &Path) -> String {
    present::path(Path::new(path.file_name().unwrap_or_default()))
}

/// A path, on one row if it fits, so that it can be selected; otherwise it may break after any folder.
pub(crate) fn whereabouts(file: &Path, context: &Context) -> Text {
    let mut file = std::path::absolute(file).unwrap_or(file.into());
    if let Some(Ok(from_home)) = std::env::home_dir().map(|home| file.strip_prefix(home)) {
        file = Path::new("~").join(from_home);
    }
    let path = present::path(&file);
    if width_of(&path) <= context.viewport.area.width {
        return Text::plain(path);
    }
    path.split_inclusive('/').fold(Text::default(), |text, part| text.and(Tone::Plain, part))
}

pub(crate) fn complaint(path: &Path, error: impl Display) -> Text {
    Text::new(Tone::Bad, format!("{}: {error}", name(path)))
}

/// The error is a note for the screen.
pub(crate) fn open(path: &Path) -> Result<Replay, Text> {
    Replay::open(path).map_err(|error| complaint(path, error))
}

/// As [`open`], with the standing that the library gives its `game`.
pub(crate) fn open_to_pass_on(path: &Path, game: Option<&Summary>) -> Result<Replay, Text> {
    let mut replay = open(path)?;
    if let Some(game) = game {
        replay.adopt_standing(game);
    }
    Ok(replay)
}

/// Starts a race against a game. The error is a note for the screen.
pub(crate) fn race(
    ghost: Replay,
    file: Option<GameFile>,
    library: &[LibraryFile],
    context: &Context,
) -> Result<Response, Text> {
    match present::race_against(&ghost, library.iter().flat_map(|(_, game)| game)) {
        Ok(setup) => {
            Ok(Response::StartOver(Route::race(context.record(setup), ghost.into(), file)))
        }
        Err(reason) => Err(Text::new(Tone::Bad, format!("No race: {reason}."))),
    }
}

/// Opens the viewer on as much of a file as can be read. The error is a note for the screen.
pub(crate) fn watch(path: &Path) -> Result<Response, Text> {
    match Route::watch(Replay::open(path)) {
        Ok(route) => Ok(Response::Push(route)),
        Err(error) => Err(complaint(path, error)),
    }
}

/// Opens the review of a game. The error is a note for the screen.
pub(crate) fn review(path: &Path) -> Result<Response, Text> {
    Ok(Response::Push(Route::Review(Box::new(open(path)?))))
}

/// Goes on with a game. The error is a note for the screen.
pub(crate) fn resume(path: &Path, library: &Library) -> Result<Response, Text> {
    Ok(Response::StartOver(Route::play(reopen(path, library)?)))
}

/// As [`resume`], from memory if the disk has not taken all of the game yet.
pub(crate) fn resume_latest(path: &Path, context: &mut Context) -> Result<Response, Text> {
    Ok(Response::StartOver(Route::play(reopen_latest(path, context)?)))
}

/// The game that [`resume_latest`] goes on with.
pub(crate) fn reopen_latest(path: &Path, context: &mut Context) -> Result<Recorder, Text> {
    context.sitting.reopen_file(path).map_or_else(|| reopen(path, &context.library), Ok)
}

fn reopen(path: &Path, library: &Library) -> Result<Recorder, Text> {
    Recorder::resume(path, library).map_err(|error| complaint(path, error))
}

/// The response, or else a stay with the reason in `note`.
pub(crate) fn or_note(attempt: Result<Response, Text>, note: &mut Option<Text>) -> Response {
    attempt.unwrap_or_else(|reason| {
        *note = Some(reason);
        Response::Stay
    })
}
