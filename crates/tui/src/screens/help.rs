//! The keys of play and of the viewer.

use std::cell::Cell;

use twenty48_core::Direction;

use super::list;
use crate::app::{App, Outcome, Screen};
use crate::bindings::Action;
use crate::canvas::Canvas;
use crate::draw::{draw_page, page_capacity};
use crate::line::{Line, Tone};
use crate::terminal::{Closed, Press};
use crate::view::Page;

pub(super) fn playing(app: &mut App) -> Result<(), Closed> {
    let undo = if app.settings.undo { "undo a move (marks the game)" } else { "undo (turned off)" };
    let actions = [
        (Action::Slide(Direction::Up), "up"),
        (Action::Slide(Direction::Left), "left"),
        (Action::Slide(Direction::Down), "down"),
        (Action::Slide(Direction::Right), "right"),
        (Action::Undo, undo),
        (Action::Hint, "hint from the engine (marks the game)"),
        (Action::Review, "review, once the game is over"),
        (Action::NewGame, "new game"),
        (Action::Menu, "main menu"),
        (Action::Help, "these keys"),
        (Action::Quit, "quit"),
    ];
    let mut lines = vec![
        Line::plain("Slide the tiles; two that are equal merge."),
        Line::plain("Reach 2048 to win, and go on if you like."),
        Line::plain("Every move is saved as you play."),
        Line::default(),
    ];
    lines.extend(
        actions.map(|(action, does)| row(&app.settings.bindings.keys(action).join(" "), does)),
    );
    show(app, "How to play", lines)
}

pub(super) fn watching(app: &mut App) -> Result<(), Closed> {
    let rows = [
        ("space", "play or pause"),
        ("← →", "one step back or on"),
        ("↑ ↓ + -", "faster or slower"),
        ("t", "the player's timing, or an even pace"),
        ("home end", "start or end; also 0 and $"),
        ("g", "go to a move number"),
        (", .", "previous or next new top tile"),
        ("r", "review: the engine looks for mistakes"),
        ("b n", "previous or next mistake"),
        ("p", "play from here, as a practice game"),
        (&format!("{} esc", app.key(Action::Quit)), "leave"),
        ("", ""),
        ("? !", "on the timeline: a mistake, a blunder"),
        ("X u", "where the game was lost, an undo"),
        ("prospects", "the estimated chance to last a long while"),
    ];
    show(app, "Watching a game", rows.map(|(keys, does)| row(keys, does)).into())
}

fn row(keys: &str, does: &str) -> Line {
    Line::new(Tone::Strong, format!("{keys:9} ")).and(Tone::Plain, does)
}

fn show(app: &mut App, title: &'static str, lines: Vec<Line>) -> Result<(), Closed> {
    app.show(&mut Help { title, lines, top: 0, hidden: Cell::new(0) })
}

struct Help {
    title: &'static str,
    lines: Vec<Line>,
    top: usize,
    /// How many lines the last frame had no room for.
    hidden: Cell<usize>,
}

impl Screen for Help {
    type Exit = ();

    fn draw(&self, canvas: &Canvas, _: &App) {
        let capacity = page_capacity(canvas, 1);
        let lines: Vec<_> =
            self.lines.iter().flat_map(|line| line.wrapped(canvas.area().width)).collect();
        self.hidden.set(lines.len().saturating_sub(capacity));
        let scroll = (self.hidden.get() > 0).then(|| ("↑↓".into(), "scroll"));
        let page = Page {
            title: vec![Line::new(Tone::Accent, self.title)],
            lines,
            focus: self.top.min(self.hidden.get()) + capacity - 1,
            keys: scroll.into_iter().chain([("any key".into(), "back")]).collect(),
            ..Page::default()
        };
        draw_page(canvas, &page);
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<()> {
        let scrolls = matches!(press, Press::Arrow(Direction::Up | Direction::Down));
        self.top = list::moved(self.top, self.hidden.get() + 1, press, app);
        Ok((!scrolls || self.hidden.get() == 0).then_some(()))
    }
}
