//! How a game starts: everything that is known before the first key.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::TryRng;
use rand::rngs::SysRng;
use twenty48_core::{Board, Invalid, Position, Rules};

use crate::format::chat::is_padding;
use crate::{Day, Origin};

/// In characters.
const LONGEST_NAME: usize = 40;

/// The rules, the seed and any set board of a game to be recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) seed_is_random: bool,
    pub(crate) board: Option<Board>,
    pub(crate) engine: bool,
    pub(crate) player: Option<String>,
    pub(crate) origin: Option<Origin>,
}

impl Setup {
    /// A game with a fresh seed from the system.
    pub fn random(rules: Rules) -> Setup {
        Setup { seed_is_random: true, ..Setup::seeded(rules, fresh_seed()) }
    }

    /// A game with a chosen seed.
    pub fn seeded(rules: Rules, seed: u64) -> Setup {
        Setup {
            rules,
            seed,
            seed_is_random: false,
            board: None,
            engine: false,
            player: None,
            origin: None,
        }
    }

    /// Today's game, the same for everyone: its seed is the local date, as `YYYYMMDD`.
    /// It is 0 while the system's clock shows a year before 1970 or after 9999.
    pub fn daily(rules: Rules) -> Setup {
        Setup::seeded(rules, Day::today().map_or(0, Day::seed))
    }

    /// Starts from `board` instead of two spawns. Its size replaces that of the rules.
    pub fn from_board(self, board: Board) -> Result<Setup, Invalid> {
        board.check_as_start()?;
        let rules = Position::set(self.rules, board, None).rules();
        Ok(Setup { rules, board: Some(board), ..self })
    }

    /// Marks the game as played by a program.
    #[must_use]
    pub fn by_engine(self) -> Setup {
        Setup { engine: true, ..self }
    }

    /// Names the player, in at most 40 characters on one line. A blank name is none.
    pub fn played_by(self, name: &str) -> Result<Setup, BadName> {
        Ok(Setup { player: player_name(name)?, ..self })
    }

    /// Records the game that this one is a practice of, or a race against.
    #[must_use]
    pub fn coming_from(self, origin: Origin) -> Setup {
        Setup { origin: Some(origin), ..self }
    }

    pub(crate) fn start(&self) -> Position {
        match self.board {
            Some(board) => Position::set(self.rules, board, Some(self.seed)),
            None => Position::opening(self.rules, self.seed),
        }
    }
}

/// A number from the system that no one can foresee.
pub fn fresh_seed() -> u64 {
    // A sandbox may deny the system's generator; the clock is random enough to play by.
    let clock = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
    SysRng.try_next_u64().unwrap_or_else(|_| clock() as u64)
}

/// Why a replay cannot hold a player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    /// It would not fit a table.
    #[error("a player's name has at most {LONGEST_NAME} characters")]
    TooLong,
    /// It would not fit a line.
    #[error("a player's name has no line breaks or control codes")]
    ControlCode,
}

/// The name without its padding, which a text replay could not keep.
pub fn player_name(text: &str) -> Result<Option<String>, BadName> {
    // A variation selector at the end belongs to the name's last emoji.
    let name =
        text.trim_start_matches(is_padding).trim_end_matches(|c| is_padding(c) && c != '\u{FE0F}');
    if name.chars().count() > LONGEST_NAME {
        return Err(BadName::TooLong);
    }
    if name.contains(char::is_control) {
        return Err(BadName::ControlCode);
    }
    Ok(if name.is_empty() { None } else { Some(name.into()) })
}

/// What is left of a name without its letter case and spacing, which people do not keep to.
pub fn identity(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
}
