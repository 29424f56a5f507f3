//! The parts that several screens are made of.

pub(crate) mod advice;
pub(crate) mod counted;
pub(crate) mod files;
pub(crate) mod lesson;
pub(crate) mod list;
pub(crate) mod live_game;
pub(crate) mod number_field;
pub(crate) mod opening_field;
pub(crate) mod sharing;
pub(crate) mod trend;
