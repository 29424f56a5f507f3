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
    /// Plays each log of keys from its start. The results are those of pressing every key on a
    /// [`Game`], but most 4x4 logs take a much faster path, and faster still when several come at once.
    pub fn of_each(logs: &[(Position, &[Key])]) -> Vec<Outcome> {
        #[cfg(target_arch = "x86_64")]
        let fast = crate::vector::outcomes(logs);
        #[cfg(not(target_arch = "x86_64"))]
        let fast: Vec<Option<Outcome>> = vec![None; logs.len()];
        let outcomes = fast.into_iter().zip(logs);
        outcomes
            .map(|(fast, (start, keys))| fast.unwrap_or_else(|| Outcome::portable(start, keys)))
            .collect()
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
