//! The shape of a board.

use std::fmt;
use std::str::FromStr;

use crate::{Direction, Invalid};

pub(crate) const LONGEST_SIDE: usize = 8;

/// Rows and columns, each from 2 to 8. Written and parsed as `4x4`, rows first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// Checks that both sides are from 2 to 8.
    pub fn new(rows: usize, columns: usize) -> Result<Size, Invalid> {
        if [rows, columns].iter().all(|side| (2..=LONGEST_SIDE).contains(side)) {
            Ok(Size { rows: rows as u8, columns: columns as u8 })
        } else {
            Err(Invalid::Sides(rows, columns))
        }
    }

    /// The height in cells.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width in cells.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of cells. They are numbered from 0, row by row from the top left.
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The rows or columns along which tiles slide, each as its cells from the wall outward.
    #[inline]
    pub fn lines(
        self,
        toward: Direction,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let (rows, columns) = (self.rows() as isize, self.columns() as isize);
        let (count, length, first, across, along) = match toward {
            Direction::Up => (columns, rows, 0, 1, columns),
            Direction::Down => (columns, rows, (rows - 1) * columns, 1, -columns),
            Direction::Left => (rows, columns, 0, columns, 1),
            Direction::Right => (rows, columns, columns - 1, columns, -1),
        };
        (0..count).map(move |line| {
            (0..length).map(move |step| (first + line * across + step * along) as usize)
        })
    }
}

impl Default for Size {
    fn default() -> Size {
        Size { rows: 4, columns: 4 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.rows, self.columns))
    }
}

impl FromStr for Size {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Size, Invalid> {
        let sides = text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| {
            Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
        });
        let (rows, columns) = sides.ok_or(Invalid::NoSize)?;
        Size::new(rows, columns)
    }
}
