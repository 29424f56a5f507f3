//! The figures and charts of one table of games.

use std::path::PathBuf;

use twenty48_core::Tile;
use twenty48_present::review::words;
use twenty48_present::{clock, count, day, grouped, label};
use twenty48_replay::Summary;
use twenty48_solver::review::{Habit, Habits};

use super::reviews::{Reviewed, Reviews};
use crate::draw::draw_rows;
use crate::frame::{Frame, Rect};
use crate::splits::finish;
use crate::text::{Text, Tone};
use crate::widgets::trend::Trend;

/// How many games are held against as many before them.
const RECENT: usize = 10;

/// From this width on there are two columns.
const WIDE: i32 = 72;
const GAP: i32 = 3;

const LOWEST_CHART: i32 = 5;

/// At least one game, the oldest first.
pub(super) struct Report<'a> {
    games: Vec<Played<'a>>,
    finish: Tile,
}

struct Played<'a> {
    game: &'a Summary,
    review: Option<&'a Reviewed>,
}

impl<'a> Report<'a> {
    pub(super) fn new(games: &'a [(PathBuf, Summary)], reviews: &'a Reviews) -> Report<'a> {
        Report {
            finish: finish(games[0].1.position().rules().size()),
            games: games
                .iter()
                .map(|(path, game)| Played { game, review: reviews.of(path) })
                .collect(),
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, area: Rect) {
        let totals = self.totals(area.width);
        draw_rows(frame, area, &totals);
        let (_, rest) = area.split_rows(totals.len() as i32 + 1);
        let habit =
            self.habit_in_words().hanging_from(Text::new(Tone::Accent, "Habit  "), area.width);
        if area.width < WIDE {
            return self.draw_narrow(frame, rest, habit);
        }
        let (rest, foot) = rest.split_rows(rest.height - habit.len() as i32);
        draw_rows(frame, foot, &habit);

        let lower_rows = (rest.height / 5).clamp(4, 7);
        let (charts, lower) = rest.split_rows(rest.height - lower_rows - 1);
        let half = (area.width - GAP) / 2;
        let (left, right) = charts.split_columns(half, GAP);
        draw_rows(frame, left, &self.scores(left.width, left.height - 1));
        draw_rows(frame, right, &self.accuracies(right.width, right.height - 1));

        let (left, right) = lower.split_rows(lower_rows).0.split_columns(half, GAP);
        draw_rows(frame, left, &self.top_tiles(left.width));
        draw_rows(frame, right, &self.comparison());
    }

    /// One column, with the charts only in the room that the figures leave.
    fn draw_narrow(&self, frame: &mut Frame, area: Rect, habit: Vec<Text>) {
        let blank = || vec![Text::default()];
        let mut rows = [self.comparison(), blank(), habit, blank()].concat();
        let room = area.height - rows.len() as i32;
        if room >= 2 * LOWEST_CHART {
            let height = (room / 2).min(2 * LOWEST_CHART);
            rows.extend(self.scores(area.width, height));
            rows.extend(self.accuracies(area.width, height));
        } else {
            rows.extend(self.scores(area.width, room));
        }
        rows.extend(self.top_tiles(area.width));
        draw_rows(frame, area, &rows);
    }

    fn totals(&self, width: i32) -> Vec<Text> {
        let made = format!("Made {}", self.finish);
        let times = self.games.iter().filter_map(|played| played.game.duration());
        let time = times.reduce(|sum, time| sum + time);
        let figures = [
            ("Games", grouped(self.games.len() as u64)),
            (&made, percent(self.finishes(&self.games), self.games.len())),
            ("Highest", grouped(self.highest())),
            ("Mean", grouped(mean_score(&self.games))),
            ("Time", time.map_or("–".into(), clock)),
        ];
        let mut rows: Vec<Text> = Vec::new();
        for (name, figure) in figures {
            let text = Text::new(Tone::Faint, format!("{name} ")).and(Tone::Strong, figure);
            match rows.pop_if(|row| row.width() + GAP + text.width() <= width) {
                Some(row) => rows.push(row.then(Text::spaces(GAP)).then(text)),
                None => rows.push(text),
            }
        }
        rows
    }

    fn highest(&self) -> u64 {
        self.games.iter().map(Played::score).max().unwrap_or(0)
    }

    /// How many of the games made the finish.
    fn finishes(&self, games: &[Played]) -> usize {
        games.iter().filter(|played| played.top_tile() >= Some(self.finish)).count()
    }

    /// A game without a date goes by its number.
    fn date(&self, index: usize) -> String {
        match day(self.games[index].game.started()) {
            day if day.is_empty() => format!("game {}", grouped(index as u64 + 1)),
            day => day,
        }
    }

    fn scores(&self, width: i32, height: i32) -> Vec<Text> {
        let values: Vec<_> = self.games.iter().map(|played| Some(played.score() as f64)).collect();
        let label = &|index| self.date(index);
        Trend { name: "Score", values: &values, bottom: 0, top: self.highest(), label }
            .rows(width, height)
    }

    /// The scale begins just below the lowest, since a player's games lie close together.
    fn accuracies(&self, width: i32, height: i32) -> Vec<Text> {
        let values: Vec<_> = self.games.iter().map(Played::accuracy).collect();
        let lowest = values.iter().flatten().copied().reduce(f64::min).unwrap_or(0.0);
        let bottom = (lowest as u64 / 10 * 10).min(90);
        let label = &|index| self.date(index);
        Trend { name: "Accuracy", values: &values, bottom, top: 100, label }.rows(width, height)
    }

    /// How many games reached each of the largest tiles.
    fn top_tiles(&self, width: i32) -> Vec<Text> {
        let games = self.games.len();
        let figures_width = format!(" 100%  {}", count(games.max(2), "game")).len();
        let length = (width as usize).saturating_sub(9 + figures_width);
        let tops: Vec<_> = self.games.iter().filter_map(Played::top_tile).collect();
        let largest = tops.iter().max().map_or(0, |tile| tile.exponent());
        let row = |tile: Tile| {
            let reached = tops.iter().filter(|&&top| top >= tile).count();
            let bar = "━".repeat((length * reached).div_ceil(games));
            let share = percent(reached, games);
            Text::new(Tone::Tile(tile), format!("{:^8}", label(tile, 6)))
                .and(Tone::Faint, format!(" {bar:length$}"))
                .and(Tone::Plain, format!(" {share:>4}  {}", count(reached, "game")))
        };
        (1..=largest).rev().filter_map(Tile::from_exponent).map(row).collect()
    }

    /// The last ten games against the ten before, or against as many as there are.
    fn comparison(&self) -> Vec<Text> {
        let (earlier, last) = self.games.split_at(self.games.len().saturating_sub(RECENT));
        let before = &earlier[earlier.len().saturating_sub(RECENT)..];
        let figures = |games: &[Played]| {
            if games.is_empty() {
                return [None; 3];
            }
            [Some(mean_score(games)), mean_accuracy(games), Some(self.finishes(games) as u64)]
        };
        let first = format!("last {}", last.len());
        let second =
            if before.is_empty() { "before".into() } else { format!("{} before", before.len()) };
        let mut rows = vec![Text::new(Tone::Faint, format!("{:9}{first:>9}{second:>11}", ""))];
        let pairs = figures(last).into_iter().zip(figures(before));
        let made = format!("Made {}", self.finish);
        for (name, (now, then)) in ["Score", "Accuracy", &made].into_iter().zip(pairs) {
            let shown = |figure: Option<u64>| figure.map_or("–".into(), grouped);
            let row = Text::new(Tone::Faint, format!("{name:9}"))
                .and(Tone::Strong, format!("{:>9}", shown(now)))
                .and(Tone::Plain, format!("{:>11}  ", shown(then)));
            // The last is a count, so it compares only between as many games.
            let compares = name != made || before.len() == last.len();
            rows.push(match now.zip(then).filter(|_| compares) {
                Some((now, then)) if now > then => {
                    row.and(Tone::Good, format!("+{}", grouped(now - then)))
                }
                Some((now, then)) if now < then => {
                    row.and(Tone::Bad, format!("-{}", grouped(then - now)))
                }
                _ => row,
            });
        }
        rows
    }

    /// The one that is commonest in these games.
    pub(super) fn habit(&self) -> Option<Habit> {
        let mut habits = Habits::default();
        for review in self.games.iter().filter_map(|played| played.review) {
            habits.add(&review.habits);
        }
        habits.recurring().first().copied()
    }

    fn habit_in_words(&self) -> Text {
        let has_reviews = self.games.iter().any(|played| played.review.is_some());
        match self.habit() {
            Some(habit) => Text::plain(words::habit(&habit)),
            None if has_reviews => Text::new(Tone::Faint, words::NO_HABITS),
            None => Text::new(Tone::Faint, "No game is reviewed yet."),
        }
    }
}

impl Played<'_> {
    fn score(&self) -> u64 {
        self.game.position().score()
    }

    fn top_tile(&self) -> Option<Tile> {
        self.game.position().board().top_tile()
    }

    fn accuracy(&self) -> Option<f64> {
        self.review?.accuracy
    }
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
}

fn mean_score(games: &[Played]) -> u64 {
    let sum: u128 = games.iter().map(|played| u128::from(played.score())).sum();
    (sum / games.len() as u128) as u64
}

/// `None` until every finished game is reviewed. The others never are.
fn mean_accuracy(games: &[Played]) -> Option<u64> {
    let finished = games.iter().filter(|played| played.game.position().board().is_over());
    let figures: Vec<f64> = finished.map(Played::accuracy).collect::<Option<_>>()?;
    if figures.is_empty() {
        return None;
    }
    Some((figures.iter().sum::<f64>() / figures.len() as f64) as u64)
}
