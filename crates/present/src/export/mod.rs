//! What is drawn of a game for others to look at: a page, films and a still.

mod canvas;
mod cast;
mod gif;
mod page;
mod png;
mod scene;

use std::io::{self, Write};

use twenty48_replay::grouped;

pub use self::page::{MOST_REVIEWED_MOVES, page};
pub use self::scene::{BadClip, Clip, Scene};

/// From this many megabytes on, a film is worth a warning.
const HUGE: u64 = 10;

/// A kind of film or still, drawn in the colours of a theme.
#[derive(Debug)]
pub struct Picture {
    /// In `--to`, and as the ending of its file.
    pub name: &'static str,
    /// For the help.
    pub about: &'static str,
    /// Whether it shows moves, and so can be clipped and sped up.
    pub is_film: bool,
    /// Whether a terminal can take its bytes.
    pub is_text: bool,
    draw: fn(&Scene, &mut dyn Write) -> io::Result<()>,
}

impl Picture {
    /// A film with sliding tiles.
    pub const GIF: &Picture = &gif::GIF;
    /// The last board.
    pub const PNG: &Picture = &png::PNG;
    /// A film for asciinema.
    pub const CAST: &Picture = &cast::CAST;
    /// Every kind.
    pub const ALL: &[&Picture] = &[Picture::GIF, Picture::PNG, Picture::CAST];

    /// Writes the whole file.
    pub fn write(&self, scene: &Scene, mut out: impl Write) -> io::Result<()> {
        (self.draw)(scene, &mut out)?;
        out.flush()
    }

    /// Words for the size of the file, if it would be huge. They are quick to find.
    pub fn size_warning(&self, scene: &Scene) -> Option<String> {
        if self != Picture::CAST {
            return None;
        }
        let megabytes = cast::estimate(scene) / 1_000_000;
        (megabytes >= HUGE).then(|| format!("this cast will take about {} MB", grouped(megabytes)))
    }

    /// Words for what the file does not tell of the game. The others have it in their heading.
    pub fn loss_warning(&self, scene: &Scene) -> Option<String> {
        if self == Picture::CAST { scene.replay.bare_moves_warning() } else { None }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        self.name == other.name
    }
}

impl Eq for Picture {}
