//! Keeps solutions in a folder between runs.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use twenty48_core::Rules;

use super::Solution;
use super::pages::Pages;
use super::small_game::SmallGame;
use crate::cache_folder::{CacheFolder, Limit};

/// One solution for each rule set.
const KEPT: Limit = Limit::Files(3);

/// A folder with the few solutions that were used last. It may be deleted at any time, and
/// several processes may use it at once.
#[derive(Clone, Debug)]
pub struct SolutionCache(CacheFolder);

impl SolutionCache {
    /// A cache in this folder, which is made when a solution is first stored.
    pub fn new(folder: impl Into<PathBuf>) -> SolutionCache {
        SolutionCache(CacheFolder { folder: folder.into(), ending: ".solution", limit: KEPT })
    }

    /// The stored solution for these rules; `None` if it is missing or at all damaged.
    pub fn load(&self, rules: Rules) -> Option<Solution> {
        let game = SmallGame::new(rules)?;
        let file = self.0.open(&name(game.rules()))?;
        Some(Solution { game, pages: Arc::new(Pages::open(file, game.rules())?) })
    }

    /// Stores a solution, and removes those that were used longest ago.
    pub fn store(&self, solution: &Solution) -> io::Result<()> {
        self.0.store(&name(solution.game.rules()), |file| solution.pages.write_to(file))
    }
}

fn name(rules: Rules) -> String {
    format!("{}-{}-{}", rules.set(), rules.size(), rules.fours())
}
