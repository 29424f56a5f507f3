//! The moves of a game, each with the boards around it and the measure that holds there.

use twenty48_core::{Board, Direction, Game, Move, Rules, Tile};

use super::{Measure, Player};
use crate::goal::least_exponent;
use crate::network::knows_chances;
use crate::{Engine, Goal};

/// The steady player judges up to this many doublings of a size's first goal: to 2048 on 4x4.
const STEADY_REACH: u8 = 1;

/// Whoever goes on to this many, 8192 on 4x4, has no use for its advice at any point.
const OUTGROWN: u8 = 3;

/// A board, and what is at stake on it.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) board: Board,
    pub(super) score: u64,
    pub(super) goal: Option<Goal>,
    pub(super) measure: Measure,
}

pub(super) struct Turn {
    /// Counting from 1.
    pub(super) number: usize,
    pub(super) before: Setting,
    pub(super) played: Direction,
    pub(super) slid: Board,
    pub(super) next: Board,
    pub(super) rules: Rules,
}

impl Turn {
    pub(super) fn makes_goal(&self) -> bool {
        self.before.goal.is_some_and(|goal| goal.is_made(&self.slid))
    }

    /// The board after a slide; `None` if it moves no tile.
    pub(super) fn after(&self, direction: Direction) -> Option<Board> {
        Some(self.before.board.slide(direction, self.rules.set())?.0)
    }
}

/// Goes through a game. A goal stays until it is made, also while its chain is being merged.
pub(super) struct Turns {
    rules: Rules,
    setting: Setting,
    moves: usize,
    /// The largest tile that the steady player judges beside; `None` if it judges nothing.
    steady_reach: Option<Tile>,
}

impl Turns {
    /// This solves a small board before the cores are taken. Every board after a solved one is
    /// solved too.
    pub(super) fn of(game: &Game, engine: &mut Engine) -> Turns {
        let start = game.positions_from(0).next().expect("a game has a start");
        let board = *start.board();
        let is_solved = engine.points_to_come(&board).is_some();
        let measure = if is_solved { Measure::Points } else { Measure::Lasting };
        let doubled = |times: u8| Tile::from_exponent(least_exponent(board.size())? + times);
        let is_outgrown = game.position().board().top_tile() >= doubled(OUTGROWN);
        let mut turns = Turns {
            rules: start.rules(),
            setting: Setting { board, score: start.score(), goal: None, measure },
            moves: 0,
            steady_reach: doubled(STEADY_REACH).filter(|_| !is_outgrown),
        };
        turns.take_next_goal();
        turns
    }

    /// After the moves so far.
    pub(super) fn setting(&self) -> Setting {
        self.setting
    }

    pub(super) fn play(&mut self, moves: &[Move]) -> Vec<Turn> {
        let mut turns = Vec::new();
        for played in moves {
            let before = self.setting;
            let slide = before.board.slide(played.direction(), self.rules.set());
            let (slid, points) = slide.expect("a game's moves are legal");
            let next = slid.with_tile(played.cell(), played.tile());
            self.moves += 1;
            self.setting.board = next;
            self.setting.score += points;
            let played = played.direction();
            let turn = Turn { number: self.moves, before, played, slid, next, rules: self.rules };
            if turn.makes_goal() {
                self.take_next_goal();
            }
            turns.push(turn);
        }
        turns
    }

    fn take_next_goal(&mut self) {
        let board = &self.setting.board;
        self.setting.goal = Goal::of(board);
        if let Some(goal) = self.setting.goal
            && knows_chances(self.rules)
        {
            let is_small = board.top_tile().max(Some(goal.tile())) <= self.steady_reach;
            let player = if is_small { Player::Steady } else { Player::Engine };
            self.setting.measure = Measure::Chance { goal: goal.tile().value(), player };
        }
    }
}
