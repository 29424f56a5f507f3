//! `twenty48 play`.

use std::path::{Path, PathBuf};

use twenty48_core::Rules;
use twenty48_present::{Follower, Ghost, race_against};
use twenty48_replay::{Day, Recorder, Setup};

use crate::console::Console;
use crate::failure::{Done, Failure};
use crate::options::{Look, PlainOption, PlayerOption, RuleOptions, parse_seed};
use crate::plain::Plain;
use crate::{inputs, paths};

/// Start a new game
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 play
  twenty48 play --daily --player Ann
  twenty48 play --against friend.txt
  twenty48 play --rules cascade --size 5x5 --record game.2048")]
pub(crate) struct Play {
    /// Play this seed, from 0 to 2^64 - 1, instead of a random one
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Play today's seed, your date as YYYYMMDD, as everyone else does
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    /// Race this replay, on its seed and rules; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "daily", "rules", "size", "fours", "board"])]
    against: Option<PathBuf>,
    /// Save to this new file instead of the library
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    player: PlayerOption,
    #[command(flatten)]
    plain: PlainOption,
    #[command(flatten)]
    options: RuleOptions,
    #[command(flatten)]
    look: Look,
}

impl Play {
    pub(crate) fn run(self, outer: Look) -> Done {
        if let Some(file) = &self.against {
            return self.race(file, &self.look.clone().or(outer));
        }
        if self.plain.is_on {
            let plain = Plain::prepare(&self.plain, self.player.name.clone())?;
            let recorder = self.create(plain.sign(self.setup(plain.settings.rules())?))?;
            return plain.play(recorder, None);
        }
        let mut console = Console::prepare(&self.look.clone().or(outer))?;
        let setup = self.setup(console.usual_rules())?;
        let recorder = self.create(console.player(self.player.name.clone()).sign(setup))?;
        console.play(recorder, None)
    }

    fn race(&self, file: &Path, look: &Look) -> Done {
        if self.plain.is_on && inputs::is_stdin(file) {
            return Err(Failure::new("--plain reads its moves from standard input; name a file"));
        }
        // A replay that is pasted into the terminal is read before the screen takes it over.
        let ghost = inputs::read_whole(file)?;
        let library = paths::library()?.compared_games(|| ghost.has_random_seed());
        let games = library.iter().flat_map(|(_, game)| game);
        let setup = race_against(&ghost, games).map_err(|why| Failure::at(file, why))?;
        if self.plain.is_on {
            let mut plain = Plain::prepare(&self.plain, self.player.name.clone())?;
            plain.follower = inputs::to_follow(file).and_then(|file| Follower::new(file, &ghost));
            plain.ghost = Some(Ghost::new(ghost.into()));
            let recorder = self.create(plain.sign(setup))?;
            return plain.play(recorder, None);
        }
        let mut console = Console::after_reading(file, look)?;
        let recorder = self.create(console.player(self.player.name.clone()).sign(setup))?;
        console.race(recorder, ghost, file)
    }

    fn setup(&self, usual: Rules) -> Result<Setup, Failure> {
        let rules = self.options.rules(usual)?;
        self.options.with_board(match self.seed {
            Some(seed) => Setup::seeded(rules, seed),
            None if self.daily => {
                Setup::seeded(rules, Day::today().ok_or_else(wrong_clock)?.seed())
            }
            None => Setup::random(rules),
        })
    }

    fn create(&self, setup: Setup) -> Result<Recorder, Failure> {
        let library = paths::library()?;
        let mut recorder = match &self.record {
            Some(path) => Recorder::create(setup, path)
                .map_err(|error| Failure::io(path, &error))?
                .held_against(&library),
            None => Recorder::in_library(setup, &library),
        };
        // The greeting names the marks, and cannot be drawn again.
        if self.plain.is_on && !recorder.replay().has_random_seed() {
            recorder.settle();
        }
        Ok(recorder)
    }
}

fn wrong_clock() -> Failure {
    Failure::new(
        "the system's clock shows a year before 1970 or after 9999; set it, or use --seed YYYYMMDD",
    )
}
