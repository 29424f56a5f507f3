//! Rows to move through, and tables to turn between.

use twenty48_core::Direction;

use crate::context::Context;
use crate::input::{Event, Spot};
use crate::keymap::{Action, Scope};
use crate::text::{Text, Tone};

const PAGE: usize = 10;

/// On a screen with rows, the wheel moves through them as up and down do.
pub(crate) fn action(context: &Context, scope: Scope, event: &Event) -> Option<Action> {
    match event {
        Event::Wheel(direction) | Event::Click(Spot::Arrow(direction)) => {
            Some(Action::Slide(*direction))
        }
        _ => context.action(scope, event),
    }
}

/// What a click on a row does.
#[derive(Clone, Copy)]
pub(crate) enum Rows {
    /// It opens the row.
    Menu,
    /// It selects the row, and opens one that is selected already.
    List,
    /// It selects the row, and turns one that is selected already to its next value.
    Form,
}

impl Rows {
    /// As [`action`], with clicks.
    pub(crate) fn action(
        self,
        context: &Context,
        scope: Scope,
        event: &Event,
        selected: &mut usize,
    ) -> Option<Action> {
        let Event::Click(Spot::Row(row)) = *event else { return action(context, scope, event) };
        let was_selected = std::mem::replace(selected, row) == row;
        match self {
            Rows::Menu => Some(Action::Open),
            Rows::List => was_selected.then_some(Action::Open),
            Rows::Form => was_selected.then_some(Action::Slide(Direction::Right)),
        }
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

/// As [`moved`], but a key goes round at either end. The wheel stops there.
pub(crate) fn round(selected: usize, count: usize, action: Action, event: &Event) -> usize {
    match (action, event) {
        (Action::Slide(Direction::Up), Event::Key(_)) => (selected + count - 1) % count,
        (Action::Slide(Direction::Down), Event::Key(_)) => (selected + 1) % count,
        _ => moved(selected, count, action),
    }
}

/// The chosen one of `count` choices after an action; left and right go round.
pub(crate) fn turned(chosen: usize, count: usize, action: Action) -> usize {
    match action {
        Action::Slide(Direction::Left) if count > 0 => (chosen + count - 1) % count,
        Action::Slide(Direction::Right) if count > 0 => (chosen + 1) % count,
        _ => chosen,
    }
}

/// The neighbour of `chosen` among `choices`, if the action is left or right.
pub(crate) fn turned_among<T: Copy + PartialEq>(chosen: T, choices: &[T], action: Action) -> T {
    let index = choices.iter().position(|&choice| choice == chosen).unwrap_or(0);
    choices[turned(index, choices.len(), action)]
}

/// A title that names one of several tables.
pub(crate) fn tab_title(title: &str, tab: &str, chosen: usize, count: usize) -> Text {
    let text = Text::new(Tone::Accent, title).and(Tone::Strong, format!("  {tab} "));
    if count <= 1 {
        return text;
    }
    let arrow = |symbol, to| Text::new(Tone::Strong, symbol).leading_to(Spot::Arrow(to));
    text.then(arrow(" ◂ ", Direction::Left))
        .and(Tone::Faint, format!("{} of {count}", chosen + 1))
        .then(arrow(" ▸ ", Direction::Right))
}

/// A title with its tabs, and the key that turns them. A narrow window names only the `open` one.
pub(crate) fn tabs(
    title: &str,
    tabs: &[&str],
    open: usize,
    key: Option<String>,
    width: i32,
) -> Text {
    let name = Text::new(Tone::Accent, title).and(Tone::Plain, "  ");
    let tab = |index: usize| {
        let tone = if index == open { Tone::Selected } else { Tone::Plain };
        Text::new(tone, format!(" {} ", tabs[index])).leading_to(Spot::Tab(index))
    };
    let mut title = (0..tabs.len()).map(tab).fold(name.clone(), Text::then);
    if let Some(key) = key {
        title = title.and(Tone::Faint, format!(" ({key})"));
    }
    if title.width() < width { title } else { name.then(tab(open)) }
}
