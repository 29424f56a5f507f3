//! `twenty48 endgame`.

use std::io::{self, Write};
use std::str::FromStr;

use serde_json::{Map, Value, json};
use twenty48_core::{Board, Direction, Invalid, Tile};
use twenty48_present::{count, endgame, hint};
use twenty48_solver::Effort;
use twenty48_solver::endgame::{Chance, Chances, Endgame};

use crate::failure::{Done, Exit, Failure};
use crate::json::to_json;
use crate::options::BoardRules;
use crate::{boards, engines};

/// Give each direction's exact chance of a tile, without moving the large tiles
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 endgame \"16384 8192 4096 16/2048 1024 512 8/256 128 8 ./4 2 2 2\"
  twenty48 endgame \"8192 4096 2048 ./1024 512 256 ./2 . . ./. . . 2\" --target 128

The large tiles are locked: they never merge, and a move that would shift one has no chance. Nine
free cells take about a second, and ten with a target of 512 up to a minute; Ctrl-C stops it. The
table is kept for the next question.")]
pub(crate) struct Solve {
    /// A 4x4 board: rows between slashes, with . or 0 for an empty cell; or a trainer's code
    #[arg(allow_hyphen_values = true)]
    board: Given,
    /// The tile to make [default: the smallest of the large tiles that stand together]
    #[arg(long, value_name = "TILE", value_parser = parse_tile)]
    target: Option<Tile>,
    /// Lock the N largest tiles [default: all from the target up]
    #[arg(long, value_name = "N")]
    locked: Option<usize>,
    #[command(flatten)]
    rules: BoardRules,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy)]
struct Given {
    board: Board,
    /// Whether it is a trainer's code, whose 32768s stand for any locked tiles.
    is_masked: bool,
}

impl FromStr for Given {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Given, Invalid> {
        match text.parse() {
            Ok(board) => Ok(Given { board, is_masked: false }),
            Err(Invalid::LockedTiles(board)) => Ok(Given { board, is_masked: true }),
            Err(cause) => Err(cause),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a tile is a power of two, such as 256")]
struct NoTile;

fn parse_tile(text: &str) -> Result<Tile, NoTile> {
    text.parse().ok().and_then(Tile::from_value).ok_or(NoTile)
}

impl Solve {
    pub(crate) fn run(self) -> Done {
        let Given { board, is_masked } = self.board;
        if is_masked && self.target.is_none() {
            return Err(Failure::new("a trainer's code does not tell its target; give --target"));
        }
        let rules = self.rules.of(&board);
        let endgame =
            Endgame::new(&board, rules, self.target, self.locked).map_err(Failure::new)?;
        let store = engines::store();
        let chances = engines::endgame(&store, &endgame, &board);
        let mut out = io::stdout();
        if self.json {
            writeln!(out, "{}", to_json(&object(&endgame, &chances)))?;
            return Ok(Exit::Done);
        }
        let target = endgame.target();
        let locked = count(endgame.locked_cells().len(), "large tile");
        writeln!(out, "{}\nThe target is {target}, with {locked} locked.", boards::text(&board))?;
        writeln!(
            out,
            "{}: {}",
            endgame::subject(target),
            endgame::directions(&chances, |to| to.to_string()).join(", ")
        )?;
        let ratings = engines::prepare(&store, rules, Effort::Normal).rate(&board);
        if !is_masked && ratings.goal().is_some() && ratings.best().is_some() {
            writeln!(out, "The engine may move them. Its chance of {}", hint::line(&ratings))?;
        }
        Ok(Exit::Done)
    }
}

fn object(endgame: &Endgame, chances: &Chances) -> Value {
    let entry = |direction: Direction| {
        // A table is good to four places, and no further.
        let rounded = |chance: Chance| (chance.value() * 1e4).round() / 1e4;
        let fields = |of: Chance| json!({ "chance": rounded(of), "shifts": of == Chance::Shifts });
        (direction.to_string(), chances.of(direction).map(fields).into())
    };
    json!({
        "target": endgame.target().value(),
        "locked": endgame.locked_cells(),
        "best": chances.best().map(|best| best.to_string()),
        "directions": Map::from_iter(Direction::ALL.map(entry)),
    })
}
