//! The library's unfinished games, and which to continue.

use std::path::PathBuf;
use std::time::Duration;

use crate::library::{changed, compare, peek_at_seed};
use crate::{Library, Mark, Purpose, ReadError, Replay, Summary};

/// How many files are read before all are.
const NEWEST_FILES: usize = 64;

/// A file's time may lie this far before its last write, since disks keep coarse clocks.
const FILE_TIME_LAG: Duration = Duration::from_secs(2);

/// What the search for the game to continue found.
#[derive(Debug, Default)]
pub struct Unfinished {
    /// The latest of the player's own games that has a move left.
    pub game: Option<(PathBuf, Summary)>,
    /// The latest unreadable file that was passed over, which may be the game that was meant.
    pub unreadable: Option<(PathBuf, ReadError)>,
}

impl Summary {
    /// Whether this is a player's own game with a move left in it.
    pub fn is_unfinished(&self) -> bool {
        let is_own = !self.marks().iter().any(|mark| matches!(mark, Mark::Engine | Mark::Import));
        is_own && !self.position().board().is_over()
    }

    /// Whether Play may open it. A practice would stand in the way of the real game.
    pub fn is_to_be_continued(&self) -> bool {
        self.is_unfinished() && !self.is_practice()
    }

    /// Whether it was played beside the ghost of another game.
    pub fn is_race(&self) -> bool {
        self.origin().is_some_and(|from| from.purpose == Purpose::Race)
    }

    /// Whether it was played to learn from a position, and so stays out of every record.
    pub fn is_practice(&self) -> bool {
        self.origin().is_some_and(|from| from.purpose == Purpose::Practice)
    }
}

impl Library {
    /// Finds the game to continue, among those that the caller does not pass over. The search
    /// gives up once `is_wanted` returns `false`.
    pub fn unfinished(
        &self,
        is_passed_over: impl Fn(&Summary) -> bool,
        is_wanted: impl Fn() -> bool + Sync,
    ) -> Unfinished {
        self.latest_of(|game| game.is_to_be_continued() && !is_passed_over(game), is_wanted)
    }

    /// Finds the game for a program to continue, which may also be one that a program began.
    pub fn unfinished_for_engine(&self) -> Unfinished {
        let is_open = |game: &Summary| {
            let is_over = game.position().board().is_over();
            !is_over && !game.is_practice() && !game.marks().contains(&Mark::Import)
        };
        self.latest_of(is_open, || true)
    }

    /// No game was played after its file last changed, so the newest files usually settle it.
    fn latest_of(
        &self,
        is_open: impl Fn(&Summary) -> bool,
        is_wanted: impl Fn() -> bool + Sync,
    ) -> Unfinished {
        let paths = self.latest_first();
        if let Some((newest, [next, ..])) = paths.split_at_checked(NEWEST_FILES) {
            let found = latest_among(newest, &is_open, &is_wanted);
            if let Some((path, game)) = &found.game
                && game.last_played(changed(path)) > changed(next).map(|time| time + FILE_TIME_LAG)
                && Replay::open(path).is_ok_and(|game| continuation(&paths, &game).is_none())
            {
                return found;
            }
        }
        latest_among(&paths, is_open, &is_wanted)
    }

    /// The file in which this game was last played on.
    pub(crate) fn continuation(&self, game: &Replay) -> Option<PathBuf> {
        continuation(&self.latest_first(), game)
    }
}

fn latest_among(
    paths: &[PathBuf],
    is_open: impl Fn(&Summary) -> bool,
    is_wanted: impl Fn() -> bool + Sync,
) -> Unfinished {
    let mut found = Unfinished::default();
    for (path, game) in compare(paths, is_wanted) {
        match game {
            Ok(game) if is_open(&game) && !game.is_backup() => {
                found.game = Some((path, game));
                break;
            }
            Ok(_) => {}
            Err(error) => _ = found.unreadable.get_or_insert((path, error)),
        }
    }
    found
}

fn continuation(paths: &[PathBuf], game: &Replay) -> Option<PathBuf> {
    let seed = game.seed()?;
    let goes_on_in = |path: &&PathBuf| {
        peek_at_seed(path).is_none_or(|other| other == seed)
            && Replay::open(path).is_ok_and(|later| game.goes_on_in(&later))
    };
    paths.iter().find(goes_on_in).cloned()
}
