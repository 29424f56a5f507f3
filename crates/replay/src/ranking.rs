//! High-score tables.

use std::cmp::Reverse;

use crate::Summary;

impl Summary {
    /// The name of the high-score table that this game belongs in.
    pub fn table(&self) -> String {
        match self.seed() {
            Some(_) => self.position().rules().to_string(),
            // An import does not state its chance of a 4, so it compares with no seeded game.
            None => format!("{}, imported", self.position().rules()),
        }
    }

    /// Sorts games into high-score tables, the fullest table first. In each, every unassisted
    /// game comes before every marked one; then the higher score wins, then the fewer moves.
    pub fn rank<T>(mut games: Vec<(T, Summary)>) -> Vec<Vec<(T, Summary)>> {
        let table = |game: &Summary| (game.position().rules(), game.seed().is_none());
        games.sort_by_key(|(_, game)| {
            let end = game.position();
            (table(game), !game.marks().is_empty(), Reverse(end.score()), end.moves())
        });
        let mut tables: Vec<Vec<(T, Summary)>> = Vec::new();
        for game in games {
            match tables.last_mut() {
                Some(games) if table(&games[0].1) == table(&game.1) => games.push(game),
                _ => tables.push(vec![game]),
            }
        }
        tables.sort_by_key(|games| Reverse(games.len()));
        tables
    }
}
