//! The shape of the 4x4 network: which groups of four cells it looks at, and how it scores them.
//!
//! Each group indexes a table of learned weights. There are five tables: for an outer line, an
//! inner line, and the squares at a corner, at an edge and in the centre. Training gives mirrored
//! groups equal weights, so a board need only be read in its four rotations.

use crate::packed::transposed;

const TABLE: usize = 1 << 16;

/// The number of weights in all five tables.
pub(crate) const WEIGHTS: usize = 5 * TABLE;

/// The number of groups on a board: four of each kind, but only one centre.
pub(crate) const GROUPS: usize = 17;

/// A stored weight is a 16-bit count of this unit.
pub(crate) const UNIT: f64 = 1.0 / 4096.0;

/// The place of each group's weight.
#[inline]
pub(crate) fn indices(cells: u64) -> [usize; GROUPS] {
    let mut indices = [4 * TABLE + square(cells >> 20); GROUPS];
    for (turn, turned) in rotations(cells).into_iter().enumerate() {
        indices[4 * turn] = line(turned);
        indices[4 * turn + 1] = TABLE + line(turned >> 16);
        indices[4 * turn + 2] = 2 * TABLE + square(turned);
        indices[4 * turn + 3] = 3 * TABLE + square(turned >> 4);
    }
    indices
}

/// Squeezes a sum of weights between 0 and 1, nearly as the logistic function does.
// Not `exp`: its last bit differs between platforms, and ratings would too.
#[inline]
pub(crate) fn squeezed(sum: f64) -> f64 {
    let root = (1.0 + sum.abs() / 16.0).min(16.0);
    let odds = (0..4).fold(root, |power, _| power * power);
    (if sum < 0.0 { 1.0 } else { odds }) / (1.0 + odds)
}

#[inline]
pub(crate) fn rotations(cells: u64) -> [u64; 4] {
    let quarter = upside_down(transposed(cells));
    [cells, half_turned(cells), quarter, half_turned(quarter)]
}

#[inline]
fn half_turned(cells: u64) -> u64 {
    let bytes = cells.swap_bytes();
    (bytes & 0x0F0F_0F0F_0F0F_0F0F) << 4 | bytes >> 4 & 0x0F0F_0F0F_0F0F_0F0F
}

#[inline]
fn upside_down(cells: u64) -> u64 {
    let halves = cells.rotate_left(32);
    (halves & 0x0000_FFFF_0000_FFFF) << 16 | halves >> 16 & 0x0000_FFFF_0000_FFFF
}

#[inline]
fn line(cells: u64) -> usize {
    (cells & 0xFFFF) as usize
}

#[inline]
fn square(cells: u64) -> usize {
    (cells & 0xFF | cells >> 8 & 0xFF00) as usize
}
