//! What a line can ask for, by a word or by a key.

use twenty48_core::Direction::{self, Down, Left, Right, Up};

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

/// Each with its word, which is also its name in the configuration, its usual keys and its help.
const REQUESTS: [(Request, &str, &str, &str); 11] = [
    (Request::Slide(Up), "up", "wk", "slide the tiles up"),
    (Request::Slide(Left), "left", "ah", "slide the tiles left"),
    (Request::Slide(Down), "down", "sj", "slide the tiles down"),
    (Request::Slide(Right), "right", "dl", "slide the tiles right"),
    (Request::Undo, "undo", "u", "take back a move, which marks the game"),
    (Request::Hint, "hint", "i", "ask the engine, which marks the game"),
    (Request::Board, "board", "", "read the board again"),
    (Request::Score, "score", "", "tell the score, the moves and the time"),
    (Request::NewGame, "new", "n", "start a new game; this one stays saved"),
    (Request::Help, "help", "?", "tell these words"),
    (Request::Quit, "quit", "q", "save and leave"),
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

impl Default for Vocabulary {
    fn default() -> Vocabulary {
        Vocabulary {
            keys: REQUESTS.map(|(_, _, keys, _)| keys.chars().map(String::from).collect()),
        }
    }
}

impl Vocabulary {
    /// Replaces the keys of an action, if it is one of these. Keys such as `esc` make no line.
    #[cfg(feature = "tui")]
    pub(super) fn bind(&mut self, action: &str, mut keys: Vec<String>) {
        if let Some(index) = REQUESTS.iter().position(|&(_, word, ..)| word == action) {
            keys.retain(|key| key.chars().count() == 1);
            self.keys[index] = keys;
        }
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
        for ((_, word, _, does), keys) in REQUESTS.into_iter().zip(&self.keys) {
            let keys: String = keys.iter().map(|key| format!(" or {key}")).collect();
            lines.push(format!("{word}{keys}: {does}."));
        }
        lines
    }
}
