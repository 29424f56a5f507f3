//! Engines and reviews for the commands, each under a progress bar.

use std::cell::LazyCell;
use std::ops::ControlFlow;
use std::sync::Once;

use twenty48_core::{Board, Game, Rules};
use twenty48_present::cause;
use twenty48_present::review::ReviewStore;
use twenty48_solver::endgame::{Chances, Endgame, Stretch};
use twenty48_solver::review::Review;
use twenty48_solver::{Effort, Engine};

use crate::failure::warn;
use crate::paths;
use crate::progress::Progress;

/// The steps of the bar.
const PARTS: usize = 100;

/// Without a home folder there is no cache, which costs only time.
pub(crate) fn store() -> ReviewStore {
    paths::cache_folder().map(|folder| ReviewStore::new(&folder)).unwrap_or_default()
}

pub(crate) fn review(store: &ReviewStore, game: &Game, effort: Effort) -> Review {
    let progress = Progress::new(game.moves().len(), "moves");
    let advance = |moves| {
        progress.advance(moves as u64);
        ControlFlow::Continue(())
    };
    while_solving(store, |solving| store.review(game, effort, solving, advance))
}

pub(crate) fn prepare(store: &ReviewStore, rules: Rules, effort: Effort) -> Engine {
    while_solving(store, |solving| store.engines.prepare(rules, effort, solving))
}

pub(crate) fn endgame(store: &ReviewStore, endgame: &Endgame, board: &Board) -> Chances {
    let progress = Progress::new(PARTS, "of the endgame solved");
    let chances = store.tables.solve(endgame, board, move |part| {
        progress.reach((part * PARTS as f64) as u64);
        ControlFlow::Continue(())
    });
    if let Some(error) = store.tables.cache_failure() {
        warn(format!("the table cannot be kept in the cache: {}", cause(error)));
    }
    chances.expect("nothing breaks off")
}

pub(crate) fn endgames(store: &ReviewStore, game: &Game, effort: Effort) -> Vec<Stretch> {
    let progress = Progress::new(game.moves().len(), "moves searched for endgames");
    let reach = |number| {
        progress.reach(number as u64);
        ControlFlow::Continue(())
    };
    store.endgames(game, effort, reach).expect("nothing breaks off")
}

/// Does work that may begin with solving 3x3.
fn while_solving<T>(
    store: &ReviewStore,
    work: impl FnOnce(Box<dyn FnMut(f64) -> ControlFlow<()>>) -> Option<T>,
) -> T {
    static WARNED: Once = Once::new();
    let progress = LazyCell::new(|| Progress::new(PARTS, "of 3x3 solved, which is done only once"));
    // The bar goes when the solving is done with this.
    let result = work(Box::new(move |part| {
        progress.reach((part * PARTS as f64) as u64);
        ControlFlow::Continue(())
    }));
    if let Some(failure) = store.engines.cache_failure() {
        WARNED.call_once(|| warn(failure));
    }
    result.expect("nothing breaks off")
}
