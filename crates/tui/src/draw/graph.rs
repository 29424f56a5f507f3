//! The graph of a game: columns, a scale, and an axis with flags on it.

use twenty48_present::review::GOAL_FLAG;
use twenty48_present::{Graph, grouped};

use super::style;
use super::write::put;
use crate::frame::{Frame, Rect};
use crate::input::Spot;
use crate::text::{Text, Tone, width_of};
use crate::view::GameGraph;

/// From this height on, a row under the axis numbers the moves.
const NUMBERED_FROM: i32 = 8;

/// The least distance between two such numbers.
const NUMBER_SPACING: usize = 14;

/// Needs two rows: one of columns, and the axis.
pub(crate) fn draw_graph(frame: &mut Frame, area: Rect, game: &GameGraph) {
    let fitted = |width: usize| {
        let graph = Graph::new(game.values, width).beside(game.beside);
        if game.holds_chances { graph.of_chances() } else { graph }
    };
    let margin = width_of(&fitted(game.values.len().max(game.beside.len())).top_label());
    let (scale, plot) = area.split_columns(margin, 2);
    let height = area.height - 1 - i32::from(area.height >= NUMBERED_FROM);
    if height < 1 || plot.width < 1 {
        return;
    }
    let graph = fitted(plot.width as usize);
    let top = graph.top_label();
    for y in 0..=height {
        let label = if y == 0 { &top } else { "" };
        let (label, line) = if y == height { ("0", '└') } else { (label, '│') };
        let words = format!("{label:>width$} {line}", width = margin as usize);
        put(frame, scale.row(y), &Text::new(Tone::Faint, words));
    }
    draw_columns(frame, Rect { height, ..plot }, &graph, game);
    let moves = game.values.len().saturating_sub(1);
    for column in 0..plot.width {
        let number = column as usize * moves / (plot.width as usize - 1).max(1);
        let strip = Rect { x: plot.x + column, width: 1, height: height + 1, ..plot };
        frame.mark(strip, Spot::Move(number));
    }
    put(frame, plot.row(height), &axis(&graph, game));
    if area.height >= NUMBERED_FROM {
        draw_move_numbers(frame, plot.row(height + 1), &graph, moves);
    }
}

fn draw_columns(frame: &mut Frame, area: Rect, graph: &Graph, game: &GameGraph) {
    let cursor = game.cursor.map(|number| graph.column_of(number));
    for (y, row) in (area.y..).zip(graph.rows(area.height as usize)) {
        for (column, block) in row.chars().enumerate() {
            let (symbol, tone) = match (block, cursor == Some(column)) {
                (' ', false) => continue,
                (' ', true) => ('┊', Tone::Faint),
                (block, true) => (block, Tone::Plain),
                (block, false) => (block, Tone::Accent),
            };
            let cell = Rect { x: area.x + column as i32, y, width: 1, height: 1 };
            let mut style = style::of_blocks(frame, tone);
            if symbol == '█' && frame.is_fine() {
                // In many fonts, full blocks leave hairlines between them.
                style.paper = style.ink;
            }
            frame.fill(cell, symbol, style);
        }
    }
}

fn axis(graph: &Graph, game: &GameGraph) -> Text {
    let is_flagged = |number| game.flags.iter().any(|&(flagged, _)| flagged == number);
    let cursor = game.cursor.filter(|&number| !is_flagged(number)).map(|number| (number, '●'));
    let flags = Vec::from_iter(cursor.into_iter().chain(game.flags.iter().copied()));
    let cell = |flag: Option<(usize, char)>| {
        let Some((number, symbol)) = flag else { return Text::new(Tone::Faint, "─") };
        let tone = match symbol {
            _ if game.cursor == Some(number) => Tone::Selected,
            GOAL_FLAG => Tone::Good,
            _ => Tone::Strong,
        };
        Text::new(tone, symbol.to_string()).leading_to(Spot::Move(number))
    };
    graph.axis(&flags).into_iter().map(cell).fold(Text::default(), Text::then)
}

/// Round numbers, and the last move at the right end.
fn draw_move_numbers(frame: &mut Frame, row: Rect, graph: &Graph, moves: usize) {
    let last = Text::new(Tone::Faint, format!("move {}", grouped(moves as u64)));
    let end = row.width - last.width();
    put(frame, Rect { x: row.x + end, ..row }, &last);
    let least_step = NUMBER_SPACING * moves / row.width as usize;
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let Some(step) = steps.find(|&step| step > least_step) else { return };
    for number in (step..moves).step_by(step) {
        let text = Text::new(Tone::Faint, grouped(number as u64));
        let x = graph.column_of(number) as i32 - text.width() / 2;
        if x + text.width() + 2 <= end {
            put(frame, Rect { x: row.x + x, ..row }, &text);
        }
    }
}
