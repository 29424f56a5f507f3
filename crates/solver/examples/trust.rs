//! Measures how far reviews can be trusted, on machine-played games with known faults.
//!
//! `--player slips` (the default) is the fast engine with one random move in `--every` (20).
//! `--player casual` slips as often, keeps its tiles in a corner and never looks past its slide.
//! Other options: the review's `--effort`, `--rules`, `--size`, `--games` and `--first-seed`.

mod common;

use std::time::{Duration, Instant};

use common::{Sample, option};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use twenty48_core::{Board, Direction, Position, Rules};
use twenty48_solver::{Effort, Engine, Review, Reviewer, Severity};

/// A loss within this many moves of a slip is "soon after" it.
const SOON: usize = 10;

/// How often a board is played again, with other spawns, to see whether it was survivable.
const REPLAYS: u64 = 40;

/// A game as its boards and moves.
struct Played {
    turns: Vec<Turn>,
    end: Position,
}

struct Turn {
    board: Board,
    direction: Direction,
    /// Whether the move was random and differed from the player's own choice.
    is_slip: bool,
}

fn main() {
    let rules = common::rules();
    let is_casual = option::<String>("player").is_some_and(|player| player == "casual");
    let mut engine = Engine::new(rules, Effort::Fast);
    let mut figures = Figures::default();
    for seed in common::seeds() {
        let game = if is_casual {
            play(rules, seed, |board| casual_move(board, rules))
        } else {
            play(rules, seed, |board| engine.best(board))
        };
        let review = figures.add_review(&game, rules);
        if !is_casual {
            figures.add_slips(&game, &review, &mut engine);
        }
    }
    figures.print();
}

fn play(rules: Rules, seed: u64, mut player: impl FnMut(&Board) -> Option<Direction>) -> Played {
    let every = option("every").unwrap_or(20);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let (mut turns, mut position) = (Vec::new(), Position::opening(rules, seed));
    while let Some(chosen) = player(position.board()) {
        let legal = Direction::ALL.into_iter().filter(|&to| position.after(to).is_some());
        let slip = if random.random_ratio(1, every) { legal.choose(&mut random) } else { None };
        let direction = slip.unwrap_or(chosen);
        turns.push(Turn { board: *position.board(), direction, is_slip: direction != chosen });
        position = position.after(direction).expect("only legal moves are chosen").1;
    }
    Played { turns, end: position }
}

/// The slide that leaves the largest tiles nearest the top left corner.
fn casual_move(board: &Board, rules: Rules) -> Option<Direction> {
    let size = board.size();
    let tidiness = |slid: Board| -> u64 {
        let nearness = |cell| {
            (2 * (size.rows() - cell / size.columns()) + size.columns() - cell % size.columns())
                as u64
        };
        let tiles = slid
            .tiles()
            .enumerate()
            .filter_map(|(cell, tile)| Some(tile?.value() * nearness(cell)));
        tiles.sum::<u64>() + 32 * slid.empty_cells().count() as u64
    };
    let slides =
        Direction::ALL.into_iter().filter_map(|to| Some((to, board.slide(to, rules.set())?.0)));
    slides.max_by_key(|&(_, slid)| tidiness(slid)).map(|(to, _)| to)
}

#[derive(Default)]
struct Figures {
    moves: Sample,
    scores: Sample,
    mistakes: Sample,
    blunders: Sample,
    with_a_mistake: Sample,
    blamed_on_a_move: Sample,
    late_slips_flagged: Sample,
    fatal_slips_flagged: Sample,
    own_moves_flagged: Sample,
    milliseconds: Sample,
}

impl Figures {
    fn add_review(&mut self, game: &Played, rules: Rules) -> Review {
        let start = Instant::now();
        let mut reviewer = Reviewer::new(rules, option("effort").unwrap_or_default());
        for turn in &game.turns {
            reviewer.push(&turn.board, turn.direction);
        }
        let review = reviewer.finish(game.end.board());
        let per_move = start.elapsed() / game.turns.len() as u32;
        self.milliseconds.add(per_move.div_duration_f64(Duration::from_millis(1)));

        let count =
            |severity| review.mistakes().iter().filter(|it| it.severity() == severity).count();
        self.moves.add(game.turns.len() as f64);
        self.scores.add(game.end.score() as f64);
        self.mistakes.add(count(Severity::Mistake) as f64);
        self.blunders.add(count(Severity::Blunder) as f64);
        self.with_a_mistake.count(!review.mistakes().is_empty());
        self.blamed_on_a_move
            .count(review.turning_point().is_some_and(|point| !point.is_bad_luck()));
        review
    }

    fn add_slips(&mut self, game: &Played, review: &Review, engine: &mut Engine) {
        for (index, turn) in game.turns.iter().enumerate() {
            let is_flagged = review.mistakes().iter().any(|mistake| mistake.number() == index + 1);
            if !turn.is_slip {
                self.own_moves_flagged.count(is_flagged);
            } else if game.turns.len() - index <= SOON {
                self.late_slips_flagged.count(is_flagged);
                if is_survivable(&turn.board, game.end.rules(), engine) {
                    self.fatal_slips_flagged.count(is_flagged);
                }
            }
        }
    }

    fn print(&self) {
        println!("{} games of {} moves and {} points", self.moves.len(), self.moves, self.scores);
        println!("a game has {:.1} mistakes and {:.1} blunders", self.mistakes, self.blunders);
        println!("games with either: {:.1} %", self.with_a_mistake);
        println!("losses blamed on a move: {:.1} %", self.blamed_on_a_move);
        println!("ms to review a move: {:.3}", self.milliseconds);
        for (moves, flagged) in [
            ("random moves soon before the loss", &self.late_slips_flagged),
            ("of them on a survivable board", &self.fatal_slips_flagged),
            ("moves of the engine's own", &self.own_moves_flagged),
        ] {
            if flagged.len() > 0 {
                println!("{} {moves}, flagged: {flagged:.2} %", flagged.len());
            }
        }
    }
}

/// Whether the engine, left alone, lasts `SOON` moves from this board in nine replays out of ten.
fn is_survivable(board: &Board, rules: Rules, engine: &mut Engine) -> bool {
    let survives = |&seed: &u64| {
        let next = |position: &Position| Some(position.after(engine.best(position.board())?)?.1);
        std::iter::successors(Some(Position::set(rules, *board, Some(seed))), next)
            .nth(SOON + 1)
            .is_some()
    };
    10 * (0..REPLAYS).filter(survives).count() as u64 >= 9 * REPLAYS
}
