//! `twenty48 verify`.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::path::PathBuf;

use twenty48_present::{count, grouped, verdict_line};
use twenty48_replay::{Status, Verdict};

use crate::failure::{Done, Exit, Failure, tell};
use crate::inputs::{Input, replay_all};
use crate::json::verdict_json;
use crate::options::Jobs;
use crate::progress::Progress;

/// Check the scores that replays claim
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 verify game.2048
  twenty48 verify entries/ --json
  twenty48 verify - --score 20312 < pasted.txt

Each file is verified, unclaimed (legal, but states no score), mismatch, illegal or error.")]
pub(crate) struct Verify {
    /// Files, folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A further claim to check each game against
    #[arg(long, value_name = "N")]
    score: Option<u64>,
    /// Print a JSON object for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

impl Verify {
    pub(crate) fn run(self) -> Done {
        let inputs = Input::all(self.paths);
        let progress = Progress::new(inputs.len(), "files");
        let mut out = progress.output();
        let mut counts = BTreeMap::new();
        let mut exit = Exit::Done;
        let judge = |path, read| {
            let verdict = Verdict::new(read, self.score);
            let line = if self.json {
                verdict_json(path, &verdict, None)
            } else {
                verdict_line(path, &verdict)
            };
            (verdict.status(), line)
        };
        let mut written = Ok(());
        let Ok(()) = replay_all(&inputs, self.jobs.count(), &progress, judge, |(status, line)| {
            *counts.entry(status).or_default() += 1;
            exit = exit.max(Exit::from(status));
            // The exit code speaks for every file, even once no one reads the lines.
            if written.is_ok() {
                written = out.line(&line);
            }
            Ok::<(), Infallible>(())
        });
        written.and_then(|()| out.flush()).map_err(|error| Failure::from(error).at_least(exit))?;
        drop(progress);
        tell(&summary(inputs.len(), &counts));
        Ok(exit)
    }
}

fn summary(files: usize, counts: &BTreeMap<Status, usize>) -> String {
    let mut parts = Vec::new();
    for (status, &number) in counts {
        parts.push(format!("{} {status}", grouped(number as u64)));
    }
    let skipped = files - counts.values().sum::<usize>();
    if skipped > 0 {
        parts.push(format!("{} skipped as no replay", grouped(skipped as u64)));
    }
    let verdicts = if parts.is_empty() { "nothing to verify".into() } else { parts.join(", ") };
    format!("{}: {verdicts}", count(files, "file"))
}
