//! The kinds of mistake that a player makes again and again.

use serde::{Deserialize, Serialize};
use twenty48_core::Direction;

use super::reasons::corner_of;
use super::turn::Turn;
use super::{Mistake, Reason};

/// Fewer mistakes of one kind are no habit, nor is a smaller part of all that are counted.
const LEAST_COUNT: usize = 3;
const LEAST_PART: f64 = 0.2;

/// Nor is a mistake that is made less than once in this many moves of a game.
const RARE: usize = 1000;

/// A beginner keeps no corner if the largest tile, from `CORNER_TILE` up, is in one for less than
/// this part of at least `FEWEST_MOVES` moves.
const CORNER_KEPT: f64 = 0.35;
const CORNER_TILE: u64 = 16;
const FEWEST_MOVES: usize = 30;

/// A kind of mistake. A direction is that of the wall along which the player's large tiles lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HabitKind {
    /// Keeping the largest tile in no corner at all.
    NoCorner,
    /// Not sliding away from the wall when that is the way out.
    HoldsBack(Direction),
    /// Sliding away from the wall, which lifts large tiles off it.
    Lifts(Direction),
    /// Sliding along the wall, which takes the largest tile out of its corner.
    LeavesCorner(Direction),
    /// Not bringing the largest tile back.
    StaysOutOfCorner,
    /// Leaving the wall's row unfilled.
    LeavesGap(Direction),
    /// Letting a single direction be forced.
    GetsForced,
    /// Shutting small tiles in.
    Traps,
    /// Missing merges.
    MissesMerges,
    /// Pulling neighbours in value apart.
    BreaksChain,
}

impl HabitKind {
    /// `None` for a mistake of no known kind.
    pub fn of(mistake: &Mistake) -> Option<HabitKind> {
        let wall = mistake.wall;
        if mistake.best == wall.opposite() {
            return Some(HabitKind::HoldsBack(wall));
        }
        Some(match mistake.as_played().reason? {
            Reason::LeavesCorner(_) if mistake.played == wall.opposite() => HabitKind::Lifts(wall),
            Reason::LeavesCorner(_) if mistake.played == wall => return None,
            Reason::LeavesCorner(_) => HabitKind::LeavesCorner(wall),
            Reason::Lifts { .. } => HabitKind::Lifts(wall),
            Reason::StaysOutOfCorner(_) => HabitKind::StaysOutOfCorner,
            Reason::LeavesGap(_) => HabitKind::LeavesGap(wall),
            Reason::Forces(_) | Reason::MayForce(_) => HabitKind::GetsForced,
            Reason::Traps(_) | Reason::Buries(..) | Reason::KeepsBuried(..) => HabitKind::Traps,
            Reason::MissesMerge(_) | Reason::MissesPair(_) => HabitKind::MissesMerges,
            Reason::Parts(..) => HabitKind::BreaksChain,
            Reason::LeavesStuck(_) | Reason::Risks { .. } | Reason::Crowds { .. } => return None,
        })
    }

    /// Whether a player who is told this should not be told the other as well.
    fn rules_out(self, other: HabitKind) -> bool {
        matches!(
            (self, other),
            (Self::NoCorner, _)
                | (Self::HoldsBack(_), Self::Lifts(_))
                | (Self::Lifts(_), Self::HoldsBack(_))
        )
    }
}

/// A kind of mistake, with how often it was made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    /// The kind.
    pub kind: HabitKind,
    /// The number of mistakes.
    pub count: usize,
}

/// The mistakes of one game or of several, counted by kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    /// Every kind that occurred, even if only once in a short game.
    pub counted: Vec<Habit>,
}

impl Habits {
    /// Counts the mistakes of another game too.
    pub fn add(&mut self, other: &Habits) {
        other.counted.iter().for_each(|&habit| self.note(habit));
    }

    /// The kinds that recur, the commonest first. None contradicts another.
    pub fn recurring(&self) -> Vec<Habit> {
        let all: usize = self.counted.iter().map(|habit| habit.count).sum();
        let mut habits = self.counted.clone();
        habits.retain(|habit| habit.count >= LEAST_COUNT.max((LEAST_PART * all as f64) as usize));
        habits.sort_by_key(|habit| std::cmp::Reverse(habit.count));
        let mut told: Vec<Habit> = Vec::new();
        for habit in habits {
            if !told.iter().any(|earlier| earlier.kind.rules_out(habit.kind)) {
                told.push(habit);
            }
        }
        told
    }

    fn note(&mut self, new: Habit) {
        match self.counted.iter_mut().find(|habit| habit.kind == new.kind) {
            Some(habit) => habit.count += new.count,
            None => self.counted.push(new),
        }
    }
}

/// Sees whether a beginner keeps a corner.
#[derive(Default)]
pub(super) struct Watch {
    moves: usize,
    in_a_corner: usize,
    has_made_a_goal: bool,
}

impl Watch {
    pub(super) fn add(&mut self, turn: &Turn) {
        self.has_made_a_goal |= turn.makes_goal();
        if turn.before.measure.is_steady()
            && let Some(top) = turn.slid.top_tile().filter(|top| top.value() >= CORNER_TILE)
        {
            self.moves += 1;
            self.in_a_corner += usize::from(corner_of(&turn.slid, top).is_some());
        }
    }

    pub(super) fn of_game(&self, mistakes: &[Mistake], moves: usize, is_poor: bool) -> Habits {
        let keeps_no_corner = self.moves >= FEWEST_MOVES
            && (self.in_a_corner as f64) < CORNER_KEPT * self.moves as f64;
        let mut habits = Habits::default();
        if keeps_no_corner && !self.has_made_a_goal && is_poor {
            // All else follows from that, so it is told even after one short game.
            habits
                .note(Habit { kind: HabitKind::NoCorner, count: mistakes.len().max(LEAST_COUNT) });
            return habits;
        }
        for kind in mistakes.iter().filter_map(HabitKind::of) {
            habits.note(Habit { kind, count: 1 });
        }
        habits.counted.retain(|habit| habit.count * RARE >= moves);
        habits
    }
}
