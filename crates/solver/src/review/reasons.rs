//! Why one slide is worse than another.
//!
//! A reason is given only if it can be seen on the board after the worse slide, and not on the
//! board after the better one.

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, Direction, Rules, Tile};

use super::Measure;
use super::appraisal::Appraisal;
use super::home::Home;

/// A smaller tile is not worth a remark.
const NOTABLE: u64 = 16;

/// A tile is buried under one that is at least this many times larger.
const BURYING: u64 = 8;

/// The rise in the chance of losing that is a reason by itself, and the rise that outweighs any other.
const NOTABLE_RISK: f64 = 0.05;
const GRAVE_RISK: f64 = 0.25;

/// A slide crowds the board if the better one leaves this many more cells empty.
const NOTABLE_ROOM: usize = 2;

/// What is wrong with a slide. A number is the value of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// The largest tile leaves the corner that it was in.
    LeavesCorner(u64),
    /// The largest tile could have gone back into a corner.
    StaysOutOfCorner(u64),
    /// Large tiles leave the wall that they lay along.
    Lifts {
        /// The largest of them.
        tile: u64,
        /// Whether there are more.
        with_others: bool,
    },
    /// The row along the wall in this direction could have been full, so that it cannot shift.
    LeavesGap(Direction),
    /// The row along the wall in this direction is out of order, and could have been loosened.
    LeavesStuck(Direction),
    /// Whatever spawns, only this direction is left.
    Forces(Direction),
    /// Some spawns leave only this direction, which moves the large tiles.
    MayForce(Direction),
    /// This small tile ends up with far larger ones on all sides.
    Traps(u64),
    /// The first tile ends up between the wall and the second, far larger one.
    Buries(u64, u64),
    /// The first tile stays between the wall and the second, and could have been freed.
    KeepsBuried(u64, u64),
    /// Two such tiles could have merged, and cannot in the next move either.
    MissesMerge(u64),
    /// Two such tiles could have been made ready to merge.
    MissesPair(u64),
    /// These neighbours in value stood side by side, and no longer do.
    Parts(u64, u64),
    /// It leaves few cells empty.
    Crowds {
        /// The empty cells after this slide.
        room: usize,
        /// Those after the better one.
        instead_of: usize,
    },
    /// The chance of losing within some moves rises.
    Risks {
        /// The chance after the better slide.
        from: f64,
        /// The chance after this one.
        to: f64,
        /// The moves that both cover.
        horizon: usize,
    },
}

impl Reason {
    /// The weightiest reason against `worse` that does not hold against the advised direction.
    pub(super) fn find(appraisal: &Appraisal, worse: Direction, home: Home) -> Option<Reason> {
        let turn = appraisal.turn;
        let slides = Slides {
            before: turn.before.board,
            worse: turn.after(worse)?,
            better: turn.after(appraisal.advised)?,
            home,
            rules: turn.rules,
        };
        let from = appraisal.rating(appraisal.advised).risk();
        let to = appraisal.rating(worse).risk();
        let horizon = appraisal.ratings.horizon();
        // Where the risk is the measure, it is no reason beside that.
        let is_reason = turn.before.measure != Measure::Lasting;
        let risk = |least: f64| {
            (is_reason && to - from >= least).then_some(Reason::Risks { from, to, horizon })
        };
        risk(GRAVE_RISK)
            .or_else(|| slides.lost_corner())
            .or_else(|| slides.lifted_tiles().filter(|_| worse == home.away))
            .or_else(|| slides.missed_corner())
            .or_else(|| slides.forced_move())
            .or_else(|| slides.trap())
            .or_else(|| slides.burial())
            .or_else(|| slides.kept_burial())
            .or_else(|| slides.missed_merge(NOTABLE))
            .or_else(|| slides.gap())
            .or_else(|| risk(NOTABLE_RISK))
            .or_else(|| slides.parted_neighbours())
            .or_else(|| slides.missed_pair())
            .or_else(|| slides.stuck_row())
            .or_else(|| slides.crowding())
            .or_else(|| slides.missed_merge(4))
    }
}

/// A board, and what two slides make of it before the spawn.
struct Slides {
    before: Board,
    worse: Board,
    better: Board,
    home: Home,
    rules: Rules,
}

impl Slides {
    /// The largest tile, and the corner that the better slide has it in.
    fn cornered(&self) -> Option<(Tile, usize)> {
        let top = self.before.top_tile().filter(|tile| tile.value() >= NOTABLE)?;
        Some((top, corner_of(&self.better, top)?))
    }

    fn lost_corner(&self) -> Option<Reason> {
        let (top, corner) = self.cornered()?;
        let is_lost = self.before.tile(corner) == Some(top) && self.worse.tile(corner) < Some(top);
        is_lost.then_some(Reason::LeavesCorner(top.value()))
    }

    fn missed_corner(&self) -> Option<Reason> {
        let (top, _) = self.cornered()?;
        let is_out = |board: &Board| corner_of(board, top).is_none();
        let is_missed = is_out(&self.before) && is_out(&self.worse);
        is_missed.then_some(Reason::StaysOutOfCorner(top.value()))
    }

    fn wall_cells(&self) -> impl Iterator<Item = usize> {
        self.before.size().lines(self.home.wall()).filter_map(|mut line| line.next())
    }

    /// The large tiles along the wall whose cells hold less after a slide.
    fn moved_from_the_wall(&self, before: &Board, slid: &Board) -> Vec<Tile> {
        let least = before.top_tile().map_or(0, |top| top.value() / 16).max(2 * NOTABLE);
        let moved = self.wall_cells().filter(|&cell| slid.tile(cell) < before.tile(cell));
        moved.filter_map(|cell| before.tile(cell)).filter(|tile| tile.value() >= least).collect()
    }

    fn lifted_tiles(&self) -> Option<Reason> {
        let lifted = self.moved_from_the_wall(&self.before, &self.worse);
        Some(Reason::Lifts { tile: lifted.iter().max()?.value(), with_others: lifted.len() > 1 })
    }

    fn gap(&self) -> Option<Reason> {
        let is_full = |board: &Board| self.wall_cells().all(|cell| board.tile(cell).is_some());
        let top = self.before.top_tile().filter(|tile| tile.value() >= 2 * NOTABLE);
        let holds_the_top = top.is_some() && self.wall_cells().any(|at| self.worse.tile(at) >= top);
        let is_gap = holds_the_top && is_full(&self.better) && !is_full(&self.worse);
        is_gap.then_some(Reason::LeavesGap(self.home.wall()))
    }

    fn stuck_row(&self) -> Option<Reason> {
        let row = |board: &Board| Vec::from_iter(self.wall_cells().map(|cell| board.tile(cell)));
        let tiles: Vec<_> = row(&self.before).into_iter().flatten().collect();
        let is_in_order = tiles.is_sorted() || tiles.iter().rev().is_sorted();
        let is_loosened = !self.moved_from_the_wall(&self.before, &self.better).is_empty();
        let is_stuck = !is_in_order && is_loosened && row(&self.worse) == row(&self.before);
        is_stuck.then_some(Reason::LeavesStuck(self.home.wall()))
    }

    fn forced_move(&self) -> Option<Reason> {
        let after_worse = self.only_moves(&self.worse);
        let (_, forced) = after_worse.iter().flatten().next()?;
        let after_better = self.only_moves(&self.better);
        let is_sure = after_worse.iter().all(|only| only.is_some_and(|(_, to)| to == *forced));
        if is_sure && after_better.iter().all(Option::is_none) {
            return Some(Reason::Forces(*forced));
        }
        let unseating = |slid: &Board, only_moves: Vec<Option<(Board, Direction)>>| {
            let mut only_moves = only_moves.into_iter().flatten();
            only_moves.find(|(later, _)| !self.moved_from_the_wall(slid, later).is_empty())
        };
        let (_, direction) = unseating(&self.worse, after_worse)?;
        unseating(&self.better, after_better).is_none().then_some(Reason::MayForce(direction))
    }

    /// For each spawn, the only slide that is left after it, if there is just one.
    fn only_moves(&self, slid: &Board) -> Vec<Option<(Board, Direction)>> {
        let tiles = [(Tile::TWO, 100), (Tile::FOUR, 0)]
            .into_iter()
            .filter(|&(_, never)| self.rules.fours() != never);
        let boards = tiles
            .flat_map(|(tile, _)| slid.empty_cells().map(move |cell| slid.with_tile(cell, tile)));
        let only_move = |board: Board| {
            let mut slides = Direction::ALL
                .into_iter()
                .filter_map(|to| Some((board.slide(to, self.rules.set())?.0, to)));
            slides.next().filter(|_| slides.next().is_none())
        };
        boards.map(only_move).collect()
    }

    fn trap(&self) -> Option<Reason> {
        let elsewhere = trapped(&self.before).len().max(trapped(&self.better).len());
        let tiles = trapped(&self.worse);
        let is_new = |tile: &&Tile| !trapped(&self.before).contains(tile);
        let tile = tiles.iter().find(is_new).filter(|_| tiles.len() > elsewhere)?;
        Some(Reason::Traps(tile.value()))
    }

    fn burial(&self) -> Option<Reason> {
        let (small, large) = self.burial_beyond(&[self.before, self.better])?;
        Some(Reason::Buries(small.value(), large.value()))
    }

    fn kept_burial(&self) -> Option<Reason> {
        let pair = self.burial_beyond(&[self.better])?;
        let was_buried = self.burials(&self.before).contains(&pair);
        was_buried.then_some(Reason::KeepsBuried(pair.0.value(), pair.1.value()))
    }

    /// The largest tile that buries one after the worse slide, and none on these boards.
    fn burial_beyond(&self, others: &[Board]) -> Option<(Tile, Tile)> {
        let elsewhere: Vec<_> = others.iter().flat_map(|board| self.burials(board)).collect();
        let is_new = |(_, large): &(Tile, Tile)| elsewhere.iter().all(|(_, other)| other != large);
        self.burials(&self.worse).into_iter().filter(is_new).max_by_key(|&(_, large)| large)
    }

    fn crowding(&self) -> Option<Reason> {
        let [room, instead_of] = [self.worse, self.better].map(|slid| slid.empty_cells().count());
        let is_crowded = 4 * room <= self.before.size().cells();
        let is_notable = is_crowded && instead_of >= room + NOTABLE_ROOM;
        is_notable.then_some(Reason::Crowds { room, instead_of })
    }

    /// Each tile whose neighbour on the side away from the player's wall is far larger, with that one.
    fn burials(&self, board: &Board) -> Vec<(Tile, Tile)> {
        let mut pairs = neighbours(board, self.home.wall());
        pairs.retain(|(near, far)| far.value() >= (2 * NOTABLE).max(BURYING * near.value()));
        pairs
    }

    fn missed_merge(&self, least: u64) -> Option<Reason> {
        let count = |board: &Board, least: Tile| -> u64 {
            board.tiles().flatten().filter(|&tile| tile > least).map(Tile::value).sum()
        };
        let merges = |slid: &Board, tile: Tile| count(slid, tile) > count(&self.before, tile);
        let is_missed = |&tile: &Tile| {
            merges(&self.better, tile)
                && !merges(&self.worse, tile)
                && !ready_pairs(&self.worse).contains(&tile)
        };
        let largest = ready_pairs(&self.before).into_iter().filter(is_missed).max();
        largest.map(Tile::value).filter(|&tile| tile >= least).map(Reason::MissesMerge)
    }

    fn parted_neighbours(&self) -> Option<Reason> {
        let has = |board: &Board, wanted: Tile| board.tiles().any(|tile| tile == Some(wanted));
        let is_parted = |pair: &(Tile, Tile)| {
            let is_still_there = has(&self.worse, pair.0) && has(&self.worse, pair.1);
            is_still_there
                && chain(&self.better).contains(pair)
                && !chain(&self.worse).contains(pair)
        };
        let (small, large) = chain(&self.before).into_iter().filter(is_parted).max()?;
        Some(Reason::Parts(small.value(), large.value()))
    }

    fn missed_pair(&self) -> Option<Reason> {
        let largest = |board: &Board| ready_pairs(board).into_iter().max();
        let tile = largest(&self.better).filter(|tile| 2 * tile.value() >= NOTABLE)?;
        let is_missed = largest(&self.worse) < Some(tile) && largest(&self.before) < Some(tile);
        is_missed.then_some(Reason::MissesPair(tile.value()))
    }
}

/// The tiles that have far larger ones, or a wall, on every side.
fn trapped(board: &Board) -> Vec<Tile> {
    let mut is_free = [false; 64];
    for line in Direction::ALL.into_iter().flat_map(|wall| board.size().lines(wall)) {
        for (cell, beside) in line.clone().zip(line.skip(1)) {
            let value = |cell: usize| board.tile(cell).map_or(0, Tile::value);
            is_free[cell] |= value(beside) < NOTABLE.max(BURYING * value(cell));
        }
    }
    let tiles = board.tiles().zip(is_free);
    tiles.filter_map(|(tile, is_free)| tile.filter(|_| !is_free)).collect()
}

/// The corner that holds this tile, or one that it has merged into.
pub(super) fn corner_of(board: &Board, tile: Tile) -> Option<usize> {
    let columns = board.size().columns();
    let cells = board.size().cells();
    [0, columns - 1, cells - columns, cells - 1]
        .into_iter()
        .find(|&cell| board.tile(cell) >= Some(tile))
}

/// The tiles that touch along the lines toward a wall, the one nearer to it first.
fn neighbours(board: &Board, wall: Direction) -> Vec<(Tile, Tile)> {
    let pairs = board.size().lines(wall).flat_map(|line| line.clone().zip(line.skip(1)));
    pairs.filter_map(|(near, far)| board.tile(near).zip(board.tile(far))).collect()
}

/// The notable tiles that touch one of twice their value, with that one.
fn chain(board: &Board) -> Vec<(Tile, Tile)> {
    let mut pairs: Vec<_> =
        Direction::ALL.into_iter().flat_map(|wall| neighbours(board, wall)).collect();
    pairs.retain(|(small, large)| small.value() >= NOTABLE && large.value() == 2 * small.value());
    pairs
}

/// The tiles of which two stand in a line with nothing between them.
fn ready_pairs(board: &Board) -> Vec<Tile> {
    let mut ready = Vec::new();
    for line in
        [Direction::Up, Direction::Left].into_iter().flat_map(|wall| board.size().lines(wall))
    {
        let tiles: Vec<_> = line.filter_map(|cell| board.tile(cell)).collect();
        ready.extend(tiles.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]));
    }
    ready
}
