//! The ways in which a game can differ from an unassisted one.

use std::fmt;

/// A way in which a game differs from an unassisted one. It is the file's own word, not a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A move was taken back.
    Undo,
    /// A hint was shown.
    Hint,
    /// A program played.
    Engine,
    /// The seed was chosen, or is not recorded as random.
    Seed,
    /// The game began at a set board.
    Board,
    /// The game comes from another program, with stated spawns.
    Import,
    /// The game went on from a copy, so its moves could be tried more than once.
    Copy,
    /// The game was played after another on its seed and rules had begun.
    Retry,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Mark::Undo => "undo",
            Mark::Hint => "hint",
            Mark::Engine => "engine",
            Mark::Seed => "seed",
            Mark::Board => "board",
            Mark::Import => "import",
            Mark::Copy => "copy",
            Mark::Retry => "retry",
        })
    }
}

/// `undo, hint`.
pub fn marks(marks: &[Mark]) -> String {
    marks.iter().map(Mark::to_string).collect::<Vec<_>>().join(", ")
}
