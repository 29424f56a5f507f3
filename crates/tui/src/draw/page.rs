//! Screens of text: a title, a block of rows, a note and the keys.

use twenty48_core::Tile;

use super::digits;
use super::write::{centre, put};
use crate::frame::{Frame, Rect};
use crate::text::{Text, Tone};
use crate::view::Page;

/// Below this height a page does without its blank rows.
const ROOMY: i32 = 14;

/// The digits of the logo, each with the exponent of the tile whose colours it has.
const LOGO: [(&str, u8); 4] = [("2", 2), ("0", 3), ("4", 4), ("8", 11)];
const LOGO_TILE_WIDTH: i32 = 9;
const LOGO_TILE_HEIGHT: i32 = 5;

/// The rows above and below the block.
fn margins(window: Rect, title_rows: usize) -> (i32, i32) {
    let blank = i32::from(window.height >= ROOMY);
    (title_rows as i32 + blank, 2 + 2 * blank)
}

/// How many rows show at once under a title of that many.
pub(crate) fn page_capacity(window: Rect, title_rows: usize) -> usize {
    let (above, below) = margins(window, title_rows);
    (window.height - above - below).max(1) as usize
}

pub(crate) fn draw_page(frame: &mut Frame, page: &Page) {
    let window = frame.area();
    let (above, below) = margins(window, page.title.len());
    let capacity = page_capacity(window, page.title.len());
    let height = page.rows.len().min(capacity) as i32;
    let top = ((window.height - above - height - below) / 2).max(0);
    for (y, text) in (top..).zip(&page.title) {
        centre(frame, window.row(y), text);
    }

    let width = page.rows.iter().map(Text::width).max().unwrap_or(0);
    let block = window.with_width(width.min(window.width));
    let shown = page.rows.iter().skip((page.focus + 1).saturating_sub(capacity)).take(capacity);
    for (y, text) in (top + above..).zip(shown) {
        put(frame, block.row(y), text);
    }

    let last_row = top + above + height + below - 1;
    let mut note = page.note.wrapped(window.width);
    note.truncate(below as usize - 1);
    let first_note_row = last_row - (note.len() as i32).max(below / 2);
    for (y, text) in (first_note_row..).zip(&note) {
        centre(frame, window.row(y), text);
    }
    centre(frame, window.row(last_row), &Text::key_bar(&page.keys, window.width));
}

/// The game's name, under four large tiles where there is room for them.
pub(crate) fn logo(frame: &Frame) -> Vec<Text> {
    let name = Text::new(Tone::Strong, "twenty48");
    if !frame.is_fine() || frame.area().height < 20 || frame.area().width < 46 {
        return vec![name];
    }
    let mut rows = vec![Text::plain("  "); LOGO_TILE_HEIGHT as usize];
    for (digit, exponent) in LOGO {
        let tone = Tone::Tile(Tile::from_exponent(exponent).expect("these tiles exist"));
        let large = digits::large(digit, LOGO_TILE_WIDTH, 2 * LOGO_TILE_HEIGHT);
        for (row, blocks) in rows.iter_mut().zip(large.expect("one digit fits")) {
            row.spans.push((tone, blocks));
            row.spans.push((Tone::Plain, "  ".into()));
        }
    }
    rows.extend([Text::default(), name]);
    rows
}
