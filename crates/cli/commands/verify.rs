//! `twenty48 verify`.

use std::path::PathBuf;

use twenty48_replay::present::{count, grouped};

use crate::args::Jobs;
use crate::failure::{Done, Exit, Failure, tell};
use crate::inputs::{Input, replay_all};
use crate::progress::Progress;
use crate::verdict::{Status, Verdict};

/// Replay games and check the scores that they claim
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
    pub(super) fn run(self) -> Done {
        let inputs = Input::all(self.paths);
        let progress = Progress::new(inputs.len(), "files");
        let (mut out, mut counts, mut exit) =
            (progress.output(), [0; Status::NAMES.len()], Exit::Done);
        let judge = |path, read| {
            let verdict = Verdict::of(read, self.score);
            (
                verdict.status,
                if self.json { verdict.to_json(path, None) } else { verdict.to_words(path) },
            )
        };
        let written = replay_all(&inputs, self.jobs.count(), &progress, judge, |(status, line)| {
            counts[status as usize] += 1;
            exit = exit.max(status.exit());
            out.line(&line)
        });
        written.and_then(|()| out.flush()).map_err(|error| Failure::from(error).at_least(exit))?;
        drop(progress);
        tell(&summary(inputs.len(), counts));
        Ok(exit)
    }
}

fn summary(files: usize, counts: [usize; Status::NAMES.len()]) -> String {
    let skipped = files - counts.iter().sum::<usize>();
    let parts = counts.into_iter().zip(Status::NAMES).chain([(skipped, "skipped as no replay")]);
    let parts: Vec<_> = parts
        .filter(|part| part.0 > 0)
        .map(|(count, name)| format!("{} {name}", grouped(count as u64)))
        .collect();
    let verdicts = if parts.is_empty() { "nothing to verify".into() } else { parts.join(", ") };
    format!("{}: {verdicts}", count(files, "file"))
}
