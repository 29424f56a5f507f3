//! Which games count.
//!
//! A seed and rules decide every new tile, so whoever has played them knows what is to come. Hence
//! the one rule: **a game that is played after another on its seed and rules began is a retry.**
//! Files that hold one game between them are no second try, unless their keys diverge.
//!
//! [`Attempt::kinship`] says what two files are to each other. A recorder asks it before each key,
//! through its [`Lookout`], and writes the mark into its own file. [`settle_standing`] asks it of
//! files that could not know of each other, or that an earlier release wrote.

mod deleted;
mod help;
mod lookout;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use twenty48_core::{Board, Key, Rules};

pub use self::help::OpenGames;
pub(crate) use self::lookout::Lookout;
pub use self::lookout::Waker;
use crate::calendar::{Day, moment};
use crate::{Mark, Replay, Summary, identity};

/// What decides every spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deal {
    rules: Rules,
    seed: u64,
}

/// What the rule needs to know of a seeded game. Times are in milliseconds since 1970.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    deal: Deal,
    pub(crate) board: Option<Board>,
    has_random_seed: bool,
    has_hint: bool,
    started: Option<u64>,
    /// When the last key was pressed.
    ended: Option<u64>,
    /// In a form that sorts.
    keys: Arc<[u8]>,
}

/// What another file on the same deal is to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kinship {
    /// The same game, up to here or to an earlier key.
    Backup,
    /// The same game, with keys that this one lacks.
    Fork,
    OtherTry,
}

impl Replay {
    pub(crate) fn deal(&self) -> Option<Deal> {
        self.setup().map(|setup| Deal { rules: setup.rules, seed: setup.seed })
    }

    pub(crate) fn attempt(&self) -> Option<Attempt> {
        let code = |key: &Key| match key {
            Key::Slide(direction) => *direction as u8,
            Key::Undo => u8::MAX,
        };
        Some(Attempt {
            deal: self.deal()?,
            board: self.setup()?.board,
            has_random_seed: self.has_random_seed(),
            has_hint: self.hints > 0,
            started: self.started,
            ended: self.ended(),
            keys: self.keys.iter().map(code).collect(),
        })
    }

    /// Whether both are recordings of one game, at whatever move each stops.
    pub(crate) fn is_same_game(&self, other: &Replay) -> bool {
        match (self.attempt(), other.attempt()) {
            (Some(own), Some(other)) => own.is_same_game(&other),
            _ => false,
        }
    }

    /// Whether `later` is this game with more keys.
    pub(crate) fn goes_on_in(&self, later: &Replay) -> bool {
        let is_longer = later.keys.len() > self.keys.len() && later.keys.starts_with(&self.keys);
        // A copy keeps the start time, or the lack of one.
        let was_played_on =
            self.started == later.started && (later.is_copy || self.started.is_some());
        is_longer && self.is_same_game(later) && (self.has_random_seed() || was_played_on)
    }

    /// Takes over the `retry` mark that [`settle_standing`] gave its game, so that it is passed on.
    pub fn adopt_standing(&mut self, game: &Summary) {
        if game.marks().contains(&Mark::Retry) {
            self.is_retry = true;
            self.is_version_1 = false;
        }
    }

    /// Whether this is a day's game, and began while that date was current somewhere.
    pub fn is_daily(&self) -> bool {
        let has_set_board = self.setup().is_some_and(|setup| setup.board.is_some());
        self.is_on_time() == Some(true) && !has_set_board
    }

    /// Whether its seed is a date, and it began when that date was current nowhere.
    pub fn is_off_day(&self) -> bool {
        self.is_on_time() == Some(false)
    }

    /// `None` without a day's seed or without a start time.
    fn is_on_time(&self) -> Option<bool> {
        let day = Day::of_seed(self.seed()?)?;
        Some(day.is_current_somewhere(moment(self.started?)?))
    }

    /// No one knows a day's new tiles before playing it, so there the chosen seed is no help.
    pub(crate) fn is_unassisted(&self, marks: &[Mark]) -> bool {
        match marks {
            [] => true,
            [Mark::Seed] => self.is_daily() && self.origin().is_none(),
            _ => false,
        }
    }
}

impl Attempt {
    pub(crate) fn has_random_seed(&self) -> bool {
        self.has_random_seed
    }

    pub(crate) fn ended(&self) -> Option<SystemTime> {
        moment(self.ended?)
    }

    /// The marks that the next key brings this game, beside those others on its deal.
    pub(crate) fn marks_for_going_on(&self, others: &[Attempt]) -> Vec<Mark> {
        let mut marks = Vec::new();
        for other in others {
            match self.kinship(other) {
                Kinship::OtherTry => marks.push(Mark::Retry),
                Kinship::Fork => marks.push(Mark::Copy),
                Kinship::Backup if other.has_hint => marks.push(Mark::Hint),
                Kinship::Backup => {}
            }
        }
        marks.sort();
        marks.dedup();
        marks
    }

    fn kinship(&self, other: &Attempt) -> Kinship {
        let is_same_game = self.is_same_game(other);
        if is_same_game && self.keys.starts_with(&other.keys) {
            return Kinship::Backup;
        }
        // A longer file without a start time may be anyone's game with the same first moves.
        let is_known = self.started == other.started || other.has_random_seed;
        if is_same_game && is_known { Kinship::Fork } else { Kinship::OtherTry }
    }

    fn is_same_game(&self, other: &Attempt) -> bool {
        if (self.deal, self.board) != (other.deal, other.board) {
            return false;
        }
        if self.has_random_seed || other.has_random_seed {
            return self.has_random_seed == other.has_random_seed;
        }
        // Many games may have one chosen seed.
        match (self.started, other.started) {
            (Some(one), Some(other)) => one == other,
            _ => self.keys.starts_with(&other.keys) || other.keys.starts_with(&self.keys),
        }
    }
}

/// Whose games those without a player's name are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nameless {
    /// The one player's, as in a library.
    Own,
    /// Anyone's, as in a folder that friends have filled.
    Unknown,
}

/// Holds files against each other, and gives their games the marks that follow from that.
pub fn settle_standing<'a>(
    files: impl IntoIterator<Item = (&'a Path, &'a mut Summary)>,
    nameless: Nameless,
) {
    let mut by_deal: HashMap<Deal, Vec<Filing>> = HashMap::new();
    for (path, game) in files {
        if let Some(attempt) = game.attempt.clone() {
            by_deal.entry(attempt.deal).or_default().push(Filing { path, game, attempt });
        }
    }
    for filings in by_deal.into_values() {
        let mut by_game: HashMap<_, Vec<Filing>> = HashMap::new();
        for filing in filings {
            by_game.entry(filing.game_key()).or_default().push(filing);
        }
        let tries = by_game.into_values().flat_map(settle_copies).collect();
        settle_retries(tries, nameless);
    }
}

/// A file with its game.
struct Filing<'a> {
    path: &'a Path,
    game: &'a mut Summary,
    attempt: Attempt,
}

impl<'a> Filing<'a> {
    /// What all files of one game on a deal share.
    fn game_key(&self) -> (Option<Board>, bool, Option<u64>) {
        let Attempt { board, has_random_seed, started, .. } = self.attempt;
        (board, has_random_seed, if has_random_seed { None } else { started })
    }

    /// Without a random seed or a start time, files with the same keys may be different games.
    fn is_identified(&self) -> bool {
        self.attempt.has_random_seed || self.attempt.started.is_some()
    }

    /// The first to end comes first, and a file without times last.
    fn precedence(&self) -> (u64, &'a Path) {
        (self.attempt.ended.unwrap_or(u64::MAX), self.path)
    }

    fn holds_all_of(&self, other: &Filing) -> bool {
        let was_played_on = self.game.marks().contains(&Mark::Copy)
            && self.attempt.keys.len() > other.attempt.keys.len();
        self.attempt.kinship(&other.attempt) == Kinship::Backup
            && (self.is_identified() || was_played_on)
    }

    fn has_player_of(&self, other: &Filing, nameless: Nameless) -> bool {
        match (self.game.player(), other.game.player()) {
            (Some(one), Some(other)) => identity(one) == identity(other),
            _ => nameless == Nameless::Own,
        }
    }
}

/// Takes the files of one game, and returns those that are no backups. Of these, all but the first
/// to end are copies.
fn settle_copies(mut files: Vec<Filing>) -> Vec<Filing> {
    // In this order a backup comes after a game that it begins, with only backups between them.
    files.sort_by(|a, b| {
        b.attempt.keys.cmp(&a.attempt.keys).then_with(|| a.precedence().cmp(&b.precedence()))
    });
    let mut kept: Vec<Filing> = Vec::new();
    for file in files {
        match kept.last_mut() {
            Some(whole) if whole.holds_all_of(&file) => {
                file.game.is_backup = true;
                if file.attempt.has_hint {
                    whole.game.add_mark(Mark::Hint);
                }
            }
            _ => kept.push(file),
        }
    }
    kept.sort_by_key(Filing::precedence);
    for later in kept.iter_mut().skip(1).filter(|file| file.is_identified()) {
        later.game.add_mark(Mark::Copy);
    }
    kept
}

/// Only times can show that one game was played after another began.
fn settle_retries(mut tries: Vec<Filing>, nameless: Nameless) {
    tries.retain(|one| one.attempt.started.is_some());
    tries.sort_by_key(|one| one.attempt.started);
    for index in 0..tries.len() {
        let own = &tries[index];
        let mut begun = tries.iter().take_while(|other| other.attempt.started < own.attempt.ended);
        let is_retry = begun.any(|other| {
            own.attempt.kinship(&other.attempt) == Kinship::OtherTry
                && own.has_player_of(other, nameless)
        });
        if is_retry && !own.game.marks().contains(&Mark::Engine) {
            tries[index].game.add_mark(Mark::Retry);
        }
    }
}
