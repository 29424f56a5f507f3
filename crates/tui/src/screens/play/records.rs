//! The game in progress against the player's best: score, and time to each tile.

use std::collections::BTreeMap;
use std::time::Duration;

use twenty48_core::Tile;
use twenty48_present::{clock, label};
use twenty48_replay::{Recorder, Summary};

use crate::app::App;
use crate::job::Job;
use crate::line::{Line, Tone};

/// Smaller tiles come too quickly for their splits to be worth a note.
const NOTED_FROM: u64 = 64;

/// The best of the library's unassisted games under one set of rules.
#[derive(Default)]
struct Best {
    score: Option<u64>,
    times: BTreeMap<Tile, Duration>,
}

impl Best {
    fn with(mut self, game: &Summary) -> Best {
        self.score = self.score.max(Some(game.position().score()));
        for &(tile, time) in game.splits() {
            self.times.entry(tile).and_modify(|best| *best = time.min(*best)).or_insert(time);
        }
        self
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
    pub(super) fn new(app: &App, recorder: &Recorder) -> Records {
        let (library, so_far) = (app.library.clone(), recorder.replay().verify());
        let (rules, seed) = (so_far.position().rules(), so_far.seed());
        let search = app.start_job(move |post| {
            let games =
                library.games().take_while(|_| post.is_wanted()).filter_map(|(_, game)| game.ok());
            // The seed tells this game's own file from its rivals.
            let rivals = games.filter(|game| {
                game.position().rules() == rules && game.marks().is_empty() && game.seed() != seed
            });
            post.send(rivals.fold(Best::default(), |best, game| best.with(&game)));
        });
        let splits = so_far.splits().to_vec();
        let top = so_far.position().board().top_tile().max(splits.last().map(|split| split.0));
        Records { search, best: Best::default(), top, splits, is_beaten: false }
    }

    /// Takes in the search's result, and returns the notice when the best score has just fallen.
    pub(super) fn update(&mut self, recorder: &Recorder) -> Option<Line> {
        if let Some(best) = self.search.take() {
            self.best = best;
        }
        let was_beaten = self.is_beaten;
        self.is_beaten = self.best.score.is_some() && self.best(recorder) > self.best.score;
        (self.is_beaten && !was_beaten).then(|| Line::new(Tone::Good, "New best score!"))
    }

    /// The best score, which a game with marks cannot raise.
    pub(super) fn best(&self, recorder: &Recorder) -> Option<u64> {
        let own = recorder.marks().is_empty().then(|| recorder.game().position().score());
        self.best.score.max(own)
    }

    /// Takes a split if the last move made a new top tile, and returns the note for it.
    pub(super) fn split(&mut self, recorder: &Recorder) -> Option<Line> {
        let tile =
            recorder.game().position().board().top_tile().filter(|&tile| Some(tile) > self.top)?;
        self.top = Some(tile);
        self.splits.push((tile, recorder.clock()));
        let line = Line::new(Tone::Tile(tile), format!(" {tile} "))
            .and(Tone::Plain, format!(" at {}", tenths(recorder.clock())));
        (tile.value() >= NOTED_FROM).then(|| match self.lead(tile, recorder.clock()) {
            Some(lead) if lead < 0.0 => {
                line.and(Tone::Good, format!(", {:.1} s ahead of your best", -lead))
            }
            Some(lead) => line.and(Tone::Faint, format!(", {lead:.1} s behind your best")),
            None => line,
        })
    }

    /// The splits, the latest first.
    pub(super) fn table(&self) -> Vec<Line> {
        let row = |&(tile, time): &(Tile, Duration)| {
            let line = Line::new(Tone::Plain, format!("{:>4} ", label(tile, 4)))
                .and(Tone::Faint, format!("{:>5} ", clock(time)));
            match self.lead(tile, time) {
                Some(lead) => {
                    let tone = if lead < 0.0 { Tone::Good } else { Tone::Faint };
                    line.and(tone, format!("{lead:+.*}", usize::from(lead.abs() < 99.0)))
                }
                None => line,
            }
        };
        let rows: Vec<_> =
            self.splits.iter().rev().filter(|split| split.0 > Tile::FOUR).map(row).collect();
        let heading = (!rows.is_empty()).then(|| Line::new(Tone::Faint, "SPLITS"));
        heading.into_iter().chain(rows).collect()
    }

    /// Seconds behind the best time to this tile; negative when ahead.
    fn lead(&self, tile: Tile, time: Duration) -> Option<f64> {
        self.best.times.get(&tile).map(|best| time.as_secs_f64() - best.as_secs_f64())
    }
}

fn tenths(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}
