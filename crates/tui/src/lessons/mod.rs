//! What a lesson is, and which one a kind of mistake leads to. The lessons are in `course.rs`.

mod course;
mod finished;

use twenty48_core::{Direction, Move, Position, Rules, Tile};
use twenty48_solver::review::{HabitKind, Mistake};

pub(crate) use self::course::LESSONS;
pub(crate) use self::finished::Finished;

pub(crate) struct Lesson {
    /// The file of finished lessons goes by it too.
    pub(crate) name: &'static str,
    /// A few words for the list.
    pub(crate) description: &'static str,
    /// In one or two sentences.
    pub(crate) idea: &'static str,
    pub(crate) tasks: &'static [Task],
    /// Whether it helps with this kind of mistake.
    cures: fn(HabitKind) -> bool,
}

/// A board, and the moves to find on it.
pub(crate) struct Task {
    board: &'static str,
    pub(crate) steps: &'static [Step],
    /// What is said once they are found.
    pub(crate) moral: &'static str,
}

pub(crate) struct Step {
    pub(crate) request: &'static str,
    pub(crate) answer: Direction,
    /// The cell of the 2 that comes after the answer, counted row by row from 0.
    spawn: usize,
    /// What is wrong with each other direction that moves a tile.
    faults: &'static [(Direction, &'static str)],
}

/// The index of the lesson for a habit.
pub(crate) fn for_habit(habit: HabitKind) -> Option<usize> {
    LESSONS.iter().position(|lesson| (lesson.cures)(habit))
}

/// The index of the lesson for the reason that a move was a mistake.
pub(crate) fn for_mistake(mistake: &Mistake) -> Option<usize> {
    for_habit(HabitKind::of(mistake)?)
}

impl Task {
    /// The position after the answers to this many steps.
    pub(crate) fn after(&self, steps: usize) -> Position {
        let board = self.board.parse().expect("a task has a board");
        let mut position = Position::set(Rules::default(), board, None);
        for step in &self.steps[..steps] {
            let played = Move::new(step.answer, step.spawn, Tile::TWO);
            position = position.after_stated(played).expect("a task's moves are legal");
        }
        position
    }
}

impl Step {
    /// `None` for the answer, and for a direction that moves no tile.
    pub(crate) fn fault(&self, direction: Direction) -> Option<&'static str> {
        self.faults.iter().find(|&&(wrong, _)| wrong == direction).map(|&(_, fault)| fault)
    }
}

#[cfg(test)]
mod tests {
    use twenty48_solver::{Effort, Engine};

    use super::*;

    /// The engine rescues nearly any board with small tiles, so it ranks all moves close to 100.
    /// Those that take the largest tile from its corner get about 98.
    const AS_GOOD_AS_THE_BEST: f64 = 99.5;

    fn steps() -> Vec<(Position, &'static Step)> {
        let mut steps = Vec::new();
        for task in LESSONS.iter().flat_map(|lesson| lesson.tasks) {
            steps.extend((0..).map(|done| task.after(done)).take(task.steps.len()).zip(task.steps));
        }
        steps
    }

    #[test]
    fn every_answer_is_the_engines_move_or_as_good() {
        let mut engine = Engine::new(Rules::default(), Effort::Normal);
        for (position, step) in steps() {
            let ratings = engine.rate(position.board());
            let rank = ratings.of(step.answer).unwrap().rank();
            assert!(rank >= AS_GOOD_AS_THE_BEST, "{}: {:?}", position.board(), ratings.in_order());
        }
    }

    #[test]
    fn every_other_move_and_nothing_else_has_a_fault() {
        for (position, step) in steps() {
            let board = position.board();
            for direction in Direction::ALL {
                let is_a_move = board.slide(direction, position.rules().set()).is_some();
                let is_wrong = is_a_move && direction != step.answer;
                assert_eq!(step.fault(direction).is_some(), is_wrong, "{board} {direction}");
            }
        }
    }
}
