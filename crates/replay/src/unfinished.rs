//! The library's unfinished games: which to continue, and which the engine's help would mark.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::format::binary;
use crate::{Library, Mark, Purpose, ReadError, Recorder, Replay, Summary};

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

    /// Whether Continue may open it. A practice would stand in the way of the real game.
    #[doc(hidden)]
    pub fn is_to_be_continued(&self) -> bool {
        self.is_unfinished() && !self.is_practice()
    }

    /// Whether it was played to learn from a position, and so stays out of every record.
    #[doc(hidden)]
    pub fn is_practice(&self) -> bool {
        self.origin().is_some_and(|from| from.purpose == Purpose::Practice)
    }
}

impl Library {
    /// Finds the game to continue. The search gives up once `is_wanted` returns `false`.
    #[doc(hidden)]
    pub fn unfinished(&self, is_wanted: impl Fn() -> bool) -> Unfinished {
        self.latest_of(Summary::is_to_be_continued, is_wanted)
    }

    /// Finds the game for a program to continue, which may also be one that a program began.
    #[doc(hidden)]
    pub fn unfinished_for_engine(&self) -> Unfinished {
        let is_open = |game: &Summary| {
            let is_over = game.position().board().is_over();
            !is_over && !game.is_practice() && !game.marks().contains(&Mark::Import)
        };
        self.latest_of(is_open, || true)
    }

    fn latest_of(&self, is_open: fn(&Summary) -> bool, is_wanted: impl Fn() -> bool) -> Unfinished {
        let mut found = Unfinished::default();
        let paths = self.latest_first();
        for path in paths.iter().take_while(|_| is_wanted()) {
            match Replay::open_if_replay(path) {
                Some(Ok(replay)) => {
                    let game = replay.verify();
                    if is_open(&game) && continuation(&paths, &replay).is_none() {
                        found.game = Some((path.clone(), game));
                        break;
                    }
                }
                Some(Err(error)) => _ = found.unreadable.get_or_insert((path.clone(), error)),
                None => {}
            }
        }
        found
    }

    /// The file in which this game was last played on.
    pub(crate) fn continuation(&self, game: &Replay) -> Option<PathBuf> {
        continuation(&self.latest_first(), game)
    }

    /// The files in which this game could go on without a mark for a hint. A text replay is not
    /// among them, since it goes on only as a copy.
    #[doc(hidden)]
    pub fn open_to_help(&self, game: &Replay) -> Vec<PathBuf> {
        let paths = self.latest_first();
        let mut files = Vec::new();
        for (path, other) in with_seed_of(&paths, game) {
            let is_open = other.hints == 0 && other.verify().is_to_be_continued();
            if is_open && game.is_same_game(&other) && peek_at_seed(path).is_some() {
                files.push(path.clone());
            }
        }
        files
    }

    /// Records a hint in a game that is not being played.
    #[doc(hidden)]
    pub fn mark_hint(&self, path: &Path) -> Result<(), ReadError> {
        let played = path.metadata()?.modified()?;
        // A read-only file goes on only as a copy, which is marked as that.
        let Some(mut recorder) = Recorder::in_place(path)? else { return Ok(()) };
        recorder.hint();
        recorder.close().1?;
        // The library goes by these times, and a hint should not change which game is continued.
        _ = File::options().write(true).open(path).and_then(|file| file.set_modified(played));
        Ok(())
    }
}

fn continuation(paths: &[PathBuf], game: &Replay) -> Option<PathBuf> {
    let (path, _) = with_seed_of(paths, game).find(|(_, other)| game.goes_on_in(other))?;
    Some(path.clone())
}

/// Of a binary file with another seed only the first bytes are read, so a large library is quick.
fn with_seed_of<'a>(
    paths: &'a [PathBuf],
    game: &Replay,
) -> impl Iterator<Item = (&'a PathBuf, Replay)> {
    let wanted = game.seed();
    let may_have_it = move |path: &&PathBuf| {
        wanted.is_some() && peek_at_seed(path).is_none_or(|seed| Some(seed) == wanted)
    };
    let games =
        paths.iter().filter(may_have_it).filter_map(|path| Some((path, Replay::open(path).ok()?)));
    games.filter(move |(_, other)| other.seed() == wanted)
}

/// `None` unless the file is a binary replay.
fn peek_at_seed(path: &Path) -> Option<u64> {
    let mut head = [0; binary::UP_TO_THE_SEED];
    File::open(path).ok()?.read_exact(&mut head).ok()?;
    binary::seed(&head)
}
