//! Exact endgames on 4x4: the chance of making a target tile without moving the large tiles.
//!
//! The locked tiles never merge, and a slide that would shift one is not allowed. A try succeeds
//! when the target appears in a free cell. It fails when no allowed move is left, or when the free
//! tiles add up to more than the target and 96.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use twenty48_core::{Direction, Rules};
//! use twenty48_solver::endgame::{Endgame, Tables};
//!
//! let board = "16384 8192 4096 16/2048 1024 512 8/256 128 8 ./4 2 2 2".parse()?;
//! let endgame = Endgame::of(&board, Rules::default()).unwrap();
//! let chances = Tables::default().solve(&endgame, &board, |_| ControlFlow::Continue(())).unwrap();
//!
//! assert_eq!(endgame.target().value(), 128);
//! assert_eq!(chances.best(), Some(Direction::Up));
//! # Ok::<(), twenty48_core::Invalid>(())
//! ```

mod chances;
mod formation;
mod lines;
mod numbering;
mod problem;
mod reached;
mod solve;
mod stretch;
mod table;
mod tables;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use twenty48_core::fast::Packed;
use twenty48_core::{Board, Direction, Rules, Size, Tile};

pub use self::chances::{Chance, Chances};
pub use self::formation::Formation;
use self::problem::{Cost, Problem, SLACK};
pub use self::stretch::{End, Stretch};
pub use self::tables::Tables;

/// The exponents of 8 to 16384.
const TARGETS: RangeInclusive<u8> = 3..=14;

/// Unless a target is named, a tile counts as large from this value up.
const LARGE: u64 = 128;

/// Which tiles stay where they are, and which tile is to be made beside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endgame {
    problem: Problem,
    locked: [Option<Tile>; 16],
}

/// Why a position cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum NoEndgame {
    #[error("an endgame needs a 4x4 board")]
    Size,
    #[error("an endgame needs large tiles, from {LARGE} up")]
    NoLargeTiles,
    #[error("the target must be from 8 to 16384, not {0}")]
    Target(Tile),
    #[error("the board has only {0} tiles to lock")]
    TooFewTiles(usize),
    #[error("the {0} is not locked, but every tile from the target up must be")]
    Unlocked(Tile),
    #[error("the free tiles add up to {0}, and a try ends at {SLACK} more than its target")]
    TooLate(u64),
    #[error("{target} in {free_cells} free cells is too much to solve; {}", what_could_be(*.instead))]
    TooLarge { target: Tile, free_cells: usize, instead: Option<Tile> },
}

fn what_could_be(instead: Option<Tile>) -> String {
    match instead {
        Some(target) => format!("a target of {target} could be solved"),
        None => "up to 512 could be, with six tiles locked".into(),
    }
}

impl Endgame {
    /// The endgame whose target is the smallest of the large tiles that stand together.
    pub fn of(board: &Board, rules: Rules) -> Result<Endgame, NoEndgame> {
        Endgame::new(board, rules, None, None)
    }

    /// Locks so many of the largest tiles, or else all from the target up. Without a target it
    /// takes the smallest tile that is locked.
    pub fn new(
        board: &Board,
        rules: Rules,
        target: Option<Tile>,
        locked: Option<usize>,
    ) -> Result<Endgame, NoEndgame> {
        let endgame = Endgame::of_any_cost(board, rules, target, locked)?;
        if endgame.cost(board) < Cost::TooHigh {
            return Ok(endgame);
        }
        let can_be_solved = |&target: &Tile| {
            let other = Endgame::of_any_cost(board, rules, Some(target), None);
            other.is_ok_and(|other| other.cost(board) < Cost::TooHigh)
        };
        let smaller = (*TARGETS.start()..endgame.problem.target).filter_map(Tile::from_exponent);
        Err(NoEndgame::TooLarge {
            target: endgame.target(),
            free_cells: endgame.free_cells(),
            instead: smaller.rev().find(can_be_solved),
        })
    }

    fn of_any_cost(
        board: &Board,
        rules: Rules,
        target: Option<Tile>,
        locked: Option<usize>,
    ) -> Result<Endgame, NoEndgame> {
        if board.size() != Size::default() {
            return Err(NoEndgame::Size);
        }
        let tiles = largest_first(board);
        let count = match (locked, target) {
            (Some(count), _) => count,
            (None, Some(target)) => tiles.iter().filter(|&&(_, tile)| tile >= target).count(),
            (None, None) => standing_together(&tiles),
        };
        let (locked, free) =
            tiles.split_at_checked(count).ok_or(NoEndgame::TooFewTiles(tiles.len()))?;
        let smallest_locked = locked.last().map(|&(_, tile)| tile);
        let target = target.or(smallest_locked).ok_or(NoEndgame::NoLargeTiles)?;
        let sum: u64 = free.iter().map(|(_, tile)| tile.value()).sum();
        if !TARGETS.contains(&target.exponent()) {
            return Err(NoEndgame::Target(target));
        } else if let Some(&(_, tile)) = free.first().filter(|&&(_, tile)| tile >= target) {
            return Err(NoEndgame::Unlocked(tile));
        } else if sum > target.value() + SLACK {
            return Err(NoEndgame::TooLate(sum));
        }
        let rules = rules.with_size(board.size());
        let problem = Problem { rules, locked: 0, target: target.exponent() };
        let mut endgame = Endgame { problem, locked: [None; 16] };
        for &(cell, tile) in locked {
            endgame.problem.locked |= u64::from(Packed::LARGEST_EXPONENT) << (4 * cell);
            endgame.locked[cell] = Some(tile);
        }
        Ok(endgame)
    }

    /// The tile to make.
    pub fn target(&self) -> Tile {
        Tile::from_exponent(self.problem.target).expect("a target is a tile")
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.problem.rules
    }

    /// In rising order.
    pub fn locked_cells(&self) -> Vec<usize> {
        (0..16).filter(|&cell| self.locked[cell].is_some()).collect()
    }

    /// How many cells are not locked.
    pub fn free_cells(&self) -> usize {
        self.problem.free_cells().len()
    }

    /// Whether solving it from this board takes about a second at most.
    pub fn is_quick(&self, board: &Board) -> bool {
        self.cost(board) == Cost::Quick
    }

    /// Whether a board belongs to it: the locked tiles are in place, the target is not made, and
    /// the way there is not too long to solve.
    pub fn holds(&self, board: &Board) -> bool {
        let fits = |(tile, locked): (Option<Tile>, Option<Tile>)| match locked {
            Some(_) => tile == locked,
            None => tile < Some(self.target()),
        };
        board.size() == Size::default()
            && board.tiles().zip(self.locked).all(fits)
            && self.cost(board) < Cost::TooHigh
    }

    /// Whether a slide on a board that it holds would shift a locked tile.
    pub fn shifts(&self, board: &Board, direction: Direction) -> bool {
        Problem::shifts(self.slid(board, direction), self.problem.locked)
    }

    /// Whether a slide on a board that it holds is allowed, and makes the target.
    pub fn is_made_by(&self, board: &Board, direction: Direction) -> bool {
        !self.shifts(board, direction) && self.problem.is_made(self.slid(board, direction))
    }

    /// Whether a try has failed on a board that it holds.
    pub fn is_lost(&self, board: &Board) -> bool {
        let packed = self.packed(board);
        let is_too_late = self.problem.layer_of(packed) > self.problem.last_layer();
        let is_way_on = |to| match is_too_late {
            true => self.is_made_by(board, to),
            false => self.slid(board, to) != packed && !self.shifts(board, to),
        };
        !Direction::ALL.into_iter().any(is_way_on)
    }

    fn cost(&self, board: &Board) -> Cost {
        self.problem.cost(self.problem.layer_of(self.packed(board)))
    }

    fn slid(&self, board: &Board, direction: Direction) -> Packed {
        self.problem.slider().slide(self.packed(board), direction)
    }

    fn packed(&self, board: &Board) -> Packed {
        let mut packed = self.problem.locked;
        for cell in self.problem.free_cells() {
            packed |= u64::from(board.tile(cell).map_or(0, Tile::exponent)) << (4 * cell);
        }
        Packed(packed)
    }
}

/// The tiles with their cells. Equal ones keep the order of their cells.
fn largest_first(board: &Board) -> Vec<(usize, Tile)> {
    let tiles = board.tiles().enumerate().filter_map(|(cell, tile)| Some((cell, tile?)));
    let mut tiles = Vec::from_iter(tiles);
    tiles.sort_by_key(|&(_, tile)| Reverse(tile));
    tiles
}

/// How many of the largest tiles are large, have no equal, and each touch a larger one.
fn standing_together(tiles: &[(usize, Tile)]) -> usize {
    let touch = |one: usize, other: usize| {
        (one / 4).abs_diff(other / 4) + (one % 4).abs_diff(other % 4) == 1
    };
    let belongs = |&place: &usize| {
        let (cell, tile) = tiles[place];
        let has_equal = tiles.get(place + 1).is_some_and(|&(_, next)| next == tile);
        let is_held = place == 0 || tiles[..place].iter().any(|&(other, _)| touch(cell, other));
        tile.value() >= LARGE && !has_equal && is_held
    };
    (0..tiles.len()).take_while(belongs).count()
}
