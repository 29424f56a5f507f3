//! Every screen but those around a board in play: a title at the top, the keys at the bottom, a body between.

use super::write::{centre, put};
use super::{digits, style};
use crate::frame::{Frame, Rect, Style};
use crate::text::{KeyLabel, Text, Tone, wrapped};
use crate::view::Sheet;

/// Wider rows would be hard to follow.
const WIDEST: i32 = 176;

/// Below this width there is no margin, and a note takes two rows as a rule.
const NARROW: i32 = 60;

/// From this height on, the title has a line under it.
const ROOMY: i32 = 20;

/// From these heights on, a row stays blank at the top, and then at the bottom too.
const USUAL: i32 = 24;
const GENEROUS: i32 = 30;

/// The window without its margins, which a small one cannot spare.
pub(crate) fn page(window: Rect) -> Rect {
    let across = match window.width {
        ..NARROW => 0,
        NARROW..100 => 2,
        _ => 3,
    };
    let (_, page) = window.inset(across, 0).split_rows(i32::from(window.height >= USUAL));
    let (page, _) = page.split_rows(page.height - i32::from(window.height >= GENEROUS));
    page.with_width(page.width.min(WIDEST))
}

pub(crate) fn sheet_body(window: Rect) -> Rect {
    let foot = 1 + i32::from(window.height >= ROOMY) + i32::from(window.height >= GENEROUS);
    // The title takes as many rows as the note and the keys.
    let (_, below_title) = page(window).split_rows(foot);
    below_title.split_rows(below_title.height - foot).0
}

/// For a screen that always has a note, which must not cover the selected row.
pub(crate) fn body_above_note(window: Rect) -> Rect {
    let body = sheet_body(window);
    let covered = i32::from(window.height < ROOMY) + i32::from(window.width < NARROW);
    body.split_rows((body.height - covered).max(1)).0
}

/// Comes after the body, since a long note covers the end of it.
pub(crate) fn draw_sheet(frame: &mut Frame, sheet: &Sheet) {
    let window = frame.area();
    let top = page(window).row(0);
    put(frame, top, &sheet.title);
    if window.height >= ROOMY {
        frame.fill(top.row(1), '─', style::of(frame, Tone::Faint));
    }
    let spare = top.width - sheet.aside.width();
    if spare >= sheet.title.width() + 2 {
        put(frame, Rect { x: top.x + spare, ..top }, &sheet.aside);
    }
    draw_foot(frame, &sheet.note, &sheet.keys);
}

/// Writes a note and the keys over the last rows of whatever was drawn.
pub(crate) fn draw_foot(frame: &mut Frame, note: &Text, keys: &[KeyLabel]) {
    let window = frame.area();
    let page = page(window);
    let mut rows = if note.width() > 0 { note.in_sentences(page.width) } else { Vec::new() };
    rows.truncate((page.height - 2).max(0) as usize);
    rows.push(Text::key_bar(keys, page.width));
    for (y, text) in (page.y + page.height - rows.len() as i32..).zip(&rows) {
        frame.fill(window.row(y), ' ', Style::default());
        centre(frame, window.row(y), text);
    }
}

/// As many of the rows as the area has room for, from its top left.
pub(crate) fn draw_rows(frame: &mut Frame, area: Rect, rows: &[Text]) {
    for (y, text) in (0..area.height).zip(rows) {
        put(frame, area.row(y), text);
    }
}

/// A few rows in the middle of the body, for a screen that has nothing else to show.
pub(crate) fn draw_message(frame: &mut Frame, body: Rect, message: &[Text]) {
    let rows = wrapped(message, body.width);
    let area = body.with_height((rows.len() as i32).min(body.height));
    for (y, text) in (0..area.height).zip(&rows) {
        centre(frame, area.row(y), text);
    }
}

/// Three rows high, where the terminal can show that.
pub(crate) fn draw_large_number(frame: &mut Frame, area: Rect, number: u64) {
    let number = number.to_string();
    match digits::three_rows(&number, area.width).filter(|_| frame.is_fine()) {
        Some(rows) => {
            for (y, blocks) in (area.y..).zip(rows) {
                frame.put(area.x, y, &blocks, style::of_blocks(frame, Tone::Plain));
            }
        }
        None => centre(frame, area.row(1), &Text::new(Tone::Strong, number)),
    }
}
