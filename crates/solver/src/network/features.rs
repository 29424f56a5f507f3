//! What the network sees of a board: a few dozen patterns, each naming one row of weights.

use twenty48_core::Size;
use twenty48_core::fast::Packed;

use super::large_tiles::{self, LARGE};
use crate::packed;

/// In a group of four cells, this exponent and all above it are one symbol. What was learned
/// beside some large tiles then holds beside any.
const MASKED: usize = 10;
const SYMBOLS: usize = MASKED + 1;
const PAIR_PATTERNS: usize = SYMBOLS * SYMBOLS;
const GROUP_PATTERNS: usize = PAIR_PATTERNS * PAIR_PATTERNS;

/// Four rows, four columns and nine squares.
pub(crate) const GROUPS: usize = 17;

/// A stage is the number of large tiles, and how far the small ones are toward the next.
const STEPS_OF_A_STAGE: usize = 8;
const STAGES: usize = 17 * STEPS_OF_A_STAGE;

/// The groups, then each cell's true tile, then the stage.
pub(crate) const FEATURES: usize = GROUPS + 16 + 1;

pub(crate) const FIRST_CELL_ROW: usize = GROUPS * GROUP_PATTERNS;
const FIRST_STAGE_ROW: usize = FIRST_CELL_ROW + 16 * 16;
pub(crate) const WEIGHT_ROWS: usize = FIRST_STAGE_ROW + STAGES;

/// The rows of weights that a board selects.
pub(crate) type Features = [u32; FEATURES];

/// What there is to know about two cells side by side, which are one byte of a board.
#[derive(Clone, Copy)]
struct Pair {
    pattern: u32,
    sum: i32,
    right_minus_left: i32,
}

static PAIRS: [Pair; 256] = {
    const fn symbol(exponent: usize) -> usize {
        if exponent < MASKED { exponent } else { MASKED }
    }
    let mut pairs = [Pair { pattern: 0, sum: 0, right_minus_left: 0 }; 256];
    let mut byte = 0;
    while byte < 256 {
        let (left, right) = (byte % 16, byte / 16);
        let (left_value, right_value) = (1 << left & !1, 1 << right & !1);
        pairs[byte] = Pair {
            pattern: (symbol(left) + SYMBOLS * symbol(right)) as u32,
            sum: left_value + right_value,
            right_minus_left: right_value - left_value,
        };
        byte += 1;
    }
    pairs
};

#[inline]
fn pair(row: u16, column: usize) -> Pair {
    PAIRS[usize::from((row >> (4 * column)) as u8)]
}

/// The features of a slid board whose large tiles have no gaps between their values.
#[inline]
pub(crate) fn features(slid: Packed, size: Size) -> Features {
    let balance = Balance::of(slid, size);
    patterns(balance.turn_to_corner(slid, size), balance.sum as usize)
}

/// The same without turning the board, for a player whose corner is always the top left.
pub(crate) fn features_as_it_lies(slid: Packed) -> Features {
    patterns(slid, packed::tile_sum(slid) as usize)
}

#[inline]
fn patterns(board: Packed, tile_sum: usize) -> Features {
    let rows = board.rows();
    let columns = board.transposed().rows();
    let mut features = [0; FEATURES];
    let mut set_group = |group: usize, first: Pair, second: Pair| {
        let first_row = (group * GROUP_PATTERNS) as u32;
        features[group] = first_row + first.pattern * PAIR_PATTERNS as u32 + second.pattern;
    };
    for line in 0..4 {
        set_group(line, pair(rows[line], 0), pair(rows[line], 2));
        set_group(4 + line, pair(columns[line], 0), pair(columns[line], 2));
    }
    for row in 0..3 {
        for column in 0..3 {
            set_group(8 + 3 * row + column, pair(rows[row], column), pair(rows[row + 1], column));
        }
    }
    for (cell, exponent) in packed::exponents(board).into_iter().enumerate() {
        features[GROUPS + cell] = (FIRST_CELL_ROW + 16 * cell) as u32 + u32::from(exponent);
    }
    let large_tiles = large_tiles::cells_above(board, LARGE - 1).count_ones() as usize;
    let step = tile_sum % (1 << LARGE) * STEPS_OF_A_STAGE / (1 << LARGE);
    features[FEATURES - 1] = (FIRST_STAGE_ROW + large_tiles * STEPS_OF_A_STAGE + step) as u32;
    features
}

/// The board as the network sees it: turned so that its tiles weigh toward the top left corner,
/// and on a square board more toward the top than the left.
#[cfg(feature = "training")]
pub(crate) fn in_corner(board: Packed, size: Size) -> Packed {
    Balance::of(board, size).turn_to_corner(board, size)
}

/// How far the weight of the tiles lies from the board's centre.
struct Balance {
    sum: i32,
    downward: i32,
    rightward: i32,
}

impl Balance {
    #[inline]
    fn of(board: Packed, size: Size) -> Balance {
        let mut balance = Balance { sum: 0, downward: 0, rightward: 0 };
        for (index, row) in board.rows().into_iter().enumerate() {
            let (left, right) = (pair(row, 0), pair(row, 2));
            let sum = left.sum + right.sum;
            balance.sum += sum;
            balance.downward += sum * (2 * index as i32 + 1 - size.rows() as i32);
            balance.rightward +=
                2 * (right.sum - left.sum) + left.right_minus_left + right.right_minus_left;
        }
        balance
    }

    #[inline]
    fn turn_to_corner(&self, mut board: Packed, size: Size) -> Packed {
        let (downward, rightward) = (self.downward, self.rightward);
        if downward == 0 || rightward == 0 || downward.abs() == rightward.abs() {
            return settle_tie(board, size);
        }
        if rightward > 0 {
            board = packed::mirrored(board, size);
        }
        if downward > 0 {
            board = packed::upside_down(board, size);
        }
        if size.rows() == size.columns() && rightward.abs() > downward.abs() {
            board = board.transposed();
        }
        board
    }
}

/// Picks the same turn from any mirror image, so that all of them get the same value.
#[cold]
fn settle_tie(board: Packed, size: Size) -> Packed {
    let turned = if size.rows() == size.columns() { board.transposed() } else { board };
    let images = [board, turned].into_iter().flat_map(|board| packed::mirror_images(board, size));
    let order = |&image: &Packed| {
        let balance = Balance::of(image, size);
        (balance.downward, balance.rightward, image)
    };
    images.min_by_key(order).expect("a board is its own image")
}
