//! How often the engine doubles the top tile, from each way of keeping the large tiles.

use std::time::Instant;

use clap::ValueEnum;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use twenty48_core::{Board, Position, Rules, Tile};
use twenty48_solver::{Effort, Engine};

use crate::play_out::play_out;
use crate::sample::{Sample, Seeds};

/// Each is one tile short of merging its whole chain.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum Formation {
    Snake,
    L3,
    Perimeter,
    Square,
    Scattered,
    /// The scattered tiles, in other cells each time
    Shuffled,
}

impl Formation {
    /// In any corner, with 2s and 4s in some of the free cells.
    pub(crate) fn start(self, random: &mut Xoshiro256PlusPlus) -> Board {
        let (large_tiles, filled) = match self {
            Self::Snake => ("16384 8192 4096 2048/. . 512 1024/. . . ./. . . .", 7),
            Self::L3 => ("16384 8192 1024 ./4096 2048 512 ./. . . ./. . . .", 7),
            Self::Perimeter => ("16384 8192 4096 ./2048 1024 512 ./256 128 . ./. . . .", 6),
            Self::Square => ("8192 4096 . ./2048 1024 . ./. . . ./. . . .", 7),
            Self::Scattered | Self::Shuffled => {
                ("256 4096 64 1024/2048 . . 128/. . 8192 32/512 . . .", 1)
            }
        };
        let large_tiles: Board = large_tiles.parse().expect("the formations are boards");
        let mut tiles: Vec<_> = large_tiles.tiles().collect();
        if self == Self::Shuffled {
            tiles.shuffle(random);
        }
        let mut free: Vec<_> = (0..16).filter(|&cell| tiles[cell].is_none()).collect();
        free.shuffle(random);
        for &cell in &free[..filled] {
            tiles[cell] = Some(if random.random_ratio(1, 4) { Tile::FOUR } else { Tile::TWO });
        }
        let [is_mirrored, is_upside_down, is_turned]: [bool; 3] = random.random();
        let mut board = Board::empty(large_tiles.size());
        for (cell, tile) in tiles.into_iter().enumerate() {
            let row = if is_upside_down { 3 - cell / 4 } else { cell / 4 };
            let column = if is_mirrored { 3 - cell % 4 } else { cell % 4 };
            let cell = if is_turned { 4 * column + row } else { 4 * row + column };
            board = tile.map_or(board, |tile| board.with_tile(cell, tile));
        }
        board
    }
}

/// Play on from fresh starts in each formation, until the top tile is doubled
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Only these formations
    only: Vec<Formation>,
    /// Start from this board instead, with other spawns in each game
    #[arg(long, conflicts_with = "only")]
    board: Option<Board>,
    #[arg(long, default_value_t)]
    effort: Effort,
    #[command(flatten)]
    seeds: Seeds,
}

impl Options {
    pub(crate) fn run(&self) {
        if let Some(board) = self.board {
            return self.measure("The board", |_| board);
        }
        let all = Formation::value_variants();
        for formation in if self.only.is_empty() { all } else { &self.only } {
            let start = |seed: u64| formation.start(&mut Xoshiro256PlusPlus::seed_from_u64(!seed));
            self.measure(&format!("{formation:?}"), start);
        }
    }

    fn measure(&self, name: &str, start: impl Fn(u64) -> Board + Sync) {
        let rules = Rules::default();
        let play = |engine: &mut Engine, seed| {
            play_out(engine, Position::set(rules, start(seed), Some(seed)), None)
        };
        let began = Instant::now();
        let games = self.seeds.range().into_par_iter();
        let outcomes: Vec<_> = games.map_init(|| Engine::new(rules, self.effort), play).collect();
        let made = Sample::from_iter(outcomes.iter().map(|outcome| outcome.made));
        let earned = Sample::from_iter(outcomes.iter().map(|outcome| outcome.earned));
        let moves: usize = outcomes.iter().map(|outcome| outcome.moves).sum();
        let time = began.elapsed() * rayon::current_num_threads() as u32 / moves as u32;
        println!("{name}: {made:.1} %; without luck {earned:.1} %; {time:.2?} a move");
    }
}
