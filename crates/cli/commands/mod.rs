//! The commands, a file for each.

pub(crate) mod analyze;
pub(crate) mod autoplay;
pub(crate) mod compare;
pub(crate) mod completions;
pub(crate) mod config;
pub(crate) mod contest;
pub(crate) mod drill;
pub(crate) mod endgame;
pub(crate) mod export;
pub(crate) mod hint;
pub(crate) mod import;
pub(crate) mod man;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod resume;
pub(crate) mod scores;
pub(crate) mod verify;
