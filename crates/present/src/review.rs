//! Taking the engine through a whole game, for `analyze` and for the viewer.

use std::ops::ControlFlow;

use twenty48_core::Game;
use twenty48_solver::assessment::Assessment;
use twenty48_solver::{Engine, Mistake, Severity};

use crate::wording::count;

/// Assesses a game on all cores. `progress` is told, from any thread, how many more moves are
/// done, and may break off; then there is no result.
pub fn assess(
    game: &Game,
    engine: Engine,
    progress: impl Fn(usize) -> ControlFlow<()> + Sync,
) -> Option<Assessment> {
    let start = game.positions_from(0).next().expect("a game has a start");
    Assessment::of(engine, start.board(), game.moves(), progress)
}

/// `3 mistakes, 1 blunder`.
pub fn tally(mistakes: &[Mistake]) -> String {
    let blunders = mistakes.iter().filter(|one| one.severity() == Severity::Blunder).count();
    format!("{}, {}", count(mistakes.len() - blunders, "mistake"), count(blunders, "blunder"))
}
