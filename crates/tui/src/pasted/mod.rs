//! What pasted text is, where it makes sense: a seed, a board, a replay or the paths of files.

pub(crate) mod paths;

use std::path::{Path, PathBuf};

use twenty48_core::{Board, Invalid};
use twenty48_present as present;
use twenty48_replay::{ReadError, Replay};

use crate::context::Context;
use crate::input::LONGEST_PASTE;
use crate::route::{Opening, Route};
use crate::text::{Text, Tone};

/// A bare number of this length is a board. Only one random seed in 2,000 is so short.
const DIGITS_OF_4X4: usize = 16;

pub(crate) enum Pasted {
    /// A seed or a board.
    Opening(Opening),
    /// The way to what can be done with it. A damaged one can only be watched.
    Replay(Route),
}

#[derive(Debug, thiserror::Error)]
enum BadPaste {
    #[error("longer than {} MiB; paste its file's path instead", LONGEST_PASTE >> 20)]
    TooLong,
    #[error("a seed is at most {}", u64::MAX)]
    LargeSeed,
    #[error(transparent)]
    Board(Invalid),
    #[error(transparent)]
    Replay(ReadError),
    #[error("{}: {}", present::path(.0), .1)]
    File(PathBuf, ReadError),
    #[error("{} is no file", present::path(.0))]
    NoFile(PathBuf),
    #[error("no seed, board or replay")]
    Unknown,
}

impl BadPaste {
    fn note(self) -> Text {
        Text::new(Tone::Bad, format!("Pasted text: {self}"))
    }
}

impl Pasted {
    /// The error is a note for the screen.
    pub(crate) fn read(paste: Option<&str>) -> Result<Pasted, Text> {
        let read = paste.ok_or(BadPaste::TooLong).and_then(Pasted::parse);
        read.map_err(BadPaste::note)
    }

    /// Where it leads from a screen that has no use of its own for it.
    pub(crate) fn route(self, context: &Context) -> Route {
        match self {
            Pasted::Opening(Opening::Board(board)) => {
                Route::Analysis(Some((context.settings.rules(), board)))
            }
            Pasted::Opening(opening) => Route::NewGame(opening),
            Pasted::Replay(route) => route,
        }
    }

    fn parse(text: &str) -> Result<Pasted, BadPaste> {
        let bare = text.trim().trim_matches(['"', '\'', '`', '“', '”']);
        let board = text.parse::<Board>();
        let is_hex_board = bare.len() == DIGITS_OF_4X4 && board.is_ok();
        if let Some(digits) = seed_digits(bare)
            && !is_hex_board
        {
            let seed = digits.parse().map_err(|_| BadPaste::LargeSeed)?;
            return Ok(Pasted::Opening(Opening::Seed(seed)));
        }
        if let Some(paths) = paths::paths_in(text).filter(|_| board.is_err()) {
            return route_to_files(paths).map(Pasted::Replay);
        }
        // A replay comes first, since it may name a board among its fields.
        match (route_to_game(Replay::from_bytes(text.as_bytes()), None), board) {
            (Ok(route), _) => Ok(Pasted::Replay(route)),
            (Err(error), _) if !error.is_no_replay() => Err(BadPaste::Replay(error)),
            (_, Ok(board)) => Ok(Pasted::Opening(Opening::Board(board))),
            (_, Err(cause @ Invalid::LockedTiles(_))) => Err(BadPaste::Board(cause)),
            (_, Err(cause)) if bare.contains("://") || is_mostly_numbers(bare) => {
                Err(BadPaste::Board(cause))
            }
            _ => Err(BadPaste::Unknown),
        }
    }
}

/// For a screen that takes only a board. The error is a note for it.
pub(crate) fn board(paste: Option<&str>) -> Result<Board, Text> {
    let read =
        paste.ok_or(BadPaste::TooLong).and_then(|text| text.parse().map_err(BadPaste::Board));
    read.map_err(BadPaste::note)
}

fn route_to_game(read: Result<Replay, ReadError>, file: Option<&Path>) -> Result<Route, ReadError> {
    match read {
        Ok(replay) => Ok(Route::Challenge(Box::new(replay), file.map(PathBuf::from))),
        damaged => Route::watch(damaged),
    }
}

fn route_to_files(paths: Vec<PathBuf>) -> Result<Route, BadPaste> {
    // Reading a pipe or a device could wait for ever.
    let is_special = |path: &&PathBuf| path.exists() && !path.is_file() && !path.is_dir();
    if let Some(special) = paths.iter().find(is_special) {
        return Err(BadPaste::NoFile(special.clone()));
    }
    if let [file] = &paths[..]
        && !file.is_dir()
        && let Ok([(_, read)]) = <[_; 1]>::try_from(Replay::open_all(file))
    {
        return route_to_game(read, Some(file))
            .map_err(|error| BadPaste::File(file.clone(), error));
    }
    Ok(Route::Import(paths))
}

fn is_mostly_numbers(text: &str) -> bool {
    text.matches(char::is_numeric).count() > text.matches(char::is_alphabetic).count()
}

/// A number, alone or after the word that the screen and a replay put before it.
fn seed_digits(text: &str) -> Option<&str> {
    let digits = match text.split_at_checked("seed".len()) {
        Some((word, rest)) if word.eq_ignore_ascii_case("seed") => {
            rest.trim_start_matches(':').trim_start()
        }
        _ => text,
    };
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_or_a_board_is_found_as_people_copy_it() {
        let board = Opening::Board("2 ./. 4".parse().unwrap());
        for (text, expected) in [
            ("42\n", Opening::Seed(42)),
            (" seed 42", Opening::Seed(42)),
            ("Seed:\u{a0}42", Opening::Seed(42)),
            ("2 ./. 4\n", board),
            ("\"2 0 / 0 4\"", board),
            ("2\t\r\t4\r", board),
            ("[[2, null], [null, 4]]", board),
            (
                "1000000000000002",
                Opening::Board("2 . . ./. . . ./. . . ./. . . 4".parse().unwrap()),
            ),
            ("seed 1000000000000002", Opening::Seed(1000000000000002)),
            ("123456789", Opening::Seed(123456789)),
        ] {
            let Ok(Pasted::Opening(opening)) = Pasted::parse(text) else { panic!("{text:?}") };
            assert_eq!(opening, expected);
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (text, cause) in [
            ("", "no seed, board or replay"),
            ("what a sad day, and/or night", "no seed, board or replay"),
            (
                "https://example.org/game",
                "this link holds no board; one that does is 2048verse.com/p/ and a board's code",
            ),
            ("99999999999999999999", "a seed is at most 18446744073709551615"),
            (
                "2 2/2",
                "the rows differ in length: row 1 has 2, row 2 has 1; write . for an empty cell",
            ),
        ] {
            assert_eq!(Pasted::parse(text).err().unwrap().to_string(), cause);
        }
    }
}
