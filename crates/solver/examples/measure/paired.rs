//! Whether one effort is stronger than another, on the same late positions.

use std::time::{Duration, Instant};

use twenty48_core::{Board, Direction, Position, Rules, Tile};
use twenty48_solver::{Effort, Engine};

use crate::sample::Sample;

/// Play the same late 4x4 positions at two efforts, and compare how often each makes the next tile
#[derive(clap::Args)]
pub(crate) struct Options {
    effort: Effort,
    against: Effort,
    /// The fast engine plays until the tiles add up to this; games that it loses are left out
    #[arg(long, value_name = "SUM", default_value_t = 32256)]
    from_sum: u64,
    /// Start from this board instead, with other spawns in each game
    #[arg(long, conflicts_with = "from_sum")]
    board: Option<Board>,
    #[arg(long, default_value_t = 100)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
}

/// One effort's results.
struct Side {
    engine: Engine,
    made: Sample,
    moves: u32,
    time: Duration,
}

/// In percent: whether the tile was made, and the same without the luck of the spawns.
struct Outcome {
    made: f64,
    earned: f64,
}

impl Options {
    pub(crate) fn run(&self) {
        let mut fast = Engine::new(Rules::default(), Effort::Fast);
        let mut sides = [self.effort, self.against].map(|effort| Side {
            engine: Engine::new(Rules::default(), effort),
            made: Sample::default(),
            moves: 0,
            time: Duration::ZERO,
        });
        let goal = self.board.as_ref().map_or(self.from_sum, tile_sum).next_power_of_two();
        let mut lead = Sample::default();
        let mut earned_lead = Sample::default();
        for seed in self.first_seed..self.first_seed + self.games {
            if let Some(start) = self.start(seed, &mut fast) {
                let [one, other] =
                    sides.each_mut().map(|side| side.play(start.clone(), goal, &mut fast));
                lead.add(one.made - other.made);
                earned_lead.add(one.earned - other.earned);
            }
        }
        for (effort, side) in [self.effort, self.against].iter().zip(sides) {
            println!(
                "{effort} makes {goal} in {:.1} %, at {:.2?} a move",
                side.made,
                side.time / side.moves.max(1)
            );
        }
        println!("lead over {} positions: {lead:.1}; without luck: {earned_lead:.1}", lead.len());
    }

    fn start(&self, seed: u64, fast: &mut Engine) -> Option<Position> {
        if let Some(board) = self.board {
            return Some(Position::set(Rules::default(), board, Some(seed)));
        }
        let mut position = Position::opening(Rules::default(), seed);
        while tile_sum(position.board()) < self.from_sum {
            position = position.after(fast.best(position.board())?)?.1;
        }
        Some(position)
    }
}

impl Side {
    fn play(&mut self, mut position: Position, goal: u64, judge: &mut Engine) -> Outcome {
        let is_made = |position: &Position| {
            position.board().top_tile().is_some_and(|tile| tile.value() >= goal)
        };
        let mut luck = 0.0;
        while !is_made(&position) {
            let before = *position.board();
            let started = Instant::now();
            let Some(direction) = self.engine.best(&before) else { break };
            self.time += started.elapsed();
            self.moves += 1;
            position = position.after(direction).expect("the engine's moves are legal").1;
            luck += spawn_luck(&before, direction, position.board(), judge);
        }
        self.made.count(is_made(&position));
        let made = if is_made(&position) { 100.0 } else { 0.0 };
        Outcome { made, earned: made - 100.0 * luck }
    }
}

fn tile_sum(board: &Board) -> u64 {
    board.tiles().flatten().map(Tile::value).sum()
}

/// How much better the spawn was than the average one. That is 0 on average whatever the judge
/// says, so taking it away removes noise and favours no one.
fn spawn_luck(before: &Board, direction: Direction, after: &Board, judge: &mut Engine) -> f64 {
    let rules = Rules::default();
    let (slid, _) = before.slide(direction, rules.set()).expect("the move was played");
    let four = f64::from(rules.fours()) / 100.0;
    let mut sum = 0.0;
    for cell in slid.empty_cells() {
        sum += (1.0 - four) * judge.outlook(&slid.with_tile(cell, Tile::TWO));
        sum += four * judge.outlook(&slid.with_tile(cell, Tile::FOUR));
    }
    judge.outlook(after) - sum / slid.empty_cells().count() as f64
}
