//! Why one slide is worse than another, in a player's words.
//!
//! A reason is given only if it can be seen on the board after the worse slide, and not on the
//! board after the better one.

use std::fmt;

use twenty48_core::{Board, Direction, Rules, Tile};

use super::appraisal::Appraisal;
use super::home::{Home, opposite};
use crate::review::{Percent, Within};

/// A smaller tile is not worth a remark.
const NOTABLE: u64 = 16;

/// A tile is buried under one that is at least this many times larger.
const BURYING: u64 = 8;

/// The rise in the chance of losing that is a reason by itself, and the rise that outweighs any other.
const NOTABLE_RISK: f64 = 0.05;
const GRAVE_RISK: f64 = 0.25;

/// What is wrong with a slide. It displays as what the slide does, such as "misses the merge of two 64s".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The largest tile leaves the corner that it was in.
    LeavesCorner(Tile),
    /// The largest tile could have gone back into a corner.
    StaysOutOfCorner(Tile),
    /// Whatever spawns, only this direction is left.
    Forces(Direction),
    /// Some spawns leave only this direction, which takes the largest tile out of its corner.
    MayForce(Direction),
    /// The first tile ends up between the wall and the second, far larger one.
    Buries(Tile, Tile),
    /// Two such tiles could have merged, and cannot in the next move either.
    MissesMerge(Tile),
    /// Two such tiles could have been made ready to merge.
    MissesPair(Tile),
    /// These neighbours in value stood side by side, and no longer do.
    Parts(Tile, Tile),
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

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::LeavesCorner(tile) => format!("takes the {tile} out of its corner"),
            Self::StaysOutOfCorner(tile) => {
                format!("misses the chance to put the {tile} in the corner")
            }
            Self::Forces(direction) => format!("leaves {direction} as the only move"),
            Self::MayForce(direction) => {
                format!("lets an unlucky tile force {direction}, out of the corner")
            }
            Self::Buries(small, large) => {
                let article = if small.to_string().starts_with('8') { "an" } else { "a" };
                format!("buries {article} {small} under the {large}")
            }
            Self::MissesMerge(tile) => format!("misses the merge of two {tile}s"),
            Self::MissesPair(tile) => format!("misses the chance to line up two {tile}s"),
            Self::Parts(small, large) => format!("pulls the {small} and the {large} apart"),
            Self::Risks { from, to, horizon } => {
                let within = Within(horizon);
                format!(
                    "raises the chance of losing {within} from {} to {}",
                    Percent(from),
                    Percent(to)
                )
            }
        })
    }
}

impl Reason {
    /// The weightiest reason against `worse` that does not hold against `better`.
    pub(super) fn find(
        appraisal: &Appraisal,
        worse: Direction,
        better: Direction,
        home: Home,
        rules: Rules,
    ) -> Option<Reason> {
        let before = appraisal.turn.board;
        let slides = Slides {
            before,
            worse: before.slide(worse, rules.set())?.0,
            better: before.slide(better, rules.set())?.0,
            home,
            rules,
        };
        let from = appraisal.ratings.of(better)?.risk();
        let to = appraisal.ratings.of(worse)?.risk();
        let horizon = appraisal.ratings.horizon();
        let risk = |least: f64| (to - from >= least).then_some(Reason::Risks { from, to, horizon });
        risk(GRAVE_RISK)
            .or_else(|| slides.corner())
            .or_else(|| slides.forced_move())
            .or_else(|| slides.burial())
            .or_else(|| risk(NOTABLE_RISK))
            .or_else(|| slides.missed_merge())
            .or_else(|| slides.parted_neighbours())
            .or_else(|| slides.missed_pair())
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
    fn corner(&self) -> Option<Reason> {
        let top = self.before.top_tile().filter(|tile| tile.value() >= NOTABLE)?;
        let kept = corner_of(&self.better, top)?;
        if self.before.tile(kept) == Some(top) {
            return (self.worse.tile(kept) < Some(top)).then_some(Reason::LeavesCorner(top));
        }
        let is_out = |board: &Board| corner_of(board, top).is_none();
        (is_out(&self.before) && is_out(&self.worse)).then_some(Reason::StaysOutOfCorner(top))
    }

    fn forced_move(&self) -> Option<Reason> {
        let after_worse = self.only_moves(&self.worse);
        let (_, forced) = after_worse.iter().flatten().next()?;
        if self.only_moves(&self.better).iter().any(Option::is_some) {
            return None;
        }
        if after_worse.iter().all(|only| only.is_some_and(|(_, direction)| direction == *forced)) {
            return Some(Reason::Forces(*forced));
        }
        let top = self.worse.top_tile()?;
        let corner = corner_of(&self.worse, top)?;
        let unseating =
            after_worse.into_iter().flatten().find(|(slid, _)| slid.tile(corner) < Some(top));
        unseating.map(|(_, direction)| Reason::MayForce(direction))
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

    fn burial(&self) -> Option<Reason> {
        let elsewhere = [self.burials(&self.before), self.burials(&self.better)].concat();
        let is_new = |(_, large): &(Tile, Tile)| elsewhere.iter().all(|(_, other)| other != large);
        let (small, large) =
            self.burials(&self.worse).into_iter().filter(is_new).max_by_key(|&(_, large)| large)?;
        Some(Reason::Buries(small, large))
    }

    /// Each tile whose neighbour on the side away from the player's wall is far larger, with that one.
    fn burials(&self, board: &Board) -> Vec<(Tile, Tile)> {
        let mut pairs = neighbours(board, opposite(self.home.away));
        pairs.retain(|(near, far)| far.value() >= (2 * NOTABLE).max(BURYING * near.value()));
        pairs
    }

    fn missed_merge(&self) -> Option<Reason> {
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
        largest.filter(|&tile| tile > Tile::TWO).map(Reason::MissesMerge)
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
        Some(Reason::Parts(small, large))
    }

    fn missed_pair(&self) -> Option<Reason> {
        let largest = |board: &Board| ready_pairs(board).into_iter().max();
        let tile = largest(&self.better).filter(|tile| 2 * tile.value() >= NOTABLE)?;
        let is_missed = largest(&self.worse) < Some(tile) && largest(&self.before) < Some(tile);
        is_missed.then_some(Reason::MissesPair(tile))
    }
}

/// The corner that holds this tile, or one that it has merged into.
fn corner_of(board: &Board, tile: Tile) -> Option<usize> {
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
