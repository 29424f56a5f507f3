//! The screens of twenty48: menu, play, viewer and records.
//!
//! This crate is the inside of the `twenty48` binary. Programs should build on `twenty48-core`,
//! `twenty48-replay` and `twenty48-solver` instead.

#![deny(unsafe_code)]

mod animation;
mod app;
mod context;
mod daily;
mod draw;
mod frame;
mod input;
mod job;
mod lessons;
mod mouse;
mod pasted;
mod route;
mod screen;
mod screens;
mod sitting;
mod splits;
mod stack;
mod stores;
mod terminal;
mod text;
mod thinking;
mod view;
mod widgets;

#[cfg(test)]
mod tests;

use twenty48_present::config::keymap;

pub use app::{Start, run};
pub use sitting::ClosedGame;
pub use stores::Stores;
pub use terminal::clipboard::{HOLD_CLIPBOARD, hold_clipboard};
pub use terminal::{Tty, Unusable};
