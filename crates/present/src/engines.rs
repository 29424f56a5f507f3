//! The one source of engines, which gives each the solution that it needs to be exact.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock};

use twenty48_core::Rules;
use twenty48_replay::cause;
use twenty48_solver::{Effort, Engine, Solution, SolutionCache};

/// Makes engines. Clones share the latest solution, so it is found once even without a cache.
#[derive(Clone, Debug, Default)]
pub struct Engines {
    cache: Option<SolutionCache>,
    latest: Arc<Mutex<Option<Solution>>>,
    cache_failure: Arc<OnceLock<String>>,
}

impl Engines {
    /// A source that keeps its solutions in a cache, if there is one.
    pub fn new(cache: Option<SolutionCache>) -> Engines {
        Engines { cache, ..Engines::default() }
    }

    /// An engine for boards of the rules' size. If that size must be solved first, `solving` is
    /// often told the part that is done, from 0 to 1, and may break off; then there is no engine.
    pub fn prepare(
        &self,
        rules: Rules,
        effort: Effort,
        solving: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Option<Engine> {
        let engine = Engine::new(rules, effort);
        if !Solution::is_needed(rules, effort) {
            return Some(engine);
        }
        // Held while solving, so that several jobs do not each solve the same game.
        let mut latest = self.latest.lock().expect("solving does not panic");
        latest.take_if(|solution| !solution.solves(rules));
        if latest.is_none() {
            *latest = self.load_or_solve(rules, solving);
        }
        Some(engine.with_solution(latest.clone()?))
    }

    /// What to tell the user if a solution could not be kept.
    pub fn cache_failure(&self) -> Option<&str> {
        self.cache_failure.get().map(String::as_str)
    }

    fn load_or_solve(
        &self,
        rules: Rules,
        solving: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Option<Solution> {
        let Some(cache) = &self.cache else { return Solution::solve(rules, solving) };
        if let Some(solution) = cache.load(rules) {
            return Some(solution);
        }
        let solution = Solution::solve(rules, solving)?;
        if let Err(error) = cache.store(&solution) {
            let size = rules.size();
            let cause = cause(&error);
            _ = self.cache_failure.set(format!(
                "{size} must be solved again next time, since the cache cannot be written: {cause}"
            ));
        }
        Some(solution)
    }
}
