//! The board as large tiles in the middle of the window.

use twenty48_core::{Board, Tile};
use twenty48_present as present;

use super::layout::{LARGE_HEIGHT, Layout, NOTE_ROWS, SIDE_GAP};
use super::sheet::{draw_rows, page};
use super::write::centre;
use super::{cursor, digits, ghost, panel, status, style};
use crate::animation::Motion;
use crate::frame::{Frame, Rect, Style};
use crate::input::Spot;
use crate::text::{Text, Tone};
use crate::view::View;

const PANEL_GAP: i32 = 3;

/// Returns the row for the banner; `None` if the window is too small.
pub(super) fn draw(
    frame: &mut Frame,
    view: &mut View,
    draw_one: fn(&mut Frame, Rect, Option<Tile>),
) -> Option<Rect> {
    let mut layout =
        Layout::new(page(frame.area()), view.position.board().size(), view.timeline.is_some())?;
    draw_beside(frame, view, &mut layout);
    draw_board(frame, &layout);
    frame.mark(layout.board, Spot::Board);
    for (area, tile) in cells(view.position.board(), view.motion, &layout) {
        draw_one(frame, area, tile);
    }
    mark_spawn(frame, view, &layout);
    cursor::draw(frame, view, |cell| layout.cell(cell));
    if layout.is_compact() {
        centre(frame, layout.header, &status::brief(view, layout.header.width));
    } else {
        let header = layout.header.with_width(layout.width());
        status::draw_header(frame, view, header);
    }
    if view.timeline.is_some() && !layout.is_compact() {
        // The timeline has the row of the rules, which show where the notes leave one.
        view.notes.push(Text::new(Tone::Faint, &view.about));
    }
    let footer = footer(view, &layout);
    for (y, text) in (0..).zip(&footer) {
        // Words follow the board when it moves aside, as far as the margin. The keys stay.
        let is_keys = y + 1 == footer.len() as i32;
        let above = if is_keys { layout.footer } else { layout.board };
        let row = Rect { y: layout.footer.y + y, ..above.with_width(text.width()) };
        centre(frame, Rect { x: row.x.max(layout.footer.x), ..row }, text);
    }
    // With no colour between the cells, a ribbon across the board would run into the tiles.
    let is_apart = frame.rich_palette().is_some() || layout.is_compact();
    Some(if is_apart { layout.ribbon() } else { Rect { y: layout.footer.y, ..layout.ribbon() } })
}

/// What shows between the cells.
pub(super) fn draw_board(frame: &mut Frame, layout: &Layout) {
    let Some(colour) = frame.rich_palette().map(|palette| palette.board) else { return };
    frame.fill(layout.board, ' ', style::background(colour));
    draw_thin_edges(frame, layout, layout.board);
}

/// Halves the first and the last row of `board`, where the layout's own board has them so.
fn draw_thin_edges(frame: &mut Frame, layout: &Layout, board: Rect) {
    let Some(palette) = frame.rich_palette() else { return };
    let edge = style::inked(frame, palette.board);
    if frame.is_fine() && layout.has_thin_top() {
        // The upper half block in reverse: in many fonts the lower one leaves a hairline.
        frame.fill(board.row(0), '▀', Style { reverse: true, ..edge });
    }
    if frame.is_fine() && layout.has_thin_bottom() {
        frame.fill(board.row(board.height - 1), '▀', edge);
    }
}

/// One of the panel, the ghost and the side, for which the board may move over.
fn draw_beside(frame: &mut Frame, view: &mut View, layout: &mut Layout) {
    let window = page(frame.area());
    if view.panel.as_ref().is_some_and(|panel| panel.is_final) {
        let column =
            layout.make_way(window, PANEL_GAP + panel::NARROWEST, PANEL_GAP + panel::WIDEST);
        let area = column.map(|column| layout.up_to_header(column.split_columns(0, PANEL_GAP).1));
        if panel::draw_or_abridge(frame, area, view) {
            return;
        }
        view.panel = None;
    }
    if layout.is_compact() || draw_ghost(frame, view, layout) {
        panel::draw_or_abridge(frame, None, view);
        return;
    }
    let width = view.side.iter().map(Text::width).max().unwrap_or(0);
    layout.make_room_beside(window, width);
    let (_, side) = Rect { width: window.x + window.width - layout.board.x, ..layout.board }
        .split_columns(layout.board.width, SIDE_GAP);
    let (_, side) = side.split_columns(0, (side.width - width).clamp(0, PANEL_GAP - SIDE_GAP));
    if !panel::draw_or_abridge(frame, Some(layout.up_to_header(side)), view) && side.width >= width
    {
        draw_rows(frame, side.split_rows(1).1, &view.side);
    }
}

/// Returns whether there is a ghost, and room for it.
fn draw_ghost(frame: &mut Frame, view: &View, layout: &mut Layout) -> bool {
    let Some(ghost) = &view.ghost else { return false };
    let spare = page(frame.area()).width - layout.width();
    let Some(width) = ghost::width(frame, ghost, layout.board, spare) else { return false };
    let column = layout.make_column(width);
    if let Some(board) = ghost::draw(frame, ghost, column)
        && board.height == layout.board.height
    {
        draw_thin_edges(frame, layout, board);
    }
    ghost::draw_header(frame, ghost, Rect { y: layout.header.y, ..column });
    true
}

fn footer(view: &View, layout: &Layout) -> Vec<Text> {
    let width = layout.footer.width;
    let mut rows = Vec::new();
    if !layout.is_compact() && view.timeline.is_none() {
        rows.push(Text::new(Tone::Faint, &view.about));
    } else if view.banner.is_some() && layout.ribbon().y == layout.footer.y {
        rows.push(Text::default());
    }
    if let Some(timeline) = &view.timeline {
        rows.push(status::timeline(timeline, layout.board.width.max(72).min(width)));
    }
    if layout.is_compact() {
        rows.extend(view.notes.iter().flat_map(|note| note.wrapped(width)));
    } else {
        rows.extend(status::notes(view, width, NOTE_ROWS as usize));
    }
    rows.push(Text::key_bar(&view.keys, width));
    rows.truncate(layout.footer.height as usize);
    rows
}

/// What to paint where at this moment of a move, the topmost last.
pub(super) fn cells(
    board: &Board,
    motion: Option<Motion>,
    layout: &Layout,
) -> Vec<(Rect, Option<Tile>)> {
    let is_sliding = matches!(motion, Some(Motion::Sliding(..)));
    let mut cells = Vec::new();
    for (cell, tile) in board.tiles().enumerate() {
        cells.push((layout.cell(cell), if is_sliding { None } else { tile }));
    }
    match motion {
        Some(Motion::Sliding(travels, way)) => {
            for travel in travels {
                let area = between(layout.cell(travel.from), layout.cell(travel.to), way);
                cells.push((area, Some(travel.tile)));
            }
        }
        Some(Motion::Merging(travels)) => {
            for travel in travels.iter().filter(|travel| travel.merges) {
                let area = layout.cell(travel.to);
                cells.push((area.with_width(area.width + 2), board.tile(travel.to)));
            }
        }
        None => {}
    }
    cells
}

fn mark_spawn(frame: &mut Frame, view: &View, layout: &Layout) {
    if !matches!(view.motion, Some(Motion::Sliding(..)))
        && let Some(cell) = view.spawned
        && let Some(tile) = view.position.board().tile(cell)
    {
        let area = layout.cell(cell);
        let inset = if area.height > 2 { 2 } else { 1 };
        frame.put(area.x + area.width - inset, area.y, "•", style::of(frame, Tone::Tile(tile)));
    }
}

fn between(from: Rect, to: Rect, way: f32) -> Rect {
    let along = |from: i32, to: i32| from + ((to - from) as f32 * way).round() as i32;
    Rect { x: along(from.x, to.x), y: along(from.y, to.y), ..from }
}

pub(super) fn paint(frame: &mut Frame, area: Rect, tile: Option<Tile>) {
    let middle = (area.height - 1) / 2;
    let Some(tile) = tile else {
        return match frame.rich_palette() {
            Some(palette) => fill_cell(frame, area, style::background(palette.empty)),
            None => centre(frame, area.row(middle), &Text::plain("·")),
        };
    };
    let style = style::of(frame, Tone::Tile(tile));
    fill_cell(frame, area, style::blank(style));
    if frame.is_fine()
        && area.height >= LARGE_HEIGHT
        && let Some(rows) = digits::large(&tile.to_string(), area.width, 2 * area.height + 1)
    {
        // Bold blocks spill over their cells in some terminals, and leave hairlines behind.
        let style = Style { bold: false, ..style };
        for (y, blocks) in (area.y..).zip(rows) {
            put_blocks(frame, area.x, y, &blocks, style);
        }
        return;
    }
    // One style along the row is fewer bytes than three.
    frame.fill(area.row(middle), ' ', style);
    let label = present::label(tile, area.width as usize);
    centre(frame, area.row(middle), &Text::new(Tone::Tile(tile), label));
}

/// A full block gets its ink behind it too, since in some fonts it does not fill its cell.
pub(super) fn put_blocks(frame: &mut Frame, left: i32, y: i32, blocks: &str, style: Style) {
    for (x, block) in (left..).zip(blocks.chars()) {
        let paper = if block == '█' { style.ink } else { style.paper };
        frame.fill(Rect { x, y, width: 1, height: 1 }, block, Style { paper, ..style });
    }
}

fn fill_cell(frame: &mut Frame, area: Rect, style: Style) {
    frame.fill(area, ' ', style);
    let Some(palette) = frame.rich_palette().filter(|_| frame.is_fine()) else { return };
    // Upper half blocks for both edges: in many fonts the lower one leaves a hairline.
    let board = Some(palette.board.among_256());
    let top_edge = Style { ink: board, paper: style.paper, ..Style::default() };
    let bottom_edge = Style { ink: style.paper, paper: board, ..Style::default() };
    if area.height == 2 {
        frame.fill(area.row(-1), '▀', top_edge);
        frame.fill(area.row(1), '▀', bottom_edge);
    } else if area.height >= LARGE_HEIGHT {
        frame.fill(area.row(-1), '▀', top_edge);
    }
}
