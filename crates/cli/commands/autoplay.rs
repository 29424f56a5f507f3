//! `twenty48 autoplay`.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use clap::{ValueHint, value_parser};
use twenty48_core::{Direction, Key, Position, Rules, Size};
use twenty48_present::review::ReviewStore;
use twenty48_present::{count, quoted};
use twenty48_replay::{Format, MAX_KEYS, Recorder, Setup};

use crate::bot::{Bots, Forfeit};
use crate::failure::{Done, Exit, Failure};
use crate::json::to_json;
use crate::options::{BadNumber, EffortOption, Jobs, PlayerOption, RuleOptions};
use crate::progress::Progress;
use crate::results::{self, GameResult};
use crate::{engines, parallel};

/// Where a game on a large board stops, unless the user says otherwise.
const USUAL_MAX_MOVES: usize = 30_000;

/// Let the engine, or a bot of your own, play games without a screen
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 autoplay --games 100 --effort fast
  twenty48 autoplay --games 1 --seed 7 --record games/
  twenty48 autoplay --games 100 --bot 'python3 bot.py'")]
pub(crate) struct Autoplay {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of the first game; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = crate::options::parse_seed)]
    seed: u64,
    #[command(flatten)]
    effort: EffortOption,
    /// Let this shell command play instead: it is sent a line of JSON for each move, and answers
    /// with up, left, down or right
    #[arg(long, value_name = "COMMAND", conflicts_with = "level", value_hint = ValueHint::AnyPath)]
    bot: Option<String>,
    /// How long the bot may take over a move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds, requires = "bot")]
    bot_timeout: Duration,
    #[command(flatten)]
    player: PlayerOption,
    /// Stop a game after this many moves [default: none up to 16 cells, and 30000 on larger boards,
    /// where games hardly end]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_KEYS as i64))]
    max_moves: Option<u32>,
    /// Save each game as a new file in this folder
    #[arg(long, value_name = "FOLDER")]
    record: Option<PathBuf>,
    /// Print a JSON object for each game instead of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    options: RuleOptions,
}

fn parse_seconds(text: &str) -> Result<Duration, BadNumber> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or(BadNumber::Seconds)
}

/// Who makes the moves.
enum Mover {
    Engine(ReviewStore),
    Bot(Bots),
}

impl Autoplay {
    pub(crate) fn run(self) -> Done {
        let rules = self.options.rules(Rules::default())?;
        if let Some(folder) = self.record.as_ref().filter(|folder| !folder.is_dir()) {
            std::fs::create_dir_all(folder).map_err(|error| Failure::io(folder, &error))?;
        }
        let mover = match self.bot.clone() {
            Some(command) => {
                Mover::Bot(Bots::new(command, self.bot_timeout).map_err(Failure::new)?)
            }
            None => {
                let store = engines::store();
                // Any solving comes first, under a progress bar of its own.
                engines::prepare(&store, rules, self.effort.level);
                Mover::Engine(store)
            }
        };
        let done = self.play_all(&mover, rules);
        if let Mover::Bot(bots) = mover {
            bots.dismiss();
        }
        done
    }

    /// After a failure no game is begun, and those that were finished are still reported.
    fn play_all(&self, mover: &Mover, rules: Rules) -> Done {
        let progress = Progress::new(self.games as usize, "games");
        let mut out = progress.output();
        let mut results = Vec::new();
        let first_failure = OnceLock::new();
        let play = |index| {
            if first_failure.get().is_some() {
                return None;
            }
            let played = self.play(mover, rules, self.seed.wrapping_add(index as u64), &progress);
            Some(played.map_err(|failure| _ = first_failure.set(failure)))
        };
        let report = |game: Option<Result<GameResult, ()>>| {
            progress.advance(1);
            match game.ok_or(())? {
                Ok(result) if self.json => {
                    let written = out.line(&to_json(&result)).and_then(|()| out.flush());
                    written.map_err(|error| _ = first_failure.set(error.into()))?;
                }
                Ok(result) => results.push(result),
                Err(()) => {}
            }
            Ok::<(), ()>(())
        };
        _ = parallel::in_order(self.games as usize, self.jobs.count(), play, report);
        if !results.is_empty() {
            out.line(&self.heading(rules, &results))?;
            let table = results::table(&results, self.max_moves(rules));
            table.iter().try_for_each(|line| out.line(line))?;
            out.flush()?;
        }
        first_failure.into_inner().map_or(Ok(Exit::Done), Err)
    }

    fn heading(&self, rules: Rules, results: &[GameResult]) -> String {
        let mover = match &self.bot {
            Some(command) => format!("bot {}", quoted(command)),
            None => format!("effort {}", self.effort.level),
        };
        let exact = if results.iter().all(|game| game.exact) { ", exact play" } else { "" };
        format!("{}, {rules}, {mover}{exact}", count(results.len(), "game"))
    }

    fn max_moves(&self, rules: Rules) -> usize {
        match self.max_moves {
            Some(moves) => moves as usize,
            None if rules.size().cells() <= Size::default().cells() => MAX_KEYS,
            None => USUAL_MAX_MOVES,
        }
    }

    fn file(&self, rules: Rules, seed: u64) -> Option<PathBuf> {
        let mover = if self.bot.is_some() { "bot".into() } else { self.effort.level.to_string() };
        let ending = Format::Binary.extension();
        let name = format!("{}-{}-{mover}-{seed}.{ending}", rules.set(), rules.size());
        Some(self.record.as_ref()?.join(name))
    }

    fn play(
        &self,
        mover: &Mover,
        rules: Rules,
        seed: u64,
        progress: &Progress,
    ) -> Result<GameResult, Failure> {
        let setup = self.options.with_board(Setup::seeded(rules, seed).by_engine())?;
        let setup = self.player.signed(setup);
        let path = self.file(rules, seed);
        let failure = |error| Failure::io(&path.clone().unwrap_or_default(), &error);
        let mut recorder = match &path {
            Some(path) => Recorder::create(setup, path).map_err(failure)?,
            None => Recorder::new(setup),
        };
        let is_exact = self.make_moves(mover, &mut recorder, progress);
        let end = recorder.game().position().clone();
        let saved = recorder.close().1.map_err(failure)?;
        let is_exact = is_exact.map_err(|fault| {
            // A game without a move would only keep the next run from using its name.
            if let Some(empty) = saved.filter(|_| end.moves() == 0) {
                _ = std::fs::remove_file(empty);
            }
            Failure::new(format!("seed {seed}, move {}: {fault}", end.moves() + 1))
        })?;
        Ok(GameResult::of(seed, &end, is_exact))
    }

    /// Returns whether the play was perfect.
    fn make_moves(
        &self,
        mover: &Mover,
        recorder: &mut Recorder,
        progress: &Progress,
    ) -> Result<bool, Forfeit> {
        let start = recorder.game().position().clone();
        match mover {
            Mover::Engine(store) => {
                let mut engine = engines::prepare(store, start.rules(), self.effort.level);
                // Every board that follows a solved one is solved too.
                let is_exact = engine.rate(start.board()).is_exact();
                self.play_out(recorder, progress, |position| Ok(engine.best(position.board())))?;
                Ok(is_exact)
            }
            Mover::Bot(bots) => {
                let mut bot = bots.take()?;
                self.play_out(recorder, progress, |position| bot.choose(position))?;
                bots.give_back(bot);
                Ok(false)
            }
        }
    }

    fn play_out(
        &self,
        recorder: &mut Recorder,
        progress: &Progress,
        mut choose: impl FnMut(&Position) -> Result<Option<Direction>, Forfeit>,
    ) -> Result<(), Forfeit> {
        let max_moves = self.max_moves(recorder.game().position().rules());
        while recorder.game().moves().len() < max_moves
            && recorder.save_failure().is_none()
            && let Some(direction) = choose(recorder.game().position())?
            && recorder.press(Key::Slide(direction), None)
        {
            progress.advance(0);
        }
        Ok(())
    }
}
