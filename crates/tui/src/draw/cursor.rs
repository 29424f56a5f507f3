//! The cursor on a board that is being edited.

use super::style;
use crate::frame::{Frame, Rect};
use crate::input::Spot;
use crate::text::Tone;
use crate::view::View;

/// It stands on both sides of its cell, so that it hides no digit.
pub(super) fn draw(frame: &mut Frame, view: &View, area_of: impl Fn(usize) -> Rect) {
    let Some(cursor) = view.cursor else { return };
    for cell in 0..view.position.board().size().cells() {
        frame.mark(area_of(cell), Spot::Cell(cell));
    }
    let area = area_of(cursor);
    let style = style::of(frame, Tone::Selected);
    for (x, arrow) in [(area.x - 1, "▸"), (area.x + area.width, "◂")] {
        frame.fill(Rect { x, width: 1, ..area }, ' ', style);
        frame.put(x, area.y + (area.height - 1) / 2, arrow, style);
    }
}
