//! The splits of the game in progress, against those of the personal-best run.

use std::time::Duration;

use twenty48_core::{Size, Tile};
use twenty48_present::label;
use twenty48_replay::{Recorder, Summary};

use crate::splits::{BestTimes, difference, reading, time_to, timed_tiles};
use crate::text::{Text, Tone};

/// That of `12:34.5` and of `+1:23.4`.
const TIME_WIDTH: usize = 7;

/// How many splits show before the next one, and how many in all.
const MOST_PAST: usize = 9;
const MOST_ROWS: usize = 12;

pub(super) struct Run {
    size: Size,
    top: Option<Tile>,
    splits: Vec<(Tile, Duration)>,
}

/// A tile's time in this game, or until that is known, in the best run.
struct Row {
    tile: Tile,
    time: String,
    lag: String,
    tones: [Tone; 2],
}

impl Run {
    pub(super) fn new(so_far: &Summary) -> Run {
        let splits = so_far.splits().to_vec();
        let top = so_far.position().board().top_tile().max(splits.last().map(|&(tile, _)| tile));
        Run { size: so_far.position().rules().size(), top, splits }
    }

    /// `None` too for a tile that the game began with, or reached without a clock.
    pub(super) fn time_to(&self, tile: Tile) -> Option<Duration> {
        let &(first, _) = self.splits.first()?;
        time_to(&self.splits, tile).filter(|_| tile >= first)
    }

    /// Takes a split if the last move made a new top tile, and returns the note for it.
    pub(super) fn split(&mut self, recorder: &Recorder, times: &BestTimes) -> Option<Text> {
        let tile = recorder.game().position().board().top_tile()?;
        if Some(tile) <= self.top {
            return None;
        }
        let time = recorder.clock();
        self.top = Some(tile);
        self.splits.push((tile, time));
        if timed_tiles(self.size).all(|timed| timed > tile) {
            return None;
        }
        let mut note = Text::new(Tone::Tile(tile), format!(" {tile} "))
            .and(Tone::Plain, format!(" at {}", reading(time)));
        if let Some(split) = times.split_of_run(tile) {
            let lag = format!(", {} on your best run", difference(time, split));
            note = note.and(tone(time, split), lag);
        }
        if let Some(next) = self.next_tile()
            && let Some(split) = times.split_of_run(next)
        {
            note = note.and(Tone::Plain, format!(". Next: {next} by {}", reading(split)));
        }
        Some(note)
    }

    /// For the side of the board, and of one width from the start, so that the board stays put.
    pub(super) fn rows(&self, times: &BestTimes, is_over: bool) -> Vec<Text> {
        let mut rows = self.past(times);
        if !is_over {
            rows.extend(self.coming(times).into_iter().take(MOST_ROWS - rows.len()));
        }
        // After ten minutes' lag or an hour's play, all do without their tenths.
        let is_long = |row: &Row| row.time.len().max(row.lag.len()) > TIME_WIDTH;
        let has_tenths = !rows.iter().any(is_long);
        let shown = |words: &str| {
            let words = if has_tenths { words } else { words.split('.').next().unwrap_or(words) };
            format!(" {words:>TIME_WIDTH$}")
        };
        let left = if rows.is_empty() { "" } else { "SPLITS" };
        let right = if times.run().is_some() && !rows.is_empty() { "BEST RUN" } else { "" };
        let mut texts = vec![Text::new(Tone::Faint, format!("{left:6}{right:>14}"))];
        for Row { tile, time, lag, tones } in &rows {
            let tile = format!("{:>4}", label(*tile, 4));
            texts.push(Text::new(tones[0], tile + &shown(time)).and(tones[1], shown(lag)));
        }
        texts
    }

    fn past(&self, times: &BestTimes) -> Vec<Row> {
        let mut rows = Vec::new();
        for tile in timed_tiles(self.size).take_while(|&tile| Some(tile) <= self.top) {
            let Some(time) = self.time_to(tile) else { continue };
            let split = times.split_of_run(tile);
            rows.push(Row {
                tile,
                time: reading(time),
                lag: split.map(|split| difference(time, split)).unwrap_or_default(),
                tones: [Tone::Plain, split.map_or(Tone::Faint, |split| tone(time, split))],
            });
        }
        rows.drain(..rows.len().saturating_sub(MOST_PAST));
        rows
    }

    fn coming(&self, times: &BestTimes) -> Vec<Row> {
        let mut rows = Vec::new();
        for tile in timed_tiles(self.size).filter(|&tile| Some(tile) > self.top) {
            let Some(split) = times.split_of_run(tile) else { break };
            let is_next = Some(tile) == self.next_tile();
            rows.push(Row {
                tile,
                time: if is_next { "next".into() } else { String::new() },
                lag: reading(split),
                tones: [if is_next { Tone::Accent } else { Tone::Faint }; 2],
            });
        }
        rows
    }

    fn next_tile(&self) -> Option<Tile> {
        timed_tiles(self.size).find(|&tile| Some(tile) > self.top)
    }
}

fn tone(time: Duration, split: Duration) -> Tone {
    if time < split { Tone::Good } else { Tone::Faint }
}
