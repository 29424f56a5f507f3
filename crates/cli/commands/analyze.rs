//! `twenty48 analyze`.

use std::convert::Infallible;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use serde_json::{Value, json};
use twenty48_core::Game;
use twenty48_present::{self as present, describe, printable};
use twenty48_solver::{Effort, Mistake, Review};

use crate::failure::{Done, Exit};
use crate::json::to_json;
use crate::options::EffortOption;
use crate::progress::Progress;
use crate::{boards, inputs};

/// How many mistakes the report shows with their boards.
const SHOWN: usize = 5;

/// Find a game's mistakes, and the move that lost it
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  twenty48 analyze game.2048

Undone moves are left out. Ratings are the engine's estimate.")]
pub(crate) struct Analyze {
    /// A replay in any format, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    effort: EffortOption,
    /// Show every mistake, not only the worst five
    #[arg(long)]
    all: bool,
    /// Print one JSON object, with every mistake
    #[arg(long)]
    json: bool,
}

impl Analyze {
    pub(crate) fn run(self) -> Done {
        let replay = inputs::read_whole(&self.file)?;
        let game = replay.game();
        let review = review(&game, self.effort.level);
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            writeln!(out, "{}", to_json(&self.object(&game, &review)))?;
        } else {
            writeln!(
                out,
                "{}",
                printable(&format!("{}: {}", self.file.display(), describe(&replay.verify())))
            )?;
            report(&mut out, &review, if self.all { usize::MAX } else { SHOWN })?;
        }
        out.flush()?;
        Ok(Exit::Done)
    }

    fn object(&self, game: &Game, review: &Review) -> Value {
        let mistake = |mistake: &Mistake| {
            json!({
                "move": mistake.number(),
                "played": mistake.played().to_string(),
                "best": mistake.best().to_string(),
                "severity": mistake.severity().to_string(),
                "cost": mistake.to_string(),
                "horizon": mistake.horizon(),
                "played_risk": mistake.played_risk(),
                "best_risk": mistake.best_risk(),
                "board": boards::rows(mistake.board()),
            })
        };
        let turning_point = review.turning_point().map(|point| {
            json!({ "move": point.number(), "bad_luck": point.is_bad_luck(), "message": point.to_string() })
        });
        json!({
            "file": self.file.to_string_lossy(),
            "effort": self.effort.level.to_string(),
            "score": game.position().score(),
            "moves": game.moves().len(),
            "mistakes": review.mistakes().iter().map(mistake).collect::<Value>(),
            "turning_point": turning_point,
        })
    }
}

fn review(game: &Game, effort: Effort) -> Review {
    let progress = Progress::new(game.moves().len(), "moves");
    let ControlFlow::Continue(review) = present::review::<Infallible>(game, effort, |_, _| {
        progress.advance(1);
        ControlFlow::Continue(())
    });
    review
}

fn report(out: &mut impl Write, review: &Review, most: usize) -> io::Result<()> {
    let all = review.mistakes();
    writeln!(out, "{}.", present::tally(all))?;
    if let Some(point) = review.turning_point() {
        writeln!(out, "{point}")?;
    }

    let fatal = review.turning_point().map(|point| point.number());
    let mut shown: Vec<_> = all.iter().collect();
    let weight =
        |mistake: &Mistake| if Some(mistake.number()) == fatal { f64::MAX } else { mistake.cost() };
    shown.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    shown.truncate(most);
    shown.sort_by_key(|mistake| mistake.number());
    for mistake in &shown {
        let number = mistake.number();
        let severity = mistake.severity();
        writeln!(
            out,
            "\nMove {number}, a {severity}: played {}, better {}",
            mistake.played(),
            mistake.best()
        )?;
        write!(out, "{mistake}\n{}", boards::text(mistake.board()))?;
    }
    if !shown.is_empty() {
        writeln!(
            out,
            "\nProspects are the engine's estimate of the chance to last a long while yet."
        )?;
    }
    if shown.len() < all.len() {
        writeln!(out, "These are the worst {}; --all shows the rest.", shown.len())?;
    }
    Ok(())
}
