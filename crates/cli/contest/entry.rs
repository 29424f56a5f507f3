//! One replay of a contest, and the reason if it does not count.

use std::fmt;
use std::path::Path;

use twenty48_core::Game;
use twenty48_replay::{Mark, ReadError, Replay, Status, Summary, Verdict};

use super::agreement::Agreement;
use super::terms::{Seeds, Terms};

pub(super) struct Entry<'a> {
    pub(super) path: &'a Path,
    /// Where it begins, if its file holds several.
    pub(super) line: Option<usize>,
    /// The player's name, or else the file's or the folder's. It is empty until all have been read.
    pub(super) name: String,
    /// The same for all entries of one player.
    pub(super) identity: String,
    pub(super) verdict: Verdict,
    /// Only for a true try at the contest: its seed and start, and no wrong claim.
    pub(super) game: Option<Game>,
    pub(super) excluded: Option<Exclusion>,
    /// Among the entries for its seed.
    pub(super) rank: Option<usize>,
    pub(super) agreement: Option<Agreement>,
    pub(super) shared_run: Option<SharedRun<'a>>,
}

/// Why an entry is set aside. It displays as the word that scripts get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exclusion {
    Status(Status),
    Seed,
    Rules,
    Mark(Mark),
    Race,
    Day,
    Repeat,
}

/// Moves that another player's entry made too, on the same boards.
pub(super) struct SharedRun<'a> {
    pub(super) name: String,
    pub(super) path: &'a Path,
    /// Counting from 1.
    pub(super) first_move: usize,
    pub(super) moves: usize,
}

impl<'a> Entry<'a> {
    pub(super) fn new(
        path: &'a Path,
        line: Option<usize>,
        read: Result<Replay, ReadError>,
        terms: &Terms,
    ) -> Entry<'a> {
        let (summary, replay) = match read {
            Ok(replay) => (Ok(replay.verify()), Some(replay)),
            Err(error) => (Err(error), None),
        };
        let verdict = Verdict::new(summary, None);
        let (game, excluded) = match (verdict.status(), verdict.game(), &replay) {
            (Status::Verified | Status::Unclaimed, Ok(summary), Some(replay)) => {
                match wrong_start(replay, summary, terms) {
                    Some(wrong) => (None, Some(wrong)),
                    None => (Some(replay.game()), assistance(summary, terms)),
                }
            }
            (status, ..) => (None, Some(Exclusion::Status(status))),
        };
        Entry {
            path,
            line,
            name: String::new(),
            identity: String::new(),
            verdict,
            game,
            excluded,
            rank: None,
            agreement: None,
            shared_run: None,
        }
    }

    pub(super) fn summary(&self) -> Option<&Summary> {
        self.verdict.game().ok()
    }

    pub(super) fn seed(&self) -> Option<u64> {
        self.summary()?.seed()
    }

    pub(super) fn is_retry(&self) -> bool {
        self.summary().is_some_and(|game| game.marks().contains(&Mark::Retry))
    }

    pub(super) fn score(&self) -> u64 {
        self.summary().map_or(0, |game| game.position().score())
    }

    pub(super) fn moves(&self) -> usize {
        self.summary().map_or(0, |game| game.position().moves())
    }

    /// The agreement with the engine, if it is far more than people have.
    pub(super) fn remarkable_agreement(&self) -> Option<Agreement> {
        self.agreement.filter(|agreement| agreement.is_remarkable())
    }

    pub(super) fn doubts(&self) -> Vec<&'static str> {
        let engine = self.remarkable_agreement().map(|_| "engine");
        let copy = self.shared_run.as_ref().map(|_| "copy");
        engine.into_iter().chain(copy).collect()
    }
}

fn wrong_start(replay: &Replay, game: &Summary, terms: &Terms) -> Option<Exclusion> {
    let Some(seed) = game.seed() else { return Some(Exclusion::Mark(Mark::Import)) };
    let set_board = game.marks().contains(&Mark::Board).then(|| *replay.start().board());
    if !terms.seeds.has(seed) {
        Some(Exclusion::Seed)
    } else if game.position().rules() != terms.rules {
        Some(Exclusion::Rules)
    } else if set_board == terms.board {
        None
    } else if set_board.is_some() {
        Some(Exclusion::Mark(Mark::Board))
    } else {
        Some(Exclusion::Rules)
    }
}

/// The seed and any set board are the contest's own, so their marks are no help.
fn assistance(game: &Summary, terms: &Terms) -> Option<Exclusion> {
    let mark = game.marks().iter().find(|mark| !matches!(mark, Mark::Seed | Mark::Board));
    // A race or a game on the wrong day is often a retry too, which says less.
    let may_say_more = matches!(mark, None | Some(Mark::Retry));
    if may_say_more && game.is_race() {
        Some(Exclusion::Race)
    } else if may_say_more && game.is_off_day() && matches!(terms.seeds, Seeds::Daily(_)) {
        Some(Exclusion::Day)
    } else {
        mark.copied().map(Exclusion::Mark)
    }
}

impl fmt::Display for Exclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Exclusion::Status(status) => status.fmt(f),
            Exclusion::Seed => f.pad("seed"),
            Exclusion::Rules => f.pad("rules"),
            Exclusion::Mark(mark) => mark.fmt(f),
            Exclusion::Race => f.pad("race"),
            Exclusion::Day => f.pad("day"),
            Exclusion::Repeat => f.pad("repeat"),
        }
    }
}
