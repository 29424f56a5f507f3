//! Where a whole key log leads, for callers that need no history.

use crate::{Game, Key, Position, Tile};

/// The end of a key log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) position: Position,
    pub(crate) undos: usize,
    pub(crate) top_tiles: Vec<(Tile, usize)>,
}

impl Outcome {
    /// Plays `keys` from `start`. The result is that of pressing each on a [`Game`], but most 4x4
    /// logs take a much faster path.
    pub fn of(start: &Position, keys: &[Key]) -> Outcome {
        #[cfg(target_arch = "x86_64")]
        if let Some(outcome) = crate::vector::outcome(start, keys) {
            return outcome;
        }
        Outcome::portable(start, keys)
    }

    pub(crate) fn portable(start: &Position, keys: &[Key]) -> Outcome {
        let mut game = Game::new(start.clone());
        let (mut top, mut top_tiles) = (start.board.top_tile(), Vec::new());
        for (index, &key) in keys.iter().enumerate() {
            if game.press(key) && game.position().board.top_tile() > top {
                top = game.position().board.top_tile();
                top_tiles.extend(top.map(|tile| (tile, index)));
            }
        }
        Outcome { position: game.position().clone(), undos: game.undos(), top_tiles }
    }

    /// The final position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves were taken back.
    pub fn undos(&self) -> usize {
        self.undos
    }

    /// Each tile that was larger than any before it, with the index of the key that made it.
    pub fn top_tiles(&self) -> &[(Tile, usize)] {
        &self.top_tiles
    }
}
