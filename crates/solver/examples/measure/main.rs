//! Measures the engine and the review on machine-played games.

mod accuracy;
mod advice;
mod bots;
mod chances;
mod entries;
mod formations;
mod play_out;
mod sample;
mod strength;

use clap::Parser;

/// Measures the engine and the review on machine-played games
#[derive(Parser)]
enum Command {
    Strength(strength::Options),
    Formations(formations::Options),
    Chances(chances::Options),
    Advice(advice::Options),
    Accuracy(accuracy::Options),
    Entries(entries::Options),
}

fn main() -> std::io::Result<()> {
    match Command::parse() {
        Command::Strength(options) => options.run(),
        Command::Formations(options) => options.run(),
        Command::Chances(options) => options.run()?,
        Command::Advice(options) => options.run(),
        Command::Accuracy(options) => options.run(),
        Command::Entries(options) => options.run()?,
    }
    Ok(())
}
