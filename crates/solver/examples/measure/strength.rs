//! Measures how well and how quickly the engine plays.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use twenty48_core::{Board, Position, RuleSet, Rules, Size, Tile};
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
    /// Start from this board
    #[arg(long)]
    board: Option<Board>,
    /// Let the fast engine play until the tiles add up to this, and start there
    #[arg(long, value_name = "SUM", default_value_t = 0)]
    from_sum: u64,
    /// Stop a game at this tile
    #[arg(long, value_name = "TILE")]
    until: Option<u64>,
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// Play each start at this effort too, and compare how often the two reach the tile
    #[arg(long, value_name = "EFFORT", requires = "until")]
    against: Option<Effort>,
    /// How many games to play from each start, with different spawns
    #[arg(long, value_name = "N", default_value_t = 1)]
    tries: u64,
    /// Time whole ratings, as a hint needs them, rather than best moves
    #[arg(long)]
    hints: bool,
}

impl Options {
    pub(crate) fn run(&self) {
        let starts = self.starts();
        let ends = self.measure(self.effort, &starts);
        if let Some(effort) = self.against {
            let other_ends = self.measure(effort, &starts);
            let percent = |end: &Position| if self.is_at_goal(end) { 100.0 } else { 0.0 };
            let mut lead = Sample::default();
            for (end, other_end) in ends.iter().zip(&other_ends) {
                lead.add(percent(end) - percent(other_end));
            }
            println!("{} leads {effort} by {lead:.1} points in 100", self.effort);
        }
    }

    /// A start for each seed, except those on which the fast engine loses before `from_sum`.
    fn starts(&self) -> Vec<Position> {
        let rules = Rules::new(self.rules, self.size);
        let mut fast = Engine::new(rules, Effort::Fast);
        let mut starts = Vec::new();
        'seeds: for seed in self.first_seed..self.first_seed + self.games {
            let mut position = match self.board {
                Some(board) => Position::set(rules, board, Some(seed)),
                None => Position::opening(rules, seed),
            };
            while position.board().tiles().flatten().map(Tile::value).sum::<u64>() < self.from_sum {
                let Some(direction) = fast.best(position.board()) else { continue 'seeds };
                position = position.after(direction).expect("the engine's moves are legal").1;
            }
            let board = *position.board();
            starts.push(position);
            let again = |attempt| Position::set(rules, board, Some(seed * self.tries + attempt));
            starts.extend((1..self.tries).map(again));
        }
        starts
    }

    fn measure(&self, effort: Effort, starts: &[Position]) -> Vec<Position> {
        let rules = Rules::new(self.rules, self.size);
        let mut engine = Engine::new(rules, effort);
        let mut clock = Clock::default();
        let play = |start: &Position| self.play(&mut engine, start.clone(), &mut clock);
        let ends: Vec<_> = starts.iter().map(play).collect();
        println!("{rules}, {effort}, {} moves", clock.moves);
        clock.print();
        print_results(&ends);
        ends
    }

    fn play(&self, engine: &mut Engine, mut position: Position, clock: &mut Clock) -> Position {
        while Some(position.moves()) != self.max_moves && !self.is_at_goal(&position) {
            let board = position.board();
            let choose = || if self.hints { engine.rate(board).best() } else { engine.best(board) };
            let Some(direction) = clock.time(choose) else { break };
            position = position.after(direction).expect("the engine's moves are legal").1;
        }
        position
    }

    fn is_at_goal(&self, position: &Position) -> bool {
        self.until.is_some_and(|goal| top_tile(position) >= goal)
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
