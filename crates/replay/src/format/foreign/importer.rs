//! Builds a replay from stated moves, checking each against the rules.

use std::fmt::Display;

use twenty48_core::{Board, Direction, Game, Key, Move, Position, Rules, Size, Tile};

use crate::error::check_key_count;
use crate::replay::{Delay, Import, Source, StatedSpawn};
use crate::{ReadError, Replay};

/// The direction codes of old Verse text and RPL1.
pub(super) const CLOCKWISE: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// A new tile as a file states it. Its cell may be off the board.
#[derive(Clone, Copy)]
pub(super) struct Spawn {
    pub(super) cell: usize,
    pub(super) is_four: bool,
}

impl Spawn {
    pub(super) fn at(size: Size, row: usize, column: usize, is_four: bool) -> Spawn {
        let cell = if column < size.columns() { row * size.columns() + column } else { usize::MAX };
        Spawn { cell, is_four }
    }

    fn tile(self) -> Tile {
        if self.is_four { Tile::FOUR } else { Tile::TWO }
    }
}

/// The code of a direction in [`CLOCKWISE`].
pub(super) fn clockwise(direction: Direction) -> usize {
    CLOCKWISE.iter().position(|&known| known == direction).expect("each direction has a code")
}

/// The cells and tiles of a first board, in the order in which its file had them.
pub(super) fn starting_tiles(board: &Board, first_cell: usize) -> Vec<(usize, Tile)> {
    let cells = board.tiles().enumerate();
    let mut tiles: Vec<_> = cells.filter_map(|(cell, tile)| Some((cell, tile?))).collect();
    tiles.sort_by_key(|&(cell, _)| cell != first_cell);
    tiles
}

pub(super) fn size(rows: usize, columns: usize) -> Result<Size, ReadError> {
    Size::new(rows, columns).map_err(|error| ReadError::new(error.to_string()))
}

/// The game that `read` feeds to an importer of this size.
pub(super) fn import(
    rows: usize,
    columns: usize,
    read: impl FnOnce(Size, &mut Importer) -> Result<(), Fault>,
) -> Result<Replay, ReadError> {
    let size = size(rows, columns)?;
    let mut importer = Importer::new(size);
    let ending = read(size, &mut importer);
    importer.finish(ending)
}

/// Why reading stopped. [`Importer::finish`] adds the move and what can still be watched.
pub(super) enum Fault {
    Illegal(String),
    Damaged(String),
    Refused(ReadError),
}

impl Fault {
    pub(super) fn damaged(cause: impl Display) -> Fault {
        Fault::Damaged(cause.to_string())
    }
}

pub(super) struct Importer {
    pub(super) import: Import,
    pub(super) started: Option<u64>,
    keys: Vec<Key>,
    delays: Vec<Delay>,
    game: Game,
}

impl Importer {
    pub(super) fn new(size: Size) -> Importer {
        let board = Board::empty(size);
        Importer {
            import: Import { board, first_cell: 0, spawns: Vec::new(), engine: false, mode: None },
            started: None,
            keys: Vec::new(),
            delays: Vec::new(),
            game: Game::new(Position::set(Rules::default(), board, None)),
        }
    }

    pub(super) fn board(&self) -> &Board {
        self.game.position().board()
    }

    pub(super) fn start_from(&mut self, board: Board) {
        self.import.board = board;
        self.game = Game::new(Position::set(Rules::default(), board, None));
    }

    pub(super) fn starting_tile(&mut self, spawn: Spawn) -> Result<(), Fault> {
        let board = self.import.board;
        if spawn.cell >= board.size().cells() || board.tile(spawn.cell).is_some() {
            let cause = "a starting tile is off the board or on another tile";
            return Err(Fault::Refused(ReadError::illegal(cause)));
        }
        if board.top_tile().is_none() {
            self.import.first_cell = spawn.cell;
        }
        self.start_from(board.with_tile(spawn.cell, spawn.tile()));
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        toward: Direction,
        spawn: Spawn,
        delay: Delay,
    ) -> Result<(), Fault> {
        check_key_count(self.keys.len() + 1).map_err(Fault::Refused)?;
        let stated = Move::new(toward, spawn.cell, spawn.tile());
        self.game.play_stated(stated).map_err(|why| Fault::Illegal(format!("{toward}: {why}")))?;
        self.import.spawns.push(StatedSpawn::of(stated));
        self.keys.push(Key::Slide(toward));
        self.delays.push(delay);
        Ok(())
    }

    pub(super) fn undo(&mut self, delay: Delay) -> Result<(), Fault> {
        check_key_count(self.keys.len() + 1).map_err(Fault::Refused)?;
        if !self.game.undo() {
            return Err(Fault::Illegal("undo: there is no move to take back".into()));
        }
        self.keys.push(Key::Undo);
        self.delays.push(delay);
        Ok(())
    }

    pub(super) fn finish(self, ending: Result<(), Fault>) -> Result<Replay, ReadError> {
        let Importer { import, started, keys, delays, game } = self;
        let has_tiles = import.board.top_tile().is_some();
        let replay = Replay { started, keys, delays, ..Replay::new(Source::Stated(import)) };
        let moves = game.moves().len();
        let next = game.moves().len() + 1;
        let error = match ending {
            Ok(()) if has_tiles => return Ok(replay),
            Ok(()) => return Err(ReadError::new("the game has no starting tiles")),
            Err(Fault::Refused(error)) => return Err(error),
            Err(Fault::Illegal(why)) => {
                ReadError::illegal(format!("move {next} is illegal, {why}"))
            }
            Err(Fault::Damaged(why)) => ReadError::new(format!("damaged at move {next}: {why}")),
        };
        Err(error.after(replay, moves))
    }
}
