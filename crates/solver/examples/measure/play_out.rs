//! The engine plays on from a position, until it makes a goal or loses.

use twenty48_core::{Direction, Position};
use twenty48_solver::{Engine, Goal};

/// In percent.
pub(crate) struct Outcome {
    /// 100 or 0.
    pub(crate) made: f64,
    /// The same less the luck of the spawns. It has the same mean, and far less noise.
    pub(crate) earned: f64,
    pub(crate) moves: usize,
}

/// Begins with `first`, if there is one.
pub(crate) fn play_out(engine: &mut Engine, start: Position, first: Option<Direction>) -> Outcome {
    let goal = Goal::of(start.board()).expect("the size has goals");
    let mut position = start.clone();
    let mut next = first.or_else(|| engine.best(position.board()));
    let mut luck = 0.0;
    while let Some(direction) = next {
        let slide = position.board().slide(direction, position.rules().set());
        let (slid, _) = slide.expect("the move is legal");
        position = position.after(direction).expect("the move is legal").1;
        if goal.is_made(&slid) {
            break;
        }
        luck += engine.luck(&slid, position.board(), goal).gain;
        next = engine.best(position.board());
    }
    let made = if goal.is_made(position.board()) { 100.0 } else { 0.0 };
    Outcome { made, earned: made - 100.0 * luck, moves: position.moves() - start.moves() }
}
