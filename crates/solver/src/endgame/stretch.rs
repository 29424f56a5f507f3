//! The endgames within a game, each with its exact fit.

use std::ops::ControlFlow;

use twenty48_core::Game;

use super::chances::LOST;
use super::{Chances, Endgame, Tables};
use crate::Engine;

/// Fewer moves tell nothing about the player.
const LEAST_MOVES: usize = 10;

/// With fewer tiles locked, only a few moves are ever left of an endgame that can be solved.
const MOST_FREE_CELLS: usize = 10;

/// Moves of a game that were played in one endgame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// The endgame.
    pub endgame: Endgame,
    /// The number of the first move.
    pub first_move: usize,
    /// The number of the last. A move that shifts a locked tile comes after it.
    pub last_move: usize,
    /// The chance of the target before the first move.
    pub chance: f64,
    /// How it ended.
    pub end: End,
    /// The product, over its moves, of what each [kept](Chances::kept_by) of the chance.
    pub fit: f64,
}

/// How a stretch ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The last move made the target.
    Made,
    /// The player shifted a locked tile while there was still a chance without that.
    Shifted,
    /// Next to no chance was left.
    Lost,
    /// The recording ends there.
    Open,
}

impl Stretch {
    /// Those of a game whose table is quick to solve or already kept. `progress` is often told
    /// which move has been reached, and may break off.
    pub fn all(
        game: &Game,
        engine: &mut Engine,
        tables: &Tables,
        progress: impl Fn(usize) -> ControlFlow<()>,
    ) -> ControlFlow<(), Vec<Stretch>> {
        let rules = game.position().rules();
        let mut stretches = Vec::new();
        let mut open: Option<Stretch> = None;
        let mut unknown = None;
        for (position, played) in game.positions_from(0).zip(game.moves()) {
            let (board, direction) = (position.board(), played.direction());
            let number = position.moves() + 1;
            let endgame = match open {
                Some(stretch) => Some(stretch.endgame),
                None => Endgame::of_any_cost(board, rules, None, None).ok(),
            };
            let Some(endgame) = endgame.filter(|it| it.free_cells() <= MOST_FREE_CELLS) else {
                continue;
            };
            if unknown == Some(endgame) {
                continue;
            }
            let chances = match endgame.is_quick(board) {
                true => tables.solve(&endgame, board, |_| progress(number)),
                false => tables.kept(&endgame, board),
            };
            progress(number)?;
            let Some(chances) = chances else {
                unknown = Some(endgame);
                stretches.extend(open.take());
                continue;
            };
            let is_lost = chances.highest() < LOST;
            if is_lost || endgame.shifts(board, direction) {
                let end = if is_lost { End::Lost } else { End::Shifted };
                stretches.extend(open.take().map(|stretch| Stretch { end, ..stretch }));
                continue;
            }
            let stretch = open.get_or_insert(Stretch::starting(endgame, number, &chances));
            if chances.best() != Some(direction) {
                stretch.fit *= chances.kept_by(direction, &engine.rate(board));
            }
            stretch.last_move = number;
            if endgame.is_made_by(board, direction) {
                stretch.end = End::Made;
                stretches.extend(open.take());
            }
        }
        if let Some(stretch) = open {
            let is_lost = stretch.endgame.is_lost(game.position().board());
            stretches.push(Stretch { end: if is_lost { End::Lost } else { End::Open }, ..stretch });
        }
        stretches.retain(|stretch| stretch.last_move + 1 - stretch.first_move >= LEAST_MOVES);
        ControlFlow::Continue(stretches)
    }

    fn starting(endgame: Endgame, first_move: usize, chances: &Chances) -> Stretch {
        let chance = chances.highest();
        Stretch { endgame, first_move, last_move: first_move, chance, end: End::Open, fit: 1.0 }
    }
}
