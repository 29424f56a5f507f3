//! `twenty48 hint`.

use std::io::{self, Write};
use std::str::FromStr;

use serde_json::{Map, Value, json};
use twenty48_core::{Board, Direction, Invalid, RuleSet, Rules, Size};
use twenty48_present as present;
use twenty48_solver::Ratings;

use crate::board_list::BoardList;
use crate::failure::{Done, Exit, Failure, warn};
use crate::json::to_json;
use crate::options::EffortOption;
use crate::{boards, engines};

/// Rate the four directions in a position
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 hint \"2 . . 4/. . . ./. 8 . ./. . . 16\"
  twenty48 hint - --json < boards.txt

The best direction is rated 100. On boards of up to nine cells the ratings are exact, except at
--effort fast; elsewhere they are the engine's estimate.

On standard input, a line with slashes or brackets, or of one hex word, is a whole board. Other
lines are rows, and an empty line ends their board.")]
pub(crate) struct Hint {
    /// Rows between slashes, with . or 0 for an empty cell; or - for many on standard input
    #[arg(allow_hyphen_values = true)]
    board: Asked,
    /// The rule set: standard, classic or cascade
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: RuleSet,
    /// The chance that a new tile is a 4 [default: that of the rule set]
    #[arg(long, value_name = "PERCENT")]
    fours: Option<u8>,
    #[command(flatten)]
    effort: EffortOption,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy)]
enum Asked {
    One(Board),
    StandardInput,
}

impl FromStr for Asked {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Asked, Invalid> {
        if text == "-" { Ok(Asked::StandardInput) } else { text.parse().map(Asked::One) }
    }
}

impl Hint {
    pub(crate) fn run(self) -> Done {
        let fours = self.fours.unwrap_or(self.rules.fours());
        let rules =
            Rules::new(self.rules, Size::default()).with_fours(fours).map_err(Failure::new)?;
        let engines = engines::with_cache();
        let answer = |board: &Board| {
            let rules = rules.with_size(board.size());
            let ratings = engines::prepare(&engines, rules, self.effort.level).rate(board);
            if self.json {
                to_json(&object(&ratings))
            } else {
                boards::text(board) + "\n" + &words(&ratings)
            }
        };
        match &self.board {
            Asked::One(board) => {
                writeln!(io::stdout(), "{}", answer(board))?;
                Ok(Exit::Done)
            }
            Asked::StandardInput => self.answer_each(answer),
        }
    }

    /// A board that cannot be read keeps its place among the JSON lines, and the rest go on.
    fn answer_each(&self, answer: impl Fn(&Board) -> String) -> Done {
        let mut list = BoardList::new(io::stdin());
        let mut exit = None;
        let unreadable =
            |error| Failure::new(format!("standard input: {}", present::cause(&error)));
        while let Some(typed) = list.next_board().map_err(unreadable)? {
            let gap = if self.json || exit.is_none() { "" } else { "\n" };
            let so_far = exit.get_or_insert(Exit::Done);
            let text = match typed.text.parse() {
                Ok(board) => answer(&board),
                Err(cause) => {
                    let message = format!("line {}: {cause}", typed.line);
                    warn(&message);
                    *so_far = Exit::Error;
                    if !self.json {
                        continue;
                    }
                    to_json(&json!({ "error": message }))
                }
            };
            writeln!(io::stdout(), "{gap}{text}")
                .map_err(|error| Failure::from(error).at_least(*so_far))?;
        }
        exit.ok_or_else(|| Failure::new("standard input holds no board"))
    }
}

fn object(ratings: &Ratings) -> Value {
    let entry = |direction: Direction| {
        let rating = ratings.of(direction).map(|rating| {
            json!({ "rating": rating.value(), "risk": rating.risk(), "expected": rating.expected() })
        });
        (direction.to_string(), rating.into())
    };
    json!({
        "best": ratings.best().map(|best| best.to_string()),
        "exact": ratings.is_exact(),
        "horizon": ratings.horizon(),
        "directions": Map::from_iter(Direction::ALL.map(entry)),
    })
}

fn words(ratings: &Ratings) -> String {
    let Some(best) = ratings.best() else { return "No move exists: the game is over.".into() };
    let points = if ratings.is_exact() { "  Points to come" } else { "" };
    let horizon = present::count(ratings.horizon(), "move");
    let mut words = format!("Move   Rating{points}  Chance of losing within {horizon}");
    for direction in Direction::ALL {
        let Some(rating) = ratings.of(direction) else {
            words += &format!("\n{direction:5}  moves no tile");
            continue;
        };
        words += &format!("\n{direction:5} {:>7.1}", rating.value());
        if let Some(expected) = rating.expected() {
            words += &format!("{:>16}", present::tenths(expected));
        }
        words += &format!(" {:>6.1}%", 100.0 * rating.risk());
        if direction == best {
            words += "  <- best";
        }
    }
    if ratings.is_exact() {
        words += "\n\nThis is exact: the points are the mean that perfect play goes on to make.";
    }
    words
}
