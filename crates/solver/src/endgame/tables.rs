//! The source of tables: the one in use, those in the cache, and solving.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use twenty48_core::fast::Packed;
use twenty48_core::{Board, Direction};

use super::problem::{Cost, Problem, images};
use super::table::EndgameTable;
use super::{Chance, Chances, Endgame};
use crate::cache_folder::{CacheFolder, Limit};

/// Room for five of the largest tables.
const KEPT: Limit = Limit::Bytes(1_000_000_000);

/// So many layers count as early whatever the target, and hold every fresh start.
const EARLY_LAYERS: usize = 12;

/// Answers for endgames. A table serves all mirror images, whatever the values of the locked
/// tiles. Clones share the one that was used last.
#[derive(Clone, Default)]
pub struct Tables {
    cache: Option<CacheFolder>,
    latest: Arc<Mutex<Option<Arc<EndgameTable>>>>,
    cache_failure: Arc<OnceLock<io::Error>>,
}

impl Tables {
    /// Keeps the tables that were used last in a folder, which may be deleted at any time.
    pub fn new(folder: impl Into<PathBuf>) -> Tables {
        let cache = CacheFolder { folder: folder.into(), ending: ".endgame", limit: KEPT };
        Tables { cache: Some(cache), ..Tables::default() }
    }

    /// The chances on a board that the endgame holds, if a table for it is at hand.
    pub fn kept(&self, endgame: &Endgame, board: &Board) -> Option<Chances> {
        let query = Query::new(endgame, board);
        query.answer(&*self.table(query.problem)?)
    }

    /// As [`Tables::kept`], but solves on all cores where that has no answer. `progress` is then
    /// often told the part that is done, from 0 to 1. `None` if it breaks off.
    pub fn solve(
        &self,
        endgame: &Endgame,
        board: &Board,
        progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Option<Chances> {
        let query = Query::new(endgame, board);
        let mut starts = query.starts();
        if let Some(table) = self.table(query.problem) {
            if let Some(chances) = query.answer(&table) {
                return Some(chances);
            }
            // The new table takes the place of this one, so it must answer all that this did.
            starts.extend(table.starts());
        }
        *self.latest() = None;
        let table = Arc::new(EndgameTable::solve(query.problem, &starts, progress)?);
        *self.latest() = Some(table.clone());
        if let Some(cache) = &self.cache {
            let write = |file: &mut File| file.write_all(&table.to_bytes());
            if let Err(error) = cache.store(&query.problem.to_string(), write) {
                _ = self.cache_failure.set(error);
            }
        }
        Some(query.answer(&table).expect("a table answers for its starts"))
    }

    /// Why a table could not be kept.
    pub fn cache_failure(&self) -> Option<&io::Error> {
        self.cache_failure.get()
    }

    fn table(&self, problem: Problem) -> Option<Arc<EndgameTable>> {
        let mut latest = self.latest();
        if latest.as_ref().is_none_or(|table| table.problem != problem) {
            let mut bytes = Vec::new();
            self.cache.as_ref()?.open(&problem.to_string())?.read_to_end(&mut bytes).ok()?;
            *latest = Some(Arc::new(EndgameTable::from_bytes(problem, &bytes)?));
        }
        latest.clone()
    }

    fn latest(&self) -> MutexGuard<'_, Option<Arc<EndgameTable>>> {
        self.latest.lock().expect("reading a table does not panic")
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("cache", &self.cache).finish_non_exhaustive()
    }
}

/// The slides of one board, turned into the mirror image in which their endgame is solved.
struct Query {
    problem: Problem,
    /// Without those that are asked for.
    chances: Chances,
    allowed: Vec<Direction>,
    /// What those make of the board. Where the locked cells are symmetric, in each image that fits.
    slides: Vec<Vec<Packed>>,
}

impl Query {
    fn new(endgame: &Endgame, board: &Board) -> Query {
        let mut chances = Chances { target: endgame.target(), directions: [None; 4] };
        let mut allowed = Vec::new();
        for direction in Direction::ALL {
            if endgame.shifts(board, direction) {
                chances.directions[direction as usize] = Some(Chance::Shifts);
            } else if endgame.slid(board, direction) != endgame.packed(board) {
                allowed.push(direction);
            }
        }
        let locks = images(Packed(endgame.problem.locked));
        let least = locks.into_iter().min().expect("a board has images");
        let slides_in = |image: usize| {
            Vec::from_iter(allowed.iter().map(|&to| images(endgame.slid(board, to))[image]))
        };
        let slides =
            (0..locks.len()).filter(|&image| locks[image] == least).map(slides_in).collect();
        Query { problem: Problem { locked: least.0, ..endgame.problem }, chances, allowed, slides }
    }

    /// Early in an endgame it costs little more to solve it from nothing, which serves every start.
    fn starts(&self) -> Vec<Packed> {
        let problem = &self.problem;
        let mut starts = self.slides[0].clone();
        starts.retain(|&slid| !problem.is_made(slid));
        let early = EARLY_LAYERS.max((1 << problem.target) / 16);
        let is_early = |&slid: &Packed| problem.layer_of(slid) <= early;
        if starts.iter().any(is_early) && problem.cost(0) < Cost::TooHigh {
            starts.push(Packed(problem.locked));
        }
        starts
    }

    fn answer(&self, table: &EndgameTable) -> Option<Chances> {
        let found = self.slides.iter().find_map(|slides| table.chances(slides))?;
        let mut chances = self.chances;
        for (&direction, chance) in self.allowed.iter().zip(found) {
            chances.directions[direction as usize] = Some(Chance::Exactly(chance));
        }
        Some(chances)
    }
}
