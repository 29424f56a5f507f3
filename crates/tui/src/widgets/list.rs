//! Rows to move through, and tabs to turn between.

use twenty48_core::Direction;

use crate::context::Context;
use crate::draw::page_capacity;
use crate::frame::Rect;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::text::{Text, Tone, padded, width_of};

const PAGE: usize = 10;

/// On a screen with rows, the wheel moves through them as up and down do.
pub(crate) fn action(context: &Context, scope: Scope, event: &Event) -> Option<Action> {
    match event {
        Event::Wheel(direction) => Some(Action::Slide(*direction)),
        _ => context.action(scope, event),
    }
}

/// The selected one of `count` rows after an action.
pub(crate) fn moved(selected: usize, count: usize, action: Action) -> usize {
    let row = match action {
        Action::First => 0,
        Action::Last => count,
        Action::PageUp => selected.saturating_sub(PAGE),
        Action::PageDown => selected + PAGE,
        Action::Slide(Direction::Up) => selected.saturating_sub(1),
        Action::Slide(Direction::Down) => selected + 1,
        _ => selected,
    };
    row.min(count.saturating_sub(1))
}

/// The chosen one of `count` choices after an action; left and right go round.
pub(crate) fn turned(chosen: usize, count: usize, action: Action) -> usize {
    match action {
        Action::Slide(Direction::Left) if count > 0 => (chosen + count - 1) % count,
        Action::Slide(Direction::Right) if count > 0 => (chosen + 1) % count,
        _ => chosen,
    }
}

/// A row of a menu.
pub(crate) fn item(name: &str, is_selected: bool) -> Text {
    if is_selected {
        Text::new(Tone::Selected, format!(" ▸ {name:21}"))
    } else {
        Text::plain(format!("   {name}"))
    }
}

/// A title that names one of several tabs.
pub(crate) fn tab_title(title: &str, tab: &str, chosen: usize, count: usize) -> Text {
    let text = Text::new(Tone::Accent, title).and(Tone::Strong, format!("  {tab}"));
    if count > 1 {
        text.and(Tone::Faint, format!("  ◂ {} of {count} ▸", chosen + 1))
    } else {
        text
    }
}

/// A heading and the screenful of rows that has the selected one. Only those are formatted.
pub(crate) fn rows(
    window: Rect,
    heading: &str,
    selected: usize,
    count: usize,
    row: impl Fn(usize) -> String,
) -> Vec<Text> {
    let capacity = page_capacity(window, 1).saturating_sub(1).max(1);
    let first = selected / capacity * capacity;
    let width = width_of(heading);
    let mut rows = vec![Text::new(Tone::Faint, format!(" {heading}"))];
    for index in first..count.min(first + capacity) {
        let words = padded(&row(index), width);
        rows.push(if index == selected {
            Text::new(Tone::Selected, format!("▸{words}"))
        } else {
            Text::plain(format!(" {words}"))
        });
    }
    rows
}
