//! `twenty48 scores`.

use std::convert::Infallible;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use twenty48_present::{self as present, grouped};
use twenty48_replay::{Nameless, Summary, Verdict, settle_standing};

use crate::failure::{Done, Exit, Failure, tell, warn};
use crate::inputs::{Input, replay_all};
use crate::json::verdict_json;
use crate::options::Jobs;
use crate::progress::Progress;
use crate::{boards, paths};

/// Rank games by their true scores
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 scores
  twenty48 scores friends/ --top 10

Each rule set, size and chance of a 4 has its own table. Games with marks rank below all others,
but the first try at a daily game, without help, counts as having none.
A backup counts with its game, and of copies that were played on, only the first to end is unmarked.")]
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
    pub(crate) fn run(self) -> Done {
        let mut paths = self.paths.clone();
        let mut library = None;
        if paths.is_empty() {
            let folder = paths::library()?.folder().to_owned();
            if folder.exists() {
                paths.push(folder.clone());
                library = Some(folder);
            }
        }
        let is_own = |path: &PathBuf| paths::library().is_ok_and(|library| library.holds(path));
        let nameless = if paths.iter().all(is_own) { Nameless::Own } else { Nameless::Unknown };
        let inputs = Input::all(paths);
        let (mut games, exit) = collect(&inputs);
        settle_standing(games.iter_mut().map(|(path, game)| (*path, game)), nameless);
        games.retain(|(_, game)| !game.is_backup() && !game.is_practice());
        if games.is_empty() {
            tell("No games to rank.");
        }
        match self.print(games, library.as_deref()) {
            Ok(()) => Ok(exit),
            Err(error) => Err(Failure::from(error).at_least(exit)),
        }
    }

    fn print(&self, games: Ranked, library: Option<&Path>) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        for (index, mut table) in Summary::rank(games).into_iter().enumerate() {
            table.truncate(self.top.unwrap_or(usize::MAX));
            if self.json {
                print_json(&mut out, table)?;
                continue;
            }
            if index > 0 {
                writeln!(out)?;
            }
            print_table(&mut out, &table, library)?;
        }
        out.flush()
    }
}

/// Reports each bad file and wrong claim. A game with a wrong claim still ranks, by its true score.
fn collect(inputs: &[Input]) -> (Ranked<'_>, Exit) {
    let progress = Progress::new(inputs.len(), "files");
    let mut games = Vec::new();
    let mut complaints = Vec::new();
    let mut exit = Exit::Done;
    let judge = |path, read| (path, Verdict::new(read, None));
    let Ok(()) =
        replay_all(inputs, Jobs::default().count(), &progress, judge, |(path, verdict)| {
            let own_exit = Exit::from(verdict.status());
            if own_exit != Exit::Done {
                exit = exit.max(own_exit);
                complaints.push(present::verdict_line(path, &verdict));
            }
            if let Ok(game) = verdict.into_game() {
                games.push((path, game));
            }
            Ok::<(), Infallible>(())
        });
    drop(progress);
    for complaint in complaints {
        warn(complaint);
    }
    (games, exit)
}

fn print_json(out: &mut impl Write, games: Ranked) -> io::Result<()> {
    for (rank, (path, game)) in (1..).zip(games) {
        writeln!(out, "{}", verdict_json(path, &Verdict::new(Ok(game), None), Some(rank)))?;
    }
    Ok(())
}

/// Files in the `library` go by their names alone.
fn print_table(out: &mut impl Write, games: &Ranked, library: Option<&Path>) -> io::Result<()> {
    let Some((_, best)) = games.first() else { return Ok(()) };
    writeln!(out, "{}\nRank      Score    Tile    Moves      Time  File", best.table())?;
    for (rank, (path, game)) in (1..).zip(games) {
        let end = game.position();
        let score = grouped(end.score());
        let tile = boards::top_tile(end.board());
        let moves = grouped(end.moves() as u64);
        let time = game.duration().map_or("-".into(), present::clock);
        let file = present::path(
            library.and_then(|library| path.strip_prefix(library).ok()).unwrap_or(path),
        );
        write!(out, "{rank:>4} {score:>10} {tile:>7} {moves:>8} {time:>9}  {file}")?;
        if !game.marks().is_empty() {
            write!(out, "  [{}]", present::shown_marks(game))?;
        }
        if let Some(player) = game.player() {
            write!(out, "  player {}", present::quoted(player))?;
        }
        let mode = game.mode().map(|mode| format!("  mode {}", present::quoted(mode)));
        writeln!(out, "{}", mode.unwrap_or_default())?;
    }
    Ok(())
}
