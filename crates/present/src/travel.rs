//! Where each tile goes in a slide, to be shown as motion or told in words.

use twenty48_core::{Board, Direction, Tile};

/// The way of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    /// The tile as it was.
    pub tile: Tile,
    /// The cell that it leaves.
    pub from: usize,
    /// The cell where it stops.
    pub to: usize,
    /// Whether it becomes part of a larger tile there.
    pub merges: bool,
}

/// The ways of all the tiles, line by line. `slid` is the board after the slide, without its spawn.
///
/// Tiles keep their order in a line, so each new one is the sum of the next few old ones.
pub fn travels(before: &Board, slid: &Board, toward: Direction) -> Vec<Travel> {
    let mut travels = Vec::new();
    for line in before.size().lines(toward) {
        let mut old = line.clone().filter_map(|cell| Some((cell, before.tile(cell)?)));
        for (to, made) in line.filter_map(|cell| Some((cell, slid.tile(cell)?))) {
            let mut missing = made.value();
            while missing > 0
                && let Some((from, tile)) = old.next()
            {
                travels.push(Travel { tile, from, to, merges: tile != made });
                missing -= tile.value();
            }
        }
    }
    travels
}
