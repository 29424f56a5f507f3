//! The one model of a recorded game that every format is read into and written from.

use std::time::{Duration, SystemTime};

use twenty48_core::{Board, Direction, Game, Key, Move, Position, Rules, Tile};

use crate::calendar::moment;
use crate::format::binary::Field;
use crate::{Mark, Origin, Setup};

/// A recorded game: its start, its keys, their times and the score it claims.
///
/// Every `Replay` is a legal game, since reading checks stated moves. Its claim may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) source: Source,
    /// Milliseconds since the Unix epoch.
    pub(crate) started: Option<u64>,
    pub(crate) keys: Vec<Key>,
    /// One for each key, or none at all in a format without times.
    pub(crate) delays: Vec<Delay>,
    /// Milliseconds on the clock since the last key.
    pub(crate) idle: u32,
    pub(crate) hints: u32,
    pub(crate) claim: Option<u64>,
    pub(crate) is_copy: bool,
    pub(crate) is_retry: bool,
    /// When the player's clock would have read zero, had it never stood still. Like `started`.
    pub(crate) clock_zero: Option<u64>,
    /// What a later release wrote, to be carried into an export.
    pub(crate) unknown_fields: Vec<Field>,
    /// Whether it was read from a binary file of version 1.
    pub(crate) is_version_1: bool,
    /// Whether it was read from text that begins as an export does, and has no `end`.
    pub(crate) lacks_its_end: bool,
}

/// Where the spawns come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Seeded(Setup),
    Stated(Import),
}

/// What another site's file states in place of a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Import {
    pub(crate) board: Board,
    /// The file's first starting tile, so that it is written back first.
    pub(crate) first_cell: usize,
    /// One for each slide among the keys.
    pub(crate) spawns: Vec<StatedSpawn>,
    pub(crate) engine: bool,
    pub(crate) mode: Option<String>,
}

/// A cell below 64 and whether its new tile is a 4, in one byte since there may be ten million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StatedSpawn(u8);

impl StatedSpawn {
    pub(crate) fn of(legal: Move) -> StatedSpawn {
        StatedSpawn((legal.cell() as u8) << 1 | u8::from(legal.tile() == Tile::FOUR))
    }

    fn after(self, slide: Direction) -> Move {
        Move::new(slide, (self.0 >> 1).into(), if self.0 & 1 == 1 { Tile::FOUR } else { Tile::TWO })
    }
}

/// Milliseconds since the previous key, in four bytes since there may be ten million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Delay(u32);

impl Delay {
    pub(crate) const UNKNOWN: Delay = Delay(u32::MAX);

    pub(crate) fn of(millis: u64) -> Delay {
        Delay(millis.min(u64::from(u32::MAX - 1)) as u32)
    }

    pub(crate) fn millis(self) -> Option<u64> {
        (self != Delay::UNKNOWN).then_some(self.0.into())
    }
}

impl Replay {
    pub(crate) fn mark_engine(&mut self) {
        match &mut self.source {
            Source::Seeded(setup) => setup.engine = true,
            Source::Stated(import) => import.engine = true,
        }
    }

    pub(crate) fn new(source: Source) -> Replay {
        Replay {
            source,
            started: None,
            keys: Vec::new(),
            delays: Vec::new(),
            idle: 0,
            hints: 0,
            claim: None,
            is_copy: false,
            is_retry: false,
            clock_zero: None,
            unknown_fields: Vec::new(),
            is_version_1: false,
            lacks_its_end: false,
        }
    }

    /// The seed; `None` for an import, whose spawns are stated.
    pub fn seed(&self) -> Option<u64> {
        self.setup().map(|setup| setup.seed)
    }

    /// The player's name, if the game has one. It is untrusted text.
    pub fn player(&self) -> Option<&str> {
        self.setup()?.player.as_deref()
    }

    /// The game that this one is a practice of, or a race against.
    pub fn origin(&self) -> Option<Origin> {
        self.setup()?.origin
    }

    /// Whether the seed came from the system, so that the player should not know it.
    pub fn has_random_seed(&self) -> bool {
        self.setup().is_some_and(|setup| setup.seed_is_random)
    }

    /// Has `sign` name the player. An import names none.
    pub fn sign(&mut self, sign: impl FnOnce(Setup) -> Setup) {
        if let Source::Seeded(setup) = &mut self.source {
            setup.player = sign(setup.clone()).player;
            // That version has no place for a name.
            self.is_version_1 = false;
        }
    }

    /// Whether this is a later state of the game that `earlier` holds.
    pub fn goes_on_from(&self, earlier: &Replay) -> bool {
        let has_the_same_spawns = match (self.import(), earlier.import()) {
            (Some(own), Some(earlier)) => own.spawns.starts_with(&earlier.spawns),
            _ => self.seed() == earlier.seed(),
        };
        has_the_same_spawns
            && self.start() == earlier.start()
            && self.keys.starts_with(&earlier.keys)
            && (self.keys.len() > earlier.keys.len() || self.hints > earlier.hints)
    }

    /// When the game began.
    pub fn started(&self) -> Option<SystemTime> {
        moment(self.started?)
    }

    /// The position before the first key.
    pub fn start(&self) -> Position {
        match &self.source {
            Source::Seeded(setup) => setup.start(),
            Source::Stated(import) => Position::set(Rules::default(), import.board, None),
        }
    }

    /// Plays the game through. `each` sees every key that changed something, with the time since
    /// the one before if that is known, and the game after it; an error from it ends the walk.
    pub fn walk<E>(
        &self,
        mut each: impl FnMut(Key, Option<Duration>, &Game) -> Result<(), E>,
    ) -> Result<Game, E> {
        let mut game = Game::new(self.start());
        let mut stated = self.import().map(|import| import.spawns.iter());
        for (index, &key) in self.keys.iter().enumerate() {
            let changed = match (key, &mut stated) {
                (Key::Slide(direction), Some(spawns)) => spawns
                    .next()
                    .is_some_and(|spawn| game.play_stated(spawn.after(direction)).is_ok()),
                _ => game.press(key),
            };
            if changed {
                each(key, self.delay(index).millis().map(Duration::from_millis), &game)?;
            }
        }
        Ok(game)
    }

    /// The game as it ended, without its undone moves.
    pub fn game(&self) -> Game {
        self.walk_all(|_, _, _| ())
    }

    pub(crate) fn walk_all(&self, mut each: impl FnMut(Key, Option<Duration>, &Game)) -> Game {
        let Ok(game) = self.walk::<std::convert::Infallible>(|key, delay, game| {
            each(key, delay, game);
            Ok(())
        });
        game
    }

    pub(crate) fn marks(&self, undos: usize) -> Vec<Mark> {
        let (engine, chosen_seed, set_board) = match &self.source {
            Source::Seeded(setup) => (setup.engine, !setup.seed_is_random, setup.board.is_some()),
            Source::Stated(import) => (import.engine, false, !is_an_opening(&import.board)),
        };
        let marks = [
            (Mark::Undo, undos > 0),
            (Mark::Hint, self.hints > 0),
            (Mark::Engine, engine),
            (Mark::Seed, chosen_seed),
            (Mark::Board, set_board),
            (Mark::Import, self.import().is_some()),
            (Mark::Copy, self.is_copy),
            (Mark::Retry, self.is_retry),
        ];
        marks.into_iter().filter(|&(_, applies)| applies).map(|(mark, _)| mark).collect()
    }

    pub(crate) fn delay(&self, key: usize) -> Delay {
        self.delays.get(key).copied().unwrap_or(Delay::UNKNOWN)
    }

    /// The sum of the known times.
    pub(crate) fn clock(&self) -> Duration {
        known_time(&self.delays) + Duration::from_millis(self.idle.into())
    }

    /// When the last key was pressed, in milliseconds since the Unix epoch.
    pub(crate) fn ended(&self) -> Option<u64> {
        let played = known_time(&self.delays).as_millis() as u64;
        Some(self.clock_zero.or(self.started)?.saturating_add(played))
    }

    pub(crate) fn setup(&self) -> Option<&Setup> {
        match &self.source {
            Source::Seeded(setup) => Some(setup),
            Source::Stated(_) => None,
        }
    }

    pub(crate) fn import(&self) -> Option<&Import> {
        match &self.source {
            Source::Seeded(_) => None,
            Source::Stated(import) => Some(import),
        }
    }
}

pub(crate) fn known_time(delays: &[Delay]) -> Duration {
    Duration::from_millis(delays.iter().map(|delay| delay.millis().unwrap_or(0)).sum())
}

/// Whether two spawns could have made this board.
pub(crate) fn is_an_opening(board: &Board) -> bool {
    board.tiles().flatten().count() == 2 && board.top_tile() <= Some(Tile::FOUR)
}
