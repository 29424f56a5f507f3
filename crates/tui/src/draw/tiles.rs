//! The `tiles` theme.

use pancurses::A_NORMAL;
use twenty48_core::Tile;
use twenty48_present::{self as present, palette};

use super::layout::{HEADER_WIDTH, Layout, NOTE_ROWS};
use super::{centre, digits, draw_one, put, status, style};
use crate::animation::Motion;
use crate::canvas::{Canvas, Depth, Rect, Style};
use crate::line::{Line, Tone};
use crate::view::View;

/// Returns the row for the ending; `None` if the window is too small.
pub(super) fn draw(canvas: &Canvas, view: &View) -> Option<Rect> {
    let layout = Layout::new(canvas.area(), view.position.board().size(), view.timeline.is_some())?;
    draw_board(canvas, view, &layout);
    if layout.is_compact() {
        centre(canvas, layout.header, &status::brief(view, layout.header.width));
    } else {
        status::draw_header(
            canvas,
            view,
            layout.header.with_width(layout.board.width.max(HEADER_WIDTH)),
        );
        draw_side(canvas, view, layout.board);
    }
    for (row, line) in (0..).zip(footer(view, &layout)) {
        centre(canvas, layout.footer.row(row), &line);
    }
    // Without a frame, a ribbon across the board would run into the tiles.
    let is_apart = canvas.depth == Depth::Rich || layout.is_compact();
    Some(if is_apart { layout.ribbon() } else { Rect { y: layout.footer.y, ..layout.ribbon() } })
}

fn footer(view: &View, layout: &Layout) -> Vec<Line> {
    let width = layout.footer.width;
    let timeline_width = layout.board.width.max(72).min(width);
    let timeline = view.timeline.iter().map(|timeline| status::timeline(timeline, timeline_width));
    let keys = Line::of_keys(&view.keys, width);
    if layout.is_compact() {
        let notes = view.notes.iter().flat_map(|note| note.wrapped(width));
        let has_ribbon = view.ending.is_some() && layout.ribbon().y == layout.footer.y;
        let lines = has_ribbon.then(Line::default).into_iter().chain(timeline).chain(notes);
        return lines.chain([keys]).take(layout.footer.height as usize).collect();
    }
    let notes = status::notes(view, width, NOTE_ROWS as usize);
    [Line::new(Tone::Faint, &view.about)]
        .into_iter()
        .chain(timeline)
        .chain(notes)
        .chain([keys])
        .collect()
}

fn draw_side(canvas: &Canvas, view: &View, board: Rect) {
    let area = Rect { x: board.x + board.width + 1, ..board };
    let Some(width) = view.side.iter().map(Line::width).max() else { return };
    let room = canvas.area().width - area.x - width;
    if room >= 0 {
        for (row, line) in (1..board.height).zip(&view.side) {
            put(canvas, Rect { x: area.x + room.min(2), ..area.row(row) }, line);
        }
    }
}

fn draw_board(canvas: &Canvas, view: &View, layout: &Layout) {
    let board = view.position.board();
    let paint = |area, tile| draw_one(canvas, view.theme, area, tile);
    if canvas.depth == Depth::Rich {
        canvas.fill(layout.board, ' ', style::blank(style::filled(palette::BOARD)));
    }
    if let Some(Motion::Sliding(travels, way)) = view.motion {
        (0..board.size().cells()).for_each(|cell| paint(layout.cell(cell), None));
        for travel in travels {
            paint(
                between(layout.cell(travel.from), layout.cell(travel.to), way),
                Some(travel.tile),
            );
        }
        return;
    }
    (0..).zip(board.tiles()).for_each(|(cell, tile)| paint(layout.cell(cell), tile));
    if let Some(Motion::Merging(travels)) = view.motion {
        for travel in travels.iter().filter(|travel| travel.merges) {
            let area = layout.cell(travel.to);
            paint(area.with_width(area.width + 2), board.tile(travel.to));
        }
    }
    if let Some((cell, tile)) = view.spawned.and_then(|cell| Some((cell, board.tile(cell)?))) {
        let area = layout.cell(cell);
        let inset = if area.height > 2 { 2 } else { 1 };
        canvas.put(area.x + area.width - inset, area.y, "•", style::of(canvas, Tone::Tile(tile)));
    }
}

fn between(from: Rect, to: Rect, way: f32) -> Rect {
    let along = |from: i32, to: i32| from + ((to - from) as f32 * way).round() as i32;
    Rect { x: along(from.x, to.x), y: along(from.y, to.y), ..from }
}

pub(super) fn paint(canvas: &Canvas, area: Rect, tile: Option<Tile>) {
    let middle = (area.height - 1) / 2;
    let Some(tile) = tile else {
        return match canvas.depth {
            Depth::Rich => fill_cell(canvas, area, style::filled(palette::EMPTY)),
            _ => centre(canvas, area.row(middle), &Line::plain("·")),
        };
    };
    let tone = Tone::Tile(tile);
    fill_cell(canvas, area, style::of(canvas, tone));
    let has_room = canvas.is_fine() && area.height > digits::HEIGHT;
    match has_room.then(|| digits::large(&tile.to_string(), area.width)).flatten() {
        Some(rows) => {
            // Bold blocks spill over their cells in some terminals, and leave hairlines behind.
            let style = Style { attributes: A_NORMAL, ..style::of(canvas, tone) };
            for (row, text) in (middle - digits::HEIGHT / 2..).zip(rows) {
                canvas.put(area.x, area.y + row, &text, style);
            }
        }
        None => {
            let label = present::label(tile, area.width as usize);
            // One style along the row is fewer bytes than three.
            canvas.fill(area.row(middle), ' ', style::of(canvas, tone));
            centre(canvas, area.row(middle), &Line::new(tone, label));
        }
    }
}

fn fill_cell(canvas: &Canvas, area: Rect, style: Style) {
    canvas.fill(area, ' ', style::blank(style));
    if area.height == 2 && canvas.is_fine() {
        // Upper half blocks for both edges: in many fonts the lower one leaves a hairline.
        let (tile, frame) = (style.paper, Some(palette::BOARD.paper));
        canvas.fill(area.row(-1), '▀', Style { ink: frame, paper: tile, ..Style::default() });
        canvas.fill(area.row(1), '▀', Style { ink: tile, paper: frame, ..Style::default() });
    }
}
