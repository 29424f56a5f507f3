//! `twenty48 export`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use twenty48_replay::{ExportError, Format, Replay};

use crate::failure::{Done, Exit, Failure, warn};
use crate::inputs;

/// Convert a replay to another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twenty48 export game.2048 --to text
  twenty48 export game.2048 --to cast -o game.cast")]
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
}

impl Export {
    pub(crate) fn run(self) -> Done {
        let replay = inputs::read_whole(&self.file)?;
        let format = match self.to {
            FormatName::Text => Format::Text,
            FormatName::Binary if self.utf8 => {
                return Err(Failure::new("--utf8 is for --to verse; a binary replay is no text"));
            }
            FormatName::Binary => Format::Binary,
            FormatName::Verse if self.utf8 => Format::VerseUtf8,
            FormatName::Verse => Format::Verse,
            FormatName::Cast => Format::Cast,
        };
        if let Some(warning) = replay.size_warning(format) {
            warn(warning);
        }
        let output = self.output.filter(|path| path.as_os_str() != "-");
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
}

/// A Verse file is Latin-1, but a terminal, and the clipboard after it, want UTF-8.
fn show_verse(replay: &Replay) -> Result<(), ExportError> {
    replay.export(Format::VerseUtf8, io::stdout())?;
    Ok(writeln!(io::stdout())?)
}
