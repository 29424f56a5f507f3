//! Work on a background thread, so that no key waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

pub(crate) use twenty48_replay::Waker;

/// The screen's end of the work. Dropping it abandons the work.
pub(crate) struct Job<T> {
    results: Receiver<T>,
    abandoned: Arc<AtomicBool>,
}

/// The worker's end.
pub(crate) struct Post<T> {
    results: Sender<T>,
    wake: Waker,
    pub(crate) abandoned: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(wake: Waker, work: impl FnOnce(&Post<T>) + Send + 'static) -> Job<T> {
        let (sender, results) = mpsc::channel();
        let abandoned = Arc::new(AtomicBool::new(false));
        let post = Post { results: sender, wake, abandoned: abandoned.clone() };
        thread::spawn(move || work(&post));
        Job { results, abandoned }
    }

    /// The oldest result that has not been taken yet.
    pub(crate) fn take(&self) -> Option<T> {
        self.results.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}

impl<T> Post<T> {
    /// Each result costs a frame.
    pub(crate) fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            (self.wake)();
        }
    }

    pub(crate) fn is_wanted(&self) -> bool {
        !self.abandoned.load(Ordering::Relaxed)
    }
}
