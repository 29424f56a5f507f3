//! What a search needs to know about boards, whichever way they are stored.

/// A board in a form that is quick to copy and compare.
pub(crate) trait Cells: Copy + Eq + Default {
    /// A hash whose high bits are well mixed.
    fn hash(&self) -> u64;
}

/// An odd number with evenly spread bits, for hashing by multiplication: 2^64 / the golden ratio.
pub(crate) const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// What a board promises. Both numbers can be averaged, and are 0 for a lost game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outlook {
    /// What play goes by.
    pub(crate) value: f64,
    /// The chance that such play makes the goal; 0 from a model that has no goals.
    pub(crate) chance: f64,
}

impl Outlook {
    /// The other, if its value is higher.
    #[inline]
    pub(crate) fn or_better(self, other: Outlook) -> Outlook {
        if other.value > self.value { other } else { self }
    }
}

/// A quick judgement of a board that awaits its spawn, on a scale of the model's own.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) chance: f32,
}

impl Estimate {
    /// Below that of any slide.
    pub(crate) const NO_SLIDE: Estimate = Estimate { value: f64::MIN, chance: 0.0 };
}

/// The rules of a game and a judgement of its boards.
pub(crate) trait Model {
    type Cells: Cells;

    /// By how much a search seldom raises an estimate; `None` if estimates are too crude to say
    /// which slides need no closer look.
    const MARGIN: Option<f64>;

    /// The part of a budget that the calmest boards get.
    const CALM_SHARE: f64;

    /// What visiting one board takes from a budget, so that a budget means a similar time for all.
    fn cost(&self) -> u64;

    /// The board after each slide of `Direction::ALL`; unchanged where no tile moves.
    fn slides(&mut self, cells: Self::Cells) -> [Self::Cells; 4];

    fn empty_count(&self, cells: Self::Cells) -> u32;

    /// For each empty cell, the board with a 2 there and the board with a 4 there.
    fn spawns(&self, cells: Self::Cells) -> impl Iterator<Item = [Self::Cells; 2]> + use<Self>;

    fn estimate(&mut self, slid: Self::Cells) -> Estimate;

    /// This keeps the order of values, so only the best of several estimates needs turning.
    fn outlook(estimate: Estimate) -> Outlook;

    /// Whether the goal is made, so that no later loss takes its chance away.
    fn has_made_goal(&self, slid: Self::Cells) -> bool;

    /// How much of its budget a board deserves, where 1 is all, given its best value so far.
    fn danger(&self, cells: Self::Cells, value: f64) -> f64;
}

/// The chances of a 2 and of a 4.
pub(crate) fn spawn_chances(fours: u8) -> [f64; 2] {
    [100 - fours, fours].map(|percent| f64::from(percent) / 100.0)
}
