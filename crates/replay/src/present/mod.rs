//! Wording and colours that the screen, the commands and the film share.

pub mod palette;

use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use twenty48_core::Tile;

use crate::{Mark, Summary};

/// Outside text with every character that could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || reorders(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A path as printable text.
pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The start of some outside text, in quotes.
pub fn quoted(text: &str) -> String {
    let end = text.char_indices().nth(40).map_or(text.len(), |(index, _)| index);
    format!("\"{}{}\"", printable(&text[..end]), if end < text.len() { "..." } else { "" })
}

/// What went wrong, without the system's error number.
pub fn cause(error: &io::Error) -> String {
    if error.kind() == io::ErrorKind::AlreadyExists {
        return "the file already exists, and is never overwritten".into();
    }
    let text = error.to_string();
    let mut words = text.split(" (os error").next().unwrap_or_default().chars();
    words.next().into_iter().flat_map(char::to_lowercase).chain(words).collect()
}

/// `20,312`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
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
    let time = time.and_then(|time| Timestamp::try_from(time).ok());
    time.map(|time| TimeZone::system().to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string())
        .unwrap_or_default()
}

/// Words for a file's claim, if it is wrong.
pub fn wrong_claim(game: &Summary) -> Option<String> {
    claim_against(game.claim(), game.position().score())
}

/// Words for a claim, if it is not the score.
pub fn claim_against(claim: Option<u64>, score: u64) -> Option<String> {
    let claim = claim.filter(|&claim| claim != score)?;
    Some(format!("The file claims {}, but its keys give {}.", grouped(claim), grouped(score)))
}

/// `undo, hint`.
pub fn marks(marks: &[Mark]) -> String {
    marks.iter().map(Mark::to_string).collect::<Vec<_>>().join(", ")
}

/// A tile's number, shortened to at most four characters (`128k`, `1M`) if `width` is too small.
pub fn label(tile: Tile, width: usize) -> String {
    let (number, exponent) = (tile.to_string(), usize::from(tile.exponent()));
    if number.len() <= width {
        return number;
    }
    format!("{}{}", 1 << (exponent % 10), ["", "k", "M", "G", "T", "P", "E"][exponent / 10])
}

/// How long playback waits before a key: its own delay with long pauses shortened, or an even pace.
pub fn pace(delay: Option<Duration>) -> Duration {
    delay.map_or(Duration::from_millis(200), |delay| delay.min(Duration::from_secs(2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\n\u{9b}\u{202e}é%s"), r"a\u{1b}[2J\n\u{9b}\u{202e}é%s");
    }

    #[test]
    fn a_tile_is_shortened_only_where_it_must_be() {
        let label = |exponent, width| label(Tile::from_exponent(exponent).unwrap(), width);
        assert_eq!([label(17, 6), label(17, 5), label(40, 8)], ["131072", "128k", "1T"]);
    }
}
