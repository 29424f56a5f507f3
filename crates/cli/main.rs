//! The `twenty48` binary: from arguments to a command, and from its result to an exit code.

#![forbid(unsafe_code)]

mod args;
mod commands;
#[cfg(feature = "tui")]
mod config;
mod failure;
mod inputs;
mod parallel;
mod paths;
mod progress;
#[cfg_attr(not(feature = "tui"), path = "no_screen.rs")]
mod screen;
mod table;
mod verdict;

use std::process::ExitCode;

use clap::Parser;

use crate::args::Args;
use crate::failure::Failure;

fn main() -> ExitCode {
    let done = match Args::try_parse() {
        Ok(args) => commands::run(args),
        Err(error) if error.use_stderr() => Err(Failure::usage(&error)),
        Err(help) => help.print().map(|()| failure::Exit::Done).map_err(Failure::from),
    };
    done.unwrap_or_else(Failure::report).into()
}
