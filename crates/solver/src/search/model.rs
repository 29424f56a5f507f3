//! What a search needs to know about boards, whichever way they are stored.

/// A board in a form that is quick to copy and compare.
pub(crate) trait Cells: Copy + Eq + Default {
    /// A hash whose high bits are well mixed.
    fn hash(&self) -> u64;
}

/// An odd number with evenly spread bits, for hashing by multiplication: 2^64 / the golden ratio.
pub(crate) const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// The rules of a game and a judgement of its boards.
pub(crate) trait Model {
    type Cells: Cells;

    /// What visiting one board takes from a budget, so that a budget means a similar time for all.
    fn cost(&self) -> u64;

    /// The board after each slide of `Direction::ALL`; unchanged where no tile moves.
    fn slides(&mut self, cells: Self::Cells) -> [Self::Cells; 4];

    fn empty_count(&self, cells: Self::Cells) -> u32;

    /// For each empty cell, the board with a 2 there and the board with a 4 there.
    fn spawns(&self, cells: Self::Cells) -> impl Iterator<Item = [Self::Cells; 2]> + use<Self>;

    /// A quick judgement of a board that awaits its spawn; higher is better.
    fn estimate(&mut self, slid: Self::Cells) -> f64;

    /// Turns an estimate into an outlook: a value that can be averaged, with 0 for a lost game.
    /// It keeps the order, so only the best of several estimates needs turning.
    fn outlook(estimate: f64) -> f64;

    /// How much of its budget a board deserves, where 1 is all, given its best outlook so far.
    fn danger(&self, cells: Self::Cells, outlook: f64) -> f64;

    /// The part of an outlook that a move must give up to be worse beyond the model's own error.
    fn margin(&self, cells: Self::Cells, outlook: f64) -> f64;

    /// The part of an outlook below which a loss hardly counts toward accuracy.
    fn tolerance(outlook: f64) -> f64;
}

/// The chances of a 2 and of a 4.
pub(crate) fn spawn_chances(fours: u8) -> [f64; 2] {
    [100 - fours, fours].map(|percent| f64::from(percent) / 100.0)
}
