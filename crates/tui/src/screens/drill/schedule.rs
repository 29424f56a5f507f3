//! Which position to ask next, going by how each was answered before.
//!
//! Time is counted in answers, so a long break brings no heap of overdue positions.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::PathBuf;

use twenty48_core::Position;
use twenty48_present::append_line;

/// At each level, how many answers later a position is due again. A miss sets it back to the
/// first level, and each right answer takes it one further.
const WAITS: [usize; 6] = [0, 10, 50, 150, 500, 1500];

/// The level of a position that has never been asked.
const UNSEEN: usize = 1;

const RIGHT: &str = "right";
const MISSED: &str = "missed";

/// The answers so far. Its file has a line for each, and is only ever appended to.
#[derive(Default)]
pub(super) struct Schedule {
    file: Option<PathBuf>,
    answers: usize,
    intervals: HashMap<String, Interval>,
}

#[derive(Clone, Copy)]
struct Interval {
    level: usize,
    due: usize,
}

/// The least comes first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    Due { level: usize, since: usize },
    Unseen,
    Later(usize),
}

/// What a position goes by, whichever game it is from.
pub(super) fn name(position: &Position) -> String {
    let rules = position.rules();
    format!("{} {} {}", rules.set(), rules.fours(), position.board())
}

impl Schedule {
    /// A line that is no answer is passed over, and a file that cannot be read has none.
    pub(super) fn read(file: Option<PathBuf>) -> Schedule {
        let bytes = file.as_ref().and_then(|file| fs::read(file).ok()).unwrap_or_default();
        let mut schedule = Schedule { file, ..Schedule::default() };
        for line in String::from_utf8_lossy(&bytes).lines() {
            if let Some((verdict @ (RIGHT | MISSED), name)) = line.split_once(' ') {
                schedule.count(name, verdict == RIGHT);
            }
        }
        schedule
    }

    pub(super) fn urgency(&self, name: &str) -> Urgency {
        match self.intervals.get(name) {
            None => Urgency::Unseen,
            Some(&Interval { level, due }) if due <= self.answers => {
                Urgency::Due { level, since: due }
            }
            Some(interval) => Urgency::Later(interval.due),
        }
    }

    /// The answer counts even if it cannot be written down.
    pub(super) fn record(&mut self, name: &str, is_right: bool) -> io::Result<()> {
        self.count(name, is_right);
        let Some(file) = &self.file else { return Ok(()) };
        append_line(file, &format!("{} {name}", if is_right { RIGHT } else { MISSED }))
    }

    fn count(&mut self, name: &str, is_right: bool) {
        self.answers += 1;
        let before = self.intervals.get(name).map_or(UNSEEN, |interval| interval.level);
        let level = if is_right { (before + 1).min(WAITS.len() - 1) } else { 0 };
        self.intervals.insert(name.into(), Interval { level, due: self.answers + WAITS[level] });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_order(schedule: &Schedule) -> [&'static str; 4] {
        let mut names = ["known", "learned", "missed", "new"];
        names.sort_by_key(|name| schedule.urgency(name));
        names
    }

    #[test]
    fn a_missed_position_comes_back_first_and_one_that_was_known_last() {
        let home = tempfile::tempdir().unwrap();
        let file = Some(home.path().join("folder/drills.txt"));
        let mut schedule = Schedule::read(file.clone());
        for (name, is_right) in
            [("known", true), ("learned", false), ("learned", true), ("missed", false)]
        {
            schedule.record(name, is_right).unwrap();
        }
        assert_eq!(in_order(&schedule), ["missed", "new", "learned", "known"]);
        for _ in 0..10 {
            schedule.record("another", true).unwrap();
        }
        assert_eq!(in_order(&schedule), ["missed", "learned", "new", "known"]);
        assert_eq!(in_order(&Schedule::read(file)), in_order(&schedule));
    }

    #[test]
    fn damage_to_the_file_costs_only_the_lines_that_it_touches() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, b"right known\r\n\xff\0\nright learned\nmis").unwrap();
        Schedule::read(Some(file.path().into())).record("missed", false).unwrap();
        let schedule = Schedule::read(Some(file.path().into()));
        assert_eq!(in_order(&schedule), ["missed", "new", "known", "learned"]);
    }
}
