//! The reviews of many games: first those that the cache has, and then the others, one by one.
//! No one has asked for these, so it leaves out each game whose review would be help.

use std::mem::take;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};
use twenty48_core::Game;
use twenty48_present::grouped;
use twenty48_replay::{OpenGames, Replay};
use twenty48_solver::Solution;
use twenty48_solver::review::Review;

use super::worker::Worker;
use super::{Pass, Thinking};
use crate::context::Context;
use crate::text::{Text, Tone};

/// Each report costs a frame, so stored reviews come this many at a time.
const BATCH: usize = 200;

/// A longer game waits until the others are done, which it would hold up.
const LONG_GAME: usize = 5000;

/// Takes what a screen needs from a review, so that thousands of them need not be kept whole.
type Extract<T> = fn(&Game, Review) -> T;

pub(crate) struct Survey<T> {
    thinking: Thinking<News<T>>,
    total: usize,
    done: usize,
    has_read_the_cache: bool,
}

enum News<T> {
    /// Games by their place among the paths, with `None` for one that is unreadable or left out.
    Games(Vec<(usize, Option<T>)>),
    EndOfCache,
}

impl<T: Send + 'static> Survey<T> {
    /// The games that matter most should come first.
    pub(crate) fn start(context: &Context, paths: Vec<PathBuf>, extract: Extract<T>) -> Survey<T> {
        let total = paths.len();
        let library = context.library.clone();
        let thinking = Thinking::start(context, Pass::granted(), move |worker| {
            let open = OpenGames::of(&library, || worker.post.is_wanted());
            let missing = send_stored(worker, &paths, &open, extract);
            if !missing.is_empty() {
                gentle_pool().install(|| send_missing(worker, &paths, &missing, extract));
            }
        });
        Survey { thinking, total, done: 0, has_read_the_cache: false }
    }

    /// What has arrived since the last call, each with its place among the paths.
    pub(crate) fn take(&mut self) -> Vec<(usize, T)> {
        let mut arrived = Vec::new();
        while let Some(news) = self.thinking.take() {
            match news {
                News::Games(games) => {
                    self.done += games.len();
                    let read = games.into_iter().filter_map(|(place, game)| Some((place, game?)));
                    arrived.extend(read);
                }
                News::EndOfCache => self.has_read_the_cache = true,
            }
        }
        arrived
    }

    pub(crate) fn has_read_the_cache(&self) -> bool {
        self.has_read_the_cache
    }

    /// How far the work has come; `None` once it is done.
    pub(crate) fn progress(&self) -> Option<Text> {
        if self.done == self.total {
            return None;
        }
        let [done, total] = [self.done, self.total].map(|count| grouped(count as u64));
        let reviewing = Text::new(Tone::Faint, format!("Reviewing games: {done} of {total}"));
        Some(self.thinking.solving().unwrap_or(reviewing))
    }
}

fn read(path: &Path) -> Option<Game> {
    Some(Replay::open(path).ok()?.game())
}

/// Returns the places of the games that the cache lacks, in the order in which to review them.
fn send_stored<T: Send>(
    worker: &Worker<News<T>>,
    paths: &[PathBuf],
    open: &OpenGames,
    extract: Extract<T>,
) -> Vec<usize> {
    let mut batch = Vec::new();
    let mut quick = Vec::new();
    let mut slow = Vec::new();
    for (place, path) in paths.iter().enumerate().take_while(|_| worker.post.is_wanted()) {
        let replay = Replay::open(path).ok().filter(|game| open.helped_by(game, None).is_empty());
        let Some(game) = replay.as_ref().map(Replay::game) else {
            batch.push((place, None));
            continue;
        };
        let needs_solving = Solution::is_needed(game.position().rules(), worker.effort);
        match worker.stored_review(&game) {
            Some(review) => batch.push((place, Some(extract(&game, review)))),
            None if needs_solving || game.moves().len() > LONG_GAME => slow.push(place),
            None => quick.push(place),
        }
        if place % BATCH == BATCH - 1 && !batch.is_empty() {
            worker.send(News::Games(take(&mut batch)));
        }
    }
    worker.send(News::Games(batch));
    worker.send(News::EndOfCache);
    [quick, slow].concat()
}

fn send_missing<T: Send>(
    worker: &Worker<News<T>>,
    paths: &[PathBuf],
    missing: &[usize],
    extract: Extract<T>,
) {
    for &place in missing.iter().take_while(|_| worker.post.is_wanted()) {
        let review = |game: Game| Some(extract(&game, worker.review(&game, |_| ())?));
        worker.send(News::Games(vec![(place, read(&paths[place]).and_then(review))]));
    }
}

/// Threads for work that no one has asked for. They leave rayon's own pool to a review that the
/// player waits for, and half the cores to the keys and to other programs.
fn gentle_pool() -> ThreadPool {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let pool = ThreadPoolBuilder::new().num_threads(cores.div_ceil(2));
    // Only on Linux does a thread have a priority of its own.
    #[cfg(target_os = "linux")]
    let pool = pool.start_handler(|_| _ = rustix::process::nice(10));
    pool.build().expect("threads can be started")
}
