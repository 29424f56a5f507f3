//! The game and the move that a practice or a race came from.

use std::fmt;
use std::str::FromStr;

use crate::Summary;

/// Why a game was begun from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To play on from one of its positions.
    Practice,
    /// To beat it on its own seed.
    Race,
}

/// The game that another came from. It goes by its seed and score, since files are renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// Why the new game was begun.
    pub purpose: Purpose,
    /// `None` for an import.
    pub seed: Option<u64>,
    /// How many of its moves came before the new game's start.
    pub after_move: u32,
    /// Its last score.
    pub score: u64,
}

const SET_BOARD_IN_WORDS: &str = "practice of a set board";

impl Origin {
    /// Of a practice that comes from no game, since its board was typed or pasted.
    const SET_BOARD: Origin =
        Origin { purpose: Purpose::Practice, seed: None, after_move: 0, score: 0 };

    /// The position of `game` after that many moves.
    pub fn new(purpose: Purpose, game: &Summary, after_move: usize) -> Origin {
        Origin {
            purpose,
            seed: game.seed(),
            after_move: after_move.try_into().unwrap_or(u32::MAX),
            score: game.position().score(),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Origin::SET_BOARD {
            return f.write_str(SET_BOARD_IN_WORDS);
        }
        let purpose = match self.purpose {
            Purpose::Practice => "practice",
            Purpose::Race => "race",
        };
        let game = match self.seed {
            Some(seed) => format!("seed {seed}"),
            None => "an import".into(),
        };
        write!(f, "{purpose} after move {} of {game} with score {}", self.after_move, self.score)
    }
}

/// Words that are no [`Origin`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("words such as \"practice after move 40 of seed 7 with score 900\" are expected")]
pub struct BadOrigin;

impl FromStr for Origin {
    type Err = BadOrigin;

    fn from_str(text: &str) -> Result<Origin, BadOrigin> {
        let text = text.to_ascii_lowercase();
        from_words(&Vec::from_iter(text.split_whitespace())).ok_or(BadOrigin)
    }
}

fn from_words(words: &[&str]) -> Option<Origin> {
    if words.join(" ") == SET_BOARD_IN_WORDS {
        return Some(Origin::SET_BOARD);
    }
    let [purpose, "after", "move", after_move, "of", game @ .., "with", "score", score] = words
    else {
        return None;
    };
    let purpose = match *purpose {
        "practice" => Purpose::Practice,
        "race" => Purpose::Race,
        _ => return None,
    };
    let seed = match game {
        ["seed", seed] => Some(seed.parse().ok()?),
        ["an", "import"] => None,
        _ => return None,
    };
    Some(Origin { purpose, seed, after_move: after_move.parse().ok()?, score: score.parse().ok()? })
}
