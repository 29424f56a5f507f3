//! Slides by table, straight to the codes by which boards are numbered.
//!
//! A spawn changes one row and one column, so the four slides after it cost two more look-ups.

use twenty48_core::Direction;
use twenty48_core::fast::Packed;

use super::numbering::Numbering;
use super::problem::Problem;

/// What a slide makes of a line or, added up over four lines, of a board.
#[derive(Clone, Copy)]
pub(super) struct Slide(u64);

impl Slide {
    const CODE_BITS: u32 = 24;
    const CODE: u64 = (1 << Slide::CODE_BITS) - 1;
    /// Four lines that stand still forbid a slide just as one that shifts a locked tile.
    const STILL: u64 = 1 << 48;
    const SHIFTS: u64 = 4 * Slide::STILL;
    const FORBIDDEN: u64 = 7 * Slide::SHIFTS;
    const MADE: u64 = 1 << 56;

    /// Whether play goes on with the board that the codes stand for.
    #[inline]
    pub(super) fn goes_on(self) -> bool {
        self.0 < Slide::SHIFTS
    }

    #[inline]
    pub(super) fn is_allowed(self) -> bool {
        self.0 & Slide::FORBIDDEN == 0
    }

    /// The board's number. It means nothing unless play goes on.
    #[inline]
    pub(super) fn number(self, numbering: &Numbering, firsts: &[u32]) -> usize {
        let high = self.0 >> Slide::CODE_BITS & Slide::CODE;
        numbering.number(firsts, high as usize, (self.0 & Slide::CODE) as usize)
    }
}

/// A line's slides toward its first cell and toward its last.
type Pair = [u64; 2];

/// The four rows and then the four columns, each by the 16 bits of its cells.
pub(super) struct Lines(Box<[Pair; 8 << 16]>);

impl Lines {
    pub(super) fn new(problem: &Problem, numbering: &Numbering) -> Lines {
        let slider = problem.slider();
        let mut pairs = vec![[0; 2]; 8 << 16];
        for line in 0..8 {
            let is_column = line >= 4;
            let turned = |board: Packed| if is_column { board.transposed() } else { board };
            let alone = |cells: u16| turned(Packed(u64::from(cells) << (16 * (line % 4))));
            let directions = match is_column {
                true => [Direction::Up, Direction::Down],
                false => [Direction::Left, Direction::Right],
            };
            let locked = turned(Packed(problem.locked)).rows()[line % 4];
            for cells in fillings(locked, problem.target) {
                pairs[line << 16 | usize::from(cells)] = directions.map(|direction| {
                    let slid = slider.slide(alone(cells), direction);
                    if Problem::shifts(slid, alone(locked).0) {
                        return Slide::SHIFTS;
                    } else if problem.is_made(slid) {
                        return Slide::MADE;
                    }
                    let codes = numbering.high.code(slid) << Slide::CODE_BITS;
                    let codes = (codes + numbering.low.code(slid)) as u64;
                    if slid == alone(cells) { codes + Slide::STILL } else { codes }
                });
            }
        }
        Lines(pairs.try_into().expect("there is room for each line"))
    }

    /// For each empty cell, tells `each` the four slides after a 2 there and the four after a 4.
    #[inline]
    pub(super) fn after_spawns(&self, slid: Packed, mut each: impl FnMut([[Slide; 4]; 2])) {
        let (rows, columns) = (slid.rows(), slid.transposed().rows());
        let pair = |line: usize, cells: u16| self.0[line << 16 | usize::from(cells)];
        let add = |one: Pair, other: Pair| [one[0] + other[0], one[1] + other[1]];
        let without = |all: Pair, one: Pair| [all[0] - one[0], all[1] - one[1]];
        let all_rows = (0..4).map(|row| pair(row, rows[row])).fold([0; 2], add);
        let all_columns = (0..4).map(|column| pair(4 + column, columns[column])).fold([0; 2], add);

        let mut empty = slid.cells_with(0);
        while empty != 0 {
            let cell = empty.trailing_zeros() as usize / 4;
            let (row, column) = (cell / 4 % 4, cell % 4);
            empty &= empty - 1;
            let other_rows = without(all_rows, pair(row, rows[row]));
            let other_columns = without(all_columns, pair(4 + column, columns[column]));
            let slides_after = |spawn: u16| {
                let [left, right] = add(other_rows, pair(row, rows[row] | spawn << (4 * column)));
                let with_spawn = pair(4 + column, columns[column] | spawn << (4 * row));
                let [up, down] = add(other_columns, with_spawn);
                [Slide(up), Slide(left), Slide(down), Slide(right)]
            };
            each([slides_after(1), slides_after(2)]);
        }
    }
}

/// A line with these locked cells, and with every tile below the target in each of the others.
fn fillings(locked: u16, target: u8) -> Vec<u16> {
    let mut fillings = vec![locked];
    for shift in [0, 4, 8, 12].into_iter().filter(|shift| locked >> shift & 1 == 0) {
        let with_cell = |&line: &u16| (0..u16::from(target)).map(move |tile| line | tile << shift);
        fillings = fillings.iter().flat_map(with_cell).collect();
    }
    fillings
}
