//! A tile: a power of two from 2 upward.

use std::fmt;
use std::num::NonZeroU8;

/// A tile. Tiles are ordered by value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The common spawn.
    pub const TWO: Tile = Tile(NonZeroU8::new(1).unwrap());
    /// The rarer spawn.
    pub const FOUR: Tile = Tile(NonZeroU8::new(2).unwrap());
    /// The tile that wins.
    pub(crate) const WINNING: Tile = Tile(NonZeroU8::new(11).unwrap());

    /// 64 tiles of this size merge to 2^58, so no value or score on any board overflows.
    const LARGEST_EXPONENT: u8 = 52;

    /// The tile worth 2 to the power `exponent`, for exponents from 1 to 52.
    pub fn from_exponent(exponent: u8) -> Option<Tile> {
        Tile::in_cell(exponent).filter(|_| exponent <= Self::LARGEST_EXPONENT)
    }

    /// The tile with this number on it, if there is one.
    pub fn from_value(value: u64) -> Option<Tile> {
        Tile::from_exponent(value.checked_ilog2()? as u8).filter(|tile| tile.value() == value)
    }

    /// A board stores exponents, with 0 for an empty cell.
    pub(crate) fn in_cell(exponent: u8) -> Option<Tile> {
        NonZeroU8::new(exponent).map(Tile)
    }

    /// 1 for a 2, 2 for a 4, and so on.
    pub fn exponent(self) -> u8 {
        self.0.get()
    }

    /// The number on the tile.
    pub fn value(self) -> u64 {
        1 << self.exponent()
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
