//! What the screens and the commands of twenty48 share: settings, wording, themes and the review of a game.
//!
//! This crate is the inside of the `twenty48` binary. Programs should build on `twenty48-core`,
//! `twenty48-replay` and `twenty48-solver` instead.

#![forbid(unsafe_code)]

mod append;
mod card;
pub mod club;
mod colour;
mod comparison;
pub mod config;
pub mod contest;
pub mod endgame;
mod engines;
mod export;
mod following;
mod ghost;
mod graph;
pub mod hint;
mod import;
mod players;
mod race;
pub mod review;
mod rules;
mod theme;
mod travel;
mod verdict;
mod wording;

// These live in `replay`, whose errors and records need them too.
pub use twenty48_replay::{Day, Today, cause, grouped, marks, printable, quoted};

pub use append::append_line;
pub use card::card;
pub use colour::{BasicColour, Colour, NoColour};
pub use comparison::Comparison;
pub use engines::Engines;
pub use export::{BadClip, Clip, MOST_REVIEWED_MOVES, Picture, Scene, page};
pub use following::{Follower, GameFile, LOOK_AGAIN};
pub use ghost::{Ghost, Standing};
pub use graph::Graph;
pub use import::{Imported, Importing, NotKept};
pub use players::{PlayerName, name_of};
pub use race::{GhostCache, NoRace, race_against, same_start};
pub use rules::varied_rules;
pub use theme::{
    BadRecolouring, BoardShape, Endings, NoTheme, Palette, Recolouring, Swatch, Theme,
};
pub use travel::{Travel, travels};
pub use verdict::{
    claim_against, coming_marks, cost_of_help, objection, shown_marks, verdict_line, wrong_claim,
};
pub use wording::{clock, count, date, day, describe, label, pace, path, percent, tenths};
