//! The screens without a terminal: events and time go in, and frames come out.

mod driver;
mod frames;
mod layers;
mod picture;
mod stack;
