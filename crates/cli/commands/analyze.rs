//! `twenty48 analyze`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use twenty48_core::Game;
use twenty48_present::{count, describe, printable, story};
use twenty48_solver::Mistake;
use twenty48_solver::assessment::{Assessment, Habits, Moment};

use crate::failure::{Done, Exit, Failure};
use crate::inputs::Input;
use crate::json::to_json;
use crate::options::EffortOption;
use crate::{boards, engines, report};

/// Review games: accuracy, luck, the moments that mattered, and habits
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 analyze game.2048
  twenty48 analyze games/ --json

Undone moves are left out. On boards of up to nine cells the review is exact, except at --effort
fast; elsewhere it is an estimate.")]
pub(crate) struct Analyze {
    /// Replays in any format, folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    effort: EffortOption,
    /// Show every mistake too, and the move that lost the game
    #[arg(long)]
    all: bool,
    /// Print a JSON object for each game, with every mistake
    #[arg(long)]
    json: bool,
}

impl Analyze {
    pub(crate) fn run(self) -> Done {
        let mut exit = Exit::Done;
        let games =
            self.review_all(&mut exit).map_err(|error| Failure::from(error).at_least(exit))?;
        if games == 0 && exit == Exit::Done {
            return Err(Failure::new("there is no replay to review"));
        }
        Ok(exit)
    }

    /// Returns how many games there were. A file that cannot be read raises `exit`.
    fn review_all(&self, exit: &mut Exit) -> io::Result<usize> {
        let engines = engines::with_cache();
        let mut out = BufWriter::new(io::stdout().lock());
        let mut habits = Habits::default();
        let mut games = 0;
        for input in Input::all(self.paths.clone()) {
            let replay = match input.read() {
                Some(Ok(replay)) => replay,
                Some(Err(error)) => {
                    *exit = Failure::reading(input.path(), &error).at_least(*exit).report();
                    continue;
                }
                None => continue,
            };
            let game = replay.game();
            let assessment = engines::assess(&engines, &game, self.effort.level);
            if self.json {
                writeln!(out, "{}", to_json(&self.object(input.path(), &game, &assessment)))?;
            } else {
                let gap = if games == 0 { "" } else { "\n" };
                let title = format!("{}: {}", input.path().display(), describe(&replay.verify()));
                writeln!(out, "{gap}{}", printable(&title))?;
                report::write(&mut out, &assessment, self.all)?;
            }
            out.flush()?;
            habits.add(&assessment.habits);
            games += 1;
        }
        if games > 1 && !self.json {
            report::write_habits(
                &mut out,
                &format!("Habits over {}", count(games, "game")),
                &habits,
            )?;
        }
        out.flush()?;
        Ok(games)
    }

    fn object(&self, path: &Path, game: &Game, assessment: &Assessment) -> Value {
        let review = &assessment.review;
        let turning_point = review.turning_point().map(|point| {
            json!({ "move": point.number(), "bad_luck": point.is_bad_luck(), "message": point.to_string() })
        });
        let to_a_tenth = |&value: &f32| (10.0 * f64::from(value)).round() / 10.0;
        json!({
            "file": path.to_string_lossy(),
            "effort": self.effort.level.to_string(),
            "score": game.position().score(),
            "moves": game.moves().len(),
            "exact": review.is_exact(),
            "accuracy": assessment.accuracy,
            "points_lost": assessment.points_lost,
            "luck": assessment.luck,
            "moments": assessment.moments.iter().map(moment_object).collect::<Value>(),
            "habits": assessment.habits.recurring().iter().map(ToString::to_string).collect::<Value>(),
            "mistakes": review.mistakes().iter().map(|mistake| mistake_object(mistake, assessment)).collect::<Value>(),
            "turning_point": turning_point,
            "graph": assessment.graph.iter().map(to_a_tenth).collect::<Value>(),
        })
    }
}

fn moment_object(moment: &Moment) -> Value {
    json!({
        "move": moment.number,
        "played": moment.played.to_string(),
        "best": moment.best.to_string(),
        "reason": story::fault(moment, &moment.as_played()),
        "loss": moment.as_played().loss,
        "board": boards::rows(&moment.board),
    })
}

fn mistake_object(mistake: &Mistake, assessment: &Assessment) -> Value {
    json!({
        "move": mistake.number(),
        "played": mistake.played().to_string(),
        "best": mistake.best().to_string(),
        "severity": mistake.severity().to_string(),
        "cost": mistake.to_string(),
        "loss": assessment.losses[mistake.number() - 1],
        "horizon": mistake.horizon(),
        "played_risk": mistake.played_risk(),
        "best_risk": mistake.best_risk(),
        "board": boards::rows(mistake.board()),
    })
}
