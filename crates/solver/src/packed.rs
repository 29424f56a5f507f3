//! A 4x4 board in 64 bits, four to a cell with cell 0 lowest, and its slides by table.

use std::sync::OnceLock;

use twenty48_core::RuleSet;

use crate::line::{self, Line};

/// Packs 16 exponents, each below 16.
pub(crate) fn pack(exponents: [u8; 16]) -> u64 {
    exponents.iter().rev().fold(0, |cells, &exponent| cells << 4 | u64::from(exponent))
}

/// Swaps rows with columns.
#[inline]
pub(crate) fn transposed(cells: u64) -> u64 {
    let swap = |cells: u64, mask: u64, distance: u32| {
        let differing = (cells ^ cells >> distance) & mask;
        cells ^ differing ^ differing << distance
    };
    swap(swap(cells, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24)
}

/// The lowest bit of every empty cell.
#[inline]
pub(crate) fn empty_bits(cells: u64) -> u64 {
    let pairs = cells | cells >> 1;
    !(pairs | pairs >> 2) & 0x1111_1111_1111_1111
}

/// For each empty cell, the board with a 2 there and the board with a 4 there.
#[inline]
pub(crate) fn spawns(cells: u64) -> impl Iterator<Item = [u64; 2]> {
    let mut empty = empty_bits(cells);
    std::iter::from_fn(move || {
        let two = empty & empty.wrapping_neg();
        empty ^= two;
        (two != 0).then_some([cells | two, cells | two << 1])
    })
}

/// Every row after a slide to the left and after one to the right.
pub(crate) struct SlideTable(Box<[[u16; 2]; 1 << 16]>);

impl SlideTable {
    /// The table for a rule set, built at its first use and shared from then on.
    pub(crate) fn of(set: RuleSet) -> &'static SlideTable {
        static TABLES: [OnceLock<SlideTable>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(line::cascades(set))].get_or_init(|| {
            let slides = |row| line::slides(unpack_row(row), 4, set).map(pack_row);
            let rows: Vec<_> = (0..=u16::MAX).map(slides).collect();
            SlideTable(rows.try_into().expect("there is an entry for each row"))
        })
    }

    /// The board after a slide up, left, down and right. Two tiles of 32768 must not meet.
    #[inline]
    pub(crate) fn slides(&self, cells: u64) -> [u64; 4] {
        let [left, right] = self.slide_rows(cells);
        let [up, down] = self.slide_rows(transposed(cells));
        [transposed(up), left, transposed(down), right]
    }

    #[inline]
    fn slide_rows(&self, cells: u64) -> [u64; 2] {
        let (mut left, mut right) = (0, 0);
        for shift in [0, 16, 32, 48] {
            let slid = self.0[usize::from((cells >> shift) as u16)];
            left |= u64::from(slid[0]) << shift;
            right |= u64::from(slid[1]) << shift;
        }
        [left, right]
    }
}

fn unpack_row(row: u16) -> Line {
    std::array::from_fn(|cell| (u32::from(row) >> (4 * cell)) as u8 & 15)
}

fn pack_row(line: Line) -> u16 {
    line[..4].iter().rev().fold(0, |row, &exponent| row << 4 | u16::from(exponent.min(15)))
}
