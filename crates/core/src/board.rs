//! The tiles on a board, how they slide, and the board's one-line notation.

use std::fmt;
use std::str::FromStr;

use crate::merge::merge;
use crate::size::LONGEST_SIDE;
use crate::{Direction, Invalid, RuleSet, Size, Tile};

const LARGEST_SET_TILE: u64 = 1 << 40;

/// The tiles of one moment, without score or seed.
///
/// Written and parsed as rows between slashes, with `.` or `0` for an empty cell.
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
        self.top_tile() >= Some(Tile::GOAL)
    }

    /// Whether no direction changes the board.
    pub fn is_over(&self) -> bool {
        // Rule sets differ in what a slide gives, not in whether one is possible.
        Direction::ALL.iter().all(|&direction| self.slide(direction, RuleSet::Standard).is_none())
    }

    /// The board after a slide and before the spawn, with the points; `None` if no tile moves.
    pub fn slide(&self, toward: Direction, set: RuleSet) -> Option<(Board, u64)> {
        let (mut slid, mut points) = (*self, 0);
        for cells in self.size.lines(toward) {
            let (mut line, mut length) = ([0; LONGEST_SIDE], 0);
            for cell in cells.clone() {
                line[length] = self.cells[cell];
                length += usize::from(self.cells[cell] != 0);
            }
            points += merge(&mut line[..length], set);
            cells.zip(line).for_each(|(cell, exponent)| slid.cells[cell] = exponent);
        }
        (slid != *self).then_some((slid, points))
    }

    /// Checks that a game may start here: the board has a tile, and none is above 2^40.
    pub fn check_as_start(&self) -> Result<(), Invalid> {
        match self.top_tile() {
            None => Err(Invalid("the board has no tile".into())),
            Some(top) if top.value() > LARGEST_SET_TILE => Err(too_large(top)),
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

impl FromStr for Board {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Board, Invalid> {
        let rows = || text.split('/').map(words);
        let (height, width) = (rows().count(), rows().next().map_or(0, Iterator::count));
        if height == 1 {
            return Err(Invalid("a board is rows between slashes, such as \"2 . 4/. 8 .\"".into()));
        }
        if let Some((row, length)) = (1..).zip(rows().map(Iterator::count)).find(|r| r.1 != width) {
            return Err(Invalid(format!(
                "the rows differ in length: row 1 has {width}, row {row} has {length}"
            )));
        }
        let mut board = Board::empty(Size::new(height, width)?);
        for (cell, word) in rows().flatten().enumerate() {
            board.cells[cell] = parse_exponent(word)?;
        }
        board.check_as_start().map(|()| board)
    }
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

fn parse_exponent(word: &str) -> Result<u8, Invalid> {
    match word.parse::<u64>() {
        _ if word == "." => Ok(0),
        Ok(0) => Ok(0),
        Ok(value) if value > LARGEST_SET_TILE => Err(too_large(value)),
        Ok(value) if value > 1 && value.is_power_of_two() => Ok(value.ilog2() as u8),
        _ => {
            let word: String = word.chars().take(24).collect();
            Err(Invalid(format!("{word:?} is no tile; tiles are powers of two, from 2 up")))
        }
    }
}

fn too_large(tile: impl fmt::Display) -> Invalid {
    Invalid(format!("{tile} is too large; a set position holds tiles up to 2^40"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_notation_takes_zeros_commas_and_spare_spaces() {
        let board: Board = " 2,0, 4 / . 1099511627776  8".parse().unwrap();
        assert_eq!(board.to_string(), "2 . 4/. 1099511627776 8");
    }

    #[test]
    fn a_malformed_board_is_refused_with_its_cause() {
        for (text, cause) in [
            ("2 2 2 2", "rows between slashes"),
            ("2 2/2", "row 1 has 2, row 2 has 1"),
            ("2/2", "not 2x1"),
            ("2 3/. .", "\"3\" is no tile"),
            ("2 1/. .", "\"1\" is no tile"),
            ("2 2199023255552/. .", "too large"),
            (". ./. .", "no tile"),
        ] {
            let message = text.parse::<Board>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
