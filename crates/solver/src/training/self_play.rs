//! The engine's network plays stretches of games by its own value, and learns from each.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use twenty48_core::fast::{Packed, Slider};
use twenty48_core::{RuleSet, Rules, Size};

use super::course::{Course, STRETCH};
use super::learner::Learner;
use super::lessons::{Lessons, Step};
use super::{relief, set_up};
use crate::network::features::{Features, LARGE};
use crate::network::heads::Head;
use crate::packed;

/// One kind of game, which has a course of its own.
pub(super) struct Lane {
    set: RuleSet,
    /// Its part of all moves.
    share: f64,
    /// The part of the starts that are set up where a new large tile has just been made, at the
    /// beginning of training and at its end. Elsewhere it is a quarter of that.
    set_up: [f64; 2],
    /// The part of those that are untidy.
    untidy: f64,
    /// Late in training, this part of all starts is untidy besides.
    late_untidy: f64,
}

/// The first lane ends up with the engine's own games, and the second holds other people's.
pub(super) const LANES: [Lane; 4] = [
    Lane { set: RuleSet::Standard, share: 0.42, set_up: [0.2, 0.0], untidy: 0.0, late_untidy: 0.0 },
    Lane {
        set: RuleSet::Standard,
        share: 0.46,
        set_up: [0.8, 0.8],
        untidy: 0.2,
        late_untidy: 0.35,
    },
    Lane { set: RuleSet::Classic, share: 0.06, set_up: [0.5, 0.5], untidy: 0.2, late_untidy: 0.1 },
    Lane { set: RuleSet::Cascade, share: 0.06, set_up: [0.5, 0.5], untidy: 0.2, late_untidy: 0.1 },
];

/// Untidy boards teach most once the network can play: when this part of training is left.
const LATE: f64 = 0.5;

/// The part of the starts that is spoiled, so that the network knows boards it would not make.
const SPOILED_STARTS: f64 = 0.08;

/// A stretch goes on for up to this much more while large tiles wait to be merged.
const OVERTIME: u32 = 2 * STRETCH;

const LAMBDA: f32 = 0.5;

/// How many stretches are played before their shares are worked out again.
const STRETCHES_A_DRAW: usize = 256;

pub(super) struct SelfPlay<'a> {
    learner: &'a mut Learner,
    course: &'a mut Course,
    lane: &'a Lane,
    rules: Rules,
    slider: Slider,
    random: Xoshiro256PlusPlus,
    choices: Vec<(Packed, Features)>,
    steps: Vec<Step>,
}

impl<'a> SelfPlay<'a> {
    pub(super) fn new(
        learner: &'a mut Learner,
        course: &'a mut Course,
        lane: &'a Lane,
        size: Size,
        seed: u64,
    ) -> SelfPlay<'a> {
        SelfPlay {
            learner,
            course,
            lane,
            rules: Rules::new(lane.set, size),
            slider: Slider::new(lane.set, size).expect("a network's board can be packed"),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            choices: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Learns from this lane's share of the moves. `left` is the part of all training to come.
    pub(super) fn train(&mut self, moves: usize, left: f64) {
        let lessons = Lessons { rules: self.rules, lambda: LAMBDA, pace: left as f32 };
        let size = self.rules.size();
        let value = |slid, next: f32| next + (1.0 - next) * relief::chance(slid, size);
        self.play(moves, left, |learner, steps, is_lost| {
            lessons.learn(learner, steps, is_lost, value);
        });
    }

    /// Counts how often each row of weights is used in this lane's share of the moves.
    pub(super) fn count_uses(&mut self, moves: usize, uses: &mut [u32]) {
        self.play(moves, 0.0, |_, steps, _| {
            for &row in steps.iter().flat_map(|step| step.features.rows()) {
                uses[row as usize] += 1;
            }
        });
    }

    /// Some slid boards like those that it learns from, many of them spoiled.
    pub(super) fn starts(&mut self, count: usize) -> Vec<(Rules, Packed)> {
        let shares = self.course.shares(self.rules.size());
        let mut starts = Vec::new();
        while starts.len() < count {
            let number = self.random.sample(&shares);
            let mut slid = self.start(number, 0.0);
            if self.random.random_bool(0.5) {
                slid = self.after_slips(slid);
            }
            // The tiles could add up to a 65536 otherwise, which a packed board cannot hold.
            if packed::tile_sum(slid) < 63 * 1024 {
                starts.push((self.rules, slid));
            }
        }
        starts
    }

    /// The mean tile sum at which whole games end, without search or learning.
    pub(super) fn mean_reach(&mut self, games: u32) -> u32 {
        let mut total = 0;
        for _ in 0..games {
            let mut slid = self.spawn(Packed(0));
            while let Some(step) = self.step_after(slid) {
                slid = step.slid;
            }
            total += packed::tile_sum(slid);
        }
        total / games
    }

    fn play(&mut self, moves: usize, left: f64, mut then: impl FnMut(&mut Learner, &[Step], bool)) {
        let mut played = 0;
        loop {
            let shares = self.course.shares(self.rules.size());
            for _ in 0..STRETCHES_A_DRAW {
                let number = self.random.sample(&shares);
                let is_lost = self.play_stretch(number, left);
                then(self.learner, &self.steps, is_lost);
                played += self.steps.len();
                if played as f64 >= self.lane.share * moves as f64 {
                    return;
                }
            }
        }
    }

    /// Returns whether the game was lost.
    fn play_stretch(&mut self, number: usize, left: f64) -> bool {
        let mut start = self.start(number, left);
        let is_spoiled = self.random.random_bool(SPOILED_STARTS);
        if is_spoiled {
            start = self.after_slips(start);
        }
        let end = self.play_until(start, (number as u32 + 1) * STRETCH);
        if !is_spoiled {
            self.course.note_try(number, end.is_none());
            if let Some(end) = end {
                self.course.add_entry(end, &mut self.random);
            }
        }
        end.is_none()
    }

    fn start(&mut self, number: usize, left: f64) -> Packed {
        let mut sum = number as u32 * STRETCH;
        let [first, last] = self.lane.set_up;
        let mut set_up = last + (first - last) * left;
        if !sum.is_multiple_of(1 << LARGE) {
            set_up /= 4.0;
            sum += [0, 0, 64, 96, 112][self.random.random_range(0..5)];
        }
        let entry = self.course.entry(number, &mut self.random);
        let is_late_untidy = left <= LATE && self.random.random_bool(self.lane.late_untidy);
        if let Some(entry) = entry.filter(|_| !is_late_untidy && !self.random.random_bool(set_up)) {
            return entry;
        }
        let size = self.rules.size();
        let mut board = match is_late_untidy || self.random.random_bool(self.lane.untidy) {
            true => set_up::untidy(sum, size, &mut self.random),
            false => set_up::staircase(sum, size, &mut self.random),
        };
        for _ in 0..self.random.random_range(1..=5) {
            if self.slider.empty_cells(board).count_ones() > 1 {
                board = self.spawn(board);
            }
        }
        board
    }

    /// A few random moves, or more moves of which some are random.
    fn after_slips(&mut self, mut slid: Packed) -> Packed {
        let (moves, slips) = if self.random.random_bool(0.7) { (5, 1.0) } else { (30, 0.3) };
        for _ in 0..self.random.random_range(1..=moves) {
            let next = if self.random.random_bool(slips) {
                let board = self.spawn(slid);
                let slides = self.slider.slides(board).into_iter();
                slides.filter(|&slid| slid != board).choose(&mut self.random)
            } else {
                self.step_after(slid).map(|step| step.slid)
            };
            slid = next.unwrap_or(slid);
        }
        slid
    }

    /// Plays until the tiles reach a sum, and returns that slid board; `None` if the game is lost.
    fn play_until(&mut self, mut slid: Packed, last_sum: u32) -> Option<Packed> {
        let features = Features::of(slid, self.rules);
        self.steps.clear();
        self.steps.push(Step { slid, features, sums: self.learner.sums(&features) });
        loop {
            let step = self.step_after(slid)?;
            slid = step.slid;
            let large_tiles = u32::from(step.features.large_tiles);
            self.steps.push(step);
            let sum = packed::tile_sum(slid);
            let is_merged = || {
                large_tiles == (sum >> LARGE).count_ones()
                    && sum - packed::sum_from(LARGE, slid) < 1 << LARGE
            };
            if sum >= last_sum && (is_merged() || sum >= last_sum + OVERTIME) {
                return Some(slid);
            }
        }
    }

    /// Spawns a tile and makes the slide with the highest value; `None` if there is none.
    #[inline]
    fn step_after(&mut self, slid: Packed) -> Option<Step> {
        let board = self.spawn(slid);
        self.choices.clear();
        for slid in self.slider.slides(board) {
            if slid != board {
                let features = Features::of(slid, self.rules);
                self.learner.prefetch(&features);
                self.choices.push((slid, features));
            }
        }
        let mut best = None;
        let mut highest = f32::NEG_INFINITY;
        for &(slid, ref features) in &self.choices {
            let sums = self.learner.sums(features);
            let log_odds = self.learner.log_odds(&sums, Head::value(features, self.lane.set));
            if log_odds > highest {
                highest = log_odds;
                best = Some(Step { slid, features: *features, sums });
            }
        }
        best
    }

    fn spawn(&mut self, slid: Packed) -> Packed {
        packed::random_spawn(&self.slider, slid, self.rules.fours(), &mut self.random)
    }
}
