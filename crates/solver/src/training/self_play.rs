//! Temporal-difference learning: the network plays a stretch, and each board of it then learns
//! from the boards that followed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{Direction, RuleSet, Size};

use super::course::{Course, STRETCH};
use super::formation;
use super::learner::Learner;
use crate::network::features::{Features, features};
use crate::network::large_tiles::{LARGE, without_gaps};
use crate::network::weights::chance;
use crate::packed;

/// The chance that is learned is that of lasting about this many moves.
const LIFE: f32 = 300.0;

/// The part of a board's target that comes from beyond the next board.
const LAMBDA: f32 = 0.5;

/// Each large tile out of order counts as this chance of losing in every move.
const DISORDER_COST: f32 = 0.01;

/// The chance that a board is kept for the next stretch, for each large tile out of order.
const DISORDER_KEPT: f64 = 0.3;

/// The part of the starts that is set up in good order at first. It falls to none by the end.
const TIDY_STARTS: f64 = 0.7;

/// The part of the starts that is spoiled, so that the network knows boards it would not make.
const SPOILED_STARTS: f64 = 0.1;

/// How many stretches are played before their shares are worked out again.
const STRETCHES_A_DRAW: usize = 256;

pub(super) struct SelfPlay<'a> {
    learner: &'a mut Learner,
    course: &'a mut Course,
    size: Size,
    slider: Slider,
    random: Xoshiro256PlusPlus,
    choices: Vec<Choice>,
    steps: Vec<Step>,
}

/// A slid board of the stretch being played.
struct Step {
    features: Features,
    disorder: u32,
    /// The chance of the best slide after its spawn; `None` if that spawn ended the game.
    next_chance: Option<f32>,
    /// Whether it is the board that the step before expected. Renumbered tiles may merge falsely.
    was_expected: bool,
}

#[derive(Clone, Copy)]
struct Choice {
    direction: Direction,
    slid: Packed,
    features: Features,
}

impl<'a> SelfPlay<'a> {
    pub(super) fn new(
        learner: &'a mut Learner,
        course: &'a mut Course,
        size: Size,
        seed: u64,
    ) -> SelfPlay<'a> {
        let slider = Slider::new(RuleSet::Standard, size).expect("a network's board can be packed");
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        SelfPlay { learner, course, size, slider, random, choices: Vec::new(), steps: Vec::new() }
    }

    /// Plays at least this many moves. `left` is the part of all training that is still to come.
    pub(super) fn train(&mut self, moves: usize, left: f64) {
        let mut played = 0;
        while played < moves {
            let shares = self.course.shares();
            for _ in 0..STRETCHES_A_DRAW {
                let number = self.random.sample(&shares);
                if self.play_stretch(number, left).is_some() {
                    played += self.steps.len();
                    self.learn_from_steps(left as f32);
                }
            }
        }
    }

    /// How often each row of weights is used over this many stretches, without learning.
    pub(super) fn uses_of_rows(&mut self, stretches: usize) -> Vec<u32> {
        let mut uses = vec![0; self.learner.rows.len()];
        let shares = self.course.shares();
        for _ in 0..stretches {
            let number = self.random.sample(&shares);
            if self.play_stretch(number, 0.0).is_some() {
                self.steps
                    .iter()
                    .flat_map(|step| step.features)
                    .for_each(|row| uses[row as usize] += 1);
            }
        }
        uses
    }

    /// The mean tile sum at which whole games end, without search or learning.
    pub(super) fn mean_reach(&mut self, games: u32, last_sum: u32) -> u32 {
        let mut total = 0;
        for _ in 0..games {
            let mut slid = self.spawn(Packed(0));
            let mut sum = 0;
            while sum < last_sum
                && let Some(later) = self.play_until(slid, sum + STRETCH)
            {
                slid = later;
                sum += STRETCH;
            }
            total += sum;
        }
        total / games
    }

    /// `None` if no game has reached that stretch yet.
    fn play_stretch(&mut self, number: usize, left: f64) -> Option<()> {
        let sum = number as u32 * STRETCH;
        let is_spoiled = self.random.random_bool(SPOILED_STARTS);
        let entry = self.course.entry(number, &mut self.random);
        let wants_set_up = entry.is_none() || self.random.random_bool(TIDY_STARTS * left);
        let has_only_large_tiles = sum.is_multiple_of(1 << LARGE);
        let start = match (has_only_large_tiles, is_spoiled) {
            (true, true) => {
                let large_tiles = formation::scattered(sum, &mut self.random);
                self.with_small_tiles(large_tiles)
            }
            (true, false) if wants_set_up => {
                let large_tiles = formation::tidy(sum, &mut self.random);
                self.with_small_tiles(large_tiles)
            }
            (false, true) => self.after_random_moves(entry?),
            (_, false) => entry?,
        };
        let end = self.play_until(start, sum + STRETCH);
        if is_spoiled {
            return Some(());
        }
        self.course.note_try(number, end.is_none());
        if let Some(end) = end {
            let faults = formation::disorder(end, self.size);
            if (0..faults).all(|_| self.random.random_bool(DISORDER_KEPT)) {
                self.course.add_entry(number + 1, end, &mut self.random);
            }
        }
        Some(())
    }

    fn with_small_tiles(&mut self, board: Packed) -> Packed {
        (0..self.random.random_range(1..=6)).fold(board, |board, _| self.spawn(board))
    }

    fn after_random_moves(&mut self, mut slid: Packed) -> Packed {
        for _ in 0..self.random.random_range(1..=6) {
            let board = self.spawn(slid);
            let slides = self.slider.slides(board).into_iter().filter(|&slid| slid != board);
            slid = slides.choose(&mut self.random).unwrap_or(slid);
        }
        slid
    }

    /// Plays until the tiles reach a sum, and returns that slid board; `None` if the game is lost.
    fn play_until(&mut self, mut slid: Packed, last_sum: u32) -> Option<Packed> {
        self.steps.clear();
        loop {
            let board = self.spawn(slid);
            let (mut choice, log_odds) = self.choose(without_gaps(board))?;
            if let Some(step) = self.steps.last_mut() {
                step.next_chance = Some(chance(log_odds.into()) as f32);
            }
            slid = self.slider.slide(board, choice.direction);
            if packed::tile_sum(slid) >= last_sum {
                return Some(slid);
            }
            let was_expected = without_gaps(slid) == choice.slid;
            if !was_expected {
                choice.features = features(without_gaps(slid), self.size);
            }
            let disorder = formation::disorder(slid, self.size);
            self.steps.push(Step {
                features: choice.features,
                disorder,
                next_chance: None,
                was_expected,
            });
        }
    }

    /// The best slide, and its log odds.
    fn choose(&mut self, board: Packed) -> Option<(Choice, f32)> {
        self.choices.clear();
        for (direction, slid) in Direction::ALL.into_iter().zip(self.slider.slides(board)) {
            if slid != board {
                let slid = without_gaps(slid);
                let features = features(slid, self.size);
                self.learner.prefetch(&features);
                self.choices.push(Choice { direction, slid, features });
            }
        }
        let rated =
            self.choices.iter().map(|choice| (choice, self.learner.log_odds(&choice.features)));
        let (best, log_odds) = rated.max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some((*best, log_odds))
    }

    fn spawn(&mut self, slid: Packed) -> Packed {
        packed::random_spawn(&self.slider, slid, RuleSet::Standard.fours(), &mut self.random)
    }

    fn learn_from_steps(&mut self, pace: f32) {
        let mut later_target = None;
        for step in self.steps.iter().rev() {
            let target = step.next_chance.map_or(0.0, |next| {
                let later = next + LAMBDA * (later_target.unwrap_or(next) - next);
                (later + (1.0 - later) / LIFE) * (1.0 - DISORDER_COST * step.disorder as f32)
            });
            self.learner.learn(&step.features, target, pace);
            later_target = step.was_expected.then_some(target);
        }
    }
}
