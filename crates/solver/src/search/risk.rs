//! The exact chance that a game ends within some moves, if the player does all to survive.

use std::sync::atomic::AtomicBool;

use super::{ByDirection, Meter, Model, Outlook, Searcher};
use crate::effort::Budget;

impl<M: Model> Searcher<M> {
    /// The risk of each direction and its horizon: the budget's, or the longest that it pays for.
    pub(crate) fn risks(
        &mut self,
        cells: M::Cells,
        budget: Budget,
        abandon: &AtomicBool,
    ) -> (ByDirection, u8) {
        self.table.clear();
        // One move ahead is at most eight spawns, which any budget pays for.
        let mut known = (self.risks_within(cells, 1, &mut Meter::new(u64::MAX, abandon)), 1);
        let mut meter = Meter::new(budget.boards, abandon);
        for horizon in 2..=budget.horizon {
            let risks = self.risks_within(cells, horizon, &mut meter);
            if meter.has_stopped() {
                break;
            }
            known = (risks, horizon);
        }
        known
    }

    fn risks_within(&mut self, cells: M::Cells, moves: u8, meter: &mut Meter) -> ByDirection {
        let slides = self.model.slides(cells);
        slides.map(|slid| (slid != cells).then(|| self.risk_before_spawn(slid, moves, meter)))
    }

    /// `moves` includes the move whose spawn is due.
    fn risk_before_spawn(&mut self, slid: M::Cells, moves: u8, meter: &mut Meter) -> f64 {
        let empty = self.model.empty_count(slid);
        // A move fills at most one cell, and only a full board ends the game.
        if empty > moves.into() {
            return 0.0;
        }
        if let Some(known) = self.table.get(slid, moves) {
            return known.chance;
        }
        if !meter.spend(u64::from(empty) * 4 * self.model.cost()) {
            return 0.0;
        }
        let mut sum = 0.0;
        for spawns in self.model.spawns(slid) {
            for (cells, chance) in spawns.into_iter().zip(self.chances) {
                if chance > 0.0 {
                    sum += chance * self.risk_before_slide(cells, moves - 1, meter);
                }
            }
        }
        let risk = (sum / f64::from(empty)).min(1.0);
        self.table.insert(slid, moves, Outlook { value: 0.0, chance: risk });
        risk
    }

    fn risk_before_slide(&mut self, cells: M::Cells, moves: u8, meter: &mut Meter) -> f64 {
        let mut slides = self.model.slides(cells).map(|slid| (self.model.empty_count(slid), slid));
        // The roomiest slide is the likeliest to be safe, which settles the matter.
        slides.sort_by_key(|&(empty, _)| std::cmp::Reverse(empty));
        let mut least = 1.0_f64;
        for (_, slid) in slides {
            if slid != cells && least > 0.0 {
                least = least.min(self.risk_before_spawn(slid, moves, meter));
            }
        }
        least
    }
}
