//! Files that hold one game between them: backups, and copies that were played on differently.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use twenty48_core::{Board, Key, Rules};

use crate::{Mark, Replay, Summary};

/// What decides every spawn.
type Start = (Rules, u64, Option<Board>);

/// What tells the files of a game apart. Only a random seed shows that they are of one game.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    start: Start,
    /// In a form that sorts.
    keys: Arc<[u8]>,
    /// When the last key was pressed, in milliseconds since 1970.
    ended: Option<u64>,
}

impl Replay {
    pub(crate) fn course(&self) -> Option<Course> {
        if !self.has_random_seed() {
            return None;
        }
        let code = |key: &Key| match key {
            Key::Slide(direction) => *direction as u8,
            Key::Undo => u8::MAX,
        };
        let keys = self.keys.iter().map(code).collect();
        Some(Course { start: self.seeded_start()?, keys, ended: self.ended() })
    }

    /// Whether both are recordings of one game, at whatever move each stops.
    pub(crate) fn is_same_game(&self, other: &Replay) -> bool {
        if self.seeded_start().is_none() || self.seeded_start() != other.seeded_start() {
            return false;
        }
        if self.has_random_seed() && other.has_random_seed() {
            return true;
        }
        // Many games may have one chosen seed.
        match (self.started, other.started) {
            (Some(one), Some(other)) => one == other,
            _ => self.keys.starts_with(&other.keys) || other.keys.starts_with(&self.keys),
        }
    }

    /// Whether `later` is this game with more keys.
    pub(crate) fn goes_on_in(&self, later: &Replay) -> bool {
        let is_longer = later.keys.len() > self.keys.len() && later.keys.starts_with(&self.keys);
        // A copy keeps the start time, or the lack of one.
        let was_played_on =
            self.started == later.started && (later.is_copy || self.started.is_some());
        is_longer && self.is_same_game(later) && (self.has_random_seed() || was_played_on)
    }

    fn seeded_start(&self) -> Option<Start> {
        self.setup().map(|setup| (setup.rules, setup.seed, setup.board))
    }
}

/// Holds games against each other. Of those that share a random seed, one whose keys only begin
/// another's becomes a backup, and of the rest all but the first to end get the `copy` mark.
pub fn find_copies<'a>(games: impl IntoIterator<Item = (&'a Path, &'a mut Summary)>) {
    let mut by_start: HashMap<Start, Vec<Candidate>> = HashMap::new();
    for (path, game) in games {
        if let Some(course) = game.course.clone() {
            by_start.entry(course.start).or_default().push(Candidate { path, game, course });
        }
    }
    for files in by_start.into_values() {
        let mut diverging = without_backups(files);
        diverging.sort_by_key(Candidate::precedence);
        for later in &mut diverging[1..] {
            later.game.add_mark(Mark::Copy);
        }
    }
}

struct Candidate<'a> {
    path: &'a Path,
    game: &'a mut Summary,
    course: Course,
}

impl<'a> Candidate<'a> {
    /// The first to end comes first, and a file without times last.
    fn precedence(&self) -> (u64, &'a Path) {
        (self.course.ended.unwrap_or(u64::MAX), self.path)
    }
}

fn without_backups(mut files: Vec<Candidate>) -> Vec<Candidate> {
    // In this order a backup comes after a game that it begins, with only backups between them.
    files.sort_by(|a, b| {
        b.course.keys.cmp(&a.course.keys).then_with(|| a.precedence().cmp(&b.precedence()))
    });
    let mut kept: Vec<Candidate> = Vec::new();
    for file in files {
        match kept.last_mut() {
            Some(whole) if whole.course.keys.starts_with(&file.course.keys) => {
                file.game.is_backup = true;
                // A hint that was taken in a backup was a hint for the game.
                if file.game.marks().contains(&Mark::Hint) {
                    whole.game.add_mark(Mark::Hint);
                }
            }
            _ => kept.push(file),
        }
    }
    kept
}
