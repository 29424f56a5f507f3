//! What one move was worth, by the engine and by the steady player.

use twenty48_core::{Board, Direction, Move, Rules};

use super::GraphUnit;
use super::home::Home;
use crate::engine::tile_sum;
use crate::search::{ByDirection, best_of, highest};
use crate::steady::SteadyPlayer;
use crate::{Mistake, Ratings};

/// The part of the steady player's moves to come that a clear error gives up.
const CLEAR_PART: f64 = 0.15;

/// A move with the boards around it.
#[derive(Clone)]
pub(super) struct Turn {
    /// Counting from 1.
    pub(super) number: usize,
    pub(super) board: Board,
    pub(super) played: Direction,
    pub(super) points: u64,
    pub(super) slid: Board,
    next: Board,
}

impl Turn {
    /// Plays the moves on `board`, which had `earlier` moves before them.
    pub(super) fn all(
        board: &mut Board,
        moves: &[Move],
        earlier: usize,
        rules: Rules,
    ) -> Vec<Turn> {
        let mut turns = Vec::new();
        for (number, played) in (earlier + 1..).zip(moves) {
            let (slid, points) =
                board.slide(played.direction(), rules.set()).expect("the move is legal");
            let next = slid.with_tile(played.cell(), played.tile());
            turns.push(Turn {
                number,
                board: *board,
                played: played.direction(),
                points,
                slid,
                next,
            });
            *board = next;
        }
        turns
    }
}

/// How a game stands on one board, in each unit that a graph may have.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    points_to_come: f32,
    moves_to_come: f32,
    empty_cells: u8,
}

impl Standing {
    pub(super) fn of(
        board: &Board,
        ratings: &Ratings,
        steady: Option<&SteadyPlayer>,
        home: Home,
    ) -> Standing {
        let moves = steady.and_then(|steady| Some(steady.moves_from(home.view(board)?)));
        Standing {
            points_to_come: ratings.best_expected().unwrap_or(0.0) as f32,
            moves_to_come: moves.unwrap_or(0.0) as f32,
            empty_cells: board.empty_cells().count() as u8,
        }
    }

    pub(super) fn in_unit(self, unit: GraphUnit, score: u64) -> f32 {
        match unit {
            GraphUnit::FinalScore => score as f32 + self.points_to_come,
            GraphUnit::MovesToCome => self.moves_to_come,
            GraphUnit::EmptyCells => self.empty_cells.into(),
        }
    }
}

pub(super) struct Appraisal {
    pub(super) turn: Turn,
    pub(super) ratings: Ratings,
    pub(super) standing: Standing,
    /// Whether `values` are the steady player's, and not the engine's.
    pub(super) is_steady: bool,
    /// The points to come after each direction.
    pub(super) values: ByDirection,
    pub(super) points_a_move: f64,
    /// The points that the move cost if it was clearly wrong, or else 0.
    pub(super) clear_loss: f64,
    /// What should have been played, if the move was clearly wrong.
    pub(super) clearly_better: Option<Direction>,
    /// The points by which the spawn after the move was better than average.
    pub(super) luck: f64,
}

impl Appraisal {
    pub(super) fn of(
        turn: &Turn,
        ratings: Ratings,
        steady: Option<&SteadyPlayer>,
        home: Home,
        rules: Rules,
    ) -> Appraisal {
        let sum = tile_sum(&turn.board);
        // A new tile scores its value once for each merge on its way into the largest tile.
        let mean_spawn = 2.0 + 2.0 * f64::from(rules.fours()) / 100.0;
        let points_a_move = mean_spawn * f64::from((sum + 1024).ilog2());
        let steady_values = steady.filter(|_| is_within_steady_reach(&turn.board)).map(|steady| {
            Direction::ALL.map(|direction| {
                let slid = home.view(&turn.board.slide(direction, rules.set())?.0)?;
                Some(points_a_move * steady.moves_after(slid))
            })
        });
        let luck = steady
            .and_then(|steady| Some(steady.luck(home.view(&turn.slid)?, home.view(&turn.next)?)));
        let mut appraisal = Appraisal {
            turn: turn.clone(),
            standing: Standing::of(&turn.board, &ratings, steady, home),
            is_steady: steady_values.is_some(),
            values: steady_values.unwrap_or_else(|| engine_values(&ratings, sum)),
            ratings,
            points_a_move,
            clear_loss: 0.0,
            clearly_better: None,
            luck: points_a_move * luck.unwrap_or(0.0),
        };
        appraisal.find_clear_error();
        appraisal
    }

    /// The direction with the highest value among those that the engine finds no worse than the
    /// one played. So a strong player is never told to play like a weak one, nor against a hint.
    pub(super) fn advised(&self) -> Direction {
        if self.ratings.best() == Some(self.turn.played) {
            return self.turn.played;
        }
        let loss = |direction| self.ratings.of(direction).map(|rating| rating.loss());
        let allowance = loss(self.turn.played).map(|loss| loss + self.ratings.margin() / 4.0);
        let sound = Direction::ALL.map(|direction| {
            self.values[direction as usize].filter(|_| loss(direction) <= allowance)
        });
        best_of(&sound).unwrap_or(self.turn.played)
    }

    pub(super) fn value(&self, direction: Direction) -> f64 {
        self.values[direction as usize].unwrap_or(0.0)
    }

    /// The points that the advised move would have gained.
    pub(super) fn gain(&self) -> f64 {
        self.value(self.advised()) - self.value(self.turn.played)
    }

    pub(super) fn mistake(&self) -> Option<Mistake> {
        Mistake::judge(self.turn.number, &self.turn.board, self.turn.played, &self.ratings)
    }

    fn find_clear_error(&mut self) {
        let advised = self.advised();
        if let Some(mistake) = self.mistake() {
            let at_stake = highest(&self.values);
            self.clear_loss =
                mistake.points_lost().unwrap_or(self.gain().max(mistake.cost() * at_stake));
            self.clearly_better = Some(mistake.best());
        } else if self.is_steady
            && self.gain() >= CLEAR_PART * self.value(advised)
            && advised != self.turn.played
        {
            self.clear_loss = self.gain();
            self.clearly_better = Some(advised);
        }
    }
}

/// Whoever builds more than this has no use for the steady player's advice.
fn is_within_steady_reach(board: &Board) -> bool {
    tile_sum(board) < if board.size().cells() == 16 { 4096 } else { 1024 }
}

/// Exact if the ratings are. Otherwise the best move is taken to have as many points to come as it
/// took to build the board, which is what doubling the tiles would bring.
fn engine_values(ratings: &Ratings, tile_sum: u64) -> ByDirection {
    let at_stake = tile_sum as f64 * f64::from(tile_sum.ilog2());
    Direction::ALL.map(|direction| {
        let rating = ratings.of(direction)?;
        Some(rating.expected().unwrap_or(at_stake * (1.0 - rating.loss())))
    })
}
