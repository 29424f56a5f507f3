//! High-score tables.

use std::cmp::Reverse;

use twenty48_core::{Position, Rules};

use crate::Summary;
use crate::format::foreign::is_ordinary_mode;
use crate::outside::quoted;

/// What a high-score table is sorted by. The better game has the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    is_assisted: bool,
    score: Reverse<u64>,
    moves: usize,
}

impl Rank {
    /// Of a game that stands at this position.
    pub fn of(end: &Position, is_unassisted: bool) -> Rank {
        Rank { is_assisted: !is_unassisted, score: Reverse(end.score()), moves: end.moves() }
    }
}

impl Summary {
    /// The name of the high-score table that this game belongs in.
    pub fn table(&self) -> String {
        match self.table_key() {
            (rules, false, _) => rules.to_string(),
            (rules, true, None) => format!("{rules}, imported"),
            (rules, true, Some(mode)) => format!("{rules}, imported, mode {}", quoted(mode)),
        }
    }

    /// An import does not state its chance of a 4, so it compares with no seeded game, and a mode
    /// with its own spawns or limits compares only with itself.
    fn table_key(&self) -> (Rules, bool, Option<&str>) {
        let own_mode = self.mode().filter(|mode| !is_ordinary_mode(mode));
        (self.position().rules(), self.seed().is_none(), own_mode)
    }

    /// Sorts games into high-score tables, the fullest table first. In each, every unassisted
    /// game comes before every other; then the higher score wins, then the fewer moves.
    pub fn rank<T>(mut games: Vec<(T, Summary)>) -> Vec<Vec<(T, Summary)>> {
        let rank = |game: &Summary| Rank::of(game.position(), game.is_unassisted());
        games.sort_by(|(_, a), (_, b)| (a.table_key(), rank(a)).cmp(&(b.table_key(), rank(b))));
        let mut tables: Vec<Vec<(T, Summary)>> = Vec::new();
        for game in games {
            match tables.last_mut() {
                Some(games) if games[0].1.table_key() == game.1.table_key() => games.push(game),
                _ => tables.push(vec![game]),
            }
        }
        tables.sort_by_key(|games| Reverse(games.len()));
        tables
    }
}
