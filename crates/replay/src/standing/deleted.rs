//! The seeds of deleted games. Deleting a try does not make the next one the first.
//!
//! They stand in a file beside the library, one a line: `SEED RULES @ START`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use super::{Attempt, Deal};
use crate::{Library, Replay};

impl Deal {
    fn line_start(self) -> String {
        format!("{} {} @ ", self.seed, self.rules)
    }
}

impl Library {
    fn deleted_list(&self) -> PathBuf {
        self.folder().with_extension("deleted")
    }

    pub(crate) fn note_deleted(&self, game: &Replay) -> io::Result<()> {
        let Some(deal) = game.deal() else { return Ok(()) };
        let started = match game.started {
            // With its own start it would pass for a backup of the game that it looked ahead in.
            _ if game.is_copy => 0,
            Some(started) if !game.has_random_seed() => started,
            // A random seed has not been shown, and a text replay was not played here.
            _ => return Ok(()),
        };
        let mut list = File::options().append(true).create(true).open(self.deleted_list())?;
        list.write_all(format!("{}{started}\n", deal.line_start()).as_bytes())
    }

    /// The deleted games on this deal, without their keys.
    pub(super) fn deleted_on(&self, own: &Attempt) -> Vec<Attempt> {
        let list = fs::read_to_string(self.deleted_list()).unwrap_or_default();
        let line_start = own.deal.line_start();
        let starts = list.lines().filter_map(|line| line.strip_prefix(&line_start)?.parse().ok());
        let attempt = |started| Attempt {
            has_random_seed: false,
            has_hint: false,
            started: Some(started),
            ended: None,
            keys: [].into(),
            ..*own
        };
        starts.map(attempt).collect()
    }
}
