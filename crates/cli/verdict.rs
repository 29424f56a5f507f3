//! What replaying one file says about its claim, in words and as JSON.

use std::path::Path;

use serde::Serialize;
use twenty48_replay::present::{self, count, grouped};
use twenty48_replay::{Mark, ReadError, Summary};

use crate::failure::Exit;
use crate::table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Verified,
    Unclaimed,
    Mismatch,
    Illegal,
    Error,
}

impl Status {
    pub(crate) const NAMES: [&str; 5] = ["verified", "unclaimed", "mismatch", "illegal", "error"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn exit(self) -> Exit {
        match self {
            Status::Verified | Status::Unclaimed => Exit::Done,
            Status::Mismatch | Status::Illegal => Exit::Refuted,
            Status::Error => Exit::Error,
        }
    }
}

pub(crate) struct Verdict {
    pub(crate) status: Status,
    pub(crate) message: Option<String>,
    /// The claim that is wrong, if one is.
    claim: Option<u64>,
    pub(crate) summary: Option<Summary>,
}

/// The fields of `verify --json`. Scripts rely on each.
#[derive(Serialize)]
struct Fields<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
    file: &'a str,
    status: &'static str,
    message: Option<&'a str>,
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
}

impl Verdict {
    pub(crate) fn of(read: Result<Summary, ReadError>, further_claim: Option<u64>) -> Verdict {
        match read {
            Ok(summary) => Verdict::of_game(summary, further_claim),
            Err(error) => {
                let status = if error.is_illegal() { Status::Illegal } else { Status::Error };
                Verdict { status, message: Some(error.to_string()), claim: None, summary: None }
            }
        }
    }

    pub(crate) fn of_game(summary: Summary, further_claim: Option<u64>) -> Verdict {
        let score = summary.position().score();
        let claims = [("the file", summary.claim()), ("--score", further_claim)];
        let mut claims = claims.into_iter().filter_map(|(who, claim)| Some((who, claim?)));
        let (status, message, claim) = match claims.clone().find(|&(_, claim)| claim != score) {
            Some((who, claim)) => {
                let message = format!("{who} claims {claim}, but the keys give {score}");
                (Status::Mismatch, Some(message), Some(claim))
            }
            None if claims.next().is_some() => (Status::Verified, None, Some(score)),
            None => (Status::Unclaimed, None, None),
        };
        Verdict { status, message, claim, summary: Some(summary) }
    }

    pub(crate) fn to_words(&self, path: &Path) -> String {
        let details = self.message.clone().or_else(|| self.summary.as_ref().map(describe));
        present::printable(&format!(
            "{}: {}: {}",
            path.display(),
            self.status.name(),
            details.unwrap_or_default()
        ))
    }

    pub(crate) fn to_json(&self, path: &Path, rank: Option<usize>) -> String {
        let game = self.summary.as_ref();
        let (end, seed) = (game.map(Summary::position), game.and_then(Summary::seed));
        let (board, rules) = (end.map(|end| end.board()), end.map(|end| end.rules()));
        to_json(&Fields {
            rank,
            file: &path.to_string_lossy(),
            status: self.status.name(),
            message: self.message.as_deref(),
            score: end.map(|end| end.score()),
            claimed_score: self.claim,
            moves: end.map(|end| end.moves()),
            undos: game.map(Summary::undos),
            max_tile: board.map(table::top_tile),
            won: board.map(|board| board.is_won()),
            over: board.map(|board| board.is_over()),
            rules: rules.map(|rules| rules.set().to_string()),
            size: rules.map(|rules| rules.size().to_string()),
            fours: seed.and(rules).map(|rules| rules.fours()),
            seed: seed.map(|seed| seed.to_string()),
            marks: game.map(|game| game.marks().iter().map(Mark::to_string).collect()),
            board: board.map(table::rows),
        })
    }
}

/// One line of JSON. The control codes that JSON itself allows raw are escaped too.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("numbers and strings always serialise");
    if !json.contains(char::is_control) {
        return json;
    }
    json.chars()
        .map(|c| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() })
        .collect()
}

pub(crate) fn describe(game: &Summary) -> String {
    let end = game.position();
    let (score, moves, tile) =
        (grouped(end.score()), count(end.moves(), "move"), table::top_tile(end.board()));
    let mut words = format!("score {score}, {moves}, top tile {tile}, {}", end.rules());
    if let Some(duration) = game.duration() {
        words += &format!(", time {}", present::clock(duration));
        if game.untimed_keys() > 0 {
            words += &format!(" and {} untimed", count(game.untimed_keys(), "key"));
        }
    }
    if let Some(mode) = game.mode() {
        words += &format!(", mode {}", present::quoted(mode));
    }
    if !game.marks().is_empty() {
        words += &format!(" [{}]", present::marks(game.marks()));
    }
    words
}
