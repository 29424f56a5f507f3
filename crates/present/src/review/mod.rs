//! Reviews for screens and commands alike: where they come from, and what is said of them.

mod store;
pub mod words;

use twenty48_solver::review::Review;

pub use self::store::ReviewStore;
use crate::graph::Graph;

/// Stands on a graph's axis where a goal was made.
pub const GOAL_FLAG: char = '♦';

/// A review's graph, fitted to a width.
pub fn graph(review: &Review, width: usize) -> Graph {
    let graph = Graph::new(&review.graph, width);
    if review.stages.is_empty() { graph } else { graph.of_chances() }
}

/// The symbols for its axis, each with the number of its move: the ranks of the key moments, and
/// then the goals that were made.
pub fn flags(review: &Review) -> Vec<(usize, char)> {
    let moments = review.key_moments().map(|moment| moment.number).zip('1'..='9');
    let made = review.stages.iter().filter(|stage| stage.made);
    moments.chain(made.map(|stage| (stage.last_move, GOAL_FLAG))).collect()
}

/// Rounded down, so that 100 is never flattery.
pub fn whole_accuracy(review: &Review) -> Option<u8> {
    Some(review.accuracy? as u8)
}
