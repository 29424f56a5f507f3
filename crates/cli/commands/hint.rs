//! `twenty48 hint`.

use std::io::{self, Write};

use serde_json::{Map, json};
use twenty48_core::{Board, Direction, RuleSet, Rules};
use twenty48_solver::{Engine, Ratings};

use crate::boards;
use crate::failure::{Done, Exit, Failure};
use crate::options::EffortOption;

/// Rate the four directions in a position
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  twenty48 hint \"2 . . 4/. . . ./. 8 . ./. . . 16\"

The best direction is rated 100. Ratings are the engine's estimate.")]
pub(crate) struct Hint {
    /// Rows between slashes, with . or 0 for an empty cell
    #[arg(allow_hyphen_values = true)]
    board: Board,
    /// The rule set: standard, classic or cascade
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: RuleSet,
    /// The chance that a new tile is a 4 [default: that of the rule set]
    #[arg(long, value_name = "PERCENT")]
    fours: Option<u8>,
    #[command(flatten)]
    effort: EffortOption,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Hint {
    pub(crate) fn run(self) -> Done {
        let rules = Rules::new(self.rules, self.board.size())
            .with_fours(self.fours.unwrap_or(self.rules.fours()));
        let ratings =
            Engine::new(rules.map_err(Failure::new)?, self.effort.level).rate(&self.board);
        let text = if self.json {
            to_json(&ratings)
        } else {
            boards::text(&self.board) + "\n" + &to_words(&ratings)
        };
        writeln!(io::stdout(), "{text}")?;
        Ok(Exit::Done)
    }
}

fn to_json(ratings: &Ratings) -> String {
    let entry = |direction: Direction| {
        let rating = ratings
            .of(direction)
            .map(|rating| json!({ "rating": rating.value(), "risk": rating.risk() }));
        (direction.to_string(), rating.into())
    };
    let directions: Map<_, _> = Direction::ALL.into_iter().map(entry).collect();
    let best = ratings.best().map(|best| best.to_string());
    json!({ "best": best, "horizon": ratings.horizon(), "directions": directions }).to_string()
}

fn to_words(ratings: &Ratings) -> String {
    let Some(best) = ratings.best() else { return "No move exists: the game is over.".into() };
    let row = |direction: Direction| match ratings.of(direction) {
        Some(rating) => {
            let mark = if direction == best { "  <- best" } else { "" };
            format!("\n{direction:5} {:>7.1} {:>6.1}%{mark}", rating.value(), 100.0 * rating.risk())
        }
        None => format!("\n{direction:5}  moves no tile"),
    };
    let horizon = twenty48_present::count(ratings.horizon(), "move");
    format!("Move   Rating  Chance of losing within {horizon}{}", Direction::ALL.map(row).concat())
}
