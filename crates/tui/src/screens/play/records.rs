//! The game in progress against the player's best: score, and time to each tile.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use twenty48_core::Tile;
use twenty48_present::{clock, label};
use twenty48_replay::{Mark, Recorder, Summary};

use crate::context::Context;
use crate::job::Job;
use crate::route::LibraryFile;
use crate::text::{Text, Tone};

/// Smaller tiles come too quickly for their splits to be worth a note.
const NOTED_FROM: u64 = 64;

/// The best of the library's unassisted games under one set of rules.
#[derive(Default)]
struct Best {
    score: Option<u64>,
    times: BTreeMap<Tile, Duration>,
    /// Whether another file has taken the game in progress somewhere else, and so ends before it.
    has_a_copy: bool,
}

impl Best {
    fn among(files: Vec<LibraryFile>, own: &Summary, own_file: Option<&Path>) -> Best {
        let mut best = Best::default();
        for (path, game) in files {
            let Ok(game) = game else { continue };
            if game.is_backup() || game.position().rules() != own.position().rules() {
                continue;
            }
            // The seed tells this game's own files from its rivals.
            if game.seed() != own.seed() && game.marks().is_empty() {
                best.add(&game);
            }
            if game.seed() == own.seed() && game.has_random_seed() && own.has_random_seed() {
                let is_another_file =
                    own_file.is_some_and(|own| own.canonicalize().ok() != path.canonicalize().ok());
                best.has_a_copy |= is_another_file && game.position() != own.position();
            }
        }
        best
    }

    fn add(&mut self, game: &Summary) {
        self.score = self.score.max(Some(game.position().score()));
        for &(tile, time) in game.splits() {
            let best = self.times.entry(tile).or_insert(time);
            *best = time.min(*best);
        }
    }
}

pub(super) struct Records {
    search: Job<Best>,
    best: Best,
    top: Option<Tile>,
    splits: Vec<(Tile, Duration)>,
    is_beaten: bool,
}

impl Records {
    pub(super) fn new(recorder: &Recorder, context: &Context) -> Records {
        let library = context.library.clone();
        let so_far = recorder.replay().verify();
        let own = so_far.clone();
        let own_file = recorder.path().map(PathBuf::from);
        let search = context.start_job(move |post| {
            // A game outside the library is not ranked against those in it.
            let own_file = own_file.filter(|file| library.holds(file));
            let files = library.compared_games(|| post.is_wanted());
            post.send(Best::among(files, &own, own_file.as_deref()));
        });
        let splits = so_far.splits().to_vec();
        let top = so_far.position().board().top_tile().max(splits.last().map(|&(tile, _)| tile));
        Records { search, best: Best::default(), top, splits, is_beaten: false }
    }

    /// Takes in the search's result, and returns whether the best score has just fallen.
    pub(super) fn update(&mut self, recorder: &Recorder) -> bool {
        if let Some(best) = self.search.take() {
            self.best = best;
        }
        let was_beaten = self.is_beaten;
        self.is_beaten = self.best.score.is_some() && self.best(recorder) > self.best.score;
        self.is_beaten && !was_beaten
    }

    /// The game's marks as the high scores will show them.
    pub(super) fn marks(&self, recorder: &Recorder) -> Vec<Mark> {
        let mut marks = recorder.marks();
        if self.best.has_a_copy && recorder.has_new_keys() && !marks.contains(&Mark::Copy) {
            marks.push(Mark::Copy);
        }
        marks
    }

    /// The best score, which a game with marks cannot raise.
    pub(super) fn best(&self, recorder: &Recorder) -> Option<u64> {
        if !self.marks(recorder).is_empty() {
            return self.best.score;
        }
        self.best.score.max(Some(recorder.game().position().score()))
    }

    /// Takes a split if the last move made a new top tile, and returns the note for it.
    pub(super) fn split(&mut self, recorder: &Recorder) -> Option<Text> {
        let tile = recorder.game().position().board().top_tile()?;
        if Some(tile) <= self.top {
            return None;
        }
        self.top = Some(tile);
        self.splits.push((tile, recorder.clock()));
        if tile.value() < NOTED_FROM {
            return None;
        }
        let note = Text::new(Tone::Tile(tile), format!(" {tile} "))
            .and(Tone::Plain, format!(" at {}", tenths(recorder.clock())));
        Some(match self.lag(tile, recorder.clock()) {
            Some(lag) if lag < 0.0 => {
                note.and(Tone::Good, format!(", {:.1} s ahead of your best", -lag))
            }
            Some(lag) => note.and(Tone::Faint, format!(", {lag:.1} s behind your best")),
            None => note,
        })
    }

    /// The splits, the latest first.
    pub(super) fn rows(&self) -> Vec<Text> {
        let mut rows = Vec::new();
        for &(tile, time) in self.splits.iter().rev().filter(|&&(tile, _)| tile > Tile::FOUR) {
            let mut row = Text::plain(format!("{:>4} ", label(tile, 4)))
                .and(Tone::Faint, format!("{:>5} ", clock(time)));
            if let Some(lag) = self.lag(tile, time) {
                let tone = if lag < 0.0 { Tone::Good } else { Tone::Faint };
                row = row.and(tone, format!("{lag:+.*}", usize::from(lag.abs() < 99.0)));
            }
            rows.push(row);
        }
        if !rows.is_empty() {
            rows.insert(0, Text::new(Tone::Faint, "SPLITS"));
        }
        rows
    }

    /// Seconds behind the best time to this tile; negative when ahead.
    fn lag(&self, tile: Tile, time: Duration) -> Option<f64> {
        Some(time.as_secs_f64() - self.best.times.get(&tile)?.as_secs_f64())
    }
}

fn tenths(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}
