//! Opening a member's game. It is read on a thread, since the folder may be slow.

use std::path::Path;

use twenty48_present::GameFile;
use twenty48_replay::{ReadError, Replay};

use crate::context::Context;
use crate::job::Job;
use crate::route::Route;
use crate::text::Text;
use crate::widgets::files;

pub(super) struct Opening {
    pub(super) file: GameFile,
    job: Job<Result<Replay, ReadError>>,
}

impl Opening {
    pub(super) fn start(path: &Path, context: &Context) -> Opening {
        let file = GameFile::InClub(path.into());
        let to_read = file.clone();
        Opening { file, job: context.start_job(move |post| post.send(to_read.read())) }
    }

    /// `None` until it has been read. The error is a note for the screen.
    pub(super) fn game(&self) -> Option<Result<Replay, Text>> {
        Some(self.job.take()?.map_err(|error| files::complaint(self.file.path(), error)))
    }

    pub(super) fn watch(self, game: Replay) -> Route {
        Route::Watch { replay: Box::new(game), file: Some(self.file), speed: 1.0, warning: None }
    }
}
