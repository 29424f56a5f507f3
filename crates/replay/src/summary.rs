//! What replaying a game gives.

use std::time::{Duration, SystemTime};

use twenty48_core::{Board, Game, Key, Outcome, Position, Tile};

use crate::calendar::moment;
use crate::replay::known_time;
use crate::standing::Attempt;
use crate::{Mark, Origin, Replay};

/// From this many keys on, a game is not kept in memory to share a batch.
const LONG_GAME: usize = 50_000;

/// Other sites give no time to the first move, nor to some later ones. With so few, an import has splits.
const KEYS_FOR_ONE_UNTIMED: usize = 100;

/// The result of replaying every key, beside what the file claims.
#[derive(Clone, Debug)]
pub struct Summary {
    position: Position,
    undos: usize,
    claim: Option<u64>,
    seed: Option<u64>,
    marks: Vec<Mark>,
    mode: Option<String>,
    started: Option<u64>,
    duration: Duration,
    untimed_keys: usize,
    splits: Vec<(Tile, Duration)>,
    player: Option<String>,
    origin: Option<Origin>,
    lacks_its_end: bool,
    is_daily: bool,
    is_off_day: bool,
    is_unassisted: bool,
    /// Whether its times tell when it was last played. Version 1 has none between sittings.
    knows_its_end: bool,
    /// `None` for an import.
    pub(crate) attempt: Option<Attempt>,
    pub(crate) is_backup: bool,
}

impl Replay {
    /// Replays the keys. Nothing in the result but [`Summary::claim`] is a stored score.
    pub fn verify(&self) -> Summary {
        self.summary(Outcome::of_each(self.log().as_slice()).pop())
    }

    /// As [`Replay::verify`] for each game that was read, in order. A dozen or so short games go
    /// through faster together than one by one; a long one is never held beside another.
    pub fn verify_each<E>(
        reads: impl IntoIterator<Item = Result<Replay, E>>,
    ) -> Vec<Result<Summary, E>> {
        let mut results = Vec::new();
        let mut short = Vec::new();
        for read in reads {
            match read {
                Ok(replay) if replay.keys.len() < LONG_GAME && replay.setup().is_some() => {
                    short.push(replay);
                    results.push(None);
                }
                other => results.push(Some(other.map(|replay| replay.verify()))),
            }
        }
        let outcomes = Outcome::of_each(&short.iter().filter_map(Replay::log).collect::<Vec<_>>());
        let mut summaries =
            short.iter().zip(outcomes).map(|(replay, outcome)| replay.summary(Some(outcome)));
        results
            .into_iter()
            .filter_map(|result| result.or_else(|| summaries.next().map(Ok)))
            .collect()
    }

    /// The start and the keys of a seeded game.
    fn log(&self) -> Option<(Position, &[Key])> {
        Some((self.setup()?.start(), &self.keys))
    }

    /// An import has no `outcome`, and is played here.
    fn summary(&self, outcome: Option<Outcome>) -> Summary {
        let timed_keys = self.delays.iter().filter(|delay| delay.millis().is_some()).count();
        let untimed_keys = self.keys.len() - timed_keys;
        let (position, undos, splits) = match outcome {
            Some(outcome) => {
                let top_tiles = if untimed_keys == 0 { outcome.top_tiles() } else { &[] };
                (outcome.position().clone(), outcome.undos(), self.splits(top_tiles))
            }
            None => {
                let (game, mut splits) = self.game_with_splits();
                if untimed_keys > 1 + self.keys.len() / KEYS_FOR_ONE_UNTIMED {
                    splits.clear();
                }
                (game.position().clone(), game.undos(), splits)
            }
        };
        let marks = self.marks(undos);
        Summary {
            position,
            undos,
            claim: self.claim,
            seed: self.seed(),
            is_daily: self.is_daily(),
            is_off_day: self.is_off_day(),
            is_unassisted: self.is_unassisted(&marks),
            knows_its_end: !self.is_version_1,
            marks,
            mode: self.import().and_then(|import| import.mode.clone()),
            started: self.started,
            duration: self.clock(),
            untimed_keys,
            splits,
            player: self.player().map(String::from),
            origin: self.origin(),
            lacks_its_end: self.lacks_its_end,
            attempt: self.attempt(),
            is_backup: false,
        }
    }

    /// A key without a time takes none.
    fn game_with_splits(&self) -> (Game, Vec<(Tile, Duration)>) {
        let mut top = self.start().board().top_tile();
        let mut clock = Duration::ZERO;
        let mut splits = Vec::new();
        let game = self.walk_all(|_, delay, game| {
            clock += delay.unwrap_or_default();
            if game.position().board().top_tile() > top {
                top = game.position().board().top_tile();
                splits.extend(top.map(|tile| (tile, clock)));
            }
        });
        (game, splits)
    }

    fn splits(&self, top_tiles: &[(Tile, usize)]) -> Vec<(Tile, Duration)> {
        let mut counted = 0;
        let mut clock = Duration::ZERO;
        let split = |&(tile, key): &(Tile, usize)| {
            clock += known_time(&self.delays[counted..=key]);
            counted = key + 1;
            (tile, clock)
        };
        top_tiles.iter().map(split).collect()
    }
}

impl Summary {
    /// The final position, with the true score.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves were taken back.
    pub fn undos(&self) -> usize {
        self.undos
    }

    /// The score that the file states, right or wrong.
    pub fn claim(&self) -> Option<u64> {
        self.claim
    }

    /// The seed; `None` for an import.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The ways in which it differs from a game on a random seed without help.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Whether it can hold a record: it has no mark, or is a daily game's first try without help.
    pub fn is_unassisted(&self) -> bool {
        self.is_unassisted
    }

    /// As [`Replay::is_daily`].
    pub fn is_daily(&self) -> bool {
        self.is_daily
    }

    /// As [`Replay::is_off_day`].
    pub fn is_off_day(&self) -> bool {
        self.is_off_day
    }

    /// The game mode that an import names, which may have had other rules. It is untrusted text.
    pub fn mode(&self) -> Option<&str> {
        self.mode.as_deref()
    }

    /// The player's name, if the game has one. It is untrusted text.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// The game that this one is a practice of, or a race against.
    pub fn origin(&self) -> Option<Origin> {
        self.origin
    }

    /// Whether the seed came from the system, so that the player should not know it.
    pub fn has_random_seed(&self) -> bool {
        self.attempt.as_ref().is_some_and(Attempt::has_random_seed)
    }

    /// Whether [`settle_standing`](crate::settle_standing) found all of this game in another file.
    pub fn is_backup(&self) -> bool {
        self.is_backup
    }

    /// Whether this is text without its `end`, whose keys stop short of the score that it claims.
    pub fn seems_cut_off(&self) -> bool {
        self.lacks_its_end && self.claim > Some(self.position.score())
    }

    pub(crate) fn add_mark(&mut self, mark: Mark) {
        self.is_unassisted = false;
        if let Err(place) = self.marks.binary_search(&mark) {
            self.marks.insert(place, mark);
        }
    }

    /// When the game began.
    pub fn started(&self) -> Option<SystemTime> {
        moment(self.started?)
    }

    /// When its last key was pressed, as far as its own times tell.
    pub fn ended(&self) -> Option<SystemTime> {
        self.attempt.as_ref()?.ended()
    }

    /// The position that a seeded game began at, if that was set.
    pub fn set_board(&self) -> Option<Board> {
        self.attempt.as_ref()?.board
    }

    /// When it was last played, by its own times, or else by when its file `changed`. A copy or a
    /// restored backup changes that time without anyone playing.
    pub(crate) fn last_played(&self, changed: Option<SystemTime>) -> Option<SystemTime> {
        let ended = self.ended();
        if self.knows_its_end && ended.is_some() {
            return ended;
        }
        changed.filter(|time| time.elapsed().is_ok()).or(ended)
    }

    /// The sum of the known times; `None` if there are none.
    pub fn duration(&self) -> Option<Duration> {
        (self.untimed_keys == 0 || !self.duration.is_zero()).then_some(self.duration)
    }

    /// How many keys have no known time.
    pub fn untimed_keys(&self) -> usize {
        self.untimed_keys
    }

    /// The clock at each new top tile. A seeded game has none unless every key has a time.
    pub fn splits(&self) -> &[(Tile, Duration)] {
        &self.splits
    }
}
