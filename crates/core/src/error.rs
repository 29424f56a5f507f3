//! What the rules can refuse.

use crate::{Board, RuleSet};

/// A size, rule set, chance or board that the rules do not allow. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    /// These many rows and columns are too few or too many.
    #[error("a board has 2 to 8 rows and columns, not {0}x{1}")]
    Sides(usize, usize),
    /// The text is no size.
    #[error("a size is ROWSxCOLUMNS, such as 4x4")]
    NoSize,
    /// The name is no rule set's.
    #[error("the rule sets are {}", Vec::from_iter(RuleSet::ALL.iter().map(RuleSet::to_string)).join(", "))]
    NoRuleSet,
    /// This chance of a 4 is above 100 percent.
    #[error("the chance of a 4 is 0 to 100 percent, not {0}")]
    Fours(u8),
    /// Every cell is empty.
    #[error("the board has no tile")]
    EmptyBoard,
    /// This tile is too large to start from.
    #[error("{0} is too large; a set board holds tiles up to 2^40")]
    LargeTile(String),
    /// The text is blank.
    #[error("no board is given; one looks like \"2 . 4/. 8 .\"")]
    NoBoard,
    /// The text is longer than any board.
    #[error("longer than 64 KiB, the limit for a board")]
    LongText,
    /// This word stands for no cell.
    #[error("{0:?} is no tile; tiles are powers of two, from 2 up")]
    NoTile(String),
    /// Every cell is a small number, and this one is no tile.
    #[error("\"{0}\" is no tile; these look like exponents, so write {tile} for {0}, and so on", tile = 1_u64 << .0)]
    Exponents(u8),
    /// A list or a code has this many cells, and no rows.
    #[error("no square has {0} cell{s}; give the rows between slashes, such as \"2 . 4/. 8 .\"", s = if *.0 == 1 { "" } else { "s" })]
    NoSquare(usize),
    /// A row is longer or shorter than the first.
    #[error(
        "the rows differ in length: row 1 has {first}, row {row} has {length}; \
         write . for an empty cell"
    )]
    UnevenRows {
        /// The length of the first row.
        first: usize,
        /// The number of the row that differs, from 1.
        row: usize,
        /// Its length.
        length: usize,
    },
    /// The text holds this many boards.
    #[error("these are {0} boards; give one board at a time")]
    SeveralBoards(usize),
    /// A blank line stands between some of the rows.
    #[error("a blank line parts the rows; take it out, or give one board at a time")]
    BlankLine,
    /// Spaces stand where cells may be missing.
    #[error("a wide gap may hide empty cells; write . for each")]
    WideGap,
    /// A bracket is not closed, or not opened.
    #[error("the brackets do not pair up; is the board cut off?")]
    UnpairedBrackets,
    /// A number belongs to none of the lists.
    #[error("a number stands outside the brackets of the rows")]
    OutsideBrackets,
    /// The text begins as JSON, and has this fault.
    #[error("the JSON is damaged: {0}")]
    DamagedJson(String),
    /// The JSON holds something else.
    #[error("the JSON has neither a \"board\" of rows nor the web game's \"grid\"")]
    NoBoardInJson,
    /// A link has no board in its address.
    #[error("this link holds no board; one that does is 2048verse.com/p/ and a board's code")]
    NoBoardInLink,
    /// A trainer's code, in which the tiles that must not move are all `f`. Here each is a 32768.
    #[error(
        "a code with three or more f is a trainer's, in which each f is a locked tile that never \
         merges; write out the real tiles, as in \"2048 1024 512/. 8 .\""
    )]
    LockedTiles(Board),
}

/// Why a move with a stated spawn is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
