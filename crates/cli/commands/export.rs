//! `twenty48 export`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use twenty48_core::Game;
use twenty48_present::{MOST_REVIEWED_MOVES, count, page};
use twenty48_replay::{ExportError, Format, Replay, save_new};
use twenty48_solver::review::Review;

use crate::failure::{Done, Exit, Failure, warn};
use crate::options::EffortOption;
use crate::{engines, inputs};

/// Convert a replay to another format, or to a web page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 export game.2048 --to text
  twenty48 export game.2048 --to cast -o game.cast
  twenty48 export game.2048 --to html -o game.html")]
pub(crate) struct Export {
    /// A replay in any format, or - for standard input
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: FormatName,
    /// Write this new file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write Verse text in UTF-8 instead of Latin-1, as 2048next and the clipboard need it
    #[arg(long)]
    utf8: bool,
    /// Leave the engine's review out of a page, which is then written at once
    #[arg(long)]
    no_review: bool,
    #[command(flatten)]
    effort: EffortOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// For pasting into a chat; has no times
    Text,
    /// The .2048 format, which holds everything
    Binary,
    /// The timed text of 2048verse
    Verse,
    /// A film for asciinema
    Cast,
    /// One web page that plays the game, with its review
    Html,
}

impl Export {
    pub(crate) fn run(self) -> Done {
        let format = match self.to {
            FormatName::Html => return self.export_page(),
            FormatName::Text => Format::Text,
            FormatName::Binary if self.utf8 => {
                return Err(Failure::new("--utf8 is for --to verse; a binary replay is no text"));
            }
            FormatName::Binary => Format::Binary,
            FormatName::Verse if self.utf8 => Format::VerseUtf8,
            FormatName::Verse => Format::Verse,
            FormatName::Cast => Format::Cast,
        };
        let replay = inputs::read_to_pass_on(&self.file)?;
        if let Some(warning) = replay.size_warning(format) {
            warn(warning);
        }
        let output = self.output();
        let written = match (&output, format, io::stdout().is_terminal()) {
            (Some(path), ..) => replay.save_as(format, path),
            (None, Format::Binary, true) => {
                return Err(Failure::new(
                    "a binary replay would garble the terminal; name a file with -o",
                ));
            }
            (None, Format::Verse | Format::VerseUtf8, true) => show_verse(&replay),
            (None, ..) => replay.export(format, BufWriter::new(io::stdout().lock())),
        };
        written.map_err(|error| match (error, &output) {
            (ExportError::Io(error), Some(path)) => Failure::io(path, &error),
            (ExportError::Io(error), None) => error.into(),
            (cause, _) => Failure::at(&self.file, cause),
        })?;
        if let Some(warning) = replay.export_warning(format) {
            warn(warning);
        }
        Ok(Exit::Done)
    }

    /// `None` for standard output.
    fn output(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    fn export_page(&self) -> Done {
        let replay = inputs::read_to_pass_on(&self.file)?;
        // The review takes a while, so a name that is taken is refused before it.
        if let Some(taken) = self.output().filter(|path| path.exists()) {
            return Err(Failure::io(taken, &io::ErrorKind::AlreadyExists.into()));
        }
        let page = page(&replay, self.review(&replay.game()).as_ref());
        match self.output() {
            Some(path) => save_new(path, |mut file| file.write_all(page.as_bytes()))
                .map_err(|error| Failure::io(path, &error))?,
            None => io::stdout().write_all(page.as_bytes())?,
        }
        Ok(Exit::Done)
    }

    fn review(&self, game: &Game) -> Option<Review> {
        if self.no_review {
            return None;
        }
        if game.moves().len() > MOST_REVIEWED_MOVES {
            let most = count(MOST_REVIEWED_MOVES, "move");
            warn(format!("the page has no review, since the game has more than {most}"));
            return None;
        }
        Some(engines::review(&engines::store(), game, self.effort.level))
    }
}

/// A Verse file is Latin-1, but a terminal, and the clipboard after it, want UTF-8.
fn show_verse(replay: &Replay) -> Result<(), ExportError> {
    replay.export(Format::VerseUtf8, io::stdout())?;
    Ok(writeln!(io::stdout())?)
}
