//! One replay of a contest, and the reason if it does not count.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use twenty48_replay::{Mark, Status, Summary, Verdict};

use super::terms::{Seeds, Terms};
use crate::verdict::objection;
use crate::wording::{count, day};

/// One replay of a contest. Whoever holds the contest may keep `findings` with it.
#[derive(Debug)]
pub struct Entry<F = ()> {
    /// Its file.
    pub path: PathBuf,
    /// Where it begins, if its file holds several.
    pub line: Option<usize>,
    /// What it goes by. It is untrusted text, and empty until someone gives it.
    pub name: String,
    /// The same for all entries of one player.
    pub identity: String,
    /// What replaying it gave.
    pub verdict: Arc<Verdict>,
    /// Whether it is a true try at the contest: on its seed and start, and without a wrong claim.
    pub is_a_try: bool,
    /// `None` if it counts.
    pub excluded: Option<Exclusion>,
    /// Among the entries for its seed.
    pub rank: Option<usize>,
    /// They change no rank.
    pub findings: F,
}

/// Why an entry is set aside. It displays as the word that scripts get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exclusion {
    /// It does not verify.
    Status(Status),
    /// It has another seed.
    Seed,
    /// It has other rules, or lacks the set board.
    Rules,
    /// It has this mark.
    Mark(Mark),
    /// It was played against a ghost.
    Race,
    /// It began on the wrong day.
    Day,
    /// It is not its player's first.
    Repeat,
    /// It lies in a club member's folder, and names another player.
    Name,
}

impl<F> Entry<F> {
    /// Holds one file's game against the terms.
    pub fn new(path: PathBuf, line: Option<usize>, verdict: Arc<Verdict>, terms: &Terms) -> Self
    where
        F: Default,
    {
        let (is_a_try, excluded) = match (verdict.status(), verdict.game()) {
            (Status::Verified | Status::Unclaimed, Ok(game)) => match wrong_start(game, terms) {
                Some(wrong) => (false, Some(wrong)),
                None => (true, assistance(game, terms)),
            },
            (status, _) => (false, Some(Exclusion::Status(status))),
        };
        let (name, identity, findings) = Default::default();
        Entry { path, line, name, identity, verdict, is_a_try, excluded, rank: None, findings }
    }

    /// `None` if its file cannot be read.
    pub fn summary(&self) -> Option<&Summary> {
        self.verdict.game().ok()
    }

    /// `None` for an import too.
    pub fn seed(&self) -> Option<u64> {
        self.summary()?.seed()
    }

    pub(super) fn is_retry(&self) -> bool {
        self.summary().is_some_and(|game| game.marks().contains(&Mark::Retry))
    }

    /// The true score.
    pub fn score(&self) -> u64 {
        self.summary().map_or(0, |game| game.position().score())
    }

    pub(super) fn moves(&self) -> usize {
        self.summary().map_or(0, |game| game.position().moves())
    }

    /// Why it is set aside, in words; empty if it is not.
    pub fn explanation(&self, terms: &Terms) -> String {
        let (Some(cause), Some(game)) = (self.excluded, self.summary()) else {
            return objection(&self.verdict).unwrap_or_default();
        };
        let rules = game.position().rules();
        match cause {
            Exclusion::Status(_) => objection(&self.verdict).unwrap_or_default(),
            Exclusion::Seed => format!("it plays {}", terms.seeds.name(game.seed().unwrap_or(0))),
            Exclusion::Rules if rules == terms.rules => {
                "it does not start from the set board".into()
            }
            Exclusion::Rules => format!("it is {rules}"),
            Exclusion::Repeat => "this player has an earlier entry for the seed".into(),
            Exclusion::Name => "it names another player than its folder does".into(),
            Exclusion::Race => "it was played beside the ghost of another game".into(),
            Exclusion::Day => format!("it began on {}", day(game.started())),
            Exclusion::Mark(Mark::Retry) => "its seed had been played before".into(),
            Exclusion::Mark(Mark::Undo) => format!("it takes back {}", count(game.undos(), "move")),
            Exclusion::Mark(Mark::Hint) => "the engine helped".into(),
            Exclusion::Mark(Mark::Engine) => "a program played".into(),
            Exclusion::Mark(Mark::Board) => "it starts from a board of its own".into(),
            Exclusion::Mark(Mark::Import) => "it comes from another site, without a seed".into(),
            Exclusion::Mark(Mark::Copy) => "it went on from a copy".into(),
            Exclusion::Mark(_) => "it has that mark".into(),
        }
    }
}

fn wrong_start(game: &Summary, terms: &Terms) -> Option<Exclusion> {
    let Some(seed) = game.seed() else { return Some(Exclusion::Mark(Mark::Import)) };
    if !terms.seeds.has(seed) {
        Some(Exclusion::Seed)
    } else if game.position().rules() != terms.rules {
        Some(Exclusion::Rules)
    } else if game.set_board() == terms.board {
        None
    } else if game.set_board().is_some() {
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
            Exclusion::Name => f.pad("name"),
        }
    }
}
