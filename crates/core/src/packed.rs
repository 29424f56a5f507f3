//! Boards of up to 4x4 in 64 bits, and their slides by table: the fast twin of [`Board::slide`].

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use crate::merge::slide_line;
use crate::{Board, Direction, RuleSet, Size};

/// Four bits to a cell and four cells to a row, with the top left cell lowest. A cell holds its
/// tile's exponent, or 0. A smaller board lies in the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Packed(pub u64);

impl Packed {
    /// The lowest bit of every cell.
    pub const EACH_CELL: u64 = 0x1111_1111_1111_1111;

    /// The exponent of 32768. Such tiles never merge here, so they can stand for any larger ones.
    pub const LARGEST_EXPONENT: u8 = 15;

    /// `None` if the board or one of its tiles is too large.
    pub fn new(board: &Board) -> Option<Packed> {
        Packed::from_exponents(board.size(), board.exponents())
    }

    /// As [`Packed::new`], from the exponents in cell order.
    pub fn from_exponents(size: Size, exponents: &[u8]) -> Option<Packed> {
        if !fits(size) || exponents.iter().any(|&exponent| exponent > Self::LARGEST_EXPONENT) {
            return None;
        }
        let cells = exponents.iter().zip(shifts(size));
        Some(Packed(cells.map(|(&exponent, shift)| u64::from(exponent) << shift).sum()))
    }

    /// The board that this was packed from.
    pub fn unpacked(self, size: Size) -> Board {
        let mut board = Board::empty(size);
        for (exponent, shift) in board.exponents_mut().iter_mut().zip(shifts(size)) {
            *exponent = (self.0 >> shift) as u8 & 15;
        }
        board
    }

    /// The four rows, from the top.
    #[inline]
    pub fn rows(self) -> [u16; 4] {
        [0, 16, 32, 48].map(|shift| (self.0 >> shift) as u16)
    }

    /// Swaps rows with columns.
    #[inline]
    #[must_use]
    pub fn transposed(self) -> Packed {
        let swap = |cells: u64, mask: u64, distance: u32| {
            let differing = (cells ^ cells >> distance) & mask;
            cells ^ differing ^ differing << distance
        };
        Packed(swap(swap(self.0, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24))
    }

    /// The lowest bit of each of the 16 cells that holds this exponent.
    #[inline]
    pub fn cells_with(self, exponent: u8) -> u64 {
        let differing = self.0 ^ (Packed::EACH_CELL * u64::from(exponent));
        let pairs = differing | differing >> 1;
        !(pairs | pairs >> 2) & Packed::EACH_CELL
    }
}

fn fits(size: Size) -> bool {
    size.rows() <= 4 && size.columns() <= 4
}

/// Where each cell's bits begin, in cell order.
fn shifts(size: Size) -> impl Iterator<Item = usize> {
    (0..size.rows()).flat_map(move |row| (0..size.columns()).map(move |cell| 16 * row + 4 * cell))
}

/// Every row of four after a slide to the left and after one to the right.
type SlidRows = [[u16; 2]; 1 << 16];

/// Slides the packed boards of one size under one rule set.
#[derive(Clone, Copy)]
pub struct Slider {
    slid_rows: &'static SlidRows,
    /// The lowest bit of each cell that is on the board.
    on_board: u64,
    /// The bits by which a row of four is longer than the board's rows.
    spare_width: u32,
    /// The same for its columns.
    spare_height: u32,
}

impl Slider {
    /// `None` for a board above 4x4. A rule set's table is built at its first use.
    pub fn new(set: RuleSet, size: Size) -> Option<Slider> {
        fits(size).then(|| Slider {
            slid_rows: slid_rows(set),
            on_board: shifts(size).map(|shift| 1 << shift).sum(),
            spare_width: 4 * (4 - size.columns() as u32),
            spare_height: 4 * (4 - size.rows() as u32),
        })
    }

    /// The board after a slide; unchanged if no tile moves.
    #[inline]
    pub fn slide(&self, board: Packed, toward: Direction) -> Packed {
        // No branch, since a processor cannot guess a player's next key.
        let is_vertical = matches!(toward, Direction::Up | Direction::Down);
        let is_to_far_end = matches!(toward, Direction::Down | Direction::Right);
        let turned = |board: Packed| select_unpredictable(is_vertical, board.transposed(), board);
        let spare = select_unpredictable(is_vertical, self.spare_height, self.spare_width);
        turned(self.slide_rows(turned(board), is_to_far_end, spare))
    }

    /// The board after each slide of [`Direction::ALL`].
    #[inline]
    pub fn slides(&self, board: Packed) -> [Packed; 4] {
        let columns = board.transposed();
        [
            self.slide_rows(columns, false, self.spare_height).transposed(),
            self.slide_rows(board, false, self.spare_width),
            self.slide_rows(columns, true, self.spare_height).transposed(),
            self.slide_rows(board, true, self.spare_width),
        ]
    }

    /// The lowest bit of each empty cell of the board.
    #[inline]
    pub fn empty_cells(&self, board: Packed) -> u64 {
        board.cells_with(0) & self.on_board
    }

    /// A short row slides to the far end of a row of four, and is then moved back onto its board.
    #[inline]
    fn slide_rows(&self, board: Packed, is_to_far_end: bool, spare: u32) -> Packed {
        let mut slid = 0;
        for (index, row) in board.rows().into_iter().enumerate() {
            let row = self.slid_rows[usize::from(row)][usize::from(is_to_far_end)];
            slid |= u64::from(row) << (16 * index);
        }
        Packed(slid >> (spare * u32::from(is_to_far_end)))
    }
}

fn slid_rows(set: RuleSet) -> &'static SlidRows {
    static TABLES: [OnceLock<Box<SlidRows>>; RuleSet::ALL.len()] = [const { OnceLock::new() }; _];
    TABLES[set as usize].get_or_init(|| {
        let mut table = vec![[0; 2]; 1 << 16];
        for row in 0..=u16::MAX {
            // Each 32768 becomes a tile that is unlike any other.
            let mut line = [0, 4, 8, 12].map(|shift| match (row >> shift) as u8 & 15 {
                Packed::LARGEST_EXPONENT => 20 + shift,
                exponent => exponent,
            });
            slide_line(&mut line, set);
            let capped = line.map(|exponent| u16::from(exponent.min(Packed::LARGEST_EXPONENT)));
            let slid = capped[0] | capped[1] << 4 | capped[2] << 8 | capped[3] << 12;
            table[usize::from(row)][0] = slid;
            table[usize::from(reversed(row))][1] = reversed(slid);
        }
        table.try_into().expect("there is an entry for each row")
    })
}

fn reversed(row: u16) -> u16 {
    let pairs = row.swap_bytes();
    (pairs & 0x0F0F) << 4 | pairs >> 4 & 0x0F0F
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(3000) })]

        #[test]
        fn packed_boards_slide_as_plain_ones_do(
            rows in 2usize..=4,
            columns in 2usize..=4,
            set in prop::sample::select(RuleSet::ALL),
            floor in 0u8..=10,
            cells in prop::array::uniform16(0u8..5),
        ) {
            let size = Size::new(rows, columns).unwrap();
            let exponents = cells.map(|cell| if cell == 0 { 0 } else { cell + floor });
            let packed = Packed::from_exponents(size, &exponents[..size.cells()]).unwrap();
            let board = packed.unpacked(size);
            prop_assert_eq!(board.exponents(), &exponents[..size.cells()]);

            let slider = Slider::new(set, size).unwrap();
            prop_assert_eq!(slider.empty_cells(packed).count_ones() as usize, board.empty_cells().count());
            for toward in Direction::ALL {
                let expected = board.slide(toward, set).map_or(board, |(slid, _)| slid);
                prop_assert_eq!(Some(slider.slide(packed, toward)), Packed::new(&expected));
                prop_assert_eq!(slider.slides(packed)[toward as usize], slider.slide(packed, toward));
            }
        }
    }
}
