//! Opening the screens.

use std::path::Path;

use twenty48_present::config::Settings;
use twenty48_present::endgame::TryLog;
use twenty48_present::{GhostCache, PlayerName};
use twenty48_replay::{Recorder, Replay};
use twenty48_solver::Effort;
use twenty48_tui::{Start, Stores, Tty, Unusable};

use crate::failure::{Done, Failure};
use crate::farewell::{see_off, tell_the_club};
use crate::options::Look;
use crate::{engines, inputs, paths};

/// A usable terminal with the user's settings. Nothing has been drawn or written yet.
pub(crate) struct Console {
    tty: Tty,
    settings: Settings,
}

impl Console {
    pub(crate) fn prepare(look: &Look) -> Result<Console, Failure> {
        Ok(Console::new(look, look.settings()?, Tty::find().map_err(no_screen)?))
    }

    fn new(look: &Look, settings: Settings, mut tty: Tty) -> Console {
        if look.theme.is_some() {
            tty.overrule_no_color();
        }
        Console { tty, settings }
    }

    /// For a command whose standard input held a replay.
    pub(crate) fn beside_pipe(look: &Look) -> Result<Console, Failure> {
        Ok(Console::new(look, look.settings()?, Tty::find_beside_pipe().map_err(Failure::new)?))
    }

    /// The screen for watching `file`; `None` if there is no terminal.
    pub(crate) fn for_watching(look: &Look, file: &Path) -> Result<Option<Console>, Failure> {
        match if inputs::is_stdin(file) { Tty::find_beside_pipe() } else { Tty::find() } {
            Ok(tty) => Ok(Some(Console::new(look, look.settings()?, tty))),
            Err(Unusable::NoTerminal(_)) => Ok(None),
            Err(unusable) => Err(Failure::new(format!("{unusable}, or use --print"))),
        }
    }

    pub(crate) fn usual_rules(&self) -> twenty48_core::Rules {
        self.settings.rules()
    }

    /// The name for this game and every later one of the sitting; `None` keeps the configured one.
    pub(crate) fn player(&mut self, name: Option<PlayerName>) -> &PlayerName {
        if let Some(name) = name {
            self.settings.player = name;
        }
        &self.settings.player
    }

    pub(crate) fn menu(self) -> Done {
        self.run(Start::Menu)
    }

    pub(crate) fn play(self, recorder: Recorder, warning: Option<String>) -> Done {
        self.run(Start::Play(Box::new(recorder), warning))
    }

    pub(crate) fn race(self, recorder: Recorder, ghost: Replay, file: &Path) -> Done {
        self.run(Start::Race(Box::new(recorder), Box::new(ghost), inputs::to_follow(file)))
    }

    /// Each game has a label, for want of a player's name. `None` keeps the configured effort.
    pub(crate) fn compare(mut self, games: [(String, Replay); 2], effort: Option<Effort>) -> Done {
        self.settings.effort = effort.unwrap_or(self.settings.effort);
        self.run(Start::Compare(Box::new(games)))
    }

    pub(crate) fn watch(
        self,
        replay: Replay,
        file: &Path,
        speed: f64,
        warning: Option<String>,
    ) -> Done {
        self.run(Start::Watch(Box::new(replay), inputs::to_follow(file), speed, warning))
    }

    /// From one game, or else from the library.
    pub(crate) fn drill(self, game: Option<Replay>) -> Done {
        self.run(Start::Drill(game.map(Box::new)))
    }

    fn run(self, start: Start) -> Done {
        let stores = Stores {
            config: paths::config_file()?,
            reviews: engines::store(),
            ghosts: GhostCache::new(&paths::cache_folder()?),
            endgame_log: TryLog::new(paths::endgame_log()?),
            drill_log: Some(paths::drill_log()?),
            lesson_log: paths::lesson_log()?,
        };
        let ran = twenty48_tui::run(self.tty, start, self.settings, stores, paths::library()?);
        let (games, publisher) = ran.map_err(Failure::new)?;
        let exit = see_off(&games);
        tell_the_club(publisher, &games);
        Ok(exit)
    }
}

fn no_screen(cause: Unusable) -> Failure {
    Failure::new(format!("{cause}; twenty48 play --plain and resume --plain need no screen"))
}
