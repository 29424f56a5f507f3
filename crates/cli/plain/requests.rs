//! What a line can ask for, by a word or by a key.

use twenty48_core::Direction::{self, Down, Left, Right, Up};
use twenty48_present::config::keymap::Keymap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Slide(Direction),
    Undo,
    Hint,
    Board,
    /// With its number from 1, if the line has one.
    Line(Line, Option<usize>),
    Brief,
    Score,
    NewGame,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Row,
    Column,
}

/// Each with its word, which is also its name in the configuration, and its help.
const REQUESTS: [(Request, &str, &str); 14] = [
    (Request::Slide(Up), "up", "slide the tiles up"),
    (Request::Slide(Left), "left", "slide the tiles left"),
    (Request::Slide(Down), "down", "slide the tiles down"),
    (Request::Slide(Right), "right", "slide the tiles right"),
    (Request::Undo, "undo", "take back a move, which marks the game"),
    (Request::Hint, "hint", "ask the engine, which marks the game"),
    (Request::Board, "board", "read the board again"),
    (Request::Line(Line::Row, None), "row", "read one row, as in row 2 or r2"),
    (Request::Line(Line::Column, None), "column", "read one column, as in column 3 or c3"),
    (Request::Brief, "brief", "leave out the board after each move, or read it again"),
    (Request::Score, "score", "tell the score, the moves and the time"),
    (Request::NewGame, "new", "start a new game; this one stays saved"),
    (Request::Help, "help", "tell these words"),
    (Request::Quit, "quit", "save and leave"),
];

/// What a terminal sends for an arrow, the arrow itself, and its digit on the keypad.
const ARROWS: [(Direction, [&str; 3]); 4] = [
    (Up, ["\x1b[A", "↑", "8"]),
    (Left, ["\x1b[D", "←", "4"]),
    (Down, ["\x1b[B", "↓", "2"]),
    (Right, ["\x1b[C", "→", "6"]),
];

pub(super) struct Vocabulary {
    /// The keys of each of [`REQUESTS`].
    keys: [Vec<String>; REQUESTS.len()],
}

impl Vocabulary {
    /// Keys such as `esc` make no line, and are left out.
    pub(super) fn of(keymap: &Keymap) -> Vocabulary {
        let choices = keymap.choices();
        let keys = REQUESTS.map(|(_, word, _)| {
            let own = choices.iter().filter(|choice| choice.action == word);
            let keys = own.flat_map(|choice| &choice.keys);
            keys.filter(|key| key.chars().count() == 1).cloned().collect()
        });
        Vocabulary { keys }
    }

    pub(super) fn request(&self, line: &str) -> Option<Request> {
        let typed = line.to_lowercase();
        for ((request, word, ..), keys) in REQUESTS.into_iter().zip(&self.keys) {
            if typed == word || keys.contains(&typed) {
                return Some(request);
            }
        }
        match ARROWS.into_iter().find(|(_, forms)| forms.contains(&line)) {
            Some((direction, _)) => Some(Request::Slide(direction)),
            None => numbered_line(&typed),
        }
    }

    pub(super) fn help(&self) -> Vec<String> {
        let mut lines = vec![
            "Equal tiles merge when they slide together. Make 2048 to win.".into(),
            "Rows count from the top, and columns from the left. Type one of these on a line."
                .into(),
        ];
        for ((_, word, does), keys) in REQUESTS.into_iter().zip(&self.keys) {
            let keys: String = keys.iter().map(|key| format!(" or {key}")).collect();
            lines.push(format!("{word}{keys}: {does}."));
        }
        lines
    }
}

fn numbered_line(typed: &str) -> Option<Request> {
    let (word, number) = typed.split_at(typed.find(|c: char| c.is_ascii_digit())?);
    let line = match word.trim_end() {
        "row" | "r" => Line::Row,
        "column" | "col" | "c" => Line::Column,
        _ => return None,
    };
    Some(Request::Line(line, number.parse().ok()))
}
