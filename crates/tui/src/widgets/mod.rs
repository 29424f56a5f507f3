//! The parts that several screens are made of.

pub(crate) mod chart;
pub(crate) mod counted;
pub(crate) mod files;
pub(crate) mod list;
pub(crate) mod live_game;
pub(crate) mod number_field;
