//! Work on every core, with results in order and only a few of them waiting.
//!
//! Whichever worker completes the next result hands it on itself. A thread of its own for that
//! would be woken for every file, which costs about as much as verifying one.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex};
use std::thread;

/// How many results may wait for an earlier, slower one before the workers pause.
const MOST_WAITING: usize = 256;
const UNPOISONED: &str = "no worker panics";

struct Queue<T, F, E> {
    next: usize,
    waiting: BTreeMap<usize, T>,
    take: F,
    error: Option<E>,
}

/// Calls `work` with 0 to `count - 1` on `jobs` threads, and `take` with each result in that order.
/// An error from `take` stops the work.
pub(crate) fn in_order<T: Send, E: Send>(
    count: usize,
    jobs: usize,
    work: impl Fn(usize) -> T + Sync,
    take: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let queue = Mutex::new(Queue { next: 0, waiting: BTreeMap::new(), take, error: None });
    let claimed = AtomicUsize::new(0);
    let has_room = Condvar::new();
    let worker = || {
        while let index = claimed.fetch_add(1, Ordering::Relaxed)
            && index < count
        {
            let result = work(index);
            let mut queue = queue.lock().expect(UNPOISONED);
            let was_full = queue.is_full();
            queue.add(index, result);
            if was_full {
                has_room.notify_all();
            }
            if has_room
                .wait_while(queue, |queue| queue.is_full())
                .expect(UNPOISONED)
                .error
                .is_some()
            {
                break;
            }
        }
    };
    thread::scope(|scope| {
        // If the system has no more threads to give, fewer will do.
        for _ in 1..jobs.min(count) {
            _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    queue.into_inner().expect(UNPOISONED).error.map_or(Ok(()), Err)
}

impl<T, F: FnMut(T) -> Result<(), E>, E> Queue<T, F, E> {
    fn is_full(&self) -> bool {
        self.waiting.len() >= MOST_WAITING && self.error.is_none()
    }

    fn add(&mut self, index: usize, result: T) {
        self.waiting.insert(index, result);
        while self.error.is_none()
            && let Some(result) = self.waiting.remove(&self.next)
        {
            self.error = (self.take)(result).err();
            self.next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_few_wait_behind_a_slow_one() {
        let begun = AtomicUsize::new(0);
        let mut taken = Vec::new();
        let work = |index| {
            begun.fetch_add(1, Ordering::SeqCst);
            while index == 0 && begun.load(Ordering::SeqCst) <= MOST_WAITING {
                thread::yield_now();
            }
            index
        };
        let done = in_order(5000, 3, work, |index| {
            assert!(begun.load(Ordering::SeqCst) <= index + MOST_WAITING + 3);
            taken.push(index);
            if index == 4000 { Err("enough") } else { Ok(()) }
        });
        assert_eq!((done, taken), (Err("enough"), (0..=4000).collect()));
    }
}
