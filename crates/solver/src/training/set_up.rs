//! Boards that training starts from beside those of its own games: large tiles as people leave
//! them, in every kind of order and in none.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use twenty48_core::Size;
use twenty48_core::fast::Packed;

/// How many cells of the top row a staircase takes before it turns into the next row.
const WIDTHS: [usize; 10] = [4, 4, 4, 4, 3, 3, 3, 3, 3, 2];

/// The part of the untidy boards in which one tile lies as two halves.
const HALVED: f64 = 0.3;

/// How a player picks the cell for the next smaller tile.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    /// Each row from the left.
    Rows,
    /// Beside the last tile, so that the rows run to and fro.
    Snake,
    /// Two rows at once.
    Block,
    Any,
}

/// The tiles that make up this sum, in falling order from the top left corner.
pub(super) fn staircase(sum: u32, size: Size, random: &mut Xoshiro256PlusPlus) -> Packed {
    let orders = [Order::Rows, Order::Snake, Order::Block, Order::Any];
    let mut stairs = Staircase {
        order: *orders.choose(random).expect("there are orders"),
        width: *WIDTHS.choose(random).expect("there are widths"),
        exponents: [0; 16],
        last: 0,
    };
    for exponent in exponents(sum) {
        let mut cells: Vec<usize> = (0..size.cells()).collect();
        cells.retain(|&cell| stairs.exponents[cell] == 0);
        // A narrow staircase can run out of cells.
        let liked = cells.choose_weighted(random, |&cell| stairs.liking(cell));
        stairs.last = *liked.unwrap_or(&cells[0]);
        stairs.exponents[stairs.last] = exponent;
    }
    packed(&stairs.exponents)
}

/// The same tiles anywhere, or in a staircase in which a few have changed places with any cell.
pub(super) fn untidy(sum: u32, size: Size, random: &mut Xoshiro256PlusPlus) -> Packed {
    let mut cells = crate::packed::exponents(staircase(sum, size, random));
    let cells = &mut cells[..size.cells()];
    let taken: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] != 0).collect();
    let empty = cells.iter().position(|&exponent| exponent == 0);
    if random.random_bool(HALVED)
        && let (Some(&cell), Some(empty)) = (taken.choose(random), empty)
    {
        cells[cell] -= 1;
        cells[empty] = cells[cell];
    }
    if random.random_bool(0.5) {
        cells.shuffle(random);
    } else {
        for &cell in taken.sample(random, 2) {
            cells.swap(cell, random.random_range(0..(2 * taken.len()).min(cells.len())));
        }
    }
    packed(cells)
}

/// Largest first.
fn exponents(sum: u32) -> impl Iterator<Item = u8> {
    (2..=Packed::LARGEST_EXPONENT).rev().filter(move |bit| sum >> bit & 1 == 1)
}

/// Both sizes that are learned have four columns.
fn packed(exponents: &[u8]) -> Packed {
    Packed(exponents.iter().rev().fold(0, |board, &exponent| board << 4 | u64::from(exponent)))
}

struct Staircase {
    order: Order,
    width: usize,
    exponents: [u8; 16],
    last: usize,
}

impl Staircase {
    /// How likely an empty cell is to get the next tile.
    fn liking(&self, cell: usize) -> u32 {
        let (row, column) = (cell / 4, cell % 4);
        let is_taken = |cell: usize| self.exponents[cell] != 0;
        if column >= self.width || row > 0 && !is_taken(cell - 4) {
            return 0;
        }
        let is_under_full_row = row > 0 && (0..self.width).all(|at| is_taken(4 * (row - 1) + at));
        let leans_left = column == 0 || is_taken(cell - 1);
        let leans_right = is_under_full_row && (column + 1 == self.width || is_taken(cell + 1));
        let is_held = leans_left || leans_right && self.order == Order::Snake;
        let is_in_turn = row == 0 || is_under_full_row;
        let touches_last = (self.last / 4).abs_diff(row) + (self.last % 4).abs_diff(column) == 1;
        match self.order {
            _ if !is_held => 0,
            Order::Rows if is_in_turn => 30,
            Order::Snake if is_in_turn && touches_last => 80,
            Order::Snake if is_in_turn => 20,
            Order::Snake if touches_last => 4,
            Order::Block if is_in_turn || row < 2 => 10,
            Order::Any if row < 2 => 2,
            _ => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::packed::tile_sum;
    use crate::training::relief::is_tidy;

    #[test]
    fn staircases_are_tidy_and_take_the_usual_formations() {
        let size = Size::default();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let boards: Vec<_> = (0..2000).map(|_| staircase(32256, size, &mut random)).collect();
        assert!(boards.iter().all(|&board| is_tidy(board, size)));
        for rows in [
            "16384 8192 4096 2048/. . 512 1024",
            "16384 8192 4096 2048/1024 512 . .",
            "16384 8192 4096 ./2048 1024 512 .",
            "16384 8192 1024 ./4096 2048 512 .",
        ] {
            let formation = Packed::new(&format!("{rows}/. . . ./. . . .").parse().unwrap());
            assert!(boards.contains(&formation.unwrap()), "{rows}");
        }
    }

    #[test]
    fn an_untidy_board_has_the_sum_that_was_asked_for() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for sum in (128..8192).step_by(16) {
            assert_eq!(tile_sum(untidy(sum, "3x4".parse().unwrap(), &mut random)), sum);
        }
    }
}
