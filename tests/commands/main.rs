//! The commands that need no terminal, through the real binary.

#[path = "../common/mod.rs"]
mod common;
mod engine;
mod export;
mod manual;
mod scores;
mod verify;
