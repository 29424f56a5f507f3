//! What stands around the board in every theme: score, notes and the timeline.

use twenty48_present::{clock, count, grouped};

use super::put;
use crate::canvas::{Canvas, Rect};
use crate::line::{Line, Tone};
use crate::view::{Timeline, View};

/// What follows the score, each with its label.
fn figures(view: &View) -> impl DoubleEndedIterator<Item = (&'static str, String)> {
    let moves = grouped(view.position.moves() as u64);
    let best = view.best.map(|best| if best == 0 { "-".into() } else { grouped(best) });
    [("Best", best), ("Moves", Some(moves)), ("Time", view.clock.map(clock))]
        .into_iter()
        .filter_map(|(label, figure)| Some((label, figure?)))
}

fn score(view: &View, room: i32) -> Line {
    let score = Line::new(Tone::Strong, grouped(view.position.score()));
    let with_gain = score.clone().and(Tone::Good, format!(" +{}", view.gained));
    if view.gained > 0 && with_gain.width() <= room { with_gain } else { score }
}

/// Two rows: labels above figures.
pub(super) fn draw_header(canvas: &Canvas, view: &View, area: Rect) {
    let mut end = area.x + area.width;
    for (label, figure) in figures(view).rev() {
        let lines =
            [Line::new(Tone::Faint, label.to_uppercase()), Line::new(Tone::Strong, &figure)];
        for (row, line) in (0..).zip(lines) {
            put(canvas, Rect { x: end - line.width(), ..area.row(row) }, &line);
        }
        end -= (figure.len() as i32 + 2).max(area.width / 5);
    }
    put(canvas, area.row(0), &Line::new(Tone::Faint, "SCORE"));
    put(canvas, area.row(1), &score(view, end - area.x));
}

/// One row, for a small window.
pub(super) fn brief(view: &View, width: i32) -> Line {
    let extras = [Some(count(view.position.moves(), "move")), view.clock.map(clock)];
    extras.into_iter().flatten().fold(score(view, width), |line, extra| {
        let longer = line.clone().and(Tone::Faint, format!("  {extra}"));
        if longer.width() <= width { longer } else { line }
    })
}

/// One row, for the original looks.
pub(super) fn labelled(view: &View) -> Line {
    let score = Line::plain(format!("Score: {}", grouped(view.position.score())));
    figures(view)
        .fold(score, |line, (label, figure)| line.and(Tone::Plain, format!("  {label}: {figure}")))
}

/// Exactly `rows` rows, so that nothing below them jumps.
pub(super) fn notes(view: &View, width: i32, rows: usize) -> impl Iterator<Item = Line> {
    let wrapped = view.notes.iter().flat_map(move |note| note.wrapped(width));
    wrapped.chain(std::iter::repeat(Line::default())).take(rows)
}

pub(super) fn timeline(timeline: &Timeline, width: i32) -> Line {
    let label = if width >= 50 { format!(" {}", timeline.label) } else { String::new() };
    let length = (width as usize).saturating_sub(label.chars().count()).max(1);
    let place = |step: usize| step * (length - 1) / timeline.last_step.max(1);
    let here = place(timeline.step);
    let mut bar: Vec<_> = (0..length)
        .map(|cell| if cell < here { ('━', Tone::Plain) } else { ('─', Tone::Faint) })
        .collect();
    for &(step, symbol, tone) in &timeline.flags {
        bar[place(step)] = (symbol, tone);
    }
    bar[here] = ('●', Tone::Strong);
    let bar = bar
        .iter()
        .fold(Line::default(), |line, (symbol, tone)| line.and(*tone, symbol.to_string()));
    bar.and(Tone::Plain, label)
}
