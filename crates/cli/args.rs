//! The command line, and the options that several commands share.

use std::num::NonZeroUsize;

use clap::{Parser, value_parser};
use twenty48_core::{Board, RuleSet, Rules, Size};
use twenty48_replay::Setup;
use twenty48_solver::Effort;

use crate::commands::Command;
use crate::failure::Failure;

/// Play 2048 in the terminal. Every game is saved as a replay to watch, review and verify.
///
/// Without a command, the main menu opens.
#[derive(Parser)]
#[command(
    name = "twenty48",
    version,
    after_help = "\
Examples:
  twenty48                            Open the main menu
  twenty48 play --record game.2048    Play, and name the replay
  twenty48 verify game.2048           Check its score

Exit codes: 0 done; 1 a wrong claim or an illegal move; 2 wrong usage or an unreadable file."
)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) look: Look,
}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Screen")]
pub(crate) struct Look {
    /// The look of the board [default: tiles]
    #[arg(long, value_name = "NAME", value_parser = ["tiles", "ansi", "classic"], ignore_case = true)]
    pub(crate) theme: Option<String>,
    /// Show each move at once
    #[arg(long, overrides_with = "animation")]
    pub(crate) no_animation: bool,
    /// Slide the tiles, whatever the configuration says
    #[arg(long)]
    pub(crate) animation: bool,
}

impl Look {
    /// These options, with those that stood before the command's name as the fallback.
    pub(crate) fn or(self, outer: Look) -> Look {
        let theme = self.theme.clone().or(outer.theme.clone());
        Look { theme, ..if self.animation || self.no_animation { self } else { outer } }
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
    /// Start from this position, such as "2 . . 4/. . . ./. 8 . ./. . . 16"
    #[arg(long)]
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
        let set = self.rules.unwrap_or(usual.set());
        // A configured chance of a 4 belongs to the configured rule set.
        let fours = if set == usual.set() { usual.fours() } else { set.fours() };
        Rules::new(set, size).with_fours(self.fours.unwrap_or(fours)).map_err(Failure::new)
    }

    pub(crate) fn with_board(&self, setup: Setup) -> Result<Setup, Failure> {
        match self.board {
            Some(board) => setup.from_board(board).map_err(Failure::new),
            None => Ok(setup),
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct EffortOption {
    /// How hard the engine thinks: fast, normal or deep
    #[arg(long = "effort", value_name = "LEVEL", default_value_t)]
    pub(crate) level: Effort,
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
