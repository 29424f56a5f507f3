//! The games that were left since the program started, saved or not.

use std::io;
use std::path::{Path, PathBuf};

use twenty48_replay::{Recorder, Replay, Summary};

/// A game that was played: its recording, and its file or the reason that it has none.
pub type ClosedGame = (Replay, io::Result<Option<PathBuf>>);

#[derive(Default)]
pub(crate) struct Sitting {
    /// Games that the disk refused, in the order in which they were left. They stay open for
    /// another try. So does one whose marks still depend on the library, which no key waits for.
    unsaved: Vec<(Recorder, Summary)>,
    closed: Vec<ClosedGame>,
    /// How many of those [`Sitting::newly_closed`] has told of.
    reported: usize,
    /// The file of the unfinished game that was left last, which need not be in the library.
    /// `None` while that game is among the unsaved.
    last_file: Option<PathBuf>,
}

impl Sitting {
    /// The game is closed at once if the disk allows, since the next screen may want its file.
    pub(crate) fn leave(&mut self, recorder: Recorder) {
        let game = recorder.replay().verify();
        let is_behind = recorder.save_failure().is_some() || awaits_the_library(&recorder);
        if game.is_to_be_continued() && is_behind {
            self.last_file = None;
        }
        self.unsaved.push((recorder, game));
        self.save();
    }

    /// The files of the games that were closed since this was last asked.
    pub(crate) fn newly_closed(&mut self) -> impl Iterator<Item = &Path> {
        let first = std::mem::replace(&mut self.reported, self.closed.len());
        self.closed[first..].iter().filter_map(|(_, file)| file.as_ref().ok()?.as_deref())
    }

    /// Tries again, and closes each game that the disk takes.
    pub(crate) fn save(&mut self) {
        let mut is_waiting = false;
        let is_saved = |(recorder, _): &mut (Recorder, Summary)| {
            recorder.save();
            // Later games wait too, so that all close in their order.
            is_waiting |= awaits_the_library(recorder);
            recorder.save_failure().is_none() && !is_waiting
        };
        for (recorder, game) in self.unsaved.extract_if(.., is_saved) {
            let closed = recorder.close();
            if let (_, Ok(Some(path))) = &closed
                && game.is_to_be_continued()
            {
                self.last_file = Some(path.clone());
            }
            self.closed.push(closed);
        }
    }

    /// Why a game that was left is not saved, if one is not.
    pub(crate) fn failure(&self) -> Option<&io::Error> {
        self.unsaved.iter().find_map(|(recorder, _)| recorder.save_failure())
    }

    pub(crate) fn last_file(&self) -> Option<&Path> {
        self.last_file.as_deref()
    }

    /// The game to continue, if it is only in memory.
    pub(crate) fn unsaved_game(&self) -> Option<&Summary> {
        Some(&self.unsaved[self.unsaved_index()?].1)
    }

    /// Hands over the [`Sitting::unsaved_game`], to be played on.
    pub(crate) fn reopen(&mut self) -> Option<Recorder> {
        Some(self.unsaved.remove(self.unsaved_index()?).0)
    }

    /// Hands over the game whose file this is, if the file is behind it.
    pub(crate) fn reopen_file(&mut self, path: &Path) -> Option<Recorder> {
        let index = self.unsaved.iter().position(|(recorder, _)| recorder.path() == Some(path))?;
        Some(self.unsaved.remove(index).0)
    }

    fn unsaved_index(&self) -> Option<usize> {
        if self.last_file.is_some() {
            return None;
        }
        self.unsaved.iter().rposition(|(_, game)| game.is_to_be_continued())
    }

    /// Every game that was played.
    pub(crate) fn finish(mut self) -> Vec<ClosedGame> {
        self.closed.extend(self.unsaved.into_iter().map(|(recorder, _)| recorder.close()));
        self.closed
    }
}

fn awaits_the_library(recorder: &Recorder) -> bool {
    recorder.has_new_keys() && !recorder.knows_the_library()
}
