//! The screens. Each turns keys into changes of its own state, and that state into a view.

pub(crate) mod demo;
mod games;
mod help;
mod list;
pub(crate) mod menu;
mod new_game;
pub(crate) mod play;
mod scores;
mod statistics;
pub(crate) mod viewer;
