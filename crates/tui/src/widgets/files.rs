//! The library's files on a screen: their columns, and the ways into them.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use twenty48_present::{self as present, grouped};
use twenty48_replay::{Library, Recorder, Replay, Summary};

use crate::route::{LibraryFile, Response, Route};
use crate::text::{Text, Tone};

/// The least width at which the lists have all their columns.
pub(crate) const WIDE: i32 = 72;

pub(crate) const RESULT_HEADING: &str = "    Score   Tile   Moves";

/// Score, top tile and moves, under [`RESULT_HEADING`].
pub(crate) fn result(game: &Summary) -> String {
    let end = game.position();
    let tile = end.board().top_tile().map(|tile| present::label(tile, 6)).unwrap_or_default();
    format!("{:>9} {tile:>6} {:>7}", grouped(end.score()), grouped(end.moves() as u64))
}

/// The readable games, each once and without practice, sorted into high-score tables.
pub(crate) fn tables(files: Vec<LibraryFile>) -> Vec<Vec<(PathBuf, Summary)>> {
    let games = files.into_iter().filter_map(|(path, game)| Some((path, game.ok()?)));
    Summary::rank(games.filter(|(_, game)| !game.is_backup() && !game.is_practice()).collect())
}

pub(crate) fn name(path: &Path) -> String {
    present::path(Path::new(path.file_name().unwrap_or_default()))
}

pub(crate) fn complaint(path: &Path, error: impl Display) -> Text {
    Text::new(Tone::Bad, format!("{}: {error}", name(path)))
}

/// Opens the viewer on as much of a file as can be read. The error is a note for the screen.
pub(crate) fn watch(path: &Path) -> Result<Response, Text> {
    match Route::watch(Replay::open(path)) {
        Ok(route) => Ok(Response::Push(route)),
        Err(error) => Err(complaint(path, error)),
    }
}

/// Goes on with a game. The error is a note for the screen.
pub(crate) fn resume(path: &Path, library: &Library) -> Result<Response, Text> {
    match Recorder::resume(path, library) {
        Ok(recorder) => Ok(Response::StartOver(Route::play(recorder))),
        Err(error) => Err(complaint(path, error)),
    }
}

/// The response, or else a stay with the reason in `note`.
pub(crate) fn or_note(attempt: Result<Response, Text>, note: &mut Option<Text>) -> Response {
    attempt.unwrap_or_else(|reason| {
        *note = Some(reason);
        Response::Stay
    })
}
