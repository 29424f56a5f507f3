//! Taking the engine through a whole game, for `analyze` and for the viewer.

use std::ops::ControlFlow;

use twenty48_core::Game;
use twenty48_solver::assessment::Assessment;
use twenty48_solver::{Engine, Mistake, Review, Reviewer, Severity};

use crate::wording::{count, tenths};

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

/// Reviews a game on the calling thread. After each move, `each` gets the number of moves done and
/// that move's mistake if it was one, and may break off.
pub fn review<Stop>(
    game: &Game,
    engine: Engine,
    mut each: impl FnMut(usize, Option<Mistake>) -> ControlFlow<Stop>,
) -> ControlFlow<Stop, Review> {
    let mut reviewer = Reviewer::with_engine(engine);
    for (before, played) in game.positions_from(0).zip(game.moves()) {
        let mistake = reviewer.push(before.board(), played.direction());
        each(before.moves() + 1, mistake)?;
    }
    ControlFlow::Continue(reviewer.finish(game.position().board()))
}

/// What an exact review knows beyond its mistakes, as a sentence.
pub fn skill_and_luck(review: &Review) -> Option<String> {
    let lost = tenths(review.points_lost()?);
    let luck = review.luck()?;
    let did = if luck < 0.0 { "cost" } else { "added" };
    Some(format!("Exact: the moves cost {lost} points, and luck {did} {}.", tenths(luck.abs())))
}

/// `3 mistakes, 1 blunder`.
pub fn tally(mistakes: &[Mistake]) -> String {
    let blunders = mistakes.iter().filter(|one| one.severity() == Severity::Blunder).count();
    format!("{}, {}", count(mistakes.len() - blunders, "mistake"), count(blunders, "blunder"))
}
