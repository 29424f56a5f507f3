//! The lessons that the player has finished: a file with the name of each on a line.

use std::{fs, io};

use twenty48_present::append_line;

use super::LESSONS;
use crate::stores::Stores;

/// For each of [`LESSONS`], whether it is.
pub(crate) struct Finished(Vec<bool>);

impl Finished {
    /// A line that names no lesson is passed over, and a file that cannot be read has none.
    pub(crate) fn read(stores: &Stores) -> Finished {
        let bytes = fs::read(&stores.lesson_log).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let is_named = |name| text.lines().any(|line| line.trim() == name);
        Finished(LESSONS.iter().map(|lesson| is_named(lesson.name)).collect())
    }

    pub(crate) fn record(index: usize, stores: &Stores) -> io::Result<()> {
        if Finished::read(stores).has(index) {
            return Ok(());
        }
        append_line(&stores.lesson_log, LESSONS[index].name)
    }

    pub(crate) fn has(&self, index: usize) -> bool {
        self.0[index]
    }

    /// The index of the first lesson that is not finished.
    pub(crate) fn first_open(&self) -> Option<usize> {
        self.0.iter().position(|is_finished| !is_finished)
    }
}
