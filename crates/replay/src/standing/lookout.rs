//! Keeps a game in progress informed of the library's other files on its deal. Another window may
//! begin one at any time, so it looks after each key, on a thread of its own.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use super::Attempt;
use crate::format::binary;
use crate::library::peek_at_seed;
use crate::read::read_file;
use crate::{Library, Replay, decode};

/// Some file systems keep a folder's time in steps this long, and hide a second change within one.
const COARSEST_TIME: Duration = Duration::from_secs(2);

/// Tells a sleeping program that there is news. Any thread may call it.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Debug)]
pub(crate) struct Lookout {
    requests: Sender<Call>,
    sightings: Receiver<Sighting>,
    unanswered: usize,
    has_looked: bool,
}

struct Call {
    own_file: Option<PathBuf>,
    waker: Option<Waker>,
}

struct Sighting {
    answered: usize,
    /// `None` if nothing has changed.
    others: Option<Vec<Attempt>>,
}

impl Lookout {
    pub(crate) fn start(library: Library, own: Attempt) -> Lookout {
        let (requests, requested) = mpsc::channel();
        let (sighted, sightings) = mpsc::channel();
        thread::spawn(move || keep_watch(Roster::new(library, own), &requested, &sighted));
        Lookout { requests, sightings, unanswered: 0, has_looked: false }
    }

    /// From now on, any `waker` is called whenever there is news.
    pub(crate) fn look(&mut self, own_file: Option<&Path>, waker: Option<Waker>) {
        if self.requests.send(Call { own_file: own_file.map(PathBuf::from), waker }).is_ok() {
            self.unanswered += 1;
        }
    }

    pub(crate) fn has_looked(&self) -> bool {
        self.has_looked
    }

    /// The other files, if they have changed.
    pub(crate) fn news(&mut self) -> Option<Vec<Attempt>> {
        self.take(|sightings| sightings.try_recv().ok())
    }

    /// As [`Lookout::news`], once every look has ended.
    pub(crate) fn wait_for_news(&mut self) -> Option<Vec<Attempt>> {
        self.take(|sightings| sightings.recv().ok())
    }

    fn take(&mut self, next: fn(&Receiver<Sighting>) -> Option<Sighting>) -> Option<Vec<Attempt>> {
        let mut latest = None;
        while self.unanswered > 0
            && let Some(sighting) = next(&self.sightings)
        {
            self.unanswered -= sighting.answered;
            self.has_looked = true;
            latest = sighting.others.or(latest);
        }
        latest
    }
}

/// One look answers all the requests that have piled up.
fn keep_watch(mut roster: Roster, requests: &Receiver<Call>, sightings: &Sender<Sighting>) {
    let mut waker = None;
    while let Ok(first) = requests.recv() {
        let mut answered = 0;
        let mut own_file = None;
        let mut has_new_waker = false;
        for request in [first].into_iter().chain(requests.try_iter()) {
            answered += 1;
            own_file = request.own_file;
            has_new_waker |= request.waker.is_some();
            waker = request.waker.or(waker);
        }
        let others = roster.look(own_file.as_deref());
        let is_news = others.is_some() || has_new_waker;
        _ = sightings.send(Sighting { answered, others });
        if is_news && let Some(wake) = &waker {
            wake();
        }
    }
}

/// What is known of the library, so that a look at an unchanged one costs next to nothing.
struct Roster {
    library: Library,
    own: Attempt,
    /// The folder's time at the last listing, if any later change is sure to alter it.
    listed: Option<SystemTime>,
    /// Every file that has been seen.
    known: HashSet<PathBuf>,
    /// Those of them that may be on the deal, each as it was when it was read.
    watched: HashMap<PathBuf, (Option<SizeAndTime>, Option<Attempt>)>,
    deleted: Vec<Attempt>,
}

type SizeAndTime = (u64, SystemTime);

impl Roster {
    fn new(library: Library, own: Attempt) -> Roster {
        let (known, watched) = Default::default();
        Roster { library, own, listed: None, known, watched, deleted: Vec::new() }
    }

    /// The other files on the deal, if they have changed.
    fn look(&mut self, own_file: Option<&Path>) -> Option<Vec<Attempt>> {
        let deleted_before = self.deleted.len();
        self.list();
        let mut has_changed = self.deleted.len() != deleted_before;
        for (path, (read_at, attempt)) in &mut self.watched {
            if Some(&**path) == own_file {
                continue;
            }
            let now = stamp(path);
            if now != *read_at {
                let read = Replay::open(path).or_else(|error| error.into_intact());
                *attempt = read.ok().and_then(|replay| replay.attempt());
                *read_at = now;
                has_changed = true;
            }
        }
        if !has_changed {
            return None;
        }
        let attempts = self.watched.values().filter_map(|(_, attempt)| attempt.as_ref());
        let on_the_deal = attempts.filter(|attempt| attempt.deal == self.own.deal);
        Some(on_the_deal.chain(&self.deleted).cloned().collect())
    }

    fn list(&mut self) {
        let changed = stamp(self.library.folder()).map(|(_, time)| time);
        if changed.is_some() && changed == self.listed {
            return;
        }
        self.listed = changed.filter(|time| time.elapsed().is_ok_and(|age| age > COARSEST_TIME));
        for path in self.library.files() {
            if self.known.insert(path.clone()) && may_have_seed(&path, self.own.deal.seed) {
                self.watched.insert(path, (None, None));
            }
        }
        self.deleted = self.library.deleted_on(&self.own);
    }
}

fn stamp(path: &Path) -> Option<SizeAndTime> {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// Much quicker than reading the game.
fn may_have_seed(path: &Path, seed: u64) -> bool {
    if let Some(own) = peek_at_seed(path) {
        return own == seed;
    }
    let Ok(Ok(bytes)) = File::open(path).map(|file| read_file(&file)) else { return false };
    // Another window may have made the file, and not written to it yet.
    bytes.len() < binary::UP_TO_THE_SEED
        || binary::recognises(&bytes)
        || decode(&bytes).contains(&seed.to_string())
}
