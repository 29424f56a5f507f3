//! `twenty48 compare`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use twenty48_present::review::{whole_accuracy, words};
use twenty48_present::{Comparison, name_of, verdict_line};
use twenty48_replay::{Replay, Verdict};
use twenty48_solver::Effort;
use twenty48_solver::review::Review;

use crate::console::Console;
use crate::failure::{Done, Exit, Failure, warn};
use crate::json::{VerdictFields, to_json, verdict_fields};
use crate::options::Look;
use crate::table::{Cell, Listing};
use crate::{boards, engines, inputs, report};

/// Set two games side by side, and see who played better
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 compare mine.2048 theirs.txt
  twenty48 compare mine.2048 theirs.txt --json")]
pub(crate) struct Compare {
    /// A replay in any format, or - for standard input
    #[arg(value_name = "FILE")]
    first: PathBuf,
    /// The other replay
    #[arg(value_name = "FILE")]
    second: PathBuf,
    /// How hard the engine thinks: fast, normal or deep [default: normal, or on the screen as
    /// configured]
    #[arg(long, value_name = "LEVEL")]
    effort: Option<Effort>,
    /// Print the comparison as text, as happens when there is no terminal
    #[arg(long, conflicts_with = "json")]
    print: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    look: Look,
}

/// One of the two games, with all that is known of it.
struct Side<'a> {
    path: &'a Path,
    verdict: Verdict,
    review: Review,
}

#[derive(Serialize)]
struct ComparisonFields {
    games: [GameFields; 2],
    same_seed: bool,
    parted_at: Option<usize>,
    verdict: String,
}

#[derive(Serialize)]
struct GameFields {
    #[serde(flatten)]
    verdict: VerdictFields,
    accuracy: Option<f64>,
    luck: Option<f64>,
    luck_rank: Option<f64>,
    exact: bool,
}

impl Compare {
    pub(crate) fn run(self, outer: Look) -> Done {
        let paths = [&*self.first, &*self.second];
        if paths.into_iter().all(inputs::is_stdin) {
            return Err(Failure::new("only one of the games can come from standard input"));
        }
        let replays = [inputs::read_whole(paths[0])?, inputs::read_whole(paths[1])?];
        let labels = paths.map(|path| name_of(None, path));
        if !self.json && !self.print {
            let piped = paths.into_iter().find(|path| inputs::is_stdin(path)).unwrap_or(paths[0]);
            if let Some(console) = Console::for_watching(&self.look.clone().or(outer), piped)? {
                let games = [0, 1].map(|side| (labels[side].clone(), replays[side].clone()));
                return console.compare(games, self.effort);
            }
        }
        self.print(paths, &labels, &replays)
    }

    fn print(&self, paths: [&Path; 2], labels: &[String; 2], replays: &[Replay; 2]) -> Done {
        let comparison = Comparison::new([0, 1].map(|side| (&*labels[side], &replays[side])));
        let effort = self.effort.unwrap_or_default();
        let store = engines::store();
        let sides = [0, 1].map(|side| Side {
            path: paths[side],
            verdict: Verdict::new(Ok(replays[side].verify()), None),
            review: engines::review(&store, &comparison.games[side], effort),
        });
        let mut exit = Exit::Done;
        for side in sides.iter().filter(|side| Exit::from(side.verdict.status()) != Exit::Done) {
            warn(verdict_line(side.path, &side.verdict));
            exit = Exit::Refuted;
        }
        let mut out = BufWriter::new(io::stdout().lock());
        let written = if self.json {
            writeln!(out, "{}", to_json(&fields(&comparison, &sides)))
        } else {
            write_text(&mut out, &comparison, &sides)
        };
        written.and_then(|()| out.flush()).map_err(|error| Failure::from(error).at_least(exit))?;
        Ok(exit)
    }
}

impl Side<'_> {
    fn fields(&self) -> GameFields {
        let Review { accuracy, luck_rank, points, .. } = self.review;
        GameFields {
            verdict: verdict_fields(self.path, &self.verdict),
            accuracy,
            luck: points.map(|points| points.luck),
            luck_rank,
            exact: points.is_some(),
        }
    }

    /// Under the headings in [`write_text`].
    fn row(&self, name: &str) -> Vec<Cell> {
        let game = self.verdict.game().expect("the game was read");
        let end = game.position();
        vec![
            Cell::text(name),
            Cell::Number(end.score()),
            Cell::Tile(boards::top_tile(end.board())),
            Cell::count(end.moves()),
            whole_accuracy(&self.review).map_or(Cell::Empty, |whole| Cell::Number(whole.into())),
            words::luck(&self.review).map_or(Cell::Empty, Cell::Text),
            Cell::text(end.rules()),
            Cell::Text(twenty48_present::marks(game.marks())),
        ]
    }
}

fn fields(comparison: &Comparison, sides: &[Side; 2]) -> ComparisonFields {
    ComparisonFields {
        games: sides.each_ref().map(Side::fields),
        same_seed: comparison.is_same_seed,
        parted_at: comparison.parted_at(),
        verdict: comparison.verdict(sides.each_ref().map(|side| &side.review)),
    }
}

fn write_text(out: &mut impl Write, comparison: &Comparison, sides: &[Side; 2]) -> io::Result<()> {
    let named = || comparison.names.iter().zip(sides);
    writeln!(out, "{}\n", comparison.verdict(sides.each_ref().map(|side| &side.review)))?;
    let headings = ["Player", "Score", "Tile", "Moves", "Accuracy", "Luck", "Rules", "Marks"];
    Listing::new(&headings, named().map(|(name, side)| side.row(name))).write_text(out)?;
    writeln!(out, "\n{}", comparison.parting())?;
    let mut positions = comparison.parted_at().map(|at| comparison.games[0].positions_from(at - 1));
    if let Some(before) = positions.as_mut().and_then(Iterator::next) {
        write!(out, "{}", boards::text(before.board()))?;
    }
    for (name, side) in named() {
        write!(out, "\n{name}: ")?;
        report::write_graph(out, &side.review)?;
    }
    Ok(())
}
