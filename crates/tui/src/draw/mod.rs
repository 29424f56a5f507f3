//! Drawing into a frame: `draw` for the screen, `draw_one` for one tile, `draw_over` for the ending.

mod cursor;
mod diagram;
mod digits;
mod ghost;
mod graph;
mod grid;
mod layout;
mod logo;
mod panel;
mod sheet;
mod status;
mod study;
mod style;
mod tiles;
mod write;

use twenty48_core::Tile;
use twenty48_present::BoardShape;

pub(crate) use self::diagram::{diagram_area, draw_diagram, draw_motion};
pub(crate) use self::graph::draw_graph;
pub(crate) use self::logo::{draw_logo, logo_area};
pub(crate) use self::sheet::{
    body_above_note, draw_foot, draw_large_number, draw_message, draw_rows, draw_sheet, page,
    sheet_body,
};
pub(crate) use self::study::draw_study;
use self::write::{centre, put};
use crate::animation::Motion;
use crate::frame::{Frame, Rect};
use crate::text::{Text, Tone, width_of};
use crate::view::{Banner, View};

/// Draws a board and everything around it, or a notice if the window is too small for that.
pub(crate) fn draw(frame: &mut Frame, mut view: View) {
    if matches!(view.motion, Some(Motion::Sliding(..))) {
        // An ending waits for the move that brings it about.
        view.panel.take_if(|_| view.banner.is_some());
        view.banner = None;
    }
    let banner_row = match frame.theme().shape {
        BoardShape::Tiles => tiles::draw(frame, &mut view, draw_one),
        BoardShape::Bars | BoardShape::Grid => grid::draw(frame, &mut view, draw_one),
    };
    let Some(banner_row) = banner_row else { return draw_too_small(frame) };
    if let Some(banner) = view.banner {
        draw_over(frame, banner_row, banner);
    }
}

/// Paints one cell.
fn draw_one(frame: &mut Frame, area: Rect, tile: Option<Tile>) {
    match frame.theme().shape {
        BoardShape::Tiles => tiles::paint(frame, area, tile),
        BoardShape::Bars => grid::paint(frame, area, tile, "0"),
        BoardShape::Grid => grid::paint(frame, area, tile, ""),
    }
}

/// Announces a win or a loss in `row`.
fn draw_over(frame: &mut Frame, row: Rect, banner: Banner) {
    match frame.theme().shape {
        BoardShape::Grid => put(frame, row, &Text::plain(banner.words)),
        BoardShape::Bars => put(frame, row, &Text::new(Tone::Strong, banner.words)),
        BoardShape::Tiles => draw_ribbon(frame, row, banner),
    }
}

fn draw_ribbon(frame: &mut Frame, row: Rect, Banner { words, is_win }: Banner) {
    let tone = if is_win { Tone::Selected } else { Tone::Alert };
    let ribbon = row.with_width(row.width.max(width_of(words)));
    frame.fill(ribbon, ' ', style::of(frame, tone));
    centre(frame, ribbon, &Text::new(tone, words));
}

fn draw_too_small(frame: &mut Frame) {
    let window = frame.area();
    let rows: &[_] = if window.height < 2 { &["too small"] } else { &["Window", "too small"] };
    let top = (window.height - rows.len() as i32) / 2;
    for (y, words) in (top..).zip(rows) {
        centre(frame, window.row(y), &Text::new(Tone::Strong, words));
    }
}
