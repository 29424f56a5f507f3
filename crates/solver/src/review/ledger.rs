//! Splits the course of a solved game into what the moves did and what the spawns did.

use twenty48_core::Direction;

use crate::Ratings;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ledger {
    pub(super) points_lost: f64,
    pub(super) luck: f64,
    /// The points that were still to come after the latest slide, before its spawn.
    promised: Option<f64>,
}

impl Ledger {
    /// Books the spawn that led to a board. `None` if that board is not solved.
    pub(super) fn arrived_at(mut self, ratings: &Ratings) -> Option<Ledger> {
        let to_come = ratings.best_expected()?;
        self.luck += to_come - self.promised.take().unwrap_or(to_come);
        Some(self)
    }

    /// Books that spawn, and then the move made on that board, which merged for `points`.
    pub(super) fn after_move(
        self,
        ratings: &Ratings,
        played: Direction,
        points: u64,
    ) -> Option<Ledger> {
        let mut ledger = self.arrived_at(ratings)?;
        if let Some(rating) = ratings.of(played) {
            ledger.points_lost += ratings.best_expected()? - rating.expected()?;
            ledger.promised = Some(rating.expected()? - points as f64);
        }
        Some(ledger)
    }
}
