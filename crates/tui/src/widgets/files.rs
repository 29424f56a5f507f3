//! The library's files on a screen: their columns, and the ways into them.

use std::fmt::Display;
use std::fs::File;
use std::path::{Path, PathBuf};

use twenty48_present::{self as present, grouped};
use twenty48_replay::{Library, ReadError, Recorder, Replay, Summary};

use crate::context::Context;
use crate::route::{LibraryFile, Response, Route};
use crate::text::{Text, Tone, fitted};

/// The least width at which the lists have all their columns.
pub(crate) const WIDE: i32 = 72;

pub(crate) const PLAYER_WIDTH: i32 = 12;

/// The label of a pasted game in a comparison.
pub(crate) const PASTED: &str = "The pasted game";

pub(crate) const RESULT_HEADING: &str = "    Score   Tile   Moves";

/// Score, top tile and moves, under [`RESULT_HEADING`].
pub(crate) fn result(game: &Summary) -> String {
    let end = game.position();
    let tile = end.board().top_tile().map(|tile| present::label(tile, 6)).unwrap_or_default();
    format!("{:>9} {tile:>6} {:>7}", grouped(end.score()), grouped(end.moves() as u64))
}

/// The player's name, to fill [`PLAYER_WIDTH`].
pub(crate) fn player(game: &Summary) -> String {
    fitted(&present::printable(game.player().unwrap_or_default()), PLAYER_WIDTH)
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

/// The error is a note for the screen.
pub(crate) fn open(path: &Path) -> Result<Replay, Text> {
    Replay::open(path).map_err(|error| complaint(path, error))
}

/// As [`open`], with the game as text to pass on.
pub(crate) fn open_with_text(path: &Path) -> Result<(Replay, String), Text> {
    let read = File::open(path).map_err(ReadError::from).and_then(Replay::read_with_text);
    read.map_err(|error| complaint(path, error))
}

/// Starts a race against a game. The error is a note for the screen.
pub(crate) fn race(rival: Replay, context: &Context) -> Result<Response, Text> {
    match present::race_against(&rival, &context.library) {
        Ok(setup) => Ok(Response::StartOver(Route::race(context.record(setup), rival.into()))),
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
pub(crate) fn review(path: &Path, context: &Context) -> Result<Response, Text> {
    let replay = Box::new(open(path)?);
    if context.may_review(&replay) {
        Ok(Response::Push(Route::Review(replay)))
    } else {
        Ok(Response::Push(Route::GuardedReview(replay)))
    }
}

/// Goes on with a game. The error is a note for the screen.
pub(crate) fn resume(path: &Path, library: &Library) -> Result<Response, Text> {
    match Recorder::resume(path, library) {
        Ok(recorder) => Ok(Response::StartOver(Route::play(recorder))),
        Err(error) => Err(complaint(path, error)),
    }
}

/// As [`resume`], from memory if the disk has not taken all of the game yet.
pub(crate) fn resume_latest(path: &Path, context: &mut Context) -> Result<Response, Text> {
    match context.sitting.reopen_file(path) {
        Some(unsaved) => Ok(Response::StartOver(Route::play(unsaved))),
        None => resume(path, &context.library),
    }
}

/// The response, or else a stay with the reason in `note`.
pub(crate) fn or_note(attempt: Result<Response, Text>, note: &mut Option<Text>) -> Response {
    attempt.unwrap_or_else(|reason| {
        *note = Some(reason);
        Response::Stay
    })
}
