//! Copies the player's games into the club, on a thread of its own so that no key waits for that.
//!
//! It keeps no queue. After a failure it compares the whole library with the folder again.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use twenty48_replay::{Format, Mark, Recorder, Replay, Summary, Waker};

use super::membership::{Membership, OwnFolder, Trouble};
use super::race::RaceNote;
use super::shared::Sharing;

const TRY_AGAIN: Duration = Duration::from_secs(2);
/// Work that takes longer is called slow, and the end of the program does not wait for it.
const PATIENCE: Duration = Duration::from_secs(3);

/// The program's end of the copying.
pub struct Publisher {
    membership: Membership,
    orders: Sender<Order>,
    state: Arc<Mutex<State>>,
    /// Nothing is sent, but the sender goes with the thread.
    ended: Receiver<()>,
    /// How each game stood when the thread last heard of it.
    told: HashMap<PathBuf, (usize, usize, Vec<Mark>)>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    CatchUp,
    Game(PathBuf),
    /// By its name in the outbox.
    RaceFile(String),
}

#[derive(Default)]
struct State {
    own_folder: Option<PathBuf>,
    trouble: Option<Trouble>,
    busy_since: Option<Instant>,
}

impl Publisher {
    /// Begins by catching up. `waker` is called when the trouble changes.
    pub fn start(membership: Membership, waker: Waker) -> Publisher {
        let (orders, inbox) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        let state = Arc::default();
        let worker = Worker {
            membership: membership.clone(),
            state: Arc::clone(&state),
            started: SystemTime::now(),
        };
        thread::spawn(move || {
            worker.run(&inbox, &waker);
            drop(running);
        });
        Publisher { membership, orders, state, ended, told: HashMap::new() }
    }

    /// Whether it copies this player's games into this club.
    pub fn serves(&self, membership: &Membership) -> bool {
        self.membership.club == membership.club && self.membership.name == membership.name
    }

    /// The player's folder in the club, once it has been found.
    pub fn own_folder(&self) -> Option<PathBuf> {
        lock(&self.state).own_folder.clone()
    }

    /// Why the club is behind the library, while it is.
    pub fn trouble(&self) -> Option<Trouble> {
        lock(&self.state).trouble()
    }

    /// Compares the whole library with the folder.
    pub fn catch_up(&self) {
        _ = self.orders.send(Order::CatchUp);
    }

    /// Passes on what is new in a game that is being played. It costs next to nothing.
    pub fn keep_up(&mut self, recorder: &Recorder) {
        let Some(path) = recorder.path().filter(|_| recorder.save_failure().is_none()) else {
            return;
        };
        let game = recorder.game();
        if recorder.replay().has_random_seed() && !game.position().board().is_over() {
            return;
        }
        let state = (game.moves().len(), game.undos(), recorder.marks());
        if self.told.get(path) != Some(&state) {
            self.told.insert(path.into(), state);
            self.file_changed(path);
        }
    }

    /// Passes on a game's file, if it is one that is shared.
    pub fn file_changed(&self, path: &Path) {
        _ = self.orders.send(Order::Game(path.into()));
    }

    /// Tells the others where the player stands in a race, and that the program is still there.
    pub fn post(&self, note: &RaceNote) {
        self.send_race_file(note.note_file(), Ok(note.to_bytes()));
    }

    /// Hands in the game as it is. What is done with it afterwards, such as a review, is not shared.
    pub fn hand_in(&self, note: &RaceNote, game: &Replay) {
        self.send_race_file(note.game_file(), bytes_of(game.clone(), &self.membership));
    }

    /// The outbox is on the library's disk, and has the file even if the thread is stuck.
    fn send_race_file(&self, name: String, bytes: io::Result<Vec<u8>>) {
        match bytes.and_then(|bytes| self.membership.keep(&name, &bytes)) {
            Ok(()) => _ = self.orders.send(Order::RaceFile(name)),
            Err(error) => lock(&self.state).trouble = Some(error.into()),
        }
    }

    /// Ends the membership. It waits for the last write, however long that takes.
    pub fn leave(self, takes_files: bool) -> Result<(), Trouble> {
        let membership = self.membership.clone();
        self.finish_within(Duration::MAX);
        membership.leave(takes_files)
    }

    /// Waits a little for the last writes, and says why the club is behind if it is.
    pub fn finish(self) -> Option<Trouble> {
        self.finish_within(PATIENCE)
    }

    pub(super) fn finish_within(self, patience: Duration) -> Option<Trouble> {
        drop(self.orders);
        let busy = lock(&self.state).busy_since.map_or(Duration::ZERO, |since| since.elapsed());
        match self.ended.recv_timeout(patience.saturating_sub(busy)) {
            Err(RecvTimeoutError::Timeout) => Some(Trouble::Slow),
            _ => lock(&self.state).trouble(),
        }
    }
}

impl State {
    fn trouble(&self) -> Option<Trouble> {
        let is_slow = self.busy_since.is_some_and(|since| since.elapsed() > PATIENCE);
        if is_slow { Some(Trouble::Slow) } else { self.trouble.clone() }
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().expect("nothing panics under this lock")
}

struct Worker {
    membership: Membership,
    state: Arc<Mutex<State>>,
    started: SystemTime,
}

impl Worker {
    fn run(&self, inbox: &Receiver<Order>, waker: &Waker) {
        let mut orders = BTreeSet::from([Order::CatchUp]);
        loop {
            orders.extend(inbox.try_iter());
            if self.attempt(&orders, waker) {
                let Ok(order) = inbox.recv() else { return };
                orders = BTreeSet::from([order]);
                continue;
            }
            orders.insert(Order::CatchUp);
            let next_try = Instant::now() + TRY_AGAIN;
            loop {
                match inbox.recv_timeout(next_try.saturating_duration_since(Instant::now())) {
                    Ok(order) => _ = orders.insert(order),
                    Err(RecvTimeoutError::Timeout) => break,
                    Err(RecvTimeoutError::Disconnected) => {
                        self.attempt(&orders, waker);
                        return;
                    }
                }
            }
        }
    }

    /// Returns whether all went well.
    fn attempt(&self, orders: &BTreeSet<Order>, waker: &Waker) -> bool {
        lock(&self.state).busy_since = Some(Instant::now());
        let trouble = self.carry_out(orders, waker).err();
        let mut state = lock(&self.state);
        let is_news = state.trouble() != trouble;
        state.busy_since = None;
        state.trouble = trouble;
        if is_news {
            waker();
        }
        state.trouble.is_none()
    }

    fn carry_out(&self, orders: &BTreeSet<Order>, waker: &Waker) -> Result<(), Trouble> {
        let joined = self.membership.joined(self.started)?;
        let own = self.membership.own_folder()?;
        if lock(&self.state).own_folder.replace(own.path.clone()).is_none() {
            waker();
        }
        let running_races = &RaceNote::running_in(&self.membership.outbox());
        let sharing = Sharing { folder: &own.path, joined: &joined, running_races };

        let mut must_catch_up = own.is_new;
        // One file that cannot be written keeps no other back.
        let mut results = Vec::new();
        for order in orders {
            match order {
                Order::CatchUp => must_catch_up = true,
                Order::Game(path) => {
                    let Ok(replay) = Replay::open(path) else { continue };
                    let game = replay.verify();
                    must_catch_up |= sharing.may_be_a_best(&game) && !game.is_daily();
                    if let Some(name) = sharing.live_name(&game) {
                        results.push(self.publish(&own, &name, replay, &game));
                    }
                }
                Order::RaceFile(name) => {
                    if let Ok(bytes) = std::fs::read(self.membership.outbox().join(name)) {
                        results.push(own.folder.replace(name, &bytes));
                    }
                }
            }
        }
        if must_catch_up {
            for (path, game, name) in sharing.all(&self.membership.library) {
                if let Ok(replay) = Replay::open(path) {
                    results.push(self.publish(&own, &name, replay, &game));
                }
            }
            for (name, bytes) in self.membership.kept_races() {
                results.push(own.folder.replace(&name, &bytes));
            }
        }
        Ok(results.into_iter().collect::<io::Result<()>>()?)
    }

    fn publish(
        &self,
        own: &OwnFolder,
        name: &str,
        mut replay: Replay,
        game: &Summary,
    ) -> io::Result<()> {
        replay.adopt_standing(game);
        own.folder.replace(name, &bytes_of(replay, &self.membership)?)
    }
}

/// Written anew and under the member's name, so that a copy of it is still no one else's.
fn bytes_of(mut replay: Replay, membership: &Membership) -> io::Result<Vec<u8>> {
    replay.sign(|setup| membership.name.sign(setup));
    let mut bytes = Vec::new();
    replay.export(Format::Binary, &mut bytes).map_err(io::Error::other)?;
    Ok(bytes)
}
