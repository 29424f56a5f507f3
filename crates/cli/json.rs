//! Lines of JSON, and the object that `verify` and `scores` print for a file.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use twenty48_present::objection;
use twenty48_replay::{Mark, Verdict};

use crate::boards;

/// One line of JSON.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    let mut json = Vec::with_capacity(512);
    let mut serializer = Serializer::with_formatter(&mut json, SafeForTerminals);
    value.serialize(&mut serializer).expect("numbers and strings always serialise");
    String::from_utf8(json).expect("JSON is UTF-8")
}

/// Also escapes the control codes that JSON allows raw.
struct SafeForTerminals;

impl Formatter for SafeForTerminals {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (index, c) in text.char_indices().filter(|(_, c)| c.is_control()) {
            write!(out, "{}\\u{:04x}", &text[written..index], u32::from(c))?;
            written = index + c.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

/// The fields of `verify --json`. Scripts rely on each.
#[derive(Default, Serialize)]
pub(crate) struct VerdictFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
    file: String,
    status: String,
    message: Option<String>,
    score: Option<u64>,
    claimed_score: Option<u64>,
    moves: Option<usize>,
    undos: Option<usize>,
    max_tile: Option<u64>,
    won: Option<bool>,
    over: Option<bool>,
    rules: Option<String>,
    size: Option<String>,
    fours: Option<u8>,
    seed: Option<String>,
    marks: Option<Vec<String>>,
    board: Option<Vec<Vec<u64>>>,
    player: Option<String>,
    mode: Option<String>,
}

pub(crate) fn verdict_json(path: &Path, verdict: &Verdict, rank: Option<usize>) -> String {
    to_json(&VerdictFields { rank, ..verdict_fields(path, verdict) })
}

pub(crate) fn verdict_fields(path: &Path, verdict: &Verdict) -> VerdictFields {
    let of_file = VerdictFields {
        file: path.to_string_lossy().into_owned(),
        status: verdict.status().to_string(),
        message: objection(verdict),
        claimed_score: verdict.claim(),
        ..VerdictFields::default()
    };
    let Ok(game) = verdict.game() else { return of_file };
    let end = game.position();
    VerdictFields {
        score: Some(end.score()),
        moves: Some(end.moves()),
        undos: Some(game.undos()),
        max_tile: Some(boards::top_tile(end.board())),
        won: Some(end.board().is_won()),
        over: Some(end.board().is_over()),
        rules: Some(end.rules().set().to_string()),
        size: Some(end.rules().size().to_string()),
        // An import states neither a seed nor its chance of a 4.
        fours: game.seed().map(|_| end.rules().fours()),
        seed: game.seed().map(|seed| seed.to_string()),
        marks: Some(game.marks().iter().map(Mark::to_string).collect()),
        board: Some(boards::rows(end.board())),
        player: game.player().map(String::from),
        mode: game.mode().map(String::from),
        ..of_file
    }
}
