//! From a [`Replay`] to a file in a chosen format.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use crate::format::{binary, cast, foreign, text};
use crate::{ExportError, Mark, Replay, mark};

/// A format that a replay can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our text replay, for chats and bots. It has no times.
    Text,
    /// Our binary replay, which holds everything.
    Binary,
    /// The timed text of 2048verse, in Latin-1.
    Verse,
    /// An asciicast v2 film of the game. It cannot be read back.
    Cast,
}

impl Format {
    /// The usual ending of a file name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Format::Text => "txt",
            Format::Binary => "2048",
            Format::Verse => "vrs",
            Format::Cast => "cast",
        }
    }
}

impl Replay {
    /// Writes the game. If the format cannot hold it, nothing is written.
    pub fn export(&self, format: Format, mut out: impl Write) -> Result<(), ExportError> {
        let setup = self.setup().ok_or(ExportError::CannotHold(
            "an import states its spawns and has no seed, which this format needs; \
             it can be exported to verse or cast",
        ));
        match format {
            Format::Text => out.write_all(text::write(self, setup?).as_bytes())?,
            Format::Binary => out.write_all(&binary::write(self, setup?)?)?,
            Format::Verse => out.write_all(&foreign::write_verse(self)?)?,
            Format::Cast => cast::write(self, &mut out)?,
        }
        Ok(out.flush()?)
    }

    /// Writes the game to a new file. It never overwrites, and leaves no file after a failure.
    pub fn save_as(&self, format: Format, path: impl AsRef<Path>) -> Result<(), ExportError> {
        let file = File::create_new(&path)?;
        self.export(format, BufWriter::new(file)).inspect_err(|_| _ = fs::remove_file(&path))
    }

    /// Words for the marks and the claim that an export would drop, if any.
    pub fn export_warning(&self, format: Format) -> Option<String> {
        if matches!(format, Format::Text | Format::Binary) {
            return None;
        }
        let mut marks = self.verify().marks().to_vec();
        // Whatever is read from a Verse file is an import again.
        marks.retain(|&mark| mark != Mark::Import || format != Format::Verse);
        let mut dropped = Vec::new();
        if !marks.is_empty() {
            dropped.push(format!("the marks ({})", mark::marks(&marks)));
        }
        if self.claim.is_some() {
            dropped.push("the claimed score".to_owned());
        }
        if dropped.is_empty() {
            return None;
        }
        Some(format!("this format drops {}", dropped.join(" and ")))
    }
}
