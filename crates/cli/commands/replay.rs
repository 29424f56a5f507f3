//! `twenty48 replay`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use twenty48_core::{Key, Position};
use twenty48_present::{describe, objection, printable};
use twenty48_replay::{ReadError, Replay, Verdict};

use crate::console::Console;
use crate::failure::{Done, Exit, Failure, warn};
use crate::options::{Look, parse_speed};
use crate::{boards, inputs};

/// Watch a replay
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 replay game.2048 --speed 4
  twenty48 replay game.2048 --print | less")]
pub(crate) struct Watch {
    /// A replay in any format, or - for standard input
    file: PathBuf,
    /// From 0.25 up, where 1 is the player's own speed; or max
    #[arg(long, value_name = "X", default_value = "1", value_parser = parse_speed)]
    speed: f64,
    /// Print every board as plain text, as happens when there is no terminal
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    look: Look,
}

impl Watch {
    pub(crate) fn run(self, outer: Look) -> Done {
        let read = inputs::read(&self.file);
        // A damaged game is shown as far as it goes, and still ends as a failure.
        let failure = read.as_ref().err().map(|error| Failure::reading(&self.file, error));
        let warning = read.as_ref().err().map(ReadError::to_string);
        let replay = read
            .or_else(ReadError::into_intact)
            .map_err(|error| Failure::reading(&self.file, &error))?;
        let console = if self.print {
            None
        } else {
            Console::for_watching(&self.look.or(outer), &self.file)?
        };
        let exit = match console {
            Some(console) => console.watch(replay, &self.file, self.speed, warning)?,
            None => print(&replay)?,
        };
        match failure {
            Some(failure) => Err(failure),
            None => Ok(exit),
        }
    }
}

fn print(replay: &Replay) -> io::Result<Exit> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut show = |what: &str, position: &Position| {
        writeln!(out, "{what}, score {}\n{}", position.score(), boards::text(position.board()))
    };
    show("Start", &replay.start())?;
    replay.walk(|key, _, game| {
        let position = game.position();
        let moves = game.position().moves();
        match key {
            Key::Slide(direction) => show(&format!("Move {moves}: {direction}"), position),
            Key::Undo => show(&format!("Undo, back to move {moves}"), position),
        }
    })?;
    let summary = replay.verify();
    let ending =
        if summary.position().board().is_over() { "Game over" } else { "End of the recording" };
    writeln!(out, "{ending}: {}", printable(&describe(&summary)))?;
    out.flush()?;
    if let Some(objection) = objection(&Verdict::new(Ok(summary), None)) {
        warn(objection);
    }
    Ok(Exit::Done)
}
