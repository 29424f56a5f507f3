//! The tries of a practice, in words.

use twenty48_core::Position;
use twenty48_present::{count, grouped};

use crate::practice::{Practice, Try};
use crate::text::{Text, Tone};

/// Earlier tries do not fit beside the board.
const MOST_ROWS: usize = 10;
const MOST_IN_A_LINE: usize = 6;

/// What is said as a try begins.
pub(super) fn welcome(practice: &Practice) -> Text {
    let words = match (practice.tries.last(), practice.first_move()) {
        (Some(&last), _) => format!("Try {}. The last made {}.", number(practice), made(last)),
        (None, Some(first)) => format!("Practice from move {}, with new spawns.", grouped(first)),
        (None, None) => "Practice from a set board.".into(),
    };
    Text::new(Tone::Accent, words)
}

/// How a try that has ended compares with the others and with the game.
pub(super) fn verdict(practice: &Practice, end: &Position) -> Text {
    let mut text =
        Text::plain(format!("Try {}: {} points.", number(practice), grouped(end.score())));
    text = match practice.best() {
        Some(best) if end.score() > best => text.and(Tone::Good, " Your best try yet."),
        Some(best) => text.and(Tone::Faint, format!(" Your best try made {}.", grouped(best))),
        None => text,
    };
    match practice.original {
        Some(game) => text.and(Tone::Faint, format!(" The game made {}.", grouped(game.points))),
        None => text,
    }
}

/// The latest tries in one row, since not every window and theme has room beside the board.
pub(super) fn line(practice: &Practice) -> Option<Text> {
    let best = practice.best()?;
    let mut line = Text::new(Tone::Faint, "Earlier tries:");
    for earlier in &practice.tries[practice.tries.len().saturating_sub(MOST_IN_A_LINE)..] {
        let tone = if earlier.points == best { Tone::Good } else { Tone::Faint };
        line = line.and(tone, format!("  {}", grouped(earlier.points)));
    }
    Some(line)
}

/// For the side of the board: the game, the try in progress, and the earlier ones.
pub(super) fn rows(practice: &Practice, now: &Position) -> Vec<Text> {
    let row = |tone, name: &str, Try { points, moves }| {
        Text::new(tone, format!("{name:4}{:>7}{:>6}", grouped(points), grouped(moves as u64)))
    };
    let mut rows = vec![Text::new(Tone::Faint, "TRY  POINTS MOVES")];
    rows.extend(practice.original.map(|game| row(Tone::Faint, "game", game)));
    let current = Try { points: now.score(), moves: now.moves() };
    rows.push(row(Tone::Strong, &number(practice).to_string(), current));
    let best = practice.best();
    for (index, &earlier) in practice.tries.iter().enumerate().rev().take(MOST_ROWS) {
        let tone = if Some(earlier.points) == best { Tone::Good } else { Tone::Plain };
        rows.push(row(tone, &(index + 1).to_string(), earlier));
    }
    rows
}

/// Of the try in progress.
fn number(practice: &Practice) -> usize {
    practice.tries.len() + 1
}

fn made(Try { points, moves }: Try) -> String {
    format!("{} points in {}", grouped(points), count(moves, "move"))
}
