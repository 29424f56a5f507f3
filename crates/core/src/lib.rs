//! The rules of 2048, with no input, output or clock.
//!
//! A seed and a list of keys give the same game on every machine and in every release.
//!
//! ```
//! use twenty48_core::{Direction, Game, Position, Rules};
//!
//! let mut game = Game::new(Position::opening(Rules::default(), 42));
//! while !game.position().board().is_over() {
//!     // The simplest bot: the first direction that moves a tile.
//!     Direction::ALL.into_iter().find(|&direction| game.play(direction));
//! }
//! assert!(game.position().score() > 0);
//! assert!(game.undo() && !game.position().board().is_over());
//! ```

#![deny(unsafe_code)]

mod board;
mod error;
mod game;
mod key;
mod merge;
mod notation;
mod outcome;
mod packed;
mod position;
mod rules;
mod size;
mod spawn;
mod tile;

pub use board::Board;
pub use error::{IllegalMove, Invalid};
pub use game::Game;
pub use key::{Direction, Key};
pub use notation::BoardLine;
pub use outcome::Outcome;
pub use position::{Move, Position};
pub use rules::{RuleSet, Rules};
pub use size::Size;
pub use tile::Tile;

/// The fast forms of the rules, which the solver shares.
pub mod fast {
    pub use crate::merge::slide_line;
    pub use crate::packed::{Packed, Slider};
}
