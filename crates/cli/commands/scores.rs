//! `twenty48 scores`.

use std::convert::Infallible;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use twenty48_replay::Summary;
use twenty48_replay::present::{self, grouped};

use crate::args::Jobs;
use crate::failure::{Done, Exit, Failure, tell, warn};
use crate::inputs::{Input, replay_all};
use crate::progress::Progress;
use crate::verdict::Verdict;
use crate::{paths, table};

/// Rank games by their replayed scores
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 scores
  twenty48 scores friends/ --top 10

Each rule set, size and chance of a 4 has its own table. Games with marks rank below all others.")]
pub(crate) struct Scores {
    /// Files, folders, or - for standard input [default: the library]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Show only the best N of each table
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Print a JSON object for each game
    #[arg(long)]
    json: bool,
}

type Ranked<'a> = Vec<(&'a Path, Summary)>;

impl Scores {
    pub(super) fn run(self) -> Done {
        let library = self.paths.is_empty().then(paths::library).transpose()?;
        let folder =
            library.map(|library| library.folder().to_owned()).filter(|folder| folder.exists());
        let inputs = Input::all(self.paths.into_iter().chain(folder.clone()).collect());
        let (games, exit) = collect(&inputs);
        if games.is_empty() {
            tell("No games to rank.");
        }
        let mut out = BufWriter::new(io::stdout().lock());
        let written =
            Summary::rank(games).into_iter().enumerate().try_for_each(|(index, mut games)| {
                games.truncate(self.top.unwrap_or(usize::MAX));
                if self.json {
                    return print_json(&mut out, games);
                }
                out.write_all(if index > 0 { b"\n" } else { b"" })?;
                print_table(&mut out, &games, folder.as_deref())
            });
        written.and_then(|()| out.flush()).map_err(|error| Failure::from(error).at_least(exit))?;
        Ok(exit)
    }
}

/// Reports each bad file and wrong claim. A game with a wrong claim still ranks, by its true score.
fn collect(inputs: &[Input]) -> (Ranked<'_>, Exit) {
    let progress = Progress::new(inputs.len(), "files");
    let (mut games, mut complaints, mut exit) = (Vec::new(), Vec::new(), Exit::Done);
    let judge = |path, read| (path, Verdict::of(read, None));
    let Ok(()) =
        replay_all(inputs, Jobs::default().count(), &progress, judge, |(path, verdict)| {
            exit = exit.max(verdict.status.exit());
            complaints.extend(verdict.message.is_some().then(|| verdict.to_words(path)));
            games.extend(verdict.summary.map(|summary| (path, summary)));
            Ok::<(), Infallible>(())
        });
    drop(progress);
    complaints.into_iter().for_each(warn);
    (games, exit)
}

fn print_json(out: &mut impl Write, games: Ranked) -> io::Result<()> {
    (1..).zip(games).try_for_each(|(rank, (path, game))| {
        writeln!(out, "{}", Verdict::of_game(game, None).to_json(path, Some(rank)))
    })
}

/// Files in the `library` go by their names alone.
fn print_table(out: &mut impl Write, games: &Ranked, library: Option<&Path>) -> io::Result<()> {
    let Some((_, best)) = games.first() else { return Ok(()) };
    writeln!(out, "{}\nRank      Score    Tile    Moves      Time  File", best.table())?;
    for (rank, (path, game)) in (1..).zip(games) {
        let end = game.position();
        let (score, tile, moves) =
            (grouped(end.score()), table::top_tile(end.board()), grouped(end.moves() as u64));
        let time = game.duration().map_or("-".into(), present::clock);
        let file = present::path(
            library.and_then(|library| path.strip_prefix(library).ok()).unwrap_or(path),
        );
        write!(out, "{rank:>4} {score:>10} {tile:>7} {moves:>8} {time:>9}  {file}")?;
        if !game.marks().is_empty() {
            write!(out, "  [{}]", present::marks(game.marks()))?;
        }
        let mode = game.mode().map(|mode| format!("  mode {}", present::quoted(mode)));
        writeln!(out, "{}", mode.unwrap_or_default())?;
    }
    Ok(())
}
