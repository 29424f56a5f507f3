//! The keys of the screen below, from the keymap, with a few words around them.

use crate::context::Context;
use crate::draw::{draw_rows, draw_sheet, sheet_body};
use crate::frame::{Frame, Rect};
use crate::input::{Event, Press};
use crate::keymap::{Scope, When};
use crate::route::Response;
use crate::screen::Screen;
use crate::text::{KeyLabel, Text, Tone, padded, width_of, wrapped};
use crate::view::Sheet;
use crate::widgets::list;

const HOW_TO_PLAY: [&str; 3] = [
    "Slide the tiles; two that are equal merge. Make 2048 to win.",
    "Every move is saved as you play.",
    "",
];
const ABOUT_DRILLS: [&str; 3] = [
    "Any move that is nearly as good as the best is right.",
    "A position that you miss comes back sooner.",
    "",
];
const ABOUT_ANALYSIS: [&str; 3] = [
    "Nothing here is saved. A try ends when it makes the goal or is lost;",
    "one with an undo or a placed tile is not counted.",
    "",
];
const ABOUT_ENDGAMES: [&str; 4] = [
    "Make the target without moving the large tiles.",
    "Fit is how much of the best chance your moves kept.",
    "The worst slips of each try come back in the drills.",
    "",
];
const DRAGGING: [(&str, &str); 1] = [("mouse", "drag across the board to slide")];
const TIMELINE: [(&str, &str); 1] = [("1-5, u", "on the timeline: a key moment, an undo")];
const FIGURES: [(&str, &str); 5] = [
    ("", ""),
    ("accuracy", "100 is flawless, and 0 as poor as random moves"),
    ("goal", "the smallest tile from 1024 up that is missing"),
    ("fit", "how much of the best chance the moves kept"),
    ("luck", "how the new tiles compare with other games'"),
];
const EDITING: [(&str, &str); 10] = [
    ("arrows", "choose a cell"),
    ("digits", "type its tile"),
    (".", "empty the cell"),
    ("space, /", "go to the next cell, or the next row"),
    ("+ -", "double or halve the tile"),
    ("tab", "another size"),
    ("del", "clear the board"),
    ("paste", "a whole board"),
    ("enter", "done"),
    ("esc", "back, without the changes"),
];
const PASTING: [(&str, &str); 1] = [("paste", "a seed or a board to play, or a replay to watch")];

const LEAST_KEY_WIDTH: i32 = 8;
const GAP: &str = "  ";

pub(super) struct HelpScreen {
    title: &'static str,
    above: &'static [&'static str],
    labels: Vec<KeyLabel>,
    /// How many rows are scrolled out at the top.
    top: usize,
}

impl HelpScreen {
    pub(super) fn new(scope: Scope, context: &Context) -> HelpScreen {
        let dragging: &[_] = if context.settings.mouse { &DRAGGING } else { &[] };
        let (title, above, below): (_, &[_], &[_]) = match scope {
            Scope::Play => ("How to play", &HOW_TO_PLAY, dragging),
            Scope::Viewer => ("Watching a game", &[], &TIMELINE),
            Scope::Summary | Scope::Goals | Scope::ReviewedEndgames | Scope::Mistake => {
                ("The review", &[], &FIGURES)
            }
            Scope::Editor => ("Editing the board", &[], &EDITING),
            Scope::Lesson => ("Lessons", &[], &[]),
            Scope::Analysis => ("The analysis board", &ABOUT_ANALYSIS, &[]),
            Scope::Endgame => ("Endgames", &ABOUT_ENDGAMES, &[]),
            Scope::Progress => (
                "Progress",
                &["The engine's games and those from a set board never count.", ""],
                &[],
            ),
            Scope::Drill => ("Drills", &ABOUT_DRILLS, &[]),
            Scope::NewGame | Scope::Games => ("Keys", &[], &PASTING),
            _ => ("Keys", &[], &[]),
        };
        let mut labels = context.help(scope);
        labels.extend(below.iter().map(|&(term, meaning)| KeyLabel::new(term, meaning)));
        HelpScreen { title, above, labels, top: 0 }
    }

    /// The words stand in one column, unless the window is too narrow for that.
    fn wrapped(&self, body: Rect) -> Vec<Text> {
        let widest_keys = self.labels.iter().map(|label| width_of(&label.keys)).max().unwrap_or(0);
        let widest_words = self.labels.iter().map(|label| width_of(label.does)).max().unwrap_or(0);
        let has_room = widest_keys + width_of(GAP) + widest_words <= body.width;
        let column = if has_room { widest_keys } else { 0 };
        let mut rows: Vec<_> = self.above.iter().map(Text::plain).collect();
        for KeyLabel { keys, does, .. } in &self.labels {
            let keys = padded(keys, column.max(LEAST_KEY_WIDTH)) + GAP;
            rows.push(Text::new(Tone::Strong, keys).and(Tone::Plain, does));
        }
        wrapped(&rows, body.width)
    }

    /// How many rows the window has no room for.
    fn hidden(&self, window: Rect) -> usize {
        let body = sheet_body(window);
        self.wrapped(body).len().saturating_sub(body.height.max(1) as usize)
    }
}

impl Screen for HelpScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        let hidden = self.hidden(context.viewport.area);
        match (list::action(context, Scope::Help, event), event) {
            (Some(scroll), _) if hidden > 0 => {
                self.top = list::moved(self.top.min(hidden), hidden + 1, scroll);
                Response::Stay
            }
            (_, Event::Key(_)) => Response::Pop,
            _ => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let window = frame.area();
        let hidden = self.hidden(window);
        let mut keys = context.bar(Scope::Help, if hidden > 0 { &[When::Scrolling] } else { &[] });
        keys.push(KeyLabel::new("any key", "back").pressing(Press::Escape));
        let body = sheet_body(window);
        let mut rows = self.wrapped(body).split_off(self.top.min(hidden));
        if 2 * rows.len() as i32 <= body.height {
            rows = rows.into_iter().flat_map(|row| [row, Text::default()]).collect();
        }
        let width = rows.iter().map(Text::width).max().unwrap_or(0).min(body.width);
        let height = body.height.min(rows.len() as i32);
        draw_rows(frame, body.with_width(width).with_height(height), &rows);
        let title = Text::new(Tone::Accent, self.title);
        draw_sheet(frame, &Sheet { title, keys, ..Sheet::default() });
    }
}
