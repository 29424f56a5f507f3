//! Engines for the commands, with a progress bar while a board is solved.

use std::cell::LazyCell;
use std::ops::ControlFlow;
use std::sync::Once;

use twenty48_core::{Game, Rules};
use twenty48_present::Engines;
use twenty48_solver::assessment::Assessment;
use twenty48_solver::{Effort, Engine, SolutionCache};

use crate::failure::warn;
use crate::paths;
use crate::progress::Progress;

/// The steps of the bar.
const PARTS: usize = 100;

/// Without a home folder there is no cache, which costs only time.
pub(crate) fn with_cache() -> Engines {
    Engines::new(paths::cache_folder().ok().map(SolutionCache::new))
}

/// Reviews a game under a progress bar.
pub(crate) fn assess(engines: &Engines, game: &Game, effort: Effort) -> Assessment {
    let engine = prepare(engines, game.position().rules(), effort);
    let progress = Progress::new(game.moves().len(), "moves");
    let assessment = twenty48_present::assess(game, engine, |moves| {
        progress.advance(moves as u64);
        ControlFlow::Continue(())
    });
    assessment.expect("nothing breaks off")
}

pub(crate) fn prepare(engines: &Engines, rules: Rules, effort: Effort) -> Engine {
    static WARNED: Once = Once::new();
    let progress = LazyCell::new(|| Progress::new(PARTS, "of 3x3 solved, which is done only once"));
    let engine = engines.prepare(rules, effort, |part| {
        progress.reach((part * PARTS as f64) as u64);
        ControlFlow::Continue(())
    });
    drop(progress);
    if let Some(failure) = engines.cache_failure() {
        WARNED.call_once(|| warn(failure));
    }
    engine.expect("nothing breaks off")
}
