//! The parts that several screens are made of.

pub(crate) mod advice;
pub(crate) mod analysed_game;
pub(crate) mod choices;
pub(crate) mod columns;
pub(crate) mod exporting;
pub(crate) mod figures;
pub(crate) mod files;
pub(crate) mod following;
pub(crate) mod list;
pub(crate) mod live_game;
pub(crate) mod mistake;
pub(crate) mod number_field;
pub(crate) mod opening_field;
pub(crate) mod preview;
pub(crate) mod racing;
pub(crate) mod sharing;
pub(crate) mod table;
pub(crate) mod text_field;
pub(crate) mod trend;
