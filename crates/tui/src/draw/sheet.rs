//! Screens that use the whole window: a title at the top, the keys at the bottom, a body between.

use super::write::{centre, put};
use super::{digits, style};
use crate::frame::{Frame, Rect, Style};
use crate::text::{Text, Tone};
use crate::view::Sheet;

/// Wider rows would be hard to follow.
const WIDEST: i32 = 176;

/// From these heights on, the title has a blank row below it, and then one above it too.
const ROOMY: i32 = 20;
const GENEROUS: i32 = 30;

/// The area of the title, the body and the two rows below them.
fn inside(window: Rect) -> Rect {
    let across = match window.width {
        ..60 => 0,
        60..100 => 1,
        _ => 3,
    };
    let (_, inside) = window.inset(across, 0).split_rows(i32::from(window.height >= GENEROUS));
    inside.with_width(inside.width.min(WIDEST))
}

pub(crate) fn sheet_body(window: Rect) -> Rect {
    let (_, below_title) = inside(window).split_rows(1 + i32::from(window.height >= ROOMY));
    let foot = 1 + i32::from(window.height >= ROOMY);
    below_title.split_rows(below_title.height - foot).0
}

/// Comes after the body, since a long note covers the end of it.
pub(crate) fn draw_sheet(frame: &mut Frame, sheet: &Sheet) {
    let window = frame.area();
    let top = inside(window).row(0);
    put(frame, top, &sheet.title);
    let spare = top.width - sheet.aside.width();
    if spare >= sheet.title.width() + 2 {
        put(frame, Rect { x: top.x + spare, ..top }, &sheet.aside);
    }
    if sheet.note.width() > 0 {
        let note = sheet.note.wrapped(window.width);
        for (y, text) in (window.height - 1 - note.len() as i32..).zip(&note) {
            frame.fill(window.row(y), ' ', Style::default());
            centre(frame, window.row(y), text);
        }
    }
    centre(frame, window.row(window.height - 1), &Text::key_bar(&sheet.keys, window.width));
}

/// As many of the rows as the area has room for, from its top left.
pub(crate) fn draw_rows(frame: &mut Frame, area: Rect, rows: &[Text]) {
    for (y, text) in (0..area.height).zip(rows) {
        put(frame, area.row(y), text);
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
