//! The screens, through the real binary in a pseudo-terminal.

#[path = "../common/mod.rs"]
mod common;
mod configuration;
mod library;
mod never_lost;
mod play;
mod session;
mod terminals;
mod viewer;
