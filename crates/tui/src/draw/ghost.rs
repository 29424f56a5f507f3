//! The other board of a race, to the right of the player's and smaller.

use twenty48_present::{BoardShape, grouped};

use super::diagram::{diagram_area, draw_diagram};
use super::write::put;
use crate::frame::{Frame, Rect};
use crate::text::{Text, Tone, fitted};
use crate::view::{Diagram, GhostBoard};

/// The columns between the two boards.
const GAP: i32 = 3;

/// A board that is no wider than this is not made smaller still.
const SMALL: i32 = 24;

/// The columns that the ghost takes beside `board`, if `spare` of them are enough.
pub(super) fn width(frame: &Frame, ghost: &GhostBoard, board: Rect, spare: i32) -> Option<i32> {
    // A grid is as wide as its largest number needs, and the ghost's may be larger.
    let most = if frame.theme().shape == BoardShape::Tiles { board.width - 1 } else { spare };
    let room = Rect { width: (spare - GAP).min(most.max(SMALL)), ..board };
    Some(GAP + diagram_area(frame, room, &diagram(ghost))?.width)
}

/// `column` is level with the player's board, and as wide as [`width`] said. Returns what it took.
pub(super) fn draw(frame: &mut Frame, ghost: &GhostBoard, column: Rect) -> Option<Rect> {
    let (_, room) = column.split_columns(0, GAP);
    draw_diagram(frame, room, &diagram(ghost));
    diagram_area(frame, room, &diagram(ghost))
}

/// The name and the score, in two rows. The original looks have no header, and do without.
pub(super) fn draw_header(frame: &mut Frame, ghost: &GhostBoard, column: Rect) {
    let (_, room) = column.split_columns(0, GAP);
    put(frame, room.row(0), &Text::new(Tone::Faint, fitted(&ghost.name, room.width)));
    put(frame, room.row(1), &Text::new(Tone::Strong, grouped(ghost.score)));
}

fn diagram(ghost: &GhostBoard) -> Diagram {
    Diagram { board: ghost.board, arrows: None }
}
