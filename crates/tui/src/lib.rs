//! The screens of twenty48: menu, play, viewer and records.
//!
//! This crate is the inside of the `twenty48` binary. Programs should build on `twenty48-core`,
//! `twenty48-replay` and `twenty48-solver` instead.

#![deny(unsafe_code)]

mod animation;
mod app;
mod bindings;
mod canvas;
mod draw;
mod job;
mod line;
mod screens;
mod settings;
mod terminal;
mod view;

pub use app::{ClosedGame, Start, run};
pub use bindings::Bindings;
pub use settings::{Settings, Theme};
pub use terminal::{Tty, Unusable};
