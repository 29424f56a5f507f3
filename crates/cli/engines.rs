//! Engines for the commands, with a progress bar while a board is solved.

use std::cell::LazyCell;
use std::ops::ControlFlow;
use std::sync::Once;

use twenty48_core::Rules;
use twenty48_present::Engines;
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
