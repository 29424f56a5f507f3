//! The screens without a terminal: events and time go in, and frames come out.

mod analysis;
mod club;
mod drills;
mod driver;
mod endgames;
mod frames;
mod friends;
mod layers;
mod lessons;
mod menu;
mod mouse;
mod picture;
mod planted;
mod records;
mod review;
mod review_frames;
mod stack;
mod standing;
