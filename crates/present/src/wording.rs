//! Counts, times, paths and games in words.

use std::path::Path;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use twenty48_core::Tile;
use twenty48_replay::{Summary, grouped, marks, printable, quoted};

const EVEN_PACE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// A path as printable text.
pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
}

/// `2,641.9`, or `-0.5`.
pub fn tenths(number: f64) -> String {
    let tenths = (number * 10.0).round() as i64;
    let sign = if tenths < 0 { "-" } else { "" };
    format!("{sign}{}.{}", grouped(tenths.unsigned_abs() / 10), tenths.unsigned_abs() % 10)
}

/// A chance in whole percent, which reads 100% only if it is certain.
pub fn percent(chance: f64) -> String {
    let highest = if chance < 1.0 - 1e-9 { 99.0 } else { 100.0 };
    format!("{:.0}%", (100.0 * chance).clamp(0.0, highest))
}

/// `4:05`, or `1:04:05`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// The local date and time, to the minute; empty if it is unknown.
pub fn date(time: Option<SystemTime>) -> String {
    local(time, "%Y-%m-%d %H:%M")
}

/// The local date; empty if it is unknown.
pub fn day(time: Option<SystemTime>) -> String {
    local(time, "%Y-%m-%d")
}

fn local(time: Option<SystemTime>, format: &str) -> String {
    let Some(Ok(time)) = time.map(Timestamp::try_from) else { return String::new() };
    TimeZone::system().to_datetime(time).strftime(format).to_string()
}

/// A game's result, rules, time and marks on one line.
pub fn describe(game: &Summary) -> String {
    let end = game.position();
    let score = grouped(end.score());
    let moves = count(end.moves(), "move");
    let tile = end.board().top_tile().map_or(0, Tile::value);
    let mut words = format!("score {score}, {moves}, top tile {tile}, {}", end.rules());
    if let Some(duration) = game.duration() {
        words += &format!(", time {}", clock(duration));
        if game.untimed_keys() > 0 {
            words += &format!(" and {} untimed", count(game.untimed_keys(), "key"));
        }
    }
    if let Some(mode) = game.mode() {
        words += &format!(", mode {}", quoted(mode));
    }
    if let Some(player) = game.player() {
        words += &format!(", player {}", quoted(player));
    }
    if !game.marks().is_empty() {
        words += &format!(" [{}]", marks(game.marks()));
    }
    words
}

/// A tile's number, shortened to at most four characters (`128k`, `1M`) if `width` is too small.
pub fn label(tile: Tile, width: usize) -> String {
    let number = tile.to_string();
    if number.len() <= width {
        return number;
    }
    let exponent = usize::from(tile.exponent());
    format!("{}{}", 1 << (exponent % 10), ["", "k", "M", "G", "T", "P", "E"][exponent / 10])
}

/// How long playback waits before a key: its own delay with long pauses shortened, or an even pace.
pub fn pace(delay: Option<Duration>) -> Duration {
    match delay {
        Some(delay) => delay.min(LONGEST_PAUSE),
        None => EVEN_PACE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_is_shortened_only_where_it_must_be() {
        let label = |exponent, width| label(Tile::from_exponent(exponent).unwrap(), width);
        assert_eq!([label(17, 6), label(17, 5), label(40, 8)], ["131072", "128k", "1T"]);
    }
}
