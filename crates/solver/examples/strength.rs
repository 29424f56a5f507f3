//! Measures how well and how quickly the engine plays.
//!
//! Options: `--effort`, `--rules`, `--size`, `--games`, `--first-seed` and `--max-moves`;
//! `--board` to start from a set board, and `--until TILE` to stop a game at that tile;
//! `--hints yes` to time whole ratings, as a hint needs them, rather than best moves.

mod common;

use std::time::{Duration, Instant};

use common::{Sample, option};
use twenty48_core::{Board, Position, Tile};
use twenty48_solver::{Effort, Engine};

fn main() {
    let effort: Effort = option("effort").unwrap_or_default();
    let (rules, start) = (common::rules(), option::<Board>("board"));
    let (mut engine, mut clock) = (Engine::new(rules, effort), Clock::default());
    let opening = |seed| match start {
        Some(board) => Position::set(rules, board, Some(seed)),
        None => Position::opening(rules, seed),
    };
    let ends: Vec<_> =
        common::seeds().map(|seed| play(&mut engine, opening(seed), &mut clock)).collect();
    println!("{rules}, {effort}, {} games, {} moves", ends.len(), clock.moves);
    clock.print();
    print_results(&ends);
}

fn play(engine: &mut Engine, mut position: Position, clock: &mut Clock) -> Position {
    let max_moves = option("max-moves").unwrap_or(usize::MAX);
    let goal = option("until").unwrap_or(u64::MAX);
    let hints = option::<String>("hints").is_some_and(|answer| answer == "yes");
    while position.moves() < max_moves && top_tile(&position) < goal {
        let board = position.board();
        let choose = || if hints { engine.rate(board).best() } else { engine.best(board) };
        let Some(direction) = clock.time(choose) else { break };
        position = position.after(direction).expect("the engine's moves are legal").1;
    }
    position
}

fn top_tile(position: &Position) -> u64 {
    position.board().top_tile().map_or(0, Tile::value)
}

fn print_results(ends: &[Position]) {
    let (mut scores, mut moves) = (Sample::default(), Sample::default());
    for end in ends {
        scores.add(end.score() as f64);
        moves.add(end.moves() as f64);
    }
    println!("score: {scores}\nmoves: {moves:.1}");
    let tops: std::collections::BTreeSet<_> = ends.iter().map(top_tile).collect();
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
