//! The `twenty48` binary: from arguments to a command, and from its result to an exit code.

#![deny(unsafe_code)]

mod board_list;
mod boards;
mod bot;
mod commands;
mod console;
mod contest;
mod engines;
mod failure;
mod farewell;
mod inputs;
mod json;
mod options;
mod parallel;
mod parser;
mod paths;
mod plain;
mod progress;
mod report;
mod results;
mod signals;
mod table;
mod usage;
mod values;

use std::process::ExitCode;

use clap::Parser;

use crate::failure::{Done, Exit, Failure};
use crate::parser::Args;

fn main() -> ExitCode {
    #[cfg(feature = "tui")]
    if std::env::args_os().skip(1).eq([twenty48_tui::HOLD_CLIPBOARD]) {
        return twenty48_tui::hold_clipboard();
    }
    run().unwrap_or_else(Failure::report).into()
}

fn run() -> Done {
    match Args::try_parse() {
        Ok(args) => parser::run(args),
        Err(error) if error.use_stderr() => Err(Failure::new(usage::one_line(&error))),
        Err(help) => {
            help.print()?;
            Ok(Exit::Done)
        }
    }
}
