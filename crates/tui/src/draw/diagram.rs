//! A board at any place and size, with arrows along its walls.

use twenty48_core::{Board, Direction};
use twenty48_present::BoardShape;

use super::grid::Grid;
use super::layout::Layout;
use super::tiles::{cells, draw_board};
use super::{draw_one, style};
use crate::animation::Motion;
use crate::frame::{Frame, Rect};
use crate::input::Spot;
use crate::text::{Tone, arrow};
use crate::view::Diagram;

/// The columns and the rows that arrows take on each side.
const MARGIN: (i32, i32) = (3, 1);

/// What the diagram would take of `room`, from its top left; `None` if it does not fit.
pub(crate) fn diagram_area(frame: &Frame, room: Rect, diagram: &Diagram) -> Option<Rect> {
    let (across, down) = margin(diagram);
    let board = board_area(frame, room.inset(across, down), &diagram.board)?;
    Some(board.inset(-across, -down))
}

/// Draws as large as `room` allows, and not at all if it is too small.
pub(crate) fn draw_diagram(frame: &mut Frame, room: Rect, diagram: &Diagram) {
    let (across, down) = margin(diagram);
    let room = room.inset(across, down);
    let board = &diagram.board;
    let Some(area) = board_area(frame, room, board) else { return };
    if frame.theme().shape != BoardShape::Tiles {
        if let Some(grid) = grid(frame, room, board) {
            grid.draw(frame, board, draw_one);
        }
    } else if let Some(layout) = Layout::bare(room, board.size()) {
        draw_tiles(frame, &layout, board, None);
    }
    if diagram.arrows.is_some() {
        frame.mark(area, Spot::Board);
    }
    for &(direction, tone) in diagram.arrows.iter().flatten() {
        draw_arrows(frame, area, direction, tone);
    }
}

/// Draws the move that led to `board` over its diagram, which has arrows and takes `area`.
pub(crate) fn draw_motion(frame: &mut Frame, area: Rect, board: &Board, motion: Motion) {
    if let Some(layout) = Layout::bare(area.inset(MARGIN.0, MARGIN.1), board.size()) {
        draw_tiles(frame, &layout, board, Some(motion));
    }
}

fn draw_tiles(frame: &mut Frame, layout: &Layout, board: &Board, motion: Option<Motion>) {
    draw_board(frame, layout);
    for (area, tile) in cells(board, motion, layout) {
        draw_one(frame, area, tile);
    }
}

fn margin(diagram: &Diagram) -> (i32, i32) {
    if diagram.arrows.is_some() { MARGIN } else { (0, 0) }
}

fn board_area(frame: &Frame, room: Rect, board: &Board) -> Option<Rect> {
    match frame.theme().shape {
        BoardShape::Tiles => Some(Layout::bare(room, board.size())?.board),
        BoardShape::Bars | BoardShape::Grid => Some(grid(frame, room, board)?.area),
    }
}

/// A ruled grid does without its ruling where only that would not fit.
fn grid(frame: &Frame, room: Rect, board: &Board) -> Option<Grid> {
    let is_ruled = frame.theme().shape == BoardShape::Grid;
    Grid::fit(room, board, is_ruled).or_else(|| Grid::fit(room, board, false))
}

/// A band along one wall, with three arrows on it.
fn draw_arrows(frame: &mut Frame, board: Rect, direction: Direction, tone: Tone) {
    let (across, down) = MARGIN;
    let band = match direction {
        Direction::Up => board.row(-down),
        Direction::Down => board.row(board.height),
        Direction::Left => Rect { x: board.x - across, width: across, ..board },
        Direction::Right => Rect { x: board.x + board.width, width: across, ..board },
    };
    let style = style::of(frame, tone);
    frame.fill(band, ' ', style);
    for quarters in 1..=3 {
        let (x, y) = match direction {
            Direction::Up | Direction::Down => (band.width * quarters / 4, 0),
            Direction::Left | Direction::Right => (across / 2, band.height * quarters / 4),
        };
        frame.put(band.x + x, band.y + y, &arrow(direction).to_string(), style);
    }
}
