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
pub(crate) use self::model::{Cells, Estimate, MIXER, Model, Outlook, spawn_chances};
use self::transpositions::Transpositions;

/// No search looks further, however few boards there are to visit.
const DEEPEST: u8 = 12;

/// A search that costs this many times its budget was misjudged, and is dropped.
const OVERRUN: u64 = 2;

/// Earned by every move, so that a game lost in all lines is still played out the longest way.
const SURVIVAL: f64 = 1e-15;

/// A number for each of `Direction::ALL`; `None` where no tile moves.
pub(crate) type ByDirection<T = f64> = [Option<T>; 4];

/// The highest value; 0 if no move exists.
pub(crate) fn highest(values: &ByDirection) -> f64 {
    values.iter().flatten().copied().fold(0.0, f64::max)
}

/// The first of the directions with the highest value.
pub(crate) fn best_of(values: &ByDirection) -> Option<Direction> {
    let legal =
        Direction::ALL.into_iter().zip(values).filter_map(|(to, &value)| Some((to, value?)));
    legal.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(to, _)| to)
}

pub(crate) fn values(outlooks: &ByDirection<Outlook>) -> ByDirection {
    outlooks.map(|outlook| Some(outlook?.value))
}

/// A model with the table and the chances that its searches use.
pub(crate) struct Searcher<M: Model> {
    pub(crate) model: M,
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

    /// The outlooks of a board's slides. It searches ever deeper while the next depth is likely
    /// to fit the board's share of the budget.
    pub(crate) fn outlooks(
        &mut self,
        cells: M::Cells,
        slides: ByDirection<M::Cells>,
        budget: u64,
        abandon: &AtomicBool,
    ) -> ByDirection<Outlook> {
        let mut meter = Meter::new(OVERRUN * budget, abandon);
        let mut outlooks = self.outlooks_at(slides, 0, &mut meter);
        // First guesses, replaced by what each depth turns out to cost.
        let mut last_cost = 4 * self.model.cost();
        let mut growth = 6 * u64::from(self.model.empty_count(cells) + 1);
        for depth in 1..=DEEPEST {
            let spent = meter.spent();
            let danger = self.model.danger(cells, highest(&values(&outlooks)));
            let share = danger.clamp(M::CALM_SHARE, 1.0);
            if (spent + last_cost * growth) as f64 > share * budget as f64 {
                break;
            }
            let deeper = self.outlooks_at(slides, depth, &mut meter);
            if meter.has_stopped() {
                break;
            }
            outlooks = deeper;
            let cost = (meter.spent() - spent).max(1);
            // From the second step on, routes meet in the table and growth slows.
            growth = if depth == 1 { growth / 2 } else { cost.div_ceil(last_cost) };
            last_cost = cost;
        }
        outlooks
    }

    pub(crate) fn outlooks_at(
        &mut self,
        slides: ByDirection<M::Cells>,
        depth: u8,
        meter: &mut Meter,
    ) -> ByDirection<Outlook> {
        self.table.clear();
        slides.map(|slid| {
            let outlook = match depth {
                0 => M::outlook(self.model.estimate(slid?)),
                _ => self.before_spawn(slid?, depth, meter),
            };
            Some(Outlook { value: outlook.value + SURVIVAL, ..outlook })
        })
    }

    /// The mean outlook over all spawns.
    fn before_spawn(&mut self, slid: M::Cells, depth: u8, meter: &mut Meter) -> Outlook {
        if let Some(known) = self.table.get(slid, depth) {
            return known;
        }
        let empty = self.model.empty_count(slid);
        // Each empty cell gives two spawns, and each spawn four slides.
        if !meter.spend(u64::from(empty) * 8 * self.model.cost()) {
            return Outlook::default();
        }
        let mut sum = Outlook::default();
        for spawns in self.model.spawns(slid) {
            for ((cells, share), steps) in spawns.into_iter().zip(self.chances).zip([1, 2]) {
                if share > 0.0 {
                    let next = self.before_slide(cells, depth.saturating_sub(steps), meter);
                    sum.value += share * next.value;
                    sum.chance += share * next.chance;
                }
            }
        }
        let empty = f64::from(empty);
        let chance = if self.model.has_made_goal(slid) { 1.0 } else { sum.chance / empty };
        let outlook = Outlook { value: sum.value / empty, chance };
        self.table.insert(slid, depth, outlook);
        outlook
    }

    /// The outlook of the best slide; 0 if there is none.
    #[inline]
    fn before_slide(&mut self, cells: M::Cells, depth: u8, meter: &mut Meter) -> Outlook {
        let best = match (depth, M::MARGIN) {
            (0, _) => self.best_estimate(cells).map(M::outlook),
            (_, Some(margin)) => self.best_of_the_likely(cells, margin, depth, meter),
            (_, None) => {
                let slides = self.model.slides(cells).into_iter().filter(|&slid| slid != cells);
                slides.map(|slid| self.before_spawn(slid, depth, meter)).reduce(Outlook::or_better)
            }
        };
        best.map_or(Outlook::default(), |best| Outlook { value: best.value + SURVIVAL, ..best })
    }

    #[inline]
    fn best_estimate(&mut self, cells: M::Cells) -> Option<Estimate> {
        let mut best = Estimate::NO_SLIDE;
        for slid in self.model.slides(cells) {
            if slid != cells {
                let estimate = self.model.estimate(slid);
                best = if estimate.value > best.value { estimate } else { best };
            }
        }
        (best.value > Estimate::NO_SLIDE.value).then_some(best)
    }

    /// Searches the slides by their estimates, until the rest could not catch up by the margin.
    fn best_of_the_likely(
        &mut self,
        cells: M::Cells,
        margin: f64,
        depth: u8,
        meter: &mut Meter,
    ) -> Option<Outlook> {
        let mut slides = self.model.slides(cells).map(|slid| match slid == cells {
            true => (slid, Estimate::NO_SLIDE),
            false => (slid, self.model.estimate(slid)),
        });
        slides.sort_by(|one, other| other.1.value.total_cmp(&one.1.value));
        let mut best: Option<Outlook> = None;
        for (slid, estimate) in slides {
            let at_best = || M::outlook(Estimate { value: estimate.value + margin, ..estimate });
            if slid == cells || best.is_some_and(|best| at_best().value < best.value) {
                break;
            }
            let outlook = self.before_spawn(slid, depth, meter);
            best = Some(best.map_or(outlook, |best| best.or_better(outlook)));
        }
        best
    }
}
