//! How a game starts: everything that is known before the first key.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::TryRng;
use rand::rngs::SysRng;
use twenty48_core::{Board, Invalid, Position, Rules};

/// The rules, the seed and any set board of a game to be recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) seed_is_random: bool,
    pub(crate) board: Option<Board>,
    pub(crate) engine: bool,
}

impl Setup {
    /// A game with a fresh seed from the system: the only kind that counts as unassisted.
    pub fn random(rules: Rules) -> Setup {
        // A sandbox may deny the system's generator; the clock is random enough to play by.
        let clock = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let seed = SysRng.try_next_u64().unwrap_or_else(|_| clock() as u64);
        Setup { seed_is_random: true, ..Setup::seeded(rules, seed) }
    }

    /// A game with a chosen seed.
    pub fn seeded(rules: Rules, seed: u64) -> Setup {
        Setup { rules, seed, seed_is_random: false, board: None, engine: false }
    }

    /// Today's game, the same for everyone: its seed is the date in UTC, as `YYYYMMDD`.
    pub fn daily(rules: Rules) -> Setup {
        let date = jiff::Timestamp::now().strftime("%Y%m%d").to_string();
        Setup::seeded(rules, date.parse().unwrap_or_default())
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

    pub(crate) fn start(&self) -> Position {
        match self.board {
            Some(board) => Position::set(self.rules, board, Some(self.seed)),
            None => Position::opening(self.rules, self.seed),
        }
    }
}
