//! What the network sees of a board: a few dozen features, each naming one row of weights.
//!
//! Groups of four cells show the small tiles, with all tiles from 1024 up looking alike, so that
//! what is learned beside some large tiles holds beside any. Links show what that hides: where
//! each large tile stands, and where the next larger one.

use twenty48_core::fast::Packed;
use twenty48_core::{RuleSet, Rules, Size};

use crate::{goal, packed};

/// The exponent from which a tile is in the way for long enough to need a place of its own.
pub(crate) const LARGE: u8 = 9;

/// In a group, this exponent and all above it are one symbol.
const MASKED: usize = 10;
pub(crate) const SYMBOLS: usize = MASKED + 1;
const PAIR_PATTERNS: usize = SYMBOLS * SYMBOLS;
pub(crate) const GROUP_PATTERNS: usize = PAIR_PATTERNS * PAIR_PATTERNS;

/// Four rows, four columns and nine squares.
pub(crate) const GROUPS: usize = 17;

/// Tiles from this exponent up have links, as far as there is room among the features.
const LINKED: u8 = 8;
const MOST_FEATURES: usize = 30;

/// A link's tile is a 256, 512, 1024, 2048 or larger, and lies below the goal or above it. The
/// next larger tile is equal to it, twice as large, or more.
const KINDS_OF_LINK: usize = 5 * 2 * 3;

/// Boards with more large tiles count as having this many.
pub(crate) const MOST_LARGE_TILES: usize = 8;

/// The sum of the small tiles is seen in this many steps of 32.
const STEPS: usize = 24;

/// The way to the next 1024 or, on 3x4, 256 is seen in eighths, and as a ninth part beyond that.
pub(crate) const PARTS: usize = 9;

pub(crate) const FIRST_LINK_ROW: usize = GROUPS * GROUP_PATTERNS;
const FIRST_STAGE_ROW: usize = FIRST_LINK_ROW + KINDS_OF_LINK * 16 * 16;
const FIRST_SET_ROW: usize = FIRST_STAGE_ROW + RuleSet::ALL.len() * (MOST_LARGE_TILES + 1) * STEPS;
pub(crate) const WEIGHT_ROWS: usize = FIRST_SET_ROW + (1 << (16 - LINKED));

/// What the network sees of one slid board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Features {
    rows: [u32; MOST_FEATURES],
    count: u8,
    /// The number of tiles from 512 up.
    pub(crate) large_tiles: u8,
    /// The exponent of the board's own goal.
    pub(crate) goal: u8,
    /// How far the tiles below a size's first goal are toward making one, up to `PARTS - 1`.
    pub(crate) part: u8,
}

impl Features {
    /// Turns the board into one corner first, so that mirror images look alike.
    #[inline]
    pub(crate) fn of(slid: Packed, rules: Rules) -> Features {
        Features::as_it_lies(in_corner(slid, rules.size()), rules)
    }

    /// For a player whose corner is always the top left.
    #[inline]
    pub(crate) fn as_it_lies(slid: Packed, rules: Rules) -> Features {
        let least_goal = goal::least_exponent(rules.size()).expect("a network's size has goals");
        let tiles = LinkedTiles::of(slid);
        let own_goal = least_goal + (tiles.present >> least_goal).trailing_ones() as u8;
        let large_tiles = tiles.large_count.min(MOST_LARGE_TILES);
        let tiny_sum: u32 = slid.0.to_le_bytes().map(|byte| pair(byte).tiny_sum).iter().sum();
        let sum_below = |exponent: u8| {
            let of_a_kind = |kind: u8| u32::from(tiles.counts[usize::from(kind - LINKED)]) << kind;
            tiny_sum + (LINKED..exponent).map(of_a_kind).sum::<u32>()
        };
        let mut features = Features {
            rows: [0; MOST_FEATURES],
            count: GROUPS as u8,
            large_tiles: large_tiles as u8,
            goal: own_goal.min(Packed::LARGEST_EXPONENT),
            part: ((8 * sum_below(least_goal)) >> least_goal).min(PARTS as u32 - 1) as u8,
        };
        features.set_groups(slid);
        let stage = rules.set() as usize * (MOST_LARGE_TILES + 1) + large_tiles;
        let step = (sum_below(LARGE) as usize / 32).min(STEPS - 1);
        features.push(FIRST_STAGE_ROW + stage * STEPS + step);
        features.push(FIRST_SET_ROW + (tiles.present >> LINKED) as usize);
        features.push_links(&tiles, own_goal);
        features
    }

    /// The rows of weights that the board selects, the groups' first.
    #[inline]
    pub(crate) fn rows(&self) -> &[u32] {
        &self.rows[..self.count.into()]
    }

    #[inline]
    fn set_groups(&mut self, board: Packed) {
        let rows = board.rows();
        let columns = board.transposed().rows();
        let pattern = |line: u16, cell: usize| pair((line >> (4 * cell)) as u8).pattern;
        let mut set = |group: usize, first: u32, second: u32| {
            self.rows[group] =
                (group * GROUP_PATTERNS) as u32 + first * PAIR_PATTERNS as u32 + second;
        };
        for line in 0..4 {
            set(line, pattern(rows[line], 2), pattern(rows[line], 0));
            set(4 + line, pattern(columns[line], 2), pattern(columns[line], 0));
        }
        for row in 0..3 {
            for cell in 0..3 {
                set(8 + 3 * row + cell, pattern(rows[row + 1], cell), pattern(rows[row], cell));
            }
        }
    }

    /// Goes down from the largest tile, which is linked to itself.
    #[inline]
    fn push_links(&mut self, tiles: &LinkedTiles, goal: u8) {
        let mut larger: Option<(u8, usize)> = None;
        let mut left = tiles.present;
        while left != 0 {
            let exponent = left.ilog2() as u8;
            left ^= 1 << exponent;
            let tile = usize::from((exponent - LINKED).min(4)) * 2 + usize::from(exponent > goal);
            let mut cells = tiles.cells[usize::from(exponent - LINKED)];
            while cells != 0 && usize::from(self.count) < MOST_FEATURES {
                let cell = cells.trailing_zeros() as usize;
                cells &= cells - 1;
                let (steps, to) = match larger {
                    None => (2, cell),
                    Some((_, to)) if exponent == Packed::LARGEST_EXPONENT => (2, to),
                    Some((above, to)) => (usize::from(above - exponent).min(2), to),
                };
                self.push(FIRST_LINK_ROW + (tile * 3 + steps) * 256 + to * 16 + cell);
                larger = Some((exponent, cell));
            }
        }
    }

    #[inline]
    fn push(&mut self, row: usize) {
        self.rows[usize::from(self.count)] = row as u32;
        self.count += 1;
    }
}

/// The tiles from 256 up.
#[derive(Default)]
struct LinkedTiles {
    /// A bit for each exponent.
    present: u32,
    /// For each exponent from `LINKED` up, a bit for each cell, and the number of those cells.
    cells: [u16; 8],
    counts: [u8; 8],
    large_count: usize,
}

impl LinkedTiles {
    #[inline]
    fn of(board: Packed) -> LinkedTiles {
        let mut tiles = LinkedTiles::default();
        let mut left = packed::cells_from(LINKED, board);
        while left != 0 {
            let shift = left.trailing_zeros();
            left &= left - 1;
            let kind = (board.0 >> shift) as usize & 7;
            tiles.present |= 1 << LINKED << kind;
            tiles.cells[kind] |= 1 << (shift / 4);
            tiles.counts[kind] += 1;
            tiles.large_count += usize::from(kind >= usize::from(LARGE - LINKED));
        }
        tiles
    }
}

/// What there is to know about two cells side by side, which are one byte of a board.
#[derive(Clone, Copy)]
struct Pair {
    pattern: u32,
    /// The sum of the tiles that have no links.
    tiny_sum: u32,
    /// In these two, a masked tile counts as the least that is masked.
    weight: i32,
    right_minus_left: i32,
}

#[inline]
fn pair(byte: u8) -> Pair {
    const fn symbol(exponent: usize) -> usize {
        if exponent < MASKED { exponent } else { MASKED }
    }
    const fn value_below(limit: usize, exponent: usize) -> i32 {
        if exponent < limit { 1 << exponent & !1 } else { 0 }
    }
    static PAIRS: [Pair; 256] = {
        let mut pairs = [Pair { pattern: 0, tiny_sum: 0, weight: 0, right_minus_left: 0 }; 256];
        let mut byte = 0;
        while byte < 256 {
            let (left, right) = (symbol(byte % 16), symbol(byte / 16));
            let linked = LINKED as usize;
            pairs[byte] = Pair {
                pattern: (left + SYMBOLS * right) as u32,
                tiny_sum: (value_below(linked, left) + value_below(linked, right)) as u32,
                weight: value_below(SYMBOLS, left) + value_below(SYMBOLS, right),
                right_minus_left: value_below(SYMBOLS, right) - value_below(SYMBOLS, left),
            };
            byte += 1;
        }
        pairs
    };
    PAIRS[usize::from(byte)]
}

/// The board turned so that its tiles weigh toward the top left corner, and on a square board
/// more toward the top than the left.
#[inline]
fn in_corner(mut board: Packed, size: Size) -> Packed {
    let (downward, rightward) = balance(board, size);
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

/// How far the weight of the tiles lies below the board's centre, and how far to its right.
#[inline]
fn balance(board: Packed, size: Size) -> (i32, i32) {
    let mut downward = 0;
    let mut rightward = 0;
    for (index, row) in board.rows().into_iter().enumerate() {
        let [left, right] = row.to_le_bytes().map(pair);
        downward += (left.weight + right.weight) * (2 * index as i32 + 1 - size.rows() as i32);
        rightward += 2 * (right.weight - left.weight);
        rightward += left.right_minus_left + right.right_minus_left;
    }
    (downward, rightward)
}

/// Picks the same turn from any mirror image, so that all of them get the same value.
#[cold]
fn settle_tie(board: Packed, size: Size) -> Packed {
    let turned = if size.rows() == size.columns() { board.transposed() } else { board };
    let images = [board, turned].into_iter().flat_map(|board| packed::mirror_images(board, size));
    images.min_by_key(|&image| (balance(image, size), image)).expect("a board is its own image")
}
