//! A film of the game in asciicast v2, which asciinema plays.

use std::io::{self, Write};
use std::ops::Range;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::json;
use twenty48_core::{Board, Position, Size, Tile};
use twenty48_replay::{Playback, grouped};

use super::Picture;
use super::scene::Scene;
use crate::colour::Colour;
use crate::theme::{Palette, Swatch};
use crate::wording::{label, pace};

pub(super) const CAST: Picture =
    Picture { name: "cast", about: "A film for asciinema", is_film: true, is_text: true, draw };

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
pub(super) fn estimate(scene: &Scene) -> u64 {
    let playback = Playback::new(&scene.replay);
    let steps = steps(scene, &playback);
    let sample = steps.start..steps.end.min(steps.start + SAMPLE);
    let mut bytes = Vec::new();
    film(scene, &playback, sample.clone(), &mut bytes).expect("memory takes any write");
    bytes.len() as u64 * steps.len().max(1) as u64 / sample.len().max(1) as u64
}

fn draw(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let playback = Playback::new(&scene.replay);
    film(scene, &playback, steps(scene, &playback), out)
}

/// The steps that the film goes on from. Those of undone moves are among them.
fn steps(scene: &Scene, playback: &Playback) -> Range<usize> {
    match &scene.moves {
        Some(moves) => playback.step_of_move(moves.start)..playback.step_of_move(moves.end),
        None => 0..playback.last_step(),
    }
}

fn film(
    scene: &Scene,
    playback: &Playback,
    steps: Range<usize>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let palette = &scene.palette;
    let start = playback.position(steps.start);
    let (width, height) = extent(start.rules().size());
    let mut header = json!({
        "version": 2,
        "width": width.max(LEAST_WIDTH),
        "height": HEADING + height + 1,
        "title": format!("twenty48: {}", start.rules()),
        "env": { "TERM": "xterm-256color" },
    });
    if let Some(Ok(since)) = scene.replay.started().map(|time| time.duration_since(UNIX_EPOCH)) {
        header["timestamp"] = json!(since.as_secs());
    }
    writeln!(out, "{header}")?;

    let mut event = |at: Duration, text: &str| writeln!(out, "{}", json!([seconds(at), "o", text]));
    let backdrop: String =
        (0..height).map(|row| paint(HEADING + row, 0, blank(palette.board), "", width)).collect();
    let first = frame(palette, &start, None, "");
    event(Duration::ZERO, &format!("\x1b[2J\x1b[?25l{backdrop}{first}"))?;
    let mut clock = HOLD;
    let mut position = start;
    for step in steps.start + 1..=steps.end {
        let before = *position.board();
        let played = playback.played(step);
        position = match played {
            Some(played) => position.after_stated(played).expect("it was played"),
            None => playback.position(step),
        };
        clock += pace(playback.delay(step)).div_f64(scene.speed.unwrap_or(1.0));
        let note = if played.is_none() { "undo" } else { "" };
        event(clock, &frame(palette, &position, Some(&before), note))?;
    }
    let shown = *position.board();
    let ending = match (shown.is_won(), shown.is_over()) {
        (true, true) => "won; game over",
        (true, false) => "won",
        (false, true) => "game over",
        (false, false) => "",
    };
    event(clock, &frame(palette, &position, Some(&shown), ending))?;
    event(clock + HOLD, &format!("\x1b[{};1H\x1b[?25h", HEADING + height + 1))
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

fn extent(size: Size) -> (usize, usize) {
    (size.columns() * (TILE_WIDTH + 2) + 2, size.rows() * (TILE_HEIGHT + 1) + 1)
}

/// The heading, and the cells that differ from the board already `shown`.
fn frame(palette: &Palette, position: &Position, shown: Option<&Board>, note: &str) -> String {
    let score = grouped(position.score());
    let moves = position.moves();
    let mut text = format!("\x1b[H\x1b[1mScore {score}\x1b[m  Moves {moves}  {note}\x1b[K");
    let columns = position.rules().size().columns();
    for (cell, tile) in position.board().tiles().enumerate() {
        if shown.is_none_or(|shown| shown.tile(cell) != tile) {
            text += &paint_tile(palette, cell / columns, cell % columns, tile);
        }
    }
    text
}

fn paint_tile(palette: &Palette, row: usize, column: usize, tile: Option<Tile>) -> String {
    let top = HEADING + 1 + row * (TILE_HEIGHT + 1);
    let left = 2 + column * (TILE_WIDTH + 2);
    let swatch = tile.map_or(blank(palette.empty), |tile| palette.tile(tile));
    let number = tile.map(|tile| label(tile, TILE_WIDTH)).unwrap_or_default();
    let text = |line| if line == TILE_HEIGHT / 2 { number.as_str() } else { "" };
    (0..TILE_HEIGHT).map(|line| paint(top + line, left, swatch, text(line), TILE_WIDTH)).collect()
}

fn blank(paper: Colour) -> Swatch {
    Swatch { ink: paper, paper }
}

fn paint(row: usize, column: usize, swatch: Swatch, text: &str, width: usize) -> String {
    let [ink, paper] = [swatch.ink, swatch.paper].map(Colour::among_256);
    format!("\x1b[{};{}H\x1b[1;38;5;{ink};48;5;{paper}m{text:^width$}\x1b[m", row + 1, column + 1)
}
