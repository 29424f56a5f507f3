//! `twenty48 completions`.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::failure::{Done, Exit};
use crate::values::with_known_values;

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  twenty48 completions bash > ~/.local/share/bash-completion/completions/twenty48")]
pub(crate) struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, program: clap::Command) -> Done {
        let mut program = with_known_values(program);
        // Through a buffer, since `generate` panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "twenty48", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Exit::Done)
    }
}
