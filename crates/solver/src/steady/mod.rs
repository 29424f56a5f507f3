//! The steady player: one who keeps to a corner, looks no further than the slide, and now and then
//! slips. It scores about 10,000 on 4x4.
//!
//! The engine can rescue nearly any board with small tiles, so its judgement of them says little
//! to most people. What this player makes of a board says much more.

pub(crate) mod style;

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use twenty48_core::Rules;
use twenty48_core::fast::{Packed, Slider};

use self::style::Style;
use crate::goal::PackedGoal;
use crate::network::features::Features;
use crate::network::heads::Head;
use crate::network::weights::{Weights, chance};
use crate::network::{knows_chances, learned_rules};
use crate::packed;
use crate::search::Outlook;

/// The network's value is a part of this many moves.
pub(crate) const MOST_MOVES: f64 = 3000.0;

static FOUR_BY_FOUR: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../weights/steady-4x4.bin")));
static THREE_BY_FOUR: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("../../weights/steady-3x4.bin")));

/// Its corner is the top left, and its row the top one. The value of an outlook is the mean number
/// of moves that it lasts.
pub(crate) struct SteadyPlayer {
    pub(crate) slider: Slider,
    rules: Rules,
    weights: &'static Weights,
}

impl SteadyPlayer {
    /// `None` for rules that it has not learned.
    pub(crate) fn new(rules: Rules) -> Option<SteadyPlayer> {
        if !knows_chances(rules) {
            return None;
        }
        let rules = learned_rules(rules);
        let weights = if rules.size().rows() == 4 { &*FOUR_BY_FOUR } else { &*THREE_BY_FOUR };
        Some(SteadyPlayer { slider: Slider::new(rules.set(), rules.size())?, rules, weights })
    }

    /// What the network expects of a slid board, counting the slide that led to it.
    pub(crate) fn after(&self, slid: Packed, goal: PackedGoal) -> Outlook {
        let features = Features::as_it_lies(slid, self.rules);
        let sums = self.weights.sums(&features);
        let answer = |head: Head| chance(self.weights.log_odds(&sums, head));
        let set = self.rules.set();
        let value = MOST_MOVES * answer(Head::value(&features, set));
        if goal.is_made(slid) {
            return Outlook { value, chance: 1.0 };
        }
        Outlook { value, chance: answer(Head::chance(&features, set, goal.exponent)) }
    }

    /// The same after the slide that lasts longest; 0 if there is none.
    pub(crate) fn from(&self, board: Packed, goal: PackedGoal) -> Outlook {
        let slides = self.slider.slides(board).into_iter().filter(|&slid| slid != board);
        let outlooks = slides.map(|slid| self.after(slid, goal));
        outlooks.max_by(|one, other| one.value.total_cmp(&other.value)).unwrap_or_default()
    }

    /// Plays up to this many moves in one style, and leaves the rest to the network.
    pub(crate) fn play_on(
        &self,
        mut slid: Packed,
        goal: PackedGoal,
        style: &Style,
        moves: u32,
        seed: u64,
    ) -> Outlook {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for played in 1..=moves {
            let board = packed::random_spawn(&self.slider, slid, self.rules.fours(), &mut random);
            let Some(next) = style.play(&self.slider, board, &mut random) else {
                return Outlook { value: played.into(), chance: f64::from(goal.is_made(slid)) };
            };
            slid = next;
        }
        let rest = self.after(slid, goal);
        Outlook { value: f64::from(moves) + rest.value, ..rest }
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::{Board, RuleSet};

    use super::style::STYLES;
    use super::*;
    use crate::Goal;

    #[test]
    fn its_chances_are_how_often_it_makes_the_goal() {
        const GAMES: u64 = 480;
        for board in [
            "64 32 8 2/4 2 . ./. . . ./. . . .",
            "512 256 64 8/4 16 8 2/2 4 . ./. . . .",
            "2 8 512 4/16 256 64 8/4 32 2 ./2 . . .",
            "1024 512 256 64/4 8 16 32/2 4 . ./. . . .",
            "128 64 16 4/8 4 2 ./2 . . .",
        ] {
            let board: Board = board.parse().unwrap();
            let slid = Packed::new(&board).unwrap();
            let goal = PackedGoal::new(Goal::of(&board).unwrap().tile().exponent(), slid);
            for &set in RuleSet::ALL {
                let steady = SteadyPlayer::new(Rules::new(set, board.size())).unwrap();
                let games = (0..GAMES).zip(STYLES.iter().cycle());
                let ends = games.map(|(seed, style)| steady.play_on(slid, goal, style, 600, seed));
                let made = ends.map(|end| end.chance).sum::<f64>() / GAMES as f64;
                let stated = steady.after(slid, goal).chance;
                assert!((stated - made).abs() < 0.08, "{set}, {board}: {stated} against {made}");
            }
        }
    }
}
