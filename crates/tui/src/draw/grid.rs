//! The two original looks: a ruled grid, and coloured numbers between bars.

use twenty48_core::{Board, Tile};
use twenty48_present::{self as present, BoardShape};

use super::layout::NOTE_ROWS;
use super::write::put;
use super::{cursor, ghost, panel, status, style};
use crate::frame::{Frame, Rect, Style};
use crate::input::Spot;
use crate::text::{Text, Tone};
use crate::view::View;

/// The narrowest cell that holds every shortened tile.
const LEAST_WIDTH: i32 = 4;

/// Returns the row for the banner; `None` if the window is too small.
pub(super) fn draw(
    frame: &mut Frame,
    view: &mut View,
    draw_one: fn(&mut Frame, Rect, Option<Tile>),
) -> Option<Rect> {
    let window = frame.area();
    let board = view.position.board();
    let is_ruled = frame.theme().shape == BoardShape::Grid;
    let grid = Grid::fit(Rect { height: window.height - 1, ..window }, board, is_ruled)?;
    grid.draw(frame, board, draw_one);
    frame.mark(grid.area, Spot::Board);
    cursor::draw(frame, view, |cell| grid.cell(cell, board));
    let height = grid.area.height;
    if let Some(ghost) = &view.ghost
        && let Some(width) = ghost::width(frame, ghost, grid.area, window.width - grid.area.width)
    {
        ghost::draw(frame, ghost, Rect { x: grid.area.width, width, ..grid.area });
    }
    if view.panel.is_some() {
        // It goes under the banner's row, the footer and a blank row.
        let (_, below) = window.split_rows(height + footer(view, window.width).len() as i32 + 2);
        panel::draw_or_abridge(frame, Some(below), view);
    }
    for (y, text) in (height + 1..window.height).zip(footer(view, window.width)) {
        put(frame, window.row(y), &text);
    }
    Some(window.row(height))
}

/// Where a board's cells go.
pub(super) struct Grid {
    pub(super) area: Rect,
    cell_width: i32,
    is_ruled: bool,
}

impl Grid {
    /// At the top left of `room`; `None` if that is too small.
    pub(super) fn fit(room: Rect, board: &Board, is_ruled: bool) -> Option<Grid> {
        let rows = board.size().rows() as i32;
        let columns = board.size().columns() as i32;
        let rule = i32::from(is_ruled);
        let digits = board.top_tile().map_or(0, |tile| tile.to_string().len() as i32);
        let usual_width = if is_ruled { 4 } else { 6 };
        let cell_width = digits.max(usual_width).min((room.width - rule) / columns - 1);
        let height = rows + rule * (rows + 1);
        let area = Rect { width: columns * (cell_width + 1) + rule, height, ..room };
        let fits = cell_width >= LEAST_WIDTH && height <= room.height;
        fits.then_some(Grid { area, cell_width, is_ruled })
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        board: &Board,
        draw_one: fn(&mut Frame, Rect, Option<Tile>),
    ) {
        if self.is_ruled {
            self.draw_ruling(frame, board.size().columns());
        }
        for (cell, tile) in board.tiles().enumerate() {
            let area = self.cell(cell, board);
            frame.put(area.x - 1, area.y, "|", Style::default());
            draw_one(frame, area, tile);
        }
    }

    fn cell(&self, cell: usize, board: &Board) -> Rect {
        let (cell, columns) = (cell as i32, board.size().columns() as i32);
        let rule = i32::from(self.is_ruled);
        let x = self.area.x + 1 + cell % columns * (self.cell_width + 1);
        let y = self.area.y + rule + cell / columns * (1 + rule);
        Rect { x, y, width: self.cell_width, height: 1 }
    }

    fn draw_ruling(&self, frame: &mut Frame, columns: usize) {
        for y in 0..self.area.height {
            let bar = if y == 0 || y == self.area.height - 1 { "-" } else { "|" };
            let cell = if y % 2 == 0 { "-" } else { " " }.repeat(self.cell_width as usize);
            let row = format!("{bar}{cell}").repeat(columns) + bar;
            frame.put(self.area.x, self.area.y + y, &row, Style::default());
        }
    }
}

fn footer(view: &View, width: i32) -> Vec<Text> {
    let mut rows = vec![status::labelled(view)];
    if let Some(timeline) = &view.timeline {
        rows.push(status::timeline(timeline, width.min(72)));
    }
    rows.extend(status::notes(view, width, NOTE_ROWS as usize));
    rows.push(Text::key_bar(&view.keys, width));
    rows.push(Text::new(Tone::Faint, &view.about));
    rows
}

/// A cell without a tile shows `empty`.
pub(super) fn paint(frame: &mut Frame, area: Rect, tile: Option<Tile>, empty: &str) {
    let width = area.width as usize;
    let label = match tile {
        Some(tile) => present::label(tile, width),
        None => empty.into(),
    };
    let style = match (tile, frame.palette()) {
        (Some(tile), Some(palette)) => style::inked(frame, palette.number(tile)),
        _ => Style::default(),
    };
    frame.put(area.x, area.y, &format!("{label:>width$}"), style);
}
