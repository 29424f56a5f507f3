//! What is drawn of a game for others to look at.

mod page;

pub use page::{MOST_REVIEWED_MOVES, page};
