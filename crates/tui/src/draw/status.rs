//! What stands around the board in every theme: score, notes and the timeline.

use twenty48_present::{clock, count, grouped};

use super::write::put;
use crate::frame::{Frame, Rect};
use crate::input::Spot;
use crate::text::{Span, Text, Tone};
use crate::view::{Timeline, View};

/// What follows the score, each with its label.
fn figures(view: &View) -> Vec<(&'static str, String)> {
    let mut figures = Vec::new();
    if let Some(best) = view.best {
        figures.push(("Best", if best == 0 { "-".into() } else { grouped(best) }));
    }
    figures.push(("Moves", grouped(view.position.moves() as u64)));
    if let Some(time) = view.clock {
        figures.push(("Time", clock(time)));
    }
    figures
}

fn score(view: &View, room: i32) -> Text {
    let score = Text::new(Tone::Strong, grouped(view.position.score()));
    let gain = format!(" +{}", grouped(view.gained));
    if view.gained > 0 && score.width() + gain.len() as i32 <= room {
        score.and(Tone::Good, gain)
    } else {
        score
    }
}

/// Two rows: labels above figures.
pub(super) fn draw_header(frame: &mut Frame, view: &View, area: Rect) {
    let mut end = area.x + area.width;
    for (label, figure) in figures(view).into_iter().rev() {
        let rows = [Text::new(Tone::Faint, label.to_uppercase()), Text::new(Tone::Strong, &figure)];
        for (y, text) in (0..).zip(rows) {
            put(frame, Rect { x: end - text.width(), ..area.row(y) }, &text);
        }
        end -= (figure.len() as i32 + 2).max(area.width / 5);
    }
    put(frame, area.row(0), &Text::new(Tone::Faint, "SCORE"));
    put(frame, area.row(1), &score(view, end - area.x));
}

/// One row, for a small window.
pub(super) fn brief(view: &View, width: i32) -> Text {
    let mut extras = vec![count(view.position.moves(), "move")];
    extras.extend(view.clock.map(clock));
    let mut text = score(view, width);
    for extra in extras {
        if text.width() + 2 + extra.len() as i32 <= width {
            text = text.and(Tone::Faint, format!("  {extra}"));
        }
    }
    text
}

/// One row, for the original looks.
pub(super) fn labelled(view: &View) -> Text {
    let mut words = format!("Score: {}", grouped(view.position.score()));
    for (label, figure) in figures(view) {
        words += &format!("  {label}: {figure}");
    }
    Text::plain(words)
}

/// Exactly `rows` rows, so that nothing below them jumps.
pub(super) fn notes(view: &View, width: i32, rows: usize) -> Vec<Text> {
    let mut notes: Vec<_> = view.notes.iter().flat_map(|note| note.in_sentences(width)).collect();
    notes.resize(rows, Text::default());
    notes
}

pub(super) fn timeline(timeline: &Timeline, width: i32) -> Text {
    let label = if width >= 50 { format!(" {}", timeline.label) } else { String::new() };
    let length = (width as usize).saturating_sub(label.chars().count()).max(1);
    let place = |step: usize| step * (length - 1) / timeline.last_step.max(1);
    let here = place(timeline.step);
    // The first step of a column, or where there are more columns than steps the one before it.
    let step_at = |column: usize| match (column * timeline.last_step).div_ceil((length - 1).max(1))
    {
        step if place(step) > column => step - 1,
        step => step,
    };
    let mut bar = Vec::new();
    for column in 0..length {
        let (symbol, tone) =
            if column < here { ('━', Tone::Plain) } else { ('─', Tone::Faint) };
        bar.push((symbol, tone, step_at(column)));
    }
    for flag in &timeline.flags {
        bar[place(flag.step)] = (flag.symbol, flag.tone, flag.step);
    }
    bar[here] = ('●', Tone::Strong, timeline.step);
    let span = |(symbol, tone, step)| Span {
        tone,
        words: String::from(symbol),
        spot: Some(Spot::Step(step)),
    };
    Text { spans: bar.into_iter().map(span).collect() }.and(Tone::Plain, label)
}
