//! The console of a build without ncurses, where no screen can exist.

use std::path::Path;

use twenty48_present::PlayerName;
use twenty48_replay::{Recorder, Replay};
use twenty48_solver::Effort;

use crate::failure::{Done, Failure};
use crate::options::Look;

pub(crate) enum Console {}

impl Console {
    pub(crate) fn prepare(_: &Look) -> Result<Console, Failure> {
        Err(Failure::new(
            "this build has no screen; twenty48 play --plain and most other commands need none",
        ))
    }

    pub(crate) fn beside_pipe(look: &Look) -> Result<Console, Failure> {
        Console::prepare(look)
    }

    pub(crate) fn for_watching(_: &Look, _: &Path) -> Result<Option<Console>, Failure> {
        Ok(None)
    }

    pub(crate) fn usual_rules(&self) -> twenty48_core::Rules {
        match *self {}
    }

    pub(crate) fn player(&mut self, _: Option<PlayerName>) -> &PlayerName {
        match *self {}
    }

    pub(crate) fn menu(self) -> Done {
        match self {}
    }

    pub(crate) fn play(self, _: Recorder, _: Option<String>) -> Done {
        match self {}
    }

    pub(crate) fn drill(self, _: Option<Replay>) -> Done {
        match self {}
    }

    pub(crate) fn race(self, _: Recorder, _: Replay, _: &Path) -> Done {
        match self {}
    }

    pub(crate) fn compare(self, _: [(String, Replay); 2], _: Option<Effort>) -> Done {
        match self {}
    }

    pub(crate) fn watch(self, _: Replay, _: &Path, _: f64, _: Option<String>) -> Done {
        match self {}
    }
}
