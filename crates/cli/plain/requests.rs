//! What a line can ask for, by a word or by a key.

use twenty48_core::Direction::{self, Down, Left, Right, Up};
use twenty48_present::config::keymap::Keymap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Slide(Direction),
    Undo,
    Hint,
    Board,
    Score,
    NewGame,
    Help,
    Quit,
}

/// Each with its word, which is also its name in the configuration, and its help.
const REQUESTS: [(Request, &str, &str); 11] = [
    (Request::Slide(Up), "up", "slide the tiles up"),
    (Request::Slide(Left), "left", "slide the tiles left"),
    (Request::Slide(Down), "down", "slide the tiles down"),
    (Request::Slide(Right), "right", "slide the tiles right"),
    (Request::Undo, "undo", "take back a move, which marks the game"),
    (Request::Hint, "hint", "ask the engine, which marks the game"),
    (Request::Board, "board", "read the board again"),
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
        let (direction, _) = ARROWS.into_iter().find(|(_, forms)| forms.contains(&line))?;
        Some(Request::Slide(direction))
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
