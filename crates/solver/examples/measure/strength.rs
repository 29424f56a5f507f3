//! Measures how well and how quickly the engine plays.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use twenty48_core::{Position, RuleSet, Rules, Size, Tile};
use twenty48_solver::{Effort, Engine};

use crate::sample::Sample;

/// Measure how well and how quickly the engine plays, on one core
#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, default_value_t)]
    effort: Effort,
    #[arg(long, default_value_t)]
    rules: RuleSet,
    #[arg(long, default_value_t)]
    size: Size,
    #[arg(long, default_value_t = 100)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// Time whole ratings, as a hint needs them, rather than best moves
    #[arg(long)]
    hints: bool,
}

impl Options {
    pub(crate) fn run(&self) {
        let rules = Rules::new(self.rules, self.size);
        let mut engine = Engine::new(rules, self.effort);
        let mut clock = Clock::default();
        let play = |seed| self.play(&mut engine, Position::opening(rules, seed), &mut clock);
        let ends: Vec<_> = (self.first_seed..self.first_seed + self.games).map(play).collect();
        println!("{rules}, {}, {} moves", self.effort, clock.moves);
        clock.print();
        print_results(&ends);
    }

    fn play(&self, engine: &mut Engine, mut position: Position, clock: &mut Clock) -> Position {
        while Some(position.moves()) != self.max_moves {
            let board = position.board();
            let choose = || if self.hints { engine.rate(board).best() } else { engine.best(board) };
            let Some(direction) = clock.time(choose) else { break };
            position = position.after(direction).expect("the engine's moves are legal").1;
        }
        position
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
