//! `twenty48 hint`.

use std::io::{self, Write};
use std::str::FromStr;

use serde_json::{Map, Value, json};
use twenty48_core::{Board, Direction, Invalid, Tile};
use twenty48_present::{self as present, hint};
use twenty48_solver::Ratings;

use crate::board_list::BoardList;
use crate::failure::{Done, Exit, Failure, warn};
use crate::json::to_json;
use crate::options::{BoardRules, EffortOption};
use crate::{boards, engines};

/// Give each direction's chance on a board
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 hint \"2 . . 4/. . . ./. 8 . ./. . . 16\"
  twenty48 hint - --json < boards.txt

On 4x4 and 3x4 each direction gets the engine's chance of making the goal: the smallest tile from
1024 up, or from 256 up on 3x4, that is not on the board. Boards of up to nine cells get exact
points, except at --effort fast. Other sizes get a rough order.

On standard input, a code, a link, or a line with slashes, brackets or more than eight cells is a
whole board. Other lines are rows, and an empty line after two or more ends their board.")]
pub(crate) struct Hint {
    /// Rows between slashes, with . or 0 for an empty cell; or - for many on standard input
    #[arg(allow_hyphen_values = true)]
    board: GivenBoard,
    #[command(flatten)]
    rules: BoardRules,
    #[command(flatten)]
    effort: EffortOption,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy)]
enum GivenBoard {
    One(Board),
    StandardInput,
}

impl FromStr for GivenBoard {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<GivenBoard, Invalid> {
        if text == "-" { Ok(GivenBoard::StandardInput) } else { text.parse().map(GivenBoard::One) }
    }
}

impl Hint {
    pub(crate) fn run(self) -> Done {
        let store = engines::store();
        let answer = |board: &Board| {
            let rules = self.rules.of(board);
            let ratings = engines::prepare(&store, rules, self.effort.level).rate(board);
            if self.json {
                to_json(&object(&ratings))
            } else {
                boards::text(board) + "\n" + &words(&ratings)
            }
        };
        match &self.board {
            GivenBoard::One(board) => {
                writeln!(io::stdout(), "{}", answer(board))?;
                Ok(Exit::Done)
            }
            GivenBoard::StandardInput => self.answer_each(answer),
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
            json!({
                "chance": rating.chance(),
                "rating": rating.rank(),
                "risk": rating.risk(),
                "expected": rating.expected(),
            })
        });
        (direction.to_string(), rating.into())
    };
    json!({
        "best": ratings.best().map(|best| best.to_string()),
        "goal": ratings.goal().map(Tile::value),
        "exact": ratings.is_exact(),
        "horizon": ratings.horizon(),
        "directions": Map::from_iter(Direction::ALL.map(entry)),
    })
}

fn words(ratings: &Ratings) -> String {
    if ratings.best().is_none() {
        return "No move exists: the game is over.".into();
    }
    format!("{}\n{}", hint::line(ratings), hint::remarks(ratings).join("\n"))
}
