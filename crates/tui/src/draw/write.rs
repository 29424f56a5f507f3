//! Putting text with tones into a row of a frame.

use super::style;
use crate::frame::{Frame, Rect};
use crate::text::Text;

/// Writes from the left end of `row`.
pub(super) fn put(frame: &mut Frame, row: Rect, text: &Text) {
    let mut x = row.x;
    for span in &text.spans {
        let end = frame.put(x, row.y, &span.words, style::of(frame, span.tone));
        if let Some(spot) = span.spot {
            frame.mark(Rect { x, y: row.y, width: end - x, height: 1 }, spot);
        }
        x = end;
    }
}

/// Writes in the middle of `row`. Text too long for the window loses its end, not its start.
pub(super) fn centre(frame: &mut Frame, row: Rect, text: &Text) {
    let row = row.with_width(text.width());
    put(frame, Rect { x: row.x.max(0), ..row }, text);
}
