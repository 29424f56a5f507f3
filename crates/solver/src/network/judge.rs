//! Takes a board to the network's search, and its outlooks back.

use std::sync::atomic::AtomicBool;

use twenty48_core::{Board, Direction, RuleSet, Rules};

use super::NetworkModel;
use super::packing::Packing;
use crate::goal::PackedGoal;
use crate::search::{ByDirection, Model, Outlook, Searcher};
use crate::{Goal, Luck};

/// A chance that lies this far below another is clearly lower.
const CLEARLY_LOWER: f64 = 0.03;

impl Searcher<NetworkModel> {
    /// The outlooks of a board's directions. The one with the highest value never has a clearly
    /// lower chance than another.
    pub(crate) fn judge(
        &mut self,
        board: &Board,
        goal: Goal,
        set: RuleSet,
        budget: u64,
        abandon: &AtomicBool,
    ) -> ByDirection<Outlook> {
        // The first slides are made by the plain rules, which are true of any tiles.
        let slides = Direction::ALL.map(|direction| Some(board.slide(direction, set)?.0));
        let packing = Packing::of(board, goal);
        let packed = packing.pack(board);
        self.model.aim_at(PackedGoal::new(goal.tile().exponent(), packed));
        let packed_slides = slides.map(|slid| Some(packing.pack(&slid?)));
        let mut outlooks = self.outlooks(packed, packed_slides, budget, abandon);
        for (outlook, slid) in outlooks.iter_mut().flatten().zip(slides.iter().flatten()) {
            outlook.chance = if goal.is_made(slid) { 1.0 } else { outlook.chance.min(1.0) };
        }
        put_the_goal_first(&mut outlooks);
        outlooks
    }

    /// By the network's chances alone, without a search.
    pub(crate) fn luck(&mut self, slid: &Board, next: &Board, goal: Goal, rules: Rules) -> Luck {
        if goal.is_made(slid) {
            return Luck::default();
        }
        let packing = Packing::of(slid, goal);
        let model = &mut self.model;
        model.aim_at(PackedGoal::new(goal.tile().exponent(), packing.pack(slid)));
        Luck::of(slid, next, rules.fours(), |board| {
            let board = packing.pack(board);
            let slides = model.slides(board).into_iter().filter(|&slid| slid != board);
            let estimates = slides.map(|slid| model.estimate(slid));
            let best = estimates.max_by(|one, other| one.value.total_cmp(&other.value));
            best.map_or(0.0, |best| NetworkModel::outlook(best).chance)
        })
    }
}

/// The value looks beyond the goal, and so may favour a direction that endangers it.
fn put_the_goal_first(outlooks: &mut ByDirection<Outlook>) {
    let top_chance = outlooks.iter().flatten().map(|outlook| outlook.chance).fold(0.0, f64::max);
    let is_sound = |outlook: &Outlook| outlook.chance >= top_chance - CLEARLY_LOWER;
    let sound = outlooks.iter().flatten().filter(|outlook| is_sound(outlook));
    let top_value = sound.map(|outlook| outlook.value).fold(0.0, f64::max);
    for outlook in outlooks.iter_mut().flatten().filter(|outlook| !is_sound(outlook)) {
        outlook.value = outlook.value.min(top_value * outlook.chance / top_chance);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{best_of, values};

    #[test]
    fn a_higher_value_counts_only_among_like_chances() {
        let best = |chance_of_left: f64| {
            let up = Outlook { value: 0.7, chance: 0.80 };
            let left = Outlook { value: 0.9, chance: chance_of_left };
            let mut outlooks = [Some(up), Some(left), None, None];
            put_the_goal_first(&mut outlooks);
            best_of(&values(&outlooks))
        };
        assert_eq!(best(0.78), Some(Direction::Left));
        assert_eq!(best(0.76), Some(Direction::Up));
    }
}
