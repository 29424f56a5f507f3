//! Counts the work of a search, and stops it at a limit or when its caller gives up.

use std::sync::atomic::{AtomicBool, Ordering};

/// The work done so far. Once it says stop, the values that the search returns mean nothing.
pub(crate) struct Meter<'a> {
    spent: u64,
    limit: u64,
    abandon: &'a AtomicBool,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(limit: u64, abandon: &'a AtomicBool) -> Meter<'a> {
        Meter { spent: 0, limit, abandon, stopped: false }
    }

    /// Books work that is about to be done, and returns whether to do it.
    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> bool {
        self.spent += work;
        self.stopped |= self.spent > self.limit || self.abandon.load(Ordering::Relaxed);
        !self.stopped
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.stopped
    }
}
