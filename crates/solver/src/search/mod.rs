//! Expectimax: the outlook of each direction, looking as far ahead as a budget allows.
//!
//! Depth is counted in spawned points: a 2 uses one step and a 4 uses two. That spends less on
//! the rarer spawn, and unlike a cut-off by probability it gives a board the same value by every
//! route, so the table is exact.

#[cfg(test)]
mod cross_checks;
mod meter;
mod model;
mod risk;
mod transpositions;

use std::sync::atomic::AtomicBool;

use twenty48_core::Direction;

pub(crate) use self::meter::Meter;
pub(crate) use self::model::{Cells, MIXER, Model, spawn_chances};
use self::transpositions::Transpositions;

/// No search looks further, however few boards there are to visit.
const DEEPEST: u8 = 12;

/// The part of the budget that the calmest boards get.
const CALM_SHARE: f64 = 0.125;

/// A search that costs this many times its budget was misjudged, and is dropped.
const OVERRUN: u64 = 2;

/// Earned by every move, so that a game lost in all lines is still played out the longest way.
const SURVIVAL: f64 = 1e-15;

/// A number for each of `Direction::ALL`; `None` where no tile moves.
pub(crate) type ByDirection = [Option<f64>; 4];

/// The highest outlook; 0 if no move exists.
pub(crate) fn highest(outlooks: &ByDirection) -> f64 {
    outlooks.iter().flatten().copied().fold(0.0, f64::max)
}

/// The first of the directions with the highest outlook.
pub(crate) fn best_of(outlooks: &ByDirection) -> Option<Direction> {
    let legal =
        Direction::ALL.into_iter().zip(outlooks).filter_map(|(to, &outlook)| Some((to, outlook?)));
    legal.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(to, _)| to)
}

/// What a search makes of a board.
pub(crate) struct Estimate {
    pub(crate) outlooks: ByDirection,
    /// The part of the best outlook that a move must give up to be clearly worse.
    pub(crate) margin: f64,
    /// The part below which a loss hardly counts toward accuracy.
    pub(crate) tolerance: f64,
}

/// A model with the table and the chances that its searches use.
pub(crate) struct Searcher<M: Model> {
    model: M,
    table: Transpositions<M::Cells>,
    chances: [f64; 2],
}

impl<M: Model> Searcher<M> {
    pub(crate) fn new(model: M, fours: u8, budget: u64) -> Searcher<M> {
        // Only boards that are searched further get an entry, which is about one in ten.
        let capacity = (budget / model.cost() / 8).max(256);
        Searcher {
            model,
            table: Transpositions::new(capacity as usize),
            chances: spawn_chances(fours),
        }
    }

    pub(crate) fn estimate(
        &mut self,
        cells: M::Cells,
        budget: u64,
        abandon: &AtomicBool,
    ) -> Estimate {
        let outlooks = self.outlooks(cells, budget, abandon);
        let best = highest(&outlooks);
        Estimate { outlooks, margin: self.model.margin(cells, best), tolerance: M::tolerance(best) }
    }

    /// Searches ever deeper while the next depth is likely to fit the board's share of the budget.
    fn outlooks(&mut self, cells: M::Cells, budget: u64, abandon: &AtomicBool) -> ByDirection {
        let mut meter = Meter::new(OVERRUN * budget, abandon);
        let mut outlooks = self.outlooks_at(cells, 0, &mut meter);
        if outlooks.iter().flatten().count() < 2 {
            return outlooks;
        }
        // First guesses, replaced by what each depth turns out to cost.
        let mut last_cost = 4 * self.model.cost();
        let mut growth = 6 * u64::from(self.model.empty_count(cells) + 1);
        for depth in 1..=DEEPEST {
            let spent = meter.spent();
            let share = self.model.danger(cells, highest(&outlooks)).clamp(CALM_SHARE, 1.0);
            if (spent + last_cost * growth) as f64 > share * budget as f64 {
                break;
            }
            let deeper = self.outlooks_at(cells, depth, &mut meter);
            if meter.has_stopped() {
                break;
            }
            outlooks = deeper;
            let cost = meter.spent() - spent;
            // From the second step on, routes meet in the table and growth slows.
            growth = if depth == 1 { growth / 2 } else { cost.div_ceil(last_cost) };
            last_cost = cost;
        }
        outlooks
    }

    pub(crate) fn outlooks_at(
        &mut self,
        cells: M::Cells,
        depth: u8,
        meter: &mut Meter,
    ) -> ByDirection {
        self.table.clear();
        let slides = self.model.slides(cells);
        slides.map(|slid| {
            (slid != cells).then(|| match depth {
                0 => M::outlook(self.model.estimate(slid)) + SURVIVAL,
                _ => self.before_spawn(slid, depth, meter) + SURVIVAL,
            })
        })
    }

    /// The mean outlook over all spawns.
    fn before_spawn(&mut self, slid: M::Cells, depth: u8, meter: &mut Meter) -> f64 {
        if let Some(known) = self.table.get(slid, depth) {
            return known;
        }
        let empty = self.model.empty_count(slid);
        // Each empty cell gives two spawns, and each spawn four slides.
        if !meter.spend(u64::from(empty) * 8 * self.model.cost()) {
            return 0.0;
        }
        let mut sum = 0.0;
        for spawns in self.model.spawns(slid) {
            for ((cells, chance), steps) in spawns.into_iter().zip(self.chances).zip([1, 2]) {
                if chance > 0.0 {
                    sum += chance * self.before_slide(cells, depth.saturating_sub(steps), meter);
                }
            }
        }
        let outlook = sum / f64::from(empty);
        self.table.insert(slid, depth, outlook);
        outlook
    }

    /// The outlook of the best slide; 0 if there is none.
    #[inline]
    fn before_slide(&mut self, cells: M::Cells, depth: u8, meter: &mut Meter) -> f64 {
        let mut best = f64::MIN;
        for slid in self.model.slides(cells) {
            if slid != cells {
                let value = match depth {
                    0 => self.model.estimate(slid),
                    _ => self.before_spawn(slid, depth, meter),
                };
                // Not `f64::max`, which pays for handling NaN.
                best = if value > best { value } else { best };
            }
        }
        match depth {
            _ if best == f64::MIN => 0.0,
            0 => M::outlook(best) + SURVIVAL,
            _ => best + SURVIVAL,
        }
    }
}
