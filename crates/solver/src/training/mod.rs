//! The program that makes the engine's judges by self-play.

mod calibration;
mod course;
mod export;
mod learner;
mod lessons;
mod relief;
mod self_play;
mod set_up;
mod train;
mod tune;
mod watching;

use std::process::ExitCode;

use clap::Parser;

/// Training draws from this seed up, and every reported figure uses seeds from 0 up.
const TRAINING_SEEDS: u64 = 1 << 32;

/// Makes the judges of twenty48's engine by self-play
#[derive(Parser)]
enum Command {
    Networks(train::Networks),
    Heuristic(tune::Heuristic),
}

/// Runs the command on the command line.
pub fn main() -> ExitCode {
    match Command::parse() {
        Command::Heuristic(command) => tune::run(command),
        Command::Networks(command) => {
            if let Err(error) = command.run() {
                eprintln!("train: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
