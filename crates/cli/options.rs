//! The options that several commands share.

use std::num::NonZeroUsize;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use twenty48_core::{Board, RuleSet, Rules, Size};
use twenty48_present::config::Settings;
use twenty48_present::{PlayerName, Theme, varied_rules};
use twenty48_replay::Setup;
use twenty48_solver::Effort;

use crate::failure::Failure;
use crate::paths;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Screen")]
pub(crate) struct Look {
    /// The look of the board [default: tiles]
    #[arg(long, value_name = "NAME", value_parser = theme_names(), ignore_case = true)]
    pub(crate) theme: Option<Theme>,
    /// Show each move at once
    #[arg(long, overrides_with = "animation")]
    pub(crate) no_animation: bool,
    /// Slide the tiles, whatever the configuration says
    #[arg(long)]
    pub(crate) animation: bool,
}

pub(crate) fn theme_names() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::ALL.iter().map(|theme| theme.name))
        .try_map(|name| name.parse())
}

/// What the configuration file says.
pub(crate) fn configured() -> Result<Settings, Failure> {
    paths::config_file()?.load().map_err(Failure::new)
}

impl Look {
    /// The configuration, with these options over it.
    pub(crate) fn settings(&self) -> Result<Settings, Failure> {
        let mut settings = configured()?;
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.animation = self.animation || settings.animation && !self.no_animation;
        Ok(settings)
    }

    /// These options, with those that stood before the command's name as the fallback.
    pub(crate) fn or(self, outer: Look) -> Look {
        let theme = self.theme.or(outer.theme);
        if self.animation || self.no_animation {
            Look { theme, ..self }
        } else {
            Look { theme, ..outer }
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleOptions {
    /// The rule set: standard, classic or cascade [default: standard]
    #[arg(long, value_name = "NAME")]
    rules: Option<RuleSet>,
    /// Rows and columns, each from 2 to 8 [default: 4x4]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// The chance that a new tile is a 4 [default: that of the rule set]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(..=100))]
    fours: Option<u8>,
    /// Start from this board, such as "2 . . 4/. . . ./. 8 . ./. . . 16"
    #[arg(long, allow_hyphen_values = true)]
    board: Option<Board>,
}

impl RuleOptions {
    /// These options over the `usual` rules.
    pub(crate) fn rules(&self, usual: Rules) -> Result<Rules, Failure> {
        let size = match (self.board.map(|board| board.size()), self.size) {
            (Some(board), Some(size)) if board != size => {
                return Err(Failure::new(format!("--board is {board}, but --size is {size}")));
            }
            (board, size) => board.or(size).unwrap_or(usual.size()),
        };
        let rules = varied_rules(usual, self.rules.unwrap_or(usual.set()), size);
        match self.fours {
            Some(fours) => rules.with_fours(fours).map_err(Failure::new),
            None => Ok(rules),
        }
    }

    pub(crate) fn board(&self) -> Option<Board> {
        self.board
    }

    pub(crate) fn with_board(&self, setup: Setup) -> Result<Setup, Failure> {
        match self.board {
            Some(board) => setup.from_board(board).map_err(Failure::new),
            None => Ok(setup),
        }
    }
}

/// The rules for a board that is asked about.
#[derive(clap::Args)]
pub(crate) struct BoardRules {
    /// The rule set: standard, classic or cascade
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: RuleSet,
    /// The chance that a new tile is a 4 [default: that of the rule set]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(..=100))]
    fours: Option<u8>,
}

impl BoardRules {
    pub(crate) fn of(&self, board: &Board) -> Rules {
        let fours = self.fours.unwrap_or(self.rules.fours());
        Rules::new(self.rules, board.size()).with_fours(fours).expect("the parser checks the range")
    }
}

#[derive(clap::Args)]
pub(crate) struct EffortOption {
    /// How hard the engine thinks: fast, normal or deep
    #[arg(long = "effort", value_name = "LEVEL", default_value_t)]
    pub(crate) level: Effort,
}

#[derive(clap::Args)]
pub(crate) struct PlainOption {
    /// Play line by line and in words, for screen readers and dumb terminals
    #[arg(long = "plain")]
    pub(crate) is_on: bool,
    /// With --plain, leave out the board after each move
    #[arg(long, requires = "is_on")]
    pub(crate) brief: bool,
}

#[derive(clap::Args)]
pub(crate) struct PlayerOption {
    /// Name the player in the replay, in at most 40 characters
    #[arg(long = "player", value_name = "NAME")]
    pub(crate) name: Option<PlayerName>,
}

impl PlayerOption {
    pub(crate) fn signed(&self, setup: Setup) -> Setup {
        self.name.clone().unwrap_or_default().sign(setup)
    }
}

#[derive(clap::Args, Default)]
pub(crate) struct Jobs {
    /// How many to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    jobs: Option<u16>,
}

impl Jobs {
    /// More threads than this would only use up memory.
    const MOST: usize = 256;

    pub(crate) fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs.map_or_else(cores, usize::from).min(Self::MOST)
    }
}

/// What a number on the command line should have been.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadNumber {
    #[error("a seed is a whole number from 0 to {}", u64::MAX)]
    Seed,
    #[error("a number of seconds above 0 is expected")]
    Seconds,
    #[error("a speed is a number from 0.25 up, or max")]
    Speed,
}

pub(crate) fn parse_seed(text: &str) -> Result<u64, BadNumber> {
    text.parse().map_err(|_| BadNumber::Seed)
}

pub(crate) fn parse_speed(text: &str) -> Result<f64, BadNumber> {
    let speed = if text == "max" { Ok(f64::INFINITY) } else { text.trim_end_matches('x').parse() };
    speed.ok().filter(|&speed| speed >= 0.25).ok_or(BadNumber::Speed)
}
