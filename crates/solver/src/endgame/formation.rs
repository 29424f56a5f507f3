//! The formations in which people keep their large tiles, and fresh starts in them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twenty48_core::{Board, Rules, Size, Tile};

use super::Endgame;

/// A start has so many small tiles, as a game has just after a chain was merged.
const SMALL_TILES: usize = 5;

/// Where the large tiles stand, in the top left corner.
#[derive(Debug, PartialEq, Eq)]
pub struct Formation {
    /// What players call it.
    pub name: &'static str,
    /// Its cells, from that of the largest tile to that of the smallest.
    cells: &'static [usize],
    /// The tiles that can be asked for in it.
    pub targets: &'static [u64],
    /// The one that is offered first.
    pub usual_target: u64,
}

impl Formation {
    /// Each has a row here, and nothing more.
    #[rustfmt::skip]
    pub const ALL: &[Formation] = &[
        Formation { name: "snake", cells: &[0, 1, 2, 3, 7, 6, 5], targets: &[128, 256, 512], usual_target: 256 },
        Formation { name: "442", cells: &[0, 1, 2, 3, 7, 6], targets: &[128, 256, 512], usual_target: 256 },
        Formation { name: "L3", cells: &[0, 1, 4, 5, 2, 6], targets: &[128, 256, 512], usual_target: 256 },
        Formation { name: "perimeter", cells: &[0, 1, 2, 4, 5, 6, 8, 9], targets: &[64, 128, 256], usual_target: 128 },
    ];

    /// Its large tiles alone, the smallest of them as large as the target.
    pub fn board(&self, target: Tile) -> Board {
        let mut board = Board::empty(Size::default());
        for (&cell, exponent) in self.cells.iter().rev().zip(target.exponent()..) {
            board =
                board.with_tile(cell, Tile::from_exponent(exponent).expect("targets are small"));
        }
        board
    }

    /// The endgame for one of its targets.
    pub fn endgame(&self, target: Tile, rules: Rules) -> Endgame {
        let endgame = Endgame::new(&self.board(target), rules, Some(target), None);
        endgame.expect("a formation's targets can be solved")
    }

    /// Boards with a few small tiles in the free cells, without end. Some are poor starts.
    pub fn starts(&self, target: Tile, seed: u64) -> impl Iterator<Item = Board> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        std::iter::repeat_with(move || {
            let mut board = self.board(target);
            for _ in 0..SMALL_TILES {
                let empty = Vec::from_iter(board.empty_cells());
                let tile = if random.random_ratio(1, 3) { Tile::FOUR } else { Tile::TWO };
                board = board.with_tile(empty[random.random_range(0..empty.len())], tile);
            }
            board
        })
    }
}
