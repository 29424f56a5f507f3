//! The other game of a race, always at the same move as the player's.
//!
//! Both games draw their spawns in the same order, so at that move it shows none that is to come.

use std::cmp::Ordering;
use std::rc::Rc;

use twenty48_core::{Game, Position};
use twenty48_replay::{Replay, grouped, printable};

use crate::wording::count;

/// The game that is raced.
#[derive(Debug)]
pub struct Ghost {
    replay: Rc<Replay>,
    game: Game,
}

/// How a race stands, or how it ended.
#[derive(Debug)]
pub struct Standing {
    /// The player's score against the ghost's.
    pub lead: Ordering,
    /// Whether both games are over.
    pub is_decided: bool,
    /// Such as `20 behind.`
    pub gap: String,
    /// The ghost's own score, as a sentence.
    pub ghost: String,
}

impl Ghost {
    /// What a game that names no player goes by.
    pub const NAMELESS: &str = "Ghost";

    /// The ghost of a recorded game.
    pub fn new(replay: Rc<Replay>) -> Ghost {
        Ghost { game: replay.game(), replay }
    }

    /// The recorded game.
    pub fn replay(&self) -> Rc<Replay> {
        self.replay.clone()
    }

    /// Its player's name, printable.
    pub fn name(&self) -> String {
        printable(self.replay.player().unwrap_or(Ghost::NAMELESS))
    }

    /// Its position after as many moves as the player has made, or its last.
    pub fn beside(&self, own: &Position) -> Position {
        let moves = own.moves().min(self.game.moves().len());
        self.game.positions_from(moves).next().expect("the game has that many moves")
    }

    /// Who leads; or who has won, once neither has a move left.
    pub fn standing(&self, own: &Position) -> Standing {
        let end = self.game.position();
        let is_settled = own.board().is_over() || own.moves() >= end.moves();
        let score = if is_settled { end.score() } else { self.beside(own).score() };
        let lead = own.score().cmp(&score);
        let points = grouped(own.score().abs_diff(score));
        let is_decided = own.board().is_over() && end.board().is_over();
        let gap = match (lead, is_decided) {
            (Ordering::Greater, true) => format!("You win the race by {points}."),
            (Ordering::Less, true) => format!("You lose the race by {points}."),
            (Ordering::Equal, true) => "The race is a tie.".into(),
            (Ordering::Greater, false) => format!("{points} ahead."),
            (Ordering::Less, false) => format!("{points} behind."),
            (Ordering::Equal, false) => "Level.".into(),
        };
        let name = self.name();
        let last = grouped(end.score());
        let (moves, here) = (count(end.moves(), "move"), grouped(score));
        let ghost = match (is_settled, end.board().is_over()) {
            (true, true) => format!("{name} ended with {last} after {moves}."),
            (true, false) => format!("{name} has {last} so far, after {moves}."),
            (false, true) => format!("{name} had {here} at this move, and ended with {last}."),
            (false, false) => format!("{name} had {here} at this move, and has {last} so far."),
        };
        Standing { lead, is_decided, gap, ghost }
    }
}
