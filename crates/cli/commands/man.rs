//! `twenty48 man`.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_mangen::roff::{Inline, Roff, bold, italic, roman};

use crate::failure::{Done, Exit};
use crate::values::with_known_values;

/// The day of the last release, not of the build, so that the same source gives the same page.
const DATE: &str = "2026-12-29";

const FILES: [(&str, &str); 3] = [
    ("$XDG_DATA_HOME/twenty48/replays", "The library of games; by default under ~/.local/share."),
    ("$XDG_CONFIG_HOME/twenty48/config.toml", "The configuration; by default under ~/.config."),
    ("$XDG_CACHE_HOME/twenty48", "What may be deleted at any time; by default under ~/.cache."),
];

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 man | man -l -
  twenty48 man > ~/.local/share/man/man1/twenty48.1")]
pub(crate) struct Man;

impl Man {
    /// One page with a section for each command, so that one file installs it all.
    pub(crate) fn run(self, program: Command) -> Done {
        let mut out = io::stdout();
        let mut program = with_known_values(program).disable_help_subcommand(true);
        program.build();
        let page = clap_mangen::Man::new(program.clone()).title("TWENTY48").date(DATE);
        let page = page.manual("User Commands");
        page.render_title(&mut out)?;
        // Hyphenated or spread over the line, an option cannot be copied.
        Roff::new().control("nh", []).control("ad", ["l"]).to_writer(&mut out)?;
        page.render_name_section(&mut out)?;
        write_sections(&mut out, &program, ".SH ")?;
        for command in program.get_subcommands() {
            writeln!(out, ".SH \"TWENTY48 {}\"", command.get_name().to_uppercase())?;
            write_sections(&mut out, command, ".SS ")?;
        }
        files().to_writer(&mut out)?;
        Ok(Exit::Done)
    }
}

fn write_sections(out: &mut impl Write, command: &Command, heading: &str) -> io::Result<()> {
    let page = clap_mangen::Man::new(command.clone());
    let mut roff = Vec::new();
    Roff::new().control("SH", ["SYNOPSIS"]).text(synopsis(command)).to_writer(&mut roff)?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    // clap_mangen has no way to ask for subsections.
    write!(out, "{}", String::from_utf8_lossy(&roff).replace(".SH ", heading))?;
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut block = Roff::new();
    block.control("PP", []).control("nf", []).text([roman(examples)]).control("fi", []);
    block.to_writer(out)
}

/// clap_mangen's own leaves out the values of options.
fn synopsis(command: &Command) -> Vec<Inline> {
    let mut line = vec![bold(command.get_bin_name().unwrap_or(command.get_name()))];
    let options = command.get_arguments().filter(|arg| !arg.is_positional());
    for arg in options.chain(command.get_positionals()).filter(|arg| !arg.is_hide_set()) {
        let (open, close) = if arg.is_required_set() { (" ", "") } else { (" [", "]") };
        line.push(roman(open));
        line.extend(usage_of(arg));
        line.push(roman(close));
    }
    if command.has_subcommands() {
        line.extend([roman(" ["), italic("COMMAND"), roman("]")]);
    }
    line
}

fn usage_of(arg: &Arg) -> Vec<Inline> {
    let value = match arg.get_value_names() {
        Some(names) => italic(names.join(" ")),
        None => italic(arg.get_id().as_str().to_uppercase()),
    };
    let repeats = arg.get_num_args().is_some_and(|range| range.max_values() > 1);
    match arg.get_long() {
        Some(long) if arg.get_action().takes_values() => {
            vec![bold(format!("--{long}")), roman("="), value]
        }
        Some(long) => vec![bold(format!("--{long}"))],
        None if repeats => vec![value, roman("...")],
        None => vec![value],
    }
}

fn files() -> Roff {
    let mut section = Roff::new();
    section.control("SH", ["FILES"]);
    for (path, what) in FILES {
        section.control("TP", []).text([italic(path)]).text([roman(what)]);
    }
    section
}
