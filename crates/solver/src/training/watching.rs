//! Learns how long the steady player lasts, by watching its games.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{RuleSet, Size};

use super::formation;
use super::learner::Learner;
use crate::network::features::{Features, features_as_it_lies};
use crate::network::large_tiles::{LARGE, without_gaps};
use crate::network::weights::chance;
use crate::packed;
use crate::steady::MOST_MOVES;
use crate::steady::style::STYLES;

/// The part of a board's target that comes from beyond the next board.
const LAMBDA: f32 = 0.7;

/// The part of the games that begin beside large tiles, as a stronger player leaves them.
const SET_UP_STARTS: f64 = 0.3;

pub(super) struct Watching<'a> {
    learner: &'a mut Learner,
    last_sum: u32,
    slider: Slider,
    random: Xoshiro256PlusPlus,
}

impl<'a> Watching<'a> {
    pub(super) fn new(
        learner: &'a mut Learner,
        size: Size,
        last_sum: u32,
        seed: u64,
    ) -> Watching<'a> {
        let slider = Slider::new(RuleSet::Standard, size).expect("a network's board can be packed");
        Watching { learner, last_sum, slider, random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Watches at least this many moves. `left` is the part of all training that is still to come.
    pub(super) fn train(&mut self, moves: usize, left: f64) {
        let mut watched = 0;
        while watched < moves {
            let game = self.game();
            watched += game.len();
            let mut later = 0.0;
            for (index, features) in game.iter().enumerate().rev() {
                if let Some(soon) = index.checked_sub(2) {
                    self.learner.prefetch(&game[soon]);
                }
                let target = later + 1.0 / MOST_MOVES as f32;
                let guess = chance(self.learner.log_odds(features).into()) as f32;
                self.learner.learn(features, target, left as f32);
                later = guess + LAMBDA * (target - guess);
            }
        }
    }

    /// How often each row of weights is used over this many games.
    pub(super) fn uses_of_rows(&mut self, games: usize) -> Vec<u32> {
        let mut uses = vec![0; self.learner.rows.len()];
        for _ in 0..games {
            self.game().into_iter().flatten().for_each(|row| uses[row as usize] += 1);
        }
        uses
    }

    /// The slid boards of one game in one style.
    fn game(&mut self) -> Vec<Features> {
        let style = STYLES.choose(&mut self.random).expect("there are styles");
        let mut slid = Packed(0);
        if self.random.random_bool(SET_UP_STARTS) {
            let large_tiles = self.random.random_range(0..self.last_sum) >> LARGE << LARGE;
            slid = formation::tidy(large_tiles, &mut self.random);
        }
        let fours = RuleSet::Standard.fours();
        slid = packed::random_spawn(&self.slider, slid, fours, &mut self.random);
        let mut game = Vec::new();
        loop {
            let board = packed::random_spawn(&self.slider, slid, fours, &mut self.random);
            let Some(next) = style.play(&self.slider, without_gaps(board), &mut self.random) else {
                return game;
            };
            slid = next;
            game.push(features_as_it_lies(without_gaps(slid)));
        }
    }
}
