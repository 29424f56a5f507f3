//! What the rules can refuse.

/// A size, rule set, chance or board that the rules do not allow. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub(crate) String);

/// Why a move with a stated spawn is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The slide leaves the board as it is.
    #[error("the slide moves no tile")]
    NothingMoves,
    /// The new tile's cell does not exist.
    #[error("the new tile lands off the board")]
    OffTheBoard,
    /// The new tile's cell is taken.
    #[error("the new tile lands on another tile")]
    CellTaken,
    /// The new tile is neither a 2 nor a 4.
    #[error("the new tile is neither a 2 nor a 4")]
    WrongTile,
}
