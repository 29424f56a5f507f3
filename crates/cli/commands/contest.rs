//! `twenty48 contest`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::ArgGroup;
use twenty48_core::Rules;
use twenty48_present::club::{Club, Reader, is_a_club};
use twenty48_present::contest::{Days, Seeds, Terms};
use twenty48_present::{Day, count};

use crate::contest::{Standings, report};
use crate::failure::{Done, Failure, tell};
use crate::inputs;
use crate::options::{Jobs, RuleOptions, parse_seed};

/// How many of the files that are no replays are named.
const MOST_NAMED: usize = 10;

/// Rank the entries for a seed, a day or a run of days, or a club
#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("seeds").args(["seed", "daily"])),
    group(ArgGroup::new("format").args(["json", "csv", "markdown", "html"])),
    after_help = "\
Examples:
  twenty48 contest entries/ --seed 42
  twenty48 contest entries/ --daily 2027-01-04..2027-01-10 --markdown
  twenty48 contest club/ --html > club.html

A player's first entry for a seed counts, unless it is a retry, a race, or of the wrong day.
An entry without a player's name goes by its file, or by a folder of its own.
A club's folder needs no seed: it gives this week's ranks and the all-time bests."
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
    /// Print the tables as one web page
    #[arg(long)]
    html: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    options: RuleOptions,
}

impl Contest {
    pub(crate) fn run(self) -> Done {
        let standings = self.standings()?;
        tell_of_skipped(&standings.skipped);
        if standings.is_empty() {
            return Err(Failure::new("there is no entry to rank"));
        }
        let exit = standings.exit();
        self.print(&standings).map_err(|error| Failure::from(error).at_least(exit))?;
        Ok(exit)
    }

    fn standings(&self) -> Result<Standings, Failure> {
        let rules = self.options.rules(Rules::default())?;
        let terms = |seeds| Terms { seeds, rules, board: self.options.board() };
        let jobs = self.jobs.count();
        let seeds = self.seed.map(Seeds::One).or(self.daily.map(Seeds::Daily));
        match (seeds, self.club(seeds.is_none())?) {
            (Some(seeds), None) => Ok(Standings::of_paths(terms(seeds), &self.paths, jobs)),
            (Some(seeds), Some(club)) => Ok(Standings::of_club(terms(seeds), &club, jobs)),
            (None, Some(club)) if let Some(today) = Day::today() => {
                let week = terms(Seeds::Daily(Days::week_to(today)));
                let mut standings = Standings::of_club(week, &club, jobs);
                standings.bests = club.bests(rules);
                Ok(standings)
            }
            (None, _) => {
                // What is missing may have been meant as a club.
                for path in self.paths.iter().filter(|path| !inputs::is_stdin(path)) {
                    path.metadata().map_err(|error| Failure::io(path, &error))?;
                }
                Err(Failure::new("--seed or --daily is required, except for a club's folder"))
            }
        }
    }

    /// `None` unless the one path is a club. If it `must_be` one, any folder of folders is.
    fn club(&self, must_be: bool) -> Result<Option<Club>, Failure> {
        let [folder] = &self.paths[..] else { return Ok(None) };
        if !(must_be && folder.is_dir() || is_a_club(folder)) {
            return Ok(None);
        }
        let mut reader = Reader::new(folder);
        reader.look().map_err(|error| Failure::io(folder, &error))?;
        Ok(Some(reader.club()).filter(|club| !club.members.is_empty()))
    }

    fn print(&self, standings: &Standings) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            report::write_json(&mut out, standings)?;
        } else if self.csv {
            report::write_csv(&mut out, standings)?;
        } else if self.markdown {
            report::write_markdown(&mut out, standings)?;
        } else if self.html {
            report::write_html(&mut out, standings)?;
        } else {
            report::write_text(&mut out, standings)?;
        }
        out.flush()
    }
}

/// One of them may be someone's entry that went wrong on its way.
fn tell_of_skipped(files: &[PathBuf]) {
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
