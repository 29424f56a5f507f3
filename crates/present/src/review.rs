//! Taking the engine through a whole game, for `analyze` and for the viewer.

use std::ops::ControlFlow;

use twenty48_core::Game;
use twenty48_solver::{Effort, Mistake, Review, Reviewer, Severity};

use crate::wording::count;

/// Reviews a game on the calling thread. After each move, `each` gets the number of moves done and
/// that move's mistake if it was one, and may break off.
pub fn review<Stop>(
    game: &Game,
    effort: Effort,
    mut each: impl FnMut(usize, Option<Mistake>) -> ControlFlow<Stop>,
) -> ControlFlow<Stop, Review> {
    let mut reviewer = Reviewer::new(game.position().rules(), effort);
    for (before, played) in game.positions_from(0).zip(game.moves()) {
        let mistake = reviewer.push(before.board(), played.direction());
        each(before.moves() + 1, mistake)?;
    }
    ControlFlow::Continue(reviewer.finish(game.position().board()))
}

/// `3 mistakes, 1 blunder`.
pub fn tally(mistakes: &[Mistake]) -> String {
    let blunders = mistakes.iter().filter(|one| one.severity() == Severity::Blunder).count();
    format!("{}, {}", count(mistakes.len() - blunders, "mistake"), count(blunders, "blunder"))
}
