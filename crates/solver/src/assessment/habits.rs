//! The kinds of error that a player makes again and again.

use std::fmt;

use twenty48_core::{Direction, Rules};

use super::appraisal::Appraisal;
use super::home::Home;
use super::reasons::Reason;

/// Fewer errors of one kind are no habit.
const LEAST_COUNT: usize = 3;

/// Nor is an error that is made less than once in this many moves of a game.
const RARE: usize = 1000;

/// A direction is avoided if fewer than one move in this many goes that way.
const AVOIDED: usize = 12;

/// A kind of error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HabitKind {
    /// Not playing a direction that the player avoids, when it is clearly better.
    HoldsBack(Direction),
    /// Playing the direction that leads away from the player's wall, when another is clearly better.
    Overplays(Direction),
    /// Taking the largest tile out of its corner.
    LeavesCorner,
    /// Letting a single direction be forced.
    GetsForced,
    /// Burying small tiles.
    Buries,
    /// Missing merges.
    MissesMerges,
    /// Pulling neighbours in value apart.
    BreaksChain,
}

/// A kind of error, with how often it was made. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    /// The kind.
    pub kind: HabitKind,
    /// The number of moves.
    pub count: usize,
    /// What they cost together.
    pub points: f64,
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let habit = match self.kind {
            HabitKind::HoldsBack(direction) => {
                format!("You hold back from playing {direction} when it is needed")
            }
            HabitKind::Overplays(direction) => {
                format!("You play {direction} when it is not needed")
            }
            HabitKind::LeavesCorner => "You take your largest tile out of its corner".into(),
            HabitKind::GetsForced => "You leave yourself with only one move".into(),
            HabitKind::Buries => "You bury small tiles under large ones".into(),
            HabitKind::MissesMerges => "You pass up merges that matter".into(),
            HabitKind::BreaksChain => "You pull apart tiles that should merge next".into(),
        };
        f.pad(&format!("{habit}: {} times.", self.count))
    }
}

/// The errors of one game or of several, counted by kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits {
    /// Every kind that occurred, even if only once in a short game.
    pub counted: Vec<Habit>,
}

impl Habits {
    pub(super) fn of(appraisals: &[Appraisal], home: Home, rules: Rules) -> Habits {
        let is_avoided = Direction::ALL.map(|direction| {
            let uses =
                appraisals.iter().filter(|appraisal| appraisal.turn.played == direction).count();
            AVOIDED * uses < appraisals.len()
        });
        let mut habits = Habits::default();
        for appraisal in appraisals {
            let Some(better) = appraisal.clearly_better else { continue };
            let played = appraisal.turn.played;
            let mut note =
                |kind| habits.note(Habit { kind, count: 1, points: appraisal.clear_loss });
            if is_avoided[better as usize] {
                note(HabitKind::HoldsBack(better));
            } else if played == home.away {
                note(HabitKind::Overplays(played));
            }
            match Reason::find(appraisal, played, better, home, rules) {
                Some(Reason::LeavesCorner(_)) => note(HabitKind::LeavesCorner),
                Some(Reason::Forces(_) | Reason::MayForce(_)) => note(HabitKind::GetsForced),
                Some(Reason::Buries(..)) => note(HabitKind::Buries),
                Some(Reason::MissesMerge(_)) => note(HabitKind::MissesMerges),
                Some(Reason::Parts(..)) => note(HabitKind::BreaksChain),
                _ => {}
            }
        }
        habits
    }

    /// The habits of a whole game of this many moves.
    pub(super) fn without_rare(mut self, moves: usize) -> Habits {
        self.counted.retain(|habit| habit.count * RARE >= moves);
        self
    }

    /// Counts the errors of another game too.
    pub fn add(&mut self, other: &Habits) {
        other.counted.iter().for_each(|&habit| self.note(habit));
    }

    /// The kinds that recur, the costliest first.
    pub fn recurring(&self) -> Vec<Habit> {
        let mut habits = self.counted.clone();
        habits.retain(|habit| habit.count >= LEAST_COUNT);
        habits.sort_by(|one, other| other.points.total_cmp(&one.points));
        habits
    }

    fn note(&mut self, new: Habit) {
        match self.counted.iter_mut().find(|habit| habit.kind == new.kind) {
            Some(habit) => {
                habit.count += new.count;
                habit.points += new.points;
            }
            None => self.counted.push(new),
        }
    }
}
