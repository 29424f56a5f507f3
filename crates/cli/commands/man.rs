//! `twenty48 man`.

use std::io::{self, Write};

use clap_mangen::roff::{Roff, roman};

use crate::failure::{Done, Exit};

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 man | man -l -
  twenty48 man > ~/.local/share/man/man1/twenty48.1")]
pub(crate) struct Man;

impl Man {
    /// One page with a section for each command, so that one file installs it all.
    pub(crate) fn run(self, program: clap::Command) -> Done {
        let mut out = io::stdout();
        let mut program = program.disable_help_subcommand(true);
        program.build();
        let page = clap_mangen::Man::new(program.clone());
        page.render_title(&mut out)?;
        page.render_name_section(&mut out)?;
        write_sections(&mut out, &program, ".SH ")?;
        for command in program.get_subcommands() {
            writeln!(out, ".SH \"TWENTY48 {}\"", command.get_name().to_uppercase())?;
            write_sections(&mut out, command, ".SS ")?;
        }
        Ok(Exit::Done)
    }
}

fn write_sections(out: &mut impl Write, command: &clap::Command, heading: &str) -> io::Result<()> {
    let page = clap_mangen::Man::new(command.clone());
    let mut roff = Vec::new();
    page.render_synopsis_section(&mut roff)?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    // clap_mangen has no way to ask for subsections.
    write!(out, "{}", String::from_utf8_lossy(&roff).replace(".SH ", heading))?;
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut block = Roff::new();
    block.control("PP", []).control("nf", []).text([roman(examples)]).control("fi", []);
    block.to_writer(out)
}
