//! Perfect play on boards of up to nine cells.
//!
//! `solve` finds the value of every slid board that a game can reach, `pages` stores those values,
//! and `cache` keeps them between runs.

mod cache;
mod pages;
mod small_game;
mod solve;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use rayon::ThreadPoolBuilder;
use twenty48_core::{Board, Direction, Rules};

pub use self::cache::SolutionCache;
use self::pages::Pages;
use self::small_game::SmallGame;
use crate::search::ByDirection;
use crate::{Effort, packed};

/// Boards of up to this many cells are solved quickly enough for an engine to do so unasked.
const QUICK_CELLS: usize = 8;

/// How many quick solutions a process keeps. The largest takes about 20 MB.
const REMEMBERED: usize = 4;

/// The points to expect from perfect play, for every position that a small game can reach.
///
/// An [`Engine`](crate::Engine) solves boards of up to eight cells by itself. 3x3 takes too long
/// for that, so its solution is handed to [`Engine::with_solution`](crate::Engine::with_solution).
/// Clones share their memory.
///
/// ```
/// use std::ops::ControlFlow;
/// use twenty48_core::{Direction, RuleSet, Rules};
/// use twenty48_solver::{Effort, Engine, Solution};
///
/// let rules = Rules::new(RuleSet::Standard, "2x3".parse()?);
/// let solution = Solution::solve(rules, |_part_done| ControlFlow::Continue(())).unwrap();
/// let mut engine = Engine::new(rules, Effort::Normal).with_solution(solution);
///
/// let ratings = engine.rate(&"2 2 ./. . .".parse()?);
/// assert!(ratings.is_exact());
/// assert!(ratings.of(Direction::Left).unwrap().expected() > Some(480.0));
/// # Ok::<(), twenty48_core::Invalid>(())
/// ```
#[derive(Clone)]
pub struct Solution {
    game: SmallGame,
    pages: Arc<Pages>,
}

impl Solution {
    /// Whether an engine must be handed a solution to be exact under these rules at this effort.
    pub fn is_needed(rules: Rules, effort: Effort) -> bool {
        effort.is_exact() && rules.size().cells() > QUICK_CELLS && SmallGame::new(rules).is_some()
    }

    /// Solves a game on all cores. `progress` is often told the part that is done, from 0 to 1.
    /// Returns `None` if it breaks off, or if the board has more than nine cells.
    pub fn solve(rules: Rules, progress: impl FnMut(f64) -> ControlFlow<()>) -> Option<Solution> {
        let game = SmallGame::new(rules)?;
        let pages = solve::solve(&game, progress).continue_value()?;
        Some(Solution { game, pages: Arc::new(pages) })
    }

    /// The solution for up to eight cells, which all engines of a process share.
    pub(crate) fn quick(rules: Rules, abandon: &AtomicBool) -> Option<Solution> {
        // Held while solving, so that several jobs do not each solve the same game.
        static LATEST: Mutex<Vec<Solution>> = Mutex::new(Vec::new());
        if rules.size().cells() > QUICK_CELLS {
            return None;
        }
        let mut latest = LATEST.lock().expect("solving does not panic");
        let solution = match latest.iter().position(|known| known.solves(rules)) {
            Some(index) => latest.remove(index),
            None => Solution::solve_apart(rules, abandon)?,
        };
        latest.insert(0, solution.clone());
        latest.truncate(REMEMBERED);
        Some(solution)
    }

    /// Solves on threads of its own. The caller may be one of rayon's, and if that waited for
    /// rayon it would take on other work, which may need the lock that it holds.
    fn solve_apart(rules: Rules, abandon: &AtomicBool) -> Option<Solution> {
        let go_on = |_| match abandon.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        let pool = ThreadPoolBuilder::new().build().expect("threads can be started");
        let solve = || pool.install(|| Solution::solve(rules, go_on));
        thread::scope(|scope| scope.spawn(solve).join().expect("solving does not panic"))
    }

    /// Whether this is the solution for these rules.
    pub fn solves(&self, rules: Rules) -> bool {
        self.game.rules() == rules.with_size(packed::lying_flat(rules.size()))
    }

    /// The points still to come after each direction, its own included.
    /// `None` for a board that no game reaches.
    pub(crate) fn expected_points(&self, board: &Board) -> Option<ByDirection> {
        let mut expected = [None; 4];
        for direction in Direction::ALL {
            if let Some((slid, points)) = board.slide(direction, self.game.rules().set()) {
                let later = self.pages.value_of(self.game.key_of_board(&slid)?)?;
                expected[direction as usize] = Some(points as f64 + later);
            }
        }
        Some(expected)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("rules", &self.game.rules()).finish_non_exhaustive()
    }
}
