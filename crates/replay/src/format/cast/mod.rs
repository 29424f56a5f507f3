//! A film of the game in asciicast v2, which asciinema plays.

mod colours;

use std::io::{self, Write};
use std::time::Duration;

use serde_json::json;
use twenty48_core::{Board, Key, Position, Size, Tile};

use self::colours::Indexes;
use crate::Replay;
use crate::figures::{grouped, label, pace};

const TILE_WIDTH: usize = 8;
const TILE_HEIGHT: usize = 3;
/// The rows above the board.
const HEADING: usize = 2;
/// Room for the heading, even over a narrow board.
const LEAST_WIDTH: usize = 50;
/// How long the first and the last position stay.
const HOLD: Duration = Duration::from_secs(1);

/// How many keys are filmed to estimate the size of the whole.
const SAMPLE: usize = 2000;

/// About how many bytes the film takes.
pub(crate) fn estimate(replay: &Replay) -> u64 {
    let mut sample = Replay::new(replay.source.clone());
    sample.keys.extend(replay.keys.iter().take(SAMPLE));
    let mut film = Vec::new();
    write(&sample, &mut film).expect("memory takes any write");
    film.len() as u64 * replay.keys.len().max(1) as u64 / sample.keys.len().max(1) as u64
}

pub(crate) fn write(replay: &Replay, out: &mut impl Write) -> io::Result<()> {
    let start = replay.start();
    let (width, height) = extent(start.rules().size());
    let mut header = json!({
        "version": 2,
        "width": width.max(LEAST_WIDTH),
        "height": HEADING + height + 1,
        "title": format!("twenty48: {}", start.rules()),
        "env": { "TERM": "xterm-256color" },
    });
    if let Some(millis) = replay.started {
        header["timestamp"] = json!(millis / 1000);
    }
    writeln!(out, "{header}")?;

    let mut event = |at: Duration, text: &str| writeln!(out, "{}", json!([seconds(at), "o", text]));
    let backdrop: String =
        (0..height).map(|row| paint(HEADING + row, 0, colours::BOARD, "", width)).collect();
    event(Duration::ZERO, &format!("\x1b[2J\x1b[?25l{backdrop}{}", frame(&start, None, "")))?;
    let mut clock = HOLD;
    let mut shown = *start.board();
    let game = replay.walk(|key, delay, game| {
        let note = if key == Key::Undo { "undo" } else { "" };
        clock += pace(delay);
        let before = std::mem::replace(&mut shown, *game.position().board());
        event(clock, &frame(game.position(), Some(&before), note))
    })?;
    let ending = match (shown.is_won(), shown.is_over()) {
        (true, true) => "won; game over",
        (true, false) => "won",
        (false, true) => "game over",
        (false, false) => "",
    };
    event(clock, &frame(game.position(), Some(&shown), ending))?;
    event(clock + HOLD, &format!("\x1b[{};1H\x1b[?25h", HEADING + height + 1))
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

fn extent(size: Size) -> (usize, usize) {
    (size.columns() * (TILE_WIDTH + 2) + 2, size.rows() * (TILE_HEIGHT + 1) + 1)
}

/// The heading, and the cells that differ from the board already `shown`.
fn frame(position: &Position, shown: Option<&Board>, note: &str) -> String {
    let score = grouped(position.score());
    let moves = position.moves();
    let mut text = format!("\x1b[H\x1b[1mScore {score}\x1b[m  Moves {moves}  {note}\x1b[K");
    let columns = position.rules().size().columns();
    for (cell, tile) in position.board().tiles().enumerate() {
        if shown.is_none_or(|shown| shown.tile(cell) != tile) {
            text += &paint_tile(cell / columns, cell % columns, tile);
        }
    }
    text
}

fn paint_tile(row: usize, column: usize, tile: Option<Tile>) -> String {
    let top = HEADING + 1 + row * (TILE_HEIGHT + 1);
    let left = 2 + column * (TILE_WIDTH + 2);
    let indexes = tile.map_or(colours::EMPTY, colours::of);
    let number = tile.map(|tile| label(tile, TILE_WIDTH)).unwrap_or_default();
    let text = |line| if line == TILE_HEIGHT / 2 { number.as_str() } else { "" };
    (0..TILE_HEIGHT).map(|line| paint(top + line, left, indexes, text(line), TILE_WIDTH)).collect()
}

fn paint(row: usize, column: usize, indexes: Indexes, text: &str, width: usize) -> String {
    let Indexes { ink, paper } = indexes;
    format!("\x1b[{};{}H\x1b[1;38;5;{ink};48;5;{paper}m{text:^width$}\x1b[m", row + 1, column + 1)
}
