//! An ending that waits for a key, as demo-2048-c's do: it shows for at least a second.

use std::time::Duration;

use crate::view::Banner;
use crate::widgets::live_game::Ending;

const LEAST_TIME: Duration = Duration::from_secs(1);

pub(super) struct LastWord {
    /// `None` after the quit key.
    ending: Option<Ending>,
    until: Duration,
    is_answered: bool,
}

impl LastWord {
    pub(super) fn new(ending: Option<Ending>, now: Duration) -> LastWord {
        LastWord { ending, until: now + LEAST_TIME, is_answered: false }
    }

    /// A move in the first second was meant for the game, and is no answer.
    pub(super) fn answer(&mut self, is_move: bool, now: Duration) {
        self.is_answered |= !is_move || now >= self.until;
    }

    /// How long until the program ends; `None` until a key has answered.
    pub(super) fn time_left(&self, now: Duration) -> Option<Duration> {
        self.is_answered.then_some(self.until.saturating_sub(now))
    }

    pub(super) fn banner(&self) -> Banner {
        match self.ending {
            Some(Ending::Won | Ending::WonAndLost) => {
                Banner { words: "You win! Enter any key to quit.", is_win: true }
            }
            Some(Ending::Lost) => {
                Banner { words: "You lose! Enter any key to quit.", is_win: false }
            }
            None => Banner { words: "Enter any key to quit.", is_win: false },
        }
    }
}
