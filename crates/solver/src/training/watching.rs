//! Learns how long the steady player lasts and how often it makes its goal, by watching its games.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{RuleSet, Rules, Size};

use super::learner::Learner;
use super::lessons::{Lessons, Step};
use super::set_up;
use crate::network::features::Features;
use crate::packed;
use crate::steady::MOST_MOVES;
use crate::steady::style::STYLES;

const LAMBDA: f32 = 0.7;

/// The part of the games that begin beside larger tiles, as a stronger player leaves them.
const SET_UP_STARTS: f64 = 0.7;

/// The part of those that are untidy.
const UNTIDY_STARTS: f64 = 0.15;

/// The rules of the games, as often as each is listed.
const RULE_SETS: [RuleSet; 5] =
    [RuleSet::Standard, RuleSet::Standard, RuleSet::Standard, RuleSet::Classic, RuleSet::Cascade];

pub(super) struct Watching<'a> {
    learner: &'a mut Learner,
    size: Size,
    last_sum: u32,
    random: Xoshiro256PlusPlus,
}

impl<'a> Watching<'a> {
    pub(super) fn new(
        learner: &'a mut Learner,
        size: Size,
        last_sum: u32,
        seed: u64,
    ) -> Watching<'a> {
        Watching { learner, size, last_sum, random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Watches at least this many moves. `left` is the part of all training that is still to come.
    pub(super) fn train(&mut self, moves: usize, left: f64) {
        self.watch(moves, |learner, rules, game| {
            let lessons = Lessons { rules, lambda: LAMBDA, pace: left as f32 };
            lessons.learn(learner, game, true, |_, next| next + 1.0 / MOST_MOVES as f32);
        });
    }

    /// Counts how often each row of weights is used in this many moves.
    pub(super) fn count_uses(&mut self, moves: usize, uses: &mut [u32]) {
        self.watch(moves, |_, _, game| {
            for &row in game.iter().flat_map(|step| step.features.rows()) {
                uses[row as usize] += 1;
            }
        });
    }

    fn watch(&mut self, moves: usize, mut then: impl FnMut(&mut Learner, Rules, &[Step])) {
        let mut watched = 0;
        while watched < moves {
            let set = *RULE_SETS.choose(&mut self.random).expect("there are rule sets");
            let rules = Rules::new(set, self.size);
            let game = self.game(rules);
            watched += game.len();
            then(self.learner, rules, &game);
        }
    }

    /// The slid boards of one game in one style.
    fn game(&mut self, rules: Rules) -> Vec<Step> {
        let slider = Slider::new(rules.set(), self.size).expect("a network's board can be packed");
        let style = STYLES.choose(&mut self.random).expect("there are styles");
        let start = self.start();
        let mut slid = packed::random_spawn(&slider, start, rules.fours(), &mut self.random);
        let mut game = Vec::new();
        loop {
            let board = packed::random_spawn(&slider, slid, rules.fours(), &mut self.random);
            let Some(next) = style.play(&slider, board, &mut self.random) else { return game };
            slid = next;
            let features = Features::as_it_lies(slid, rules);
            game.push(Step { slid, features, sums: self.learner.sums(&features) });
        }
    }

    fn start(&mut self) -> Packed {
        if !self.random.random_bool(SET_UP_STARTS) {
            return Packed(0);
        }
        let sum = self.random.random_range(0..self.last_sum) / 64 * 64;
        match self.random.random_bool(UNTIDY_STARTS) {
            true => set_up::untidy(sum, self.size, &mut self.random),
            false => set_up::staircase(sum, self.size, &mut self.random),
        }
    }
}
