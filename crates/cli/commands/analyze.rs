//! `twenty48 analyze`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use twenty48_core::Game;
use twenty48_present::review::words;
use twenty48_present::{count, describe, printable};
use twenty48_solver::endgame::Stretch;
use twenty48_solver::review::{Cause, Habits, Measure, Mistake, Review, Stage};

use crate::failure::{Done, Exit, Failure};
use crate::inputs::Input;
use crate::json::to_json;
use crate::options::EffortOption;
use crate::{boards, engines, report};

/// Review games: accuracy, luck, key moments, and habits
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 analyze game.2048
  twenty48 analyze games/ --json

Undone moves are left out. On boards of up to nine cells the review is exact, except at --effort
fast. On 4x4 and 3x4 it goes by the chance of making the goal, which is the next large tile.")]
pub(crate) struct Analyze {
    /// Replays in any format, folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    effort: EffortOption,
    /// Show every mistake, and not only the key moments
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
        let store = engines::store();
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
            let review = engines::review(&store, &game, self.effort.level);
            let endgames = engines::endgames(&store, &game, self.effort.level);
            if self.json {
                let object = self.object(input.path(), &game, &review, &endgames);
                writeln!(out, "{}", to_json(&object))?;
            } else {
                let gap = if games == 0 { "" } else { "\n" };
                let title = format!("{}: {}", input.path().display(), describe(&replay.verify()));
                writeln!(out, "{gap}{}", printable(&title))?;
                report::write(&mut out, &game, &review, &endgames, self.all)?;
            }
            out.flush()?;
            habits.add(&review.habits);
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

    fn object(&self, path: &Path, game: &Game, review: &Review, endgames: &[Stretch]) -> Value {
        let turning_point = review.turning_point.map(|point| {
            json!({
                "move": point.number,
                "bad_luck": !matches!(point.cause, Cause::Move(_)),
                "message": words::turning_point(review),
            })
        });
        let scale = if review.stages.is_empty() { 10.0 } else { 10_000.0 };
        let rounded = |&value: &f32| (scale * f64::from(value)).round() / scale;
        let mistake = |mistake| mistake_object(mistake, game);
        json!({
            "file": path.to_string_lossy(),
            "effort": self.effort.level.to_string(),
            "score": game.position().score(),
            "moves": game.moves().len(),
            "exact": review.points.is_some(),
            "accuracy": review.accuracy,
            "points_lost": review.points.map(|points| points.lost),
            "luck": review.points.map(|points| points.luck),
            "luck_rank": review.luck_rank,
            "stages": review.stages.iter().map(stage_object).collect::<Value>(),
            "endgames": endgames.iter().map(endgame_object).collect::<Value>(),
            "moments": review.key_moments().map(mistake).collect::<Value>(),
            "habits": review.habits.recurring().iter().map(words::habit).collect::<Value>(),
            "mistakes": review.mistakes.iter().map(mistake).collect::<Value>(),
            "turning_point": turning_point,
            "graph": review.graph.iter().map(rounded).collect::<Value>(),
        })
    }
}

fn stage_object(stage: &Stage) -> Value {
    let Stage { goal, player, first_move, last_move, made, fit } = *stage;
    json!({
        "goal": goal,
        "player": player,
        "first_move": first_move,
        "last_move": last_move,
        "made": made,
        "fit": fit,
    })
}

fn endgame_object(stretch: &Stretch) -> Value {
    let Stretch { endgame, first_move, last_move, chance, fit, .. } = *stretch;
    json!({
        "target": endgame.target().value(),
        "locked": endgame.locked_cells(),
        "first_move": first_move,
        "last_move": last_move,
        "chance": chance,
        "end": twenty48_present::endgame::end(stretch),
        "fit": fit,
    })
}

fn mistake_object(mistake: &Mistake, game: &Game) -> Value {
    let [best, played] = [mistake.as_advised(), mistake.as_played()];
    let goal = match mistake.measure {
        Measure::Chance { goal, .. } => Some(goal),
        Measure::Points | Measure::Lasting => None,
    };
    json!({
        "move": mistake.number,
        "played": mistake.played.to_string(),
        "best": mistake.best.to_string(),
        "severity": words::severity(mistake),
        "reason": words::fault(mistake),
        "cost": words::cost(mistake),
        "goal": goal,
        "best_chance": goal.map(|_| best.worth),
        "played_chance": goal.map(|_| played.worth),
        "loss": (mistake.measure == Measure::Points).then(|| mistake.cost()),
        "horizon": mistake.horizon,
        "played_risk": played.risk,
        "best_risk": best.risk,
        "repeats": mistake.repeats,
        "board": boards::rows(&report::board_of(game, mistake)),
    })
}
