//! Keeping games from elsewhere in the library, each once.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::SystemTime;

use twenty48_core::Board;

use crate::calendar;
use crate::{ExportError, Format, Library, Replay, identity};

/// In the library.
const FOLDER: &str = "imports";

/// What became of a game, and its file in the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    /// The library did not have it, or had only its beginning.
    New(PathBuf),
    /// The library had every move of it.
    Already(PathBuf),
}

/// Adds games to a library. It knows what the library holds, so one serves for many games.
#[derive(Debug)]
pub struct Imports {
    folder: Library,
    /// By the first board, which all files of one game share, and few others.
    files: HashMap<Board, Vec<PathBuf>>,
}

impl Imports {
    /// Looks through the library.
    pub fn new(library: &Library) -> Imports {
        let mut files: HashMap<_, Vec<_>> = HashMap::new();
        for path in library.files() {
            if let Ok(game) = Replay::open(&path) {
                files.entry(*game.start().board()).or_default().push(path);
            }
        }
        Imports { folder: Library::new(library.folder().join(FOLDER)), files }
    }

    /// Writes the game anew, so that nothing else of its file enters the library. Most formats have
    /// no date, so the new file's name and time say when the game was `played`, if that is known.
    pub fn keep(&mut self, game: &Replay, played: Option<SystemTime>) -> Result<Kept, ExportError> {
        let mut outgrown = Vec::new();
        for path in self.files.get(game.start().board()).into_iter().flatten() {
            let Ok(other) = Replay::open(path) else { continue };
            if holds(&other, game) {
                return Ok(Kept::Already(path.clone()));
            }
            // The beginning of a seeded game counts as its backup, and may have a hint to tell.
            if other.seed().is_none() && holds(game, &other) && self.folder.holds(path) {
                outgrown.push(path.clone());
            }
        }
        let path = self.write(game, played)?;
        self.files.entry(*game.start().board()).or_default().push(path.clone());
        for earlier in outgrown {
            fs::remove_file(earlier)?;
        }
        Ok(Kept::New(path))
    }

    fn write(&self, game: &Replay, played: Option<SystemTime>) -> Result<PathBuf, ExportError> {
        let mut bytes = Vec::new();
        let format = if game.seed().is_some() {
            game.export(Format::Binary, &mut bytes)?;
            Format::Binary
        } else {
            bytes = game.to_text().into_bytes();
            Format::Text
        };
        let played = game.started().or(played).filter(|time| time.elapsed().is_ok());
        let time = played.and_then(calendar::believable).or_else(calendar::now).unwrap_or_default();
        let stem = format!("{}-{}", time.strftime("%Y%m%d-%H%M%S"), game.start().rules().size());
        let (mut file, path) = self.folder.create(&stem, format)?;
        let written = file.write_all(&bytes).and_then(|()| file.sync_all());
        written.inspect_err(|_| _ = fs::remove_file(&path))?;
        if let Some(time) = played {
            // Some file systems refuse, and the game is whole without it.
            _ = file.set_modified(time);
        }
        Ok(path)
    }
}

/// Whether `part`, which has the same first board, is that game up to some move.
fn holds(whole: &Replay, part: &Replay) -> bool {
    if part.seed().is_some() {
        let players = whole.player().zip(part.player());
        let has_two_players = players.is_some_and(|(one, other)| identity(one) != identity(other));
        return !has_two_players && whole.is_same_game(part) && whole.keys.starts_with(&part.keys);
    }
    // Formats differ in their times, and in whether they keep what was undone.
    whole.game().moves().starts_with(part.game().moves())
}
