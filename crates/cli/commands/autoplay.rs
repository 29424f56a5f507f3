//! `twenty48 autoplay`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::value_parser;
use serde::Serialize;
use twenty48_core::{Key, Position, Rules, Size};
use twenty48_present::{count, grouped};
use twenty48_replay::{Format, MAX_KEYS, Recorder, Setup};
use twenty48_solver::Engine;

use crate::failure::{Done, Exit, Failure};
use crate::json::to_json;
use crate::options::{EffortOption, Jobs, RuleOptions};
use crate::progress::Progress;
use crate::{boards, engines, parallel};

/// Where a game on a large board stops, unless the user says otherwise.
const USUAL_MAX_MOVES: usize = 30_000;

/// Let the engine play games without a screen
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 autoplay --games 100 --effort fast
  twenty48 autoplay --games 1 --seed 7 --record games/")]
pub(crate) struct Autoplay {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of the first game; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = crate::options::parse_seed)]
    seed: u64,
    #[command(flatten)]
    effort: EffortOption,
    /// Stop a game after this many moves [default: none up to 16 cells, and 30000 on larger boards,
    /// where games hardly end]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_KEYS as i64))]
    max_moves: Option<u32>,
    /// Save each game as a new file in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Print a JSON object for each game instead of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    options: RuleOptions,
}

#[derive(Serialize)]
struct GameResult {
    /// A string, since a 64-bit seed does not fit a JSON number.
    seed: String,
    score: u64,
    moves: usize,
    max_tile: u64,
    over: bool,
    /// Whether the play was perfect.
    exact: bool,
}

impl Autoplay {
    pub(crate) fn run(self) -> Done {
        let rules = self.options.rules(Rules::default())?;
        if let Some(folder) = self.record.as_ref().filter(|folder| !folder.is_dir()) {
            std::fs::create_dir_all(folder).map_err(|error| Failure::io(folder, &error))?;
        }
        let engines = engines::with_cache();
        // Any solving comes first, under a progress bar of its own.
        engines::prepare(&engines, rules, self.effort.level);
        let progress = Progress::new(self.games as usize, "games");
        let mut out = progress.output();
        let mut results = Vec::new();
        let play = |index| {
            let engine = engines::prepare(&engines, rules, self.effort.level);
            self.play(engine, rules, self.seed.wrapping_add(index as u64), &progress)
        };
        parallel::in_order(
            self.games as usize,
            self.jobs.count(),
            play,
            |result| -> Result<(), Failure> {
                progress.advance(1);
                if self.json {
                    out.line(&to_json(&result?))?;
                    out.flush()?;
                } else {
                    results.push(result?);
                }
                Ok(())
            },
        )?;
        if !self.json {
            let exact = if results.iter().all(|game| game.exact) { ", exact play" } else { "" };
            out.line(&format!(
                "{}, {rules}, effort {}{exact}",
                count(results.len(), "game"),
                self.effort.level
            ))?;
            self.table(rules, &results).iter().try_for_each(|line| out.line(line))?;
            out.flush()?;
        }
        Ok(Exit::Done)
    }

    fn max_moves(&self, rules: Rules) -> usize {
        match self.max_moves {
            Some(moves) => moves as usize,
            None if rules.size().cells() <= Size::default().cells() => MAX_KEYS,
            None => USUAL_MAX_MOVES,
        }
    }

    fn play(
        &self,
        mut engine: Engine,
        rules: Rules,
        seed: u64,
        progress: &Progress,
    ) -> Result<GameResult, Failure> {
        let setup = self.options.with_board(Setup::seeded(rules, seed).by_engine())?;
        let name = format!(
            "{}-{}-{}-{seed}.{}",
            rules.set(),
            rules.size(),
            self.effort.level,
            Format::Binary.extension()
        );
        let path = self.record.as_ref().map(|folder| folder.join(name));
        let failure = |error| Failure::io(&path.clone().unwrap_or_default(), &error);
        let mut recorder = match &path {
            Some(path) => Recorder::create(setup, path).map_err(failure)?,
            None => Recorder::new(setup),
        };
        // Every board that follows a solved one is solved too.
        let is_exact = engine.rate(recorder.game().position().board()).is_exact();
        while recorder.game().moves().len() < self.max_moves(rules)
            && recorder.save_failure().is_none()
            && let Some(direction) = engine.best(recorder.game().position().board())
            && recorder.press(Key::Slide(direction), None)
        {
            progress.advance(0);
        }
        let result = GameResult::of(seed, recorder.game().position(), is_exact);
        recorder.close().1.map(|_| result).map_err(failure)
    }

    fn table(&self, rules: Rules, results: &[GameResult]) -> Vec<String> {
        let games = results.len() as f64;
        let mean = results.iter().map(|game| game.score as f64).sum::<f64>() / games;
        let squares: f64 = results.iter().map(|game| (game.score as f64 - mean).powi(2)).sum();
        let whole = |number: f64| grouped(number.round() as u64);
        let mut lines = vec![format!("Mean score  {}", whole(mean))];
        if results.len() > 1 {
            lines[0] +=
                &format!(" (standard error {})", whole((squares / (games - 1.0) / games).sqrt()));
        }
        lines.push(format!(
            "Best score  {}",
            grouped(results.iter().map(|game| game.score).max().unwrap_or(0))
        ));
        let stopped = results.iter().filter(|game| !game.over).count();
        if stopped > 0 {
            lines.push(format!(
                "{} stopped at --max-moves {}",
                count(stopped, "game"),
                self.max_moves(rules)
            ));
        }
        lines.push("\n    Tile  Reached in".into());
        let mut tops = BTreeMap::<u64, usize>::new();
        let mut reached = 0;
        results.iter().for_each(|game| *tops.entry(game.max_tile).or_default() += 1);
        for (tile, games_ending_there) in tops.into_iter().rev() {
            reached += games_ending_there;
            lines.push(format!(
                "{tile:>8}  {:>5.1}%  {}",
                100.0 * reached as f64 / games,
                count(reached, "game")
            ));
        }
        lines
    }
}

impl GameResult {
    fn of(seed: u64, end: &Position, exact: bool) -> GameResult {
        GameResult {
            seed: seed.to_string(),
            score: end.score(),
            moves: end.moves(),
            max_tile: boards::top_tile(end.board()),
            over: end.board().is_over(),
            exact,
        }
    }
}
