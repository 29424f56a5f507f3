//! Measures how well and how quickly the engine plays.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use twenty48_core::{Position, RuleSet, Rules, Size, Tile};
use twenty48_solver::{Effort, Engine};

use crate::sample::{Sample, Seeds};

/// Measure how well and how quickly the engine plays, with a game on each core
#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, default_value_t)]
    effort: Effort,
    #[arg(long, default_value_t)]
    rules: RuleSet,
    #[arg(long, default_value_t)]
    size: Size,
    #[command(flatten)]
    seeds: Seeds,
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// Time whole ratings, as a hint needs them, rather than best moves
    #[arg(long)]
    hints: bool,
}

impl Options {
    pub(crate) fn run(&self) {
        let rules = Rules::new(self.rules, self.size);
        let games = self.seeds.range().par_bridge();
        let (ends, clocks): (Vec<_>, Vec<_>) =
            games.map(|seed| self.play(Position::opening(rules, seed))).unzip();
        let clock = Clock {
            moves: clocks.iter().map(|clock| clock.moves).sum(),
            total: clocks.iter().map(|clock| clock.total).sum(),
            longest: clocks.iter().map(|clock| clock.longest).max().unwrap_or_default(),
        };
        println!("{rules}, {}, {} moves", self.effort, clock.moves);
        clock.print();
        print_results(&ends);
    }

    fn play(&self, mut position: Position) -> (Position, Clock) {
        let mut engine = Engine::new(position.rules(), self.effort);
        let mut clock = Clock::default();
        while Some(position.moves()) != self.max_moves {
            let board = position.board();
            let choose = || if self.hints { engine.rate(board).best() } else { engine.best(board) };
            let Some(direction) = clock.time(choose) else { break };
            position = position.after(direction).expect("the engine's moves are legal").1;
        }
        (position, clock)
    }
}

fn top_tile(position: &Position) -> u64 {
    position.board().top_tile().map_or(0, Tile::value)
}

fn print_results(ends: &[Position]) {
    let mut scores = Sample::default();
    let mut moves = Sample::default();
    for end in ends {
        scores.add(end.score() as f64);
        moves.add(end.moves() as f64);
    }
    println!("{} games\nscore: {scores}\nmoves: {moves:.1}", scores.len());
    let tops: BTreeSet<_> = ends.iter().map(top_tile).collect();
    for tile in tops {
        let mut reached = Sample::default();
        ends.iter().for_each(|end| reached.count(top_tile(end) >= tile));
        println!("reached {tile}: {reached:.1} %");
    }
}

/// Wall time spent in the engine, which is CPU time as long as a core is free.
#[derive(Default)]
struct Clock {
    moves: u64,
    total: Duration,
    longest: Duration,
}

impl Clock {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        let taken = start.elapsed();
        self.moves += 1;
        self.total += taken;
        self.longest = self.longest.max(taken);
        result
    }

    fn print(&self) {
        let [total, longest] = [self.total, self.longest].map(|time| time.as_secs_f64() * 1e3);
        println!("ms a move: mean {:.4}, longest {longest:.1}", total / self.moves as f64);
    }
}
