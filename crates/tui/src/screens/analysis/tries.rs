//! The tries at making a board's goal, and their tally.

use twenty48_core::{Board, Game};
use twenty48_solver::Goal;

use crate::text::{Text, Tone};

pub(super) struct Tries {
    goal: Goal,
    made: usize,
    counted: usize,
    /// Whether the try in progress is still to be counted.
    is_open: bool,
}

impl Tries {
    pub(super) fn new(start: &Board) -> Tries {
        let goal = Goal::of(start).unwrap_or_else(|| Goal::beyond(start));
        Tries { goal, made: 0, counted: 0, is_open: true }
    }

    /// Takes note of the board after a move.
    pub(super) fn follow(&mut self, board: &Board) {
        let is_made = self.goal.is_made(board);
        if self.is_open && (is_made || board.is_over()) {
            self.made += usize::from(is_made);
            self.counted += 1;
            self.is_open = false;
        }
    }

    /// A try with an undo or a placed tile says nothing of the player's chance.
    pub(super) fn leave_out(&mut self) {
        self.is_open = false;
    }

    /// Before the next try. One that was begun and not finished counts as lost.
    pub(super) fn give_up(&mut self, game: &Game) {
        self.counted += usize::from(self.is_open && !game.moves().is_empty());
        self.is_open = true;
    }

    /// `goal 2048: made 3 of 10`.
    pub(super) fn tally(&self) -> String {
        match self.counted {
            0 => format!("goal {}", self.goal.tile()),
            counted => format!("goal {}: made {} of {counted}", self.goal.tile(), self.made),
        }
    }

    /// What the last move brought about, if anything.
    pub(super) fn verdict(&self, game: &Game) -> Option<Text> {
        let before = game.positions_from(game.moves().len().saturating_sub(1)).next()?;
        let board = game.position().board();
        if self.goal.is_made(board) && !self.goal.is_made(before.board()) {
            return Some(Text::new(Tone::Good, format!("You made {}.", self.goal.tile())));
        }
        board.is_over().then(|| Text::new(Tone::Bad, "No move is left."))
    }
}
