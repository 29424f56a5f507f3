//! The tiles on a board and how they slide.

use std::fmt;

use crate::merge::slide_line;
use crate::size::LONGEST_SIDE;
use crate::{Direction, Invalid, RuleSet, Size, Tile};

pub(crate) const LARGEST_SET_TILE: u64 = 1 << 40;

/// The tiles of one moment, without score or seed.
///
/// Written as rows between slashes, with `.` for an empty cell. Parsing also takes rows on lines
/// of their own, tables, lists in brackets, a word of hex exponents and the web game's save.
///
/// ```
/// use twenty48_core::{Board, Direction, RuleSet};
///
/// let board: Board = "2 2 4/. . 8".parse()?;
/// let (slid, points) = board.slide(Direction::Left, RuleSet::Standard).unwrap();
/// assert_eq!((slid.to_string().as_str(), points), ("4 4 ./8 . .", 4));
/// # Ok::<(), twenty48_core::Invalid>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Exponents in cell order; 0 is an empty cell, and so is everything past the size.
    cells: [u8; LONGEST_SIDE * LONGEST_SIDE],
}

impl Board {
    /// A board with no tiles.
    pub fn empty(size: Size) -> Board {
        Board { size, cells: [0; _] }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in a cell; `None` if the cell is empty or off the board.
    pub fn tile(&self, cell: usize) -> Option<Tile> {
        Tile::in_cell(*self.cells.get(cell)?)
    }

    /// Every cell's content, in cell order.
    pub fn tiles(&self) -> impl Iterator<Item = Option<Tile>> {
        self.exponents().iter().map(|&exponent| Tile::in_cell(exponent))
    }

    /// This board with `tile` put in `cell`.
    ///
    /// # Panics
    /// If the cell is off the board.
    #[must_use]
    pub fn with_tile(mut self, cell: usize, tile: Tile) -> Board {
        self.exponents_mut()[cell] = tile.exponent();
        self
    }

    /// The numbers of the empty cells, in rising order.
    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        self.tiles().enumerate().filter_map(|(cell, tile)| tile.is_none().then_some(cell))
    }

    /// The largest tile.
    pub fn top_tile(&self) -> Option<Tile> {
        Tile::in_cell(self.cells.into_iter().fold(0, u8::max))
    }

    /// Whether a tile of 2048 or more is on the board.
    pub fn is_won(&self) -> bool {
        self.top_tile() >= Some(Tile::WINNING)
    }

    /// Whether no direction changes the board.
    pub fn is_over(&self) -> bool {
        // Rule sets differ in what a slide gives, not in whether one is possible.
        Direction::ALL.iter().all(|&direction| self.slide(direction, RuleSet::Standard).is_none())
    }

    /// The board after a slide and before the spawn, with the points; `None` if no tile moves.
    pub fn slide(&self, toward: Direction, set: RuleSet) -> Option<(Board, u64)> {
        let mut slid = *self;
        let mut points = 0;
        for cells in self.size.lines(toward) {
            let mut line = [0; LONGEST_SIDE];
            let mut length = 0;
            for cell in cells.clone() {
                line[length] = self.cells[cell];
                length += 1;
            }
            points += slide_line(&mut line[..length], set);
            cells.zip(line).for_each(|(cell, exponent)| slid.cells[cell] = exponent);
        }
        (slid != *self).then_some((slid, points))
    }

    /// Checks that a game may start here: the board has a tile, and none is above 2^40.
    pub fn check_as_start(&self) -> Result<(), Invalid> {
        match self.top_tile() {
            None => Err(Invalid::EmptyBoard),
            Some(top) if top.value() > LARGEST_SET_TILE => Err(Invalid::LargeTile(top.to_string())),
            Some(_) => Ok(()),
        }
    }

    pub(crate) fn exponents(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    pub(crate) fn exponents_mut(&mut self) -> &mut [u8] {
        &mut self.cells[..self.size.cells()]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().enumerate() {
            if cell > 0 {
                f.write_str(if cell % self.size.columns() == 0 { "/" } else { " " })?;
            }
            match tile {
                Some(tile) => write!(f, "{tile}")?,
                None => f.write_str(".")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
