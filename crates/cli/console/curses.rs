//! Opening the screens, and saying afterwards where each game went.

use std::io::{self, Write};
use std::path::Path;

use twenty48_present::{self as present, PlayerName, ReviewCache, count, grouped};
use twenty48_replay::{Format, Recorder, Replay};
use twenty48_tui::{ClosedGame, Settings, Start, Tty};

use crate::failure::{Done, Exit, Failure, warn};
use crate::options::Look;
use crate::{config, engines, inputs, paths};

/// A usable terminal with the user's settings. Nothing has been drawn or written yet.
pub(crate) struct Console {
    tty: Tty,
    settings: Settings,
}

impl Console {
    pub(crate) fn prepare(look: &Look) -> Result<Console, Failure> {
        Ok(Console { settings: settings(look)?, tty: Tty::find().map_err(Failure::new)? })
    }

    /// For a command whose standard input held a replay.
    pub(crate) fn beside_pipe(look: &Look) -> Result<Console, Failure> {
        Ok(Console {
            settings: settings(look)?,
            tty: Tty::find_beside_pipe().map_err(Failure::new)?,
        })
    }

    /// The screen for watching `file`; `None` if there is no terminal.
    pub(crate) fn for_watching(look: &Look, file: &Path) -> Result<Option<Console>, Failure> {
        match if inputs::is_stdin(file) { Tty::find_beside_pipe() } else { Tty::find() } {
            Ok(tty) => Ok(Some(Console { settings: settings(look)?, tty })),
            Err(twenty48_tui::Unusable::NoTerminal(_)) => Ok(None),
            Err(unusable) => Err(Failure::new(unusable)),
        }
    }

    pub(crate) fn usual_rules(&self) -> twenty48_core::Rules {
        self.settings.rules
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

    pub(crate) fn watch(self, replay: Replay, speed: f64, warning: Option<String>) -> Done {
        self.run(Start::Watch(Box::new(replay), speed, warning))
    }

    /// From one game, or else from the library.
    pub(crate) fn drill(self, game: Option<Replay>) -> Done {
        self.run(Start::Drill(game.map(Box::new)))
    }

    fn run(self, start: Start) -> Done {
        let games = twenty48_tui::run(self.tty, start, self.settings, paths::library()?);
        let games = games.map_err(Failure::new)?;
        // After a hang-up there is no one to tell, and the games are saved all the same.
        for game in &games {
            _ = farewell(game);
        }
        Ok(if games.iter().all(|(_, file)| file.is_ok()) { Exit::Done } else { Exit::Error })
    }
}

pub(crate) fn settings(look: &Look) -> Result<Settings, Failure> {
    let mut settings = config::load(&paths::config_file()?)?;
    if let Some(theme) = look.theme {
        settings.choose_theme(theme);
    }
    settings.animation = look.animation || settings.animation && !look.no_animation;
    settings.engines = engines::with_cache();
    settings.reviews = ReviewCache::new(&paths::cache_folder()?);
    settings.drill_log = Some(paths::drill_log()?);
    Ok(settings)
}

fn farewell((replay, file): &ClosedGame) -> io::Result<()> {
    let summary = replay.verify();
    let mut out = io::stdout();
    let end = summary.position();
    let result = format!("Score {} after {}.", grouped(end.score()), count(end.moves(), "move"));
    match file {
        // A game that was left earlier in the sitting is no longer looked after.
        Ok(Some(path)) if !path.exists() => {
            writeln!(out, "{result} Its replay has since been deleted or moved.")
        }
        Ok(Some(path)) => writeln!(out, "{result} Replay: {}", present::path(path)),
        Ok(None) => writeln!(out, "{result} Nothing was played, so nothing was saved."),
        Err(error) => {
            let cause = present::cause(error);
            warn(format!(
                "not saved: {cause}. Copy the game below into a file to keep or resume it."
            ));
            writeln!(out, "{result}")?;
            replay.export(Format::Text, out).map_err(io::Error::other)
        }
    }
}
