//! The panel of an ending: a heading, the score, what it comes to, and what can follow.

use twenty48_present::grouped;

use super::sheet::{draw_large_number, draw_rows};
use super::write::centre;
use super::{digits, draw_ribbon};
use crate::frame::{Frame, Rect};
use crate::text::{Text, Tone, wrapped};
use crate::view::{Panel, View};

pub(super) const NARROWEST: i32 = 20;
pub(super) const WIDEST: i32 = 38;
const LOWEST: i32 = 8;

/// The rows of large digits, with a blank one above them.
const LARGE_DIGITS: i32 = 4;

/// Of the rows that stand beside the board in play, fewer than this are not worth showing.
const FEWEST_OF_SIDE: usize = 3;

/// The keys and the side get the rows that the result leaves. The key bar has the keys too.
fn draw(frame: &mut Frame, area: Rect, panel: &Panel, side: &[Text]) {
    draw_ribbon(frame, area.row(0), panel.banner);
    let caption = panel.caption.wrapped(area.width);
    let mut rows = paragraph(wrapped(&panel.rows, area.width));
    let spare = area.height - 1 - (caption.len() + rows.len()) as i32;
    let is_large = frame.is_fine()
        && spare >= LARGE_DIGITS
        && digits::three_rows(&panel.score.to_string(), area.width).is_some();
    let (score, rest) = area.split_rows(1).1.split_rows(if is_large { LARGE_DIGITS } else { 1 });
    if is_large {
        draw_large_number(frame, score.split_rows(1).1, panel.score);
    } else {
        centre(frame, score, &Text::new(Tone::Strong, grouped(panel.score)));
    }
    for (y, text) in (0..).zip(&caption) {
        centre(frame, rest.row(y), text);
    }

    let (_, rest) = rest.split_rows(caption.len() as i32);
    let room = |rows: &[Text]| (rest.height as usize).saturating_sub(rows.len());
    let keys = paragraph(wrapped(&Vec::from_iter(panel.keys.iter().map(Text::from)), area.width));
    if keys.len() <= room(&rows) {
        rows.extend(keys);
    }
    if let [heading, side @ ..] = side
        && !side.is_empty()
        && let Some(most @ FEWEST_OF_SIDE..) = room(&rows).checked_sub(2)
    {
        let last = &side[side.len().saturating_sub(most)..];
        rows.extend(paragraph([std::slice::from_ref(heading), last].concat()));
    }
    draw_rows(frame, rest, &rows);
}

/// With a blank row above it, unless it is empty.
fn paragraph(mut rows: Vec<Text>) -> Vec<Text> {
    if !rows.is_empty() {
        rows.insert(0, Text::default());
    }
    rows
}

/// Draws the view's panel in `area`, or for want of one adds its brief to the notes. Returns
/// whether it was drawn.
pub(super) fn draw_or_abridge(frame: &mut Frame, area: Option<Rect>, view: &mut View) -> bool {
    let Some(panel) = &view.panel else { return false };
    let Some(area) = area.filter(|area| area.width >= NARROWEST && area.height >= LOWEST) else {
        // At a win it goes before the split, for which the notes then have no row.
        let place = if panel.is_final { view.notes.len() } else { view.notes.len().min(1) };
        view.notes.insert(place, panel.brief.clone());
        return false;
    };
    draw(frame, Rect { width: area.width.min(WIDEST), ..area }, panel, &view.side);
    view.banner = None;
    true
}
