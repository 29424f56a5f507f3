//! Drawing: `draw` for the screen, `draw_one` for one tile, `draw_over` for the ending.

mod digits;
mod grid;
mod layout;
mod page;
mod status;
mod style;
mod tiles;

use twenty48_core::Tile;

pub(crate) use self::page::{draw_page, logo, page_capacity};
use crate::Theme;
use crate::animation::Motion;
use crate::canvas::{Canvas, Rect};
use crate::line::{Line, Tone};
use crate::view::{Ending, View};

/// Draws a board and everything around it, or a notice if the window is too small for that.
pub(crate) fn draw(canvas: &Canvas, view: &View) {
    let ending_row = match view.theme {
        Theme::Tiles => tiles::draw(canvas, view),
        Theme::Ansi | Theme::Classic => grid::draw(canvas, view),
    };
    let is_sliding = matches!(view.motion, Some(Motion::Sliding(..)));
    match (ending_row, view.ending.filter(|_| !is_sliding)) {
        (Some(row), Some(ending)) => draw_over(canvas, view.theme, row, ending),
        (Some(_), None) => {}
        (None, _) => draw_too_small(canvas),
    }
}

/// Paints one cell.
fn draw_one(canvas: &Canvas, theme: Theme, area: Rect, tile: Option<Tile>) {
    match theme {
        Theme::Tiles => tiles::paint(canvas, area, tile),
        Theme::Ansi | Theme::Classic => grid::paint(canvas, theme, area, tile),
    }
}

/// Announces a win or a loss in `row`.
fn draw_over(canvas: &Canvas, theme: Theme, row: Rect, ending: Ending) {
    let (original, text, tone) = match ending {
        Ending::Won => ("You win! ", "You win!", Tone::Selected),
        Ending::Lost => ("You lose! ", "Game over", Tone::Alert),
        Ending::WonAndLost => ("You win! ", "You win! Game over", Tone::Selected),
        Ending::Quit => ("", "", Tone::Plain),
    };
    match theme {
        Theme::Classic => {
            put(canvas, row, &Line::plain(format!("{original}Enter any key to quit.")))
        }
        Theme::Ansi => put(canvas, row, &Line::new(Tone::Strong, text)),
        Theme::Tiles => {
            let ribbon = row.with_width(row.width.max(text.len() as i32));
            canvas.fill(ribbon, ' ', style::of(canvas, tone));
            centre(canvas, ribbon, &Line::new(tone, text));
        }
    }
}

fn draw_too_small(canvas: &Canvas) {
    let window = canvas.area();
    let lines = [Line::new(Tone::Strong, "Window"), Line::new(Tone::Strong, "too small")];
    let lines = &lines[usize::from(window.height < 2)..];
    for (row, line) in ((window.height - lines.len() as i32) / 2..).zip(lines) {
        centre(canvas, window.row(row), line);
    }
}

/// Writes a line from the left end of `row`.
fn put(canvas: &Canvas, row: Rect, line: &Line) {
    let write =
        |x, (tone, text): &(Tone, String)| canvas.put(x, row.y, text, style::of(canvas, *tone));
    line.spans.iter().fold(row.x, write);
}

/// Writes a line in the middle of `row`. One too long for the window loses its end, not its start.
fn centre(canvas: &Canvas, row: Rect, line: &Line) {
    let row = row.with_width(line.width());
    put(canvas, Rect { x: row.x.max(0), ..row }, line);
}
