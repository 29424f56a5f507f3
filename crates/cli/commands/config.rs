//! `twenty48 config`.

use std::io::{self, Write};

use twenty48_present as present;

use crate::failure::{Done, Exit};
use crate::options::Look;
use crate::{console, paths};

/// Check the configuration, and print it with the places of its file and the library
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  twenty48 config

The output is itself a configuration file to start from.")]
pub(crate) struct Config;

impl Config {
    pub(crate) fn run(self, look: &Look) -> Done {
        let settings = console::settings(look)?;
        let mut out = io::stdout();
        let rules = settings.rules;
        writeln!(out, "# File:    {}", present::path(&paths::config_file()?))?;
        writeln!(out, "# Library: {}\n", present::path(paths::library()?.folder()))?;
        writeln!(out, "theme = \"{}\"\nanimation = {}", settings.theme, settings.animation)?;
        writeln!(out, "rules = \"{}\"\nsize = \"{}\"", rules.set(), rules.size())?;
        let comment = if rules.fours() == rules.set().fours() { "# " } else { "" };
        writeln!(out, "{comment}fours = {}", rules.fours())?;
        writeln!(out, "undo = {}\neffort = \"{}\"\n\n[keys]", settings.undo, settings.effort)?;
        for (action, keys) in settings.bindings.entries() {
            // A JSON list of strings is a TOML one too.
            writeln!(out, "{action} = {}", serde_json::json!(keys))?;
        }
        Ok(Exit::Done)
    }
}
