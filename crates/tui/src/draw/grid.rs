//! The two original looks: `classic`, a ruled grid, and `ansi`, coloured numbers between bars.

use twenty48_core::Tile;
use twenty48_present as present;

use super::layout::NOTE_ROWS;
use super::style::{BLUE, CYAN, GREEN, MAGENTA, RED, YELLOW};
use super::{draw_one, put, status};
use crate::Theme;
use crate::canvas::{Canvas, Rect, Style};
use crate::line::{Line, Tone};
use crate::view::View;

/// The narrowest cell that holds every shortened tile.
const LEAST_WIDTH: i32 = 4;

/// Returns the row for the ending; `None` if the window is too small.
pub(super) fn draw(canvas: &Canvas, view: &View) -> Option<Rect> {
    let (window, board) = (canvas.area(), view.position.board());
    let (rows, columns) = (board.size().rows() as i32, board.size().columns() as i32);
    let ruled = i32::from(view.theme == Theme::Classic);
    let digits = board.top_tile().map_or(0, |tile| tile.to_string().len() as i32);
    let usual = if view.theme == Theme::Classic { 4 } else { 6 };
    let width = digits.max(usual).min((window.width - ruled) / columns - 1);
    let height = rows + ruled * (rows + 1);
    if width < LEAST_WIDTH || height >= window.height {
        return None;
    }
    if view.theme == Theme::Classic {
        draw_ruling(canvas, height, columns as usize, width as usize);
    }
    for (cell, tile) in (0..).zip(board.tiles()) {
        let (x, y) = (cell % columns * (width + 1), ruled + cell / columns * (1 + ruled));
        canvas.put(x, y, "|", Style::default());
        draw_one(canvas, view.theme, Rect { x: x + 1, y, width, height: 1 }, tile);
    }
    for (row, line) in (height + 1..window.height).zip(footer(view, window.width)) {
        put(canvas, window.row(row), &line);
    }
    Some(window.row(height))
}

fn draw_ruling(canvas: &Canvas, height: i32, columns: usize, width: usize) {
    for y in 0..height {
        let bar = if y == 0 || y == height - 1 { "-" } else { "|" };
        let cell = if y % 2 == 0 { "-" } else { " " }.repeat(width);
        canvas.put(0, y, &(format!("{bar}{cell}").repeat(columns) + bar), Style::default());
    }
}

fn footer(view: &View, width: i32) -> Vec<Line> {
    let mut lines = vec![status::labelled(view)];
    lines.extend(view.timeline.iter().map(|timeline| status::timeline(timeline, width.min(72))));
    lines.extend(status::notes(view, width, NOTE_ROWS as usize));
    lines.extend([Line::of_keys(&view.keys, width), Line::new(Tone::Faint, &view.about)]);
    lines
}

pub(super) fn paint(canvas: &Canvas, theme: Theme, area: Rect, tile: Option<Tile>) {
    let width = area.width as usize;
    let empty = if theme == Theme::Ansi { "0" } else { "" };
    let label = tile.map_or(empty.into(), |tile| present::label(tile, width));
    let ink = tile.filter(|_| theme == Theme::Ansi).map(|tile| match tile.value() {
        2 | 4 => RED,
        8 => GREEN,
        16 => MAGENTA,
        32..=256 => YELLOW,
        512 => CYAN,
        _ => BLUE,
    });
    canvas.put(area.x, area.y, &format!("{label:>width$}"), Style { ink, ..Style::default() });
}
