//! What a player can do: slide in a direction, or undo.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The wall that the tiles slide toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Toward the first row.
    Up,
    /// Toward the first column.
    Left,
    /// Toward the last row.
    Down,
    /// Toward the last column.
    Right,
}

impl Direction {
    /// The four directions in the order of `w`, `a`, `s`, `d`, which `direction as usize` indexes.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The direction toward the other wall.
    #[must_use]
    pub fn opposite(self) -> Direction {
        Direction::ALL[(self as usize + 2) % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "left", "down", "right"][*self as usize])
    }
}

/// One entry of a key log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// Slides the tiles.
    Slide(Direction),
    /// Takes back one move.
    Undo,
}
