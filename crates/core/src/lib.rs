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
mod position;
mod rules;
mod size;
mod spawn;
mod tile;
#[cfg(target_arch = "x86_64")]
mod vector;

pub use board::Board;
pub use error::{IllegalMove, Invalid};
pub use game::Game;
pub use key::{Direction, Key};
pub use outcome::Outcome;
pub use position::{Move, Position};
pub use rules::{RuleSet, Rules};
pub use size::Size;
pub use tile::Tile;
