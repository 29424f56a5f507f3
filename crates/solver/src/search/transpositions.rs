//! The transposition table: outlooks of boards that one search reaches by several routes.

use super::{Cells, Outlook};

pub(super) struct Transpositions<C> {
    entries: Vec<Entry<C>>,
    /// Rises by 256 at each clearing, which leaves the low byte for an entry's depth.
    generation: u64,
}

/// Holds the whole board rather than a hash of it, so that a hit is never wrong.
#[derive(Clone, Copy, Default)]
struct Entry<C> {
    cells: C,
    stamp: u64,
    outlook: Outlook,
}

impl<C: Cells> Transpositions<C> {
    pub(super) fn new(capacity: usize) -> Transpositions<C> {
        Transpositions { entries: vec![Entry::default(); capacity], generation: 256 }
    }

    /// Forgets everything, without touching the entries.
    pub(super) fn clear(&mut self) {
        self.generation += 256;
    }

    #[inline]
    pub(super) fn get(&self, cells: C, depth: u8) -> Option<Outlook> {
        let entry = &self.entries[self.slot(cells)];
        (entry.stamp == self.stamp(depth) && entry.cells == cells).then_some(entry.outlook)
    }

    #[inline]
    pub(super) fn insert(&mut self, cells: C, depth: u8, outlook: Outlook) {
        let slot = self.slot(cells);
        self.entries[slot] = Entry { cells, stamp: self.stamp(depth), outlook };
    }

    fn stamp(&self, depth: u8) -> u64 {
        self.generation | u64::from(depth)
    }

    fn slot(&self, cells: C) -> usize {
        (((cells.hash() >> 32) * self.entries.len() as u64) >> 32) as usize
    }
}
