//! Screens of text: a title, a block of lines, a note and the keys.

use twenty48_core::Tile;

use super::{centre, digits, put};
use crate::canvas::{Canvas, Rect};
use crate::line::{Line, Tone};
use crate::view::Page;

/// Below this height a page does without its blank rows.
const ROOMY: i32 = 14;

/// The rows above and below the lines.
fn margins(window: Rect, title_rows: usize) -> (i32, i32) {
    let blank = i32::from(window.height >= ROOMY);
    (title_rows as i32 + blank, 2 + 2 * blank)
}

/// How many lines show at once under a title of that many rows.
pub(crate) fn page_capacity(canvas: &Canvas, title_rows: usize) -> usize {
    let (above, below) = margins(canvas.area(), title_rows);
    (canvas.area().height - above - below).max(1) as usize
}

pub(crate) fn draw_page(canvas: &Canvas, page: &Page) {
    let window = canvas.area();
    let (above, below) = margins(window, page.title.len());
    let capacity = page_capacity(canvas, page.title.len());
    let height = page.lines.len().min(capacity) as i32;
    let top = ((window.height - above - height - below) / 2).max(0);
    for (row, line) in (top..).zip(&page.title) {
        centre(canvas, window.row(row), line);
    }
    let width = page.lines.iter().map(Line::width).max().unwrap_or(0);
    let block = window.with_width(width.min(window.width));
    let shown = page.lines.iter().skip((page.focus + 1).saturating_sub(capacity)).take(capacity);
    for (row, line) in (top + above..).zip(shown) {
        put(canvas, block.row(row), line);
    }
    let last_row = top + above + height + below - 1;
    let note = page.note.wrapped(window.width);
    let note = &note[..note.len().min(below as usize - 1)];
    let first_note_row = last_row - (note.len() as i32).max(below / 2);
    for (row, line) in (first_note_row..).zip(note) {
        centre(canvas, window.row(row), line);
    }
    centre(canvas, window.row(last_row), &Line::of_keys(&page.keys, window.width));
}

/// The game's name, under four large tiles where there is room for them.
pub(crate) fn logo(canvas: &Canvas) -> Vec<Line> {
    let name = Line::new(Tone::Strong, "twenty48");
    if !canvas.is_fine() || canvas.area().height < 20 || canvas.area().width < 46 {
        return vec![name];
    }
    let row = |row: usize| {
        [("2", 2), ("0", 3), ("4", 5), ("8", 8)].iter().fold(
            Line::plain("  "),
            |line, &(digit, exponent)| {
                let glyph =
                    digits::large(digit, 9).and_then(|rows| rows.get(row.wrapping_sub(1)).cloned());
                let tone = Tile::from_exponent(exponent).map_or(Tone::Plain, Tone::Tile);
                line.and(tone, format!("{:^9}", glyph.unwrap_or_default())).and(Tone::Plain, "  ")
            },
        )
    };
    (0..digits::HEIGHT as usize + 2).map(row).chain([Line::default(), name]).collect()
}
