//! The ways in which a game can differ from an unassisted one.

use std::fmt;

use crate::Replay;
use crate::replay::{Source, is_an_opening};

/// A way in which a game differs from an unassisted one. It is the file's own word, not a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mark {
    /// A move was taken back.
    Undo,
    /// A hint was shown.
    Hint,
    /// A program played.
    Engine,
    /// The seed was chosen, or is not recorded as random.
    Seed,
    /// The game began at a set position.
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

impl Replay {
    pub(crate) fn marks(&self, undos: usize) -> Vec<Mark> {
        let (engine, chosen_seed, set_board) = match &self.source {
            Source::Seeded(setup) => (setup.engine, !setup.seed_is_random, setup.board.is_some()),
            Source::Stated(import) => (import.engine, false, !is_an_opening(&import.board)),
        };
        let marks = [
            (Mark::Undo, undos > 0),
            (Mark::Hint, self.hints > 0),
            (Mark::Engine, engine),
            (Mark::Seed, chosen_seed),
            (Mark::Board, set_board),
            (Mark::Import, self.import().is_some()),
            (Mark::Copy, self.is_copy),
            (Mark::Retry, self.is_retry),
        ];
        marks.into_iter().filter(|&(_, applies)| applies).map(|(mark, _)| mark).collect()
    }
}
