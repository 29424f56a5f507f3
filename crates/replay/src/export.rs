//! From a [`Replay`] to a file in a chosen format.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use twenty48_core::{RuleSet, Rules};

use crate::format::{binary, foreign, text};
use crate::replay::Source;
use crate::{ExportError, Mark, Replay, Unfit, mark};

/// A format that a replay can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Our text replay, for chats and bots. It has no times.
    Text,
    /// Our binary replay, which holds everything.
    Binary,
    /// The timed text of 2048verse, in Latin-1.
    Verse,
    /// The same in UTF-8, which the clipboard and some other programs need.
    VerseUtf8,
}

impl Format {
    /// The usual ending of a file name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Format::Text => "txt",
            Format::Binary => "2048",
            Format::Verse | Format::VerseUtf8 => "vrs",
        }
    }
}

/// Makes a new file for `write` to fill, and removes it again if that fails.
pub fn save_new<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(File) -> Result<(), E>,
) -> Result<(), E> {
    write(File::create_new(path)?).inspect_err(|_| _ = fs::remove_file(path))
}

impl Replay {
    /// Writes the game. If the format cannot hold it, nothing is written.
    pub fn export(&self, format: Format, mut out: impl Write) -> Result<(), ExportError> {
        let setup = self.setup().ok_or(Unfit::NoSeed);
        match format {
            Format::Text => out.write_all(text::write(self, setup?).as_bytes())?,
            Format::Binary => out.write_all(&binary::export(self, setup?)?)?,
            Format::Verse => {
                let text = foreign::write_verse(self)?;
                out.write_all(&encoding_rs::mem::encode_latin1_lossy(&text))?;
            }
            Format::VerseUtf8 => out.write_all(foreign::write_verse(self)?.as_bytes())?,
        }
        Ok(out.flush()?)
    }

    /// Text that reads as this game and holds nothing else: our text replay, or for an import,
    /// which has no seed, another site's text.
    pub fn to_text(&self) -> String {
        match &self.source {
            Source::Seeded(setup) => text::write(self, setup),
            Source::Stated(import) => foreign::write(self, import),
        }
    }

    /// Writes the game to a new file. It never overwrites, and leaves no file after a failure.
    pub fn save_as(&self, format: Format, path: impl AsRef<Path>) -> Result<(), ExportError> {
        save_new(path.as_ref(), |file| self.export(format, BufWriter::new(file)))
    }

    /// Words for the rules, marks, name and claim that an export would drop, if any.
    pub fn export_warning(&self, format: Format) -> Option<String> {
        match format {
            Format::Text | Format::Binary => None,
            Format::Verse | Format::VerseUtf8 => self.dropped(true),
        }
    }

    /// As [`Replay::export_warning`], for a film that shows the moves and nothing else.
    pub fn bare_moves_warning(&self) -> Option<String> {
        self.dropped(false)
    }

    fn dropped(&self, is_verse: bool) -> Option<String> {
        let game = self.verify();
        let mut dropped = Vec::new();
        let rules = game.position().rules();
        let is_standard = rules == Rules::new(RuleSet::Standard, rules.size());
        if is_verse && !is_standard {
            dropped.push(format!("the rules ({rules})"));
        }
        if game.mode().is_some_and(|mode| !foreign::is_ordinary_mode(mode)) {
            dropped.push("the mode".to_owned());
        }
        let mut marks = game.marks().to_vec();
        // Whatever is read from a Verse file is an import again.
        marks.retain(|&mark| mark != Mark::Import || !is_verse);
        if !marks.is_empty() {
            dropped.push(format!("the marks ({})", mark::marks(&marks)));
        }
        if game.player().is_some() {
            dropped.push("the player's name".to_owned());
        }
        if game.claim().is_some() {
            dropped.push("the claimed score".to_owned());
        }
        match dropped.split_last()? {
            (only, []) => Some(format!("this format drops {only}")),
            (last, others) => Some(format!("this format drops {} and {last}", others.join(", "))),
        }
    }
}
