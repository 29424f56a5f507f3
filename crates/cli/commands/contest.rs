//! `twenty48 contest`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ArgGroup;
use twenty48_core::Rules;
use twenty48_present::count;

use crate::contest::{Days, Seeds, Standings, Terms, report};
use crate::failure::{Done, Failure, tell};
use crate::inputs::Input;
use crate::options::{Jobs, RuleOptions, parse_seed};

/// How many of the files that are no replays are named.
const MOST_NAMED: usize = 10;

/// Rank the entries for a seed, a day or a run of days
#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("seeds").required(true).args(["seed", "daily"])),
    group(ArgGroup::new("format").args(["json", "csv", "markdown"])),
    after_help = "\
Examples:
  twenty48 contest entries/ --seed 42
  twenty48 contest entries/ --daily 2027-01-04..2027-01-10 --markdown

A player's first entry for a seed counts, unless it is a retry, a race, or of the wrong day.
An entry without a player's name goes by its file, or by a folder of its own."
)]
pub(crate) struct Contest {
    /// Files, folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The seed that was to be played
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The day of the daily game, as 2027-01-05 or today, or the first and the last of several
    #[arg(long, value_name = "DATE[..DATE]")]
    daily: Option<Days>,
    /// Print a JSON object for each entry
    #[arg(long)]
    json: bool,
    /// Print a row for each entry, for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// Print the tables in Markdown
    #[arg(long)]
    markdown: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    options: RuleOptions,
}

impl Contest {
    pub(crate) fn run(self) -> Done {
        let seeds = self.seed.map(Seeds::One).or(self.daily.map(Seeds::Daily));
        let terms = Terms {
            seeds: seeds.expect("the parser requires one of them"),
            rules: self.options.rules(Rules::default())?,
            board: self.options.board(),
        };
        let inputs = Input::all(self.paths.clone());
        let standings = Standings::new(terms, &self.paths, &inputs, self.jobs.count());
        tell_of_skipped(&standings.skipped);
        if standings.is_empty() {
            return Err(Failure::new("there is no entry to rank"));
        }
        let exit = standings.exit();
        self.print(&standings).map_err(|error| Failure::from(error).at_least(exit))?;
        Ok(exit)
    }

    fn print(&self, standings: &Standings) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            report::write_json(&mut out, standings)?;
        } else if self.csv {
            report::write_csv(&mut out, standings)?;
        } else if self.markdown {
            report::write_markdown(&mut out, standings)?;
        } else {
            report::write_text(&mut out, standings)?;
        }
        out.flush()
    }
}

/// One of them may be someone's entry that went wrong on its way.
fn tell_of_skipped(files: &[&Path]) {
    if files.is_empty() {
        return;
    }
    let named = Vec::from_iter(files.iter().take(MOST_NAMED).map(|file| file.to_string_lossy()));
    let more = if files.len() > MOST_NAMED { ", ..." } else { "" };
    tell(&format!(
        "{} skipped as no replay: {}{more}",
        count(files.len(), "file"),
        named.join(", ")
    ));
}
