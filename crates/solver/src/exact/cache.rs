//! Keeps solutions in a folder between runs.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use twenty48_core::Rules;

use super::Solution;
use super::pages::Pages;
use super::small_game::SmallGame;

/// How many solutions the folder keeps: one for each rule set.
const KEPT: usize = 3;

const WHOLE: &str = ".solution";
const UNFINISHED: &str = ".solution-part";

/// An unfinished file that is older was left by a process that was killed.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// A folder with the few solutions that were used last. It may be deleted at any time, and
/// several processes may use it at once.
#[derive(Clone, Debug)]
pub struct SolutionCache {
    folder: PathBuf,
}

impl SolutionCache {
    /// A cache in this folder, which is made when a solution is first stored.
    pub fn new(folder: impl Into<PathBuf>) -> SolutionCache {
        SolutionCache { folder: folder.into() }
    }

    /// The stored solution for these rules; `None` if it is missing or at all damaged.
    pub fn load(&self, rules: Rules) -> Option<Solution> {
        let game = SmallGame::new(rules)?;
        let file = File::open(self.path(game.rules())).ok()?;
        // This marks it as used. In a read-only folder nothing is removed, so no mark is needed.
        _ = file.set_modified(SystemTime::now());
        Some(Solution { game, pages: Arc::new(Pages::open(file, game.rules())?) })
    }

    /// Stores a solution, and removes those that were used longest ago.
    pub fn store(&self, solution: &Solution) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // Under another name until it is whole, so that no other process reads a part of it.
        let mut file = tempfile::Builder::new().suffix(UNFINISHED).tempfile_in(&self.folder)?;
        solution.pages.write_to(file.as_file_mut())?;
        file.persist(self.path(solution.game.rules()))?;
        self.remove_old_files();
        Ok(())
    }

    fn path(&self, rules: Rules) -> PathBuf {
        self.folder.join(format!("{}-{}-{}{WHOLE}", rules.set(), rules.size(), rules.fours()))
    }

    /// Another process may be doing the same, so a file that has gone is no failure.
    fn remove_old_files(&self) {
        let mut whole = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let Ok(used) = entry.metadata().and_then(|file| file.modified()) else { continue };
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_stale = used.elapsed().is_ok_and(|age| age > LONGEST_WRITE);
            if name.ends_with(WHOLE) {
                whole.push((Reverse(used), entry.path()));
            } else if name.ends_with(UNFINISHED) && is_stale {
                _ = fs::remove_file(entry.path());
            }
        }
        whole.sort();
        for (_, path) in whole.into_iter().skip(KEPT) {
            _ = fs::remove_file(path);
        }
    }
}
