//! `twenty48 config`.

use std::io::{self, Write};

use twenty48_present as present;

use crate::failure::{Done, Exit};
use crate::options::Look;
use crate::paths;

/// Check the configuration, and print it with the places of its file and the library
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  twenty48 config

The output is itself a configuration file to start from.")]
pub(crate) struct Config;

impl Config {
    pub(crate) fn run(self, look: &Look) -> Done {
        let settings = look.settings()?;
        let mut out = io::stdout();
        writeln!(out, "# File:    {}", present::path(&paths::config_file()?.path))?;
        writeln!(out, "# Library: {}\n", present::path(paths::library()?.folder()))?;
        write!(out, "{}", settings.to_file())?;
        Ok(Exit::Done)
    }
}
