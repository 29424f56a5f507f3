//! A 2048 engine: it rates the moves of a board and reviews whole games. It never sees a seed.
//!
//! Results depend only on the rules, the effort and the board, so they repeat on every machine.
//!
//! ```
//! use twenty48_core::{Board, Direction, Rules};
//! use twenty48_solver::{Effort, Engine};
//!
//! let board: Board = "1024 512 256 128/8 16 32 64/4 64 128 256/16 32 8 .".parse()?;
//! let ratings = Engine::new(Rules::default(), Effort::Normal).rate(&board);
//!
//! assert_eq!(ratings.best(), Some(Direction::Right));
//! assert!(ratings.of(Direction::Left).is_none()); // No tile would move.
//! assert_eq!(ratings.of(Direction::Down).unwrap().risk(), 1.0);
//! # Ok::<(), twenty48_core::Invalid>(())
//! ```

#![forbid(unsafe_code)]

mod cache_folder;
mod effort;
pub mod endgame;
mod engine;
mod exact;
mod goal;
mod grid;
mod luck;
mod network;
mod packed;
mod ratings;
pub mod review;
mod search;
mod steady;
#[cfg(feature = "training")]
pub mod training;

pub use effort::{Effort, UnknownEffort};
pub use engine::Engine;
pub use exact::{Solution, SolutionCache};
pub use goal::Goal;
pub use luck::Luck;
pub use ratings::{Rating, Ratings};
