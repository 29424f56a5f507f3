//! A game's history, which serves both undo and seeking.

use std::iter::successors;

use crate::{Direction, IllegalMove, Key, Move, Position};

/// Moves between checkpoints: a seek replays fewer, and a move costs under four bytes.
const STRIDE: usize = 256;

/// A position with every move that led to it.
#[derive(Clone, Debug)]
pub struct Game {
    moves: Vec<Move>,
    /// The positions after 0, `STRIDE`, 2 × `STRIDE`, ... moves.
    checkpoints: Vec<Position>,
    /// The latest positions, ending with the current one. Up to two strides are kept, so that
    /// moving and undoing across a checkpoint does not replay a stride each time.
    recent: Vec<Position>,
    undos: usize,
}

impl Game {
    /// A game that starts at `start`, counting moves from there.
    pub fn new(start: Position) -> Game {
        let start = Position { moves: 0, ..start };
        Game { moves: Vec::new(), checkpoints: vec![start.clone()], recent: vec![start], undos: 0 }
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        self.recent.last().expect("the current position is always kept")
    }

    /// The moves that stand, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves were taken back.
    pub fn undos(&self) -> usize {
        self.undos
    }

    /// The position after the first `moves` moves, then every later one.
    /// Reaching the first takes the same short time anywhere in the game.
    pub fn positions_from(&self, moves: usize) -> impl Iterator<Item = Position> {
        let next = |position: &Position| {
            let played = *self.moves.get(position.moves)?;
            Some(position.after_stated(played).expect("history holds only legal moves"))
        };
        successors(self.checkpoints.get(moves / STRIDE).cloned(), next).skip(moves % STRIDE)
    }

    /// Slides and spawns. Returns `false`, and changes nothing, if no tile would move.
    pub fn play(&mut self, direction: Direction) -> bool {
        let Some((played, next)) = self.position().after(direction) else { return false };
        self.push(played, next);
        true
    }

    /// Plays a move whose spawn is given, as in another program's replay.
    pub fn play_stated(&mut self, stated: Move) -> Result<(), IllegalMove> {
        self.position().after_stated(stated).map(|next| self.push(stated, next))
    }

    /// Takes back the last move, generator included. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        if self.moves.pop().is_none() {
            return false;
        }
        self.undos += 1;
        self.checkpoints.truncate(self.moves.len() / STRIDE + 1);
        self.recent.pop();
        if self.recent.is_empty() {
            self.recent = self.positions_from(self.moves.len() / STRIDE * STRIDE).collect();
        }
        true
    }

    /// Plays or undoes, and returns whether the key changed anything.
    pub fn press(&mut self, key: Key) -> bool {
        match key {
            Key::Slide(direction) => self.play(direction),
            Key::Undo => self.undo(),
        }
    }

    fn push(&mut self, played: Move, next: Position) {
        self.moves.push(played);
        if self.moves.len().is_multiple_of(STRIDE) {
            self.checkpoints.push(next.clone());
        }
        if self.recent.len() == 2 * STRIDE {
            self.recent.drain(..STRIDE);
        }
        self.recent.push(next);
    }
}
