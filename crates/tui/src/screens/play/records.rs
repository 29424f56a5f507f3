//! The game in progress against the player's best: score, and time to each tile.

use std::collections::BTreeMap;
use std::time::Duration;

use twenty48_core::Tile;
use twenty48_present::{clock, label};
use twenty48_replay::{Recorder, Summary};

use crate::context::Context;
use crate::job::Job;
use crate::text::{Text, Tone};

/// Smaller tiles come too quickly for their splits to be worth a note.
const NOTED_FROM: u64 = 64;

/// The best of the library's unassisted games under one set of rules.
#[derive(Default)]
struct Best {
    score: Option<u64>,
    times: BTreeMap<Tile, Duration>,
}

impl Best {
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
        let rules = so_far.position().rules();
        let seed = so_far.seed();
        let search = context.start_job(move |post| {
            let mut best = Best::default();
            for (_, game) in library.games().take_while(|_| post.is_wanted()) {
                // The seed tells this game's own file from its rivals.
                if let Ok(game) = game
                    && game.position().rules() == rules
                    && game.marks().is_empty()
                    && game.seed() != seed
                {
                    best.add(&game);
                }
            }
            post.send(best);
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

    /// The best score, which a game with marks cannot raise.
    pub(super) fn best(&self, recorder: &Recorder) -> Option<u64> {
        if !recorder.marks().is_empty() {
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
