//! What the games of `autoplay` came to, one by one and as a table.

use std::collections::BTreeMap;

use serde::Serialize;
use twenty48_core::Position;
use twenty48_present::{count, grouped};

use crate::boards;

#[derive(Serialize)]
pub(crate) struct GameResult {
    /// A string, since a 64-bit seed does not fit a JSON number.
    seed: String,
    score: u64,
    moves: usize,
    max_tile: u64,
    over: bool,
    /// Whether the play was perfect.
    pub(crate) exact: bool,
}

impl GameResult {
    pub(crate) fn of(seed: u64, end: &Position, exact: bool) -> GameResult {
        GameResult {
            seed: seed.to_string(),
            score: end.score(),
            moves: end.moves(),
            max_tile: boards::top_tile(end.board()),
            over: end.board().is_over(),
            exact,
        }
    }
}

pub(crate) fn table(results: &[GameResult], max_moves: usize) -> Vec<String> {
    let games = results.len() as f64;
    let mean = results.iter().map(|game| game.score as f64).sum::<f64>() / games;
    let squares: f64 = results.iter().map(|game| (game.score as f64 - mean).powi(2)).sum();
    let whole = |number: f64| grouped(number.round() as u64);
    let mut lines = vec![format!("Mean score  {}", whole(mean))];
    if results.len() > 1 {
        lines[0] +=
            &format!(" (standard error {})", whole((squares / (games - 1.0) / games).sqrt()));
    }
    let best = results.iter().map(|game| game.score).max().unwrap_or(0);
    lines.push(format!("Best score  {}", grouped(best)));
    let stopped = results.iter().filter(|game| !game.over).count();
    if stopped > 0 {
        lines.push(format!("{} stopped at --max-moves {max_moves}", count(stopped, "game")));
    }
    lines.push("\n    Tile  Reached in".into());
    let mut tops = BTreeMap::<u64, usize>::new();
    let mut reached = 0;
    results.iter().for_each(|game| *tops.entry(game.max_tile).or_default() += 1);
    for (tile, games_ending_there) in tops.into_iter().rev() {
        reached += games_ending_there;
        let percent = 100.0 * reached as f64 / games;
        lines.push(format!("{tile:>8}  {percent:>5.1}%  {}", count(reached, "game")));
    }
    lines
}
