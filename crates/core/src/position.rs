//! One moment of a game, and the move that leads to the next.

use crate::spawn::Generator;
use crate::{Board, Direction, IllegalMove, Rules, Tile};

/// A slide and the spawn that followed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    direction: Direction,
    cell: u8,
    tile: Tile,
}

impl Move {
    /// A slide toward `direction`, followed by `tile` appearing in `cell`.
    pub fn new(direction: Direction, cell: usize, tile: Tile) -> Move {
        // Cell 255 is off every board, as any larger number is.
        Move { direction, cell: u8::try_from(cell).unwrap_or(u8::MAX), tile }
    }

    /// Where the tiles slid.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The cell of the new tile.
    pub fn cell(self) -> usize {
        self.cell.into()
    }

    /// The new tile.
    pub fn tile(self) -> Tile {
        self.tile
    }
}

/// Board, score, move count and the state of the generator: all that the next move depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) score: u64,
    pub(crate) moves: usize,
    /// Absent where spawns are stated instead of drawn.
    pub(crate) generator: Option<Generator>,
}

impl Position {
    /// The start of an ordinary game: two spawns on an empty board.
    pub fn opening(rules: Rules, seed: u64) -> Position {
        let mut generator = Generator::new(seed);
        let mut board = Board::empty(rules.size());
        for draw in [generator.draw(), generator.draw()] {
            board = board.with_tile(draw.cell(&board), draw.tile(rules.fours()));
        }
        Position { rules, board, score: 0, moves: 0, generator: Some(generator) }
    }

    /// The start of a game from a set board, whose size replaces that of `rules`.
    ///
    /// Without a seed, the game goes on only through [`Position::after_stated`].
    pub fn set(rules: Rules, board: Board, seed: Option<u64>) -> Position {
        let rules = rules.with_size(board.size());
        Position { rules, board, score: 0, moves: 0, generator: seed.map(Generator::new) }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The moves so far, without undone ones.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The move that the seed makes of a slide, and the position after it.
    /// `None` if no tile would move, or if there is no seed.
    pub fn after(&self, direction: Direction) -> Option<(Move, Position)> {
        let (slid, points) = self.board.slide(direction, self.rules.set())?;
        let draw = self.generator.clone()?.draw();
        let played = Move::new(direction, draw.cell(&slid), draw.tile(self.rules.fours()));
        Some((played, self.advanced(slid, points, played)))
    }

    /// The position after a move whose spawn is given.
    pub fn after_stated(&self, stated: Move) -> Result<Position, IllegalMove> {
        match self.board.slide(stated.direction, self.rules.set()) {
            None => Err(IllegalMove::NothingMoves),
            Some(_) if stated.cell() >= self.board.size().cells() => Err(IllegalMove::OffTheBoard),
            Some(_) if stated.tile > Tile::FOUR => Err(IllegalMove::WrongTile),
            Some((slid, _)) if slid.tile(stated.cell()).is_some() => Err(IllegalMove::CellTaken),
            Some((slid, points)) => Ok(self.advanced(slid, points, stated)),
        }
    }

    /// A stated move uses up a draw too, so that replaying history restores the generator.
    fn advanced(&self, slid: Board, points: u64, played: Move) -> Position {
        let mut generator = self.generator.clone();
        generator.as_mut().map(Generator::draw);
        Position {
            rules: self.rules,
            board: slid.with_tile(played.cell(), played.tile),
            score: self.score + points,
            moves: self.moves + 1,
            generator,
        }
    }
}
