//! The way from screen to screen, and the loop that every screen runs in.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use twenty48_replay::{Library, Recorder, Replay, Setup};

use crate::bindings::Action;
use crate::canvas::Canvas;
use crate::job::{Job, Post};
use crate::screens::{demo, menu, play, viewer};
use crate::terminal::{Closed, Press, Terminal};
use crate::{Settings, Theme, Tty, Unusable};

/// The first screen.
#[derive(Debug)]
#[non_exhaustive]
pub enum Start {
    /// The main menu.
    Menu,
    /// A new or resumed game, with a warning to show over it.
    Play(Box<Recorder>, Option<String>),
    /// The viewer, at a speed (1 is the player's own), with a warning to show over it.
    Watch(Box<Replay>, f64, Option<String>),
}

/// A game that was played: its recording, and its file or the reason that it has none.
pub type ClosedGame = (Replay, io::Result<Option<PathBuf>>);

/// Runs the screens until the user leaves, and returns the games played, with the terminal restored.
pub fn run(
    tty: Tty,
    start: Start,
    settings: Settings,
    library: Library,
) -> Result<Vec<ClosedGame>, Unusable> {
    let terminal = Terminal::open(tty, settings.theme != Theme::Classic)?;
    let mut app = App { terminal, settings, library, closed: Vec::new(), unsaved: Vec::new() };
    let mut next = match start {
        Start::Menu => Ok(Next::Menu),
        Start::Play(recorder, warning) => play::play(&mut app, *recorder, warning),
        Start::Watch(replay, speed, warning) => {
            viewer::watch(&mut app, &replay, speed, warning).map(|next| next.unwrap_or(Next::Quit))
        }
    };
    loop {
        next = match next {
            Ok(Next::Menu) => menu::menu(&mut app),
            Ok(Next::Play(recorder)) => play::play(&mut app, *recorder, None),
            Ok(Next::Demo(setup)) => demo::demo(&mut app, setup),
            Ok(Next::Quit) | Err(Closed) => break,
        };
    }
    app.closed.extend(app.unsaved.into_iter().map(Recorder::close));
    Ok(app.closed)
}

pub(crate) enum Next {
    Menu,
    Play(Box<Recorder>),
    Demo(Setup),
    Quit,
}

/// `Some` ends the screen.
pub(crate) type Outcome<Exit> = Result<Option<Exit>, Closed>;

pub(crate) trait Screen {
    type Exit;

    /// Takes in time and finished background work. It runs before each frame and each key.
    fn tick(&mut self, _app: &App) -> Option<Self::Exit> {
        None
    }

    /// How long the screen stays as it is without a key; `None` for as long as it takes.
    fn patience(&self, _app: &App) -> Option<Duration> {
        None
    }

    fn draw(&self, canvas: &Canvas, app: &App);

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<Self::Exit>;
}

pub(crate) struct App {
    terminal: Terminal,
    pub(crate) settings: Settings,
    pub(crate) library: Library,
    closed: Vec<ClosedGame>,
    /// Games that were left while the disk refused them. They stay open for another try.
    unsaved: Vec<Recorder>,
}

impl App {
    pub(crate) fn show<S: Screen>(&mut self, screen: &mut S) -> Result<S::Exit, Closed> {
        loop {
            if let Some(exit) = screen.tick(self) {
                return Ok(exit);
            }
            // Asked first: time passes while drawing, and a moving frame must never be the last.
            let retry = (!self.unsaved.is_empty()).then_some(Duration::from_secs(1));
            let patience = screen.patience(self).into_iter().chain(retry).min();
            self.terminal.frame(|canvas| screen.draw(canvas, self));
            if let Some(press) = self.terminal.next_press(patience)?
                && let Some(exit) = screen.press(press, self)?
            {
                return Ok(exit);
            }
            self.close_saved_games();
        }
    }

    pub(crate) fn now(&self) -> Duration {
        self.terminal.now()
    }

    pub(crate) fn start_job<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Post<T>) + Send + 'static,
    ) -> Job<T> {
        Job::start(self.terminal.waker(), work)
    }

    pub(crate) fn action(&self, press: Press) -> Option<Action> {
        self.settings.bindings.action(press)
    }

    pub(crate) fn key(&self, action: Action) -> String {
        self.settings.bindings.key(action)
    }

    /// Whether the key leaves a screen that was opened from another.
    pub(crate) fn is_back(&self, press: Press) -> bool {
        press == Press::Escape || matches!(self.action(press), Some(Action::Quit | Action::Menu))
    }

    pub(crate) fn new_game(&self, setup: Setup) -> Next {
        Next::Play(Box::new(Recorder::in_library(setup, &self.library)))
    }

    /// Ends a game's sitting with a claim, as soon as the disk allows.
    pub(crate) fn leave(&mut self, recorder: Recorder) {
        self.unsaved.push(recorder);
        self.close_saved_games();
    }

    fn close_saved_games(&mut self) {
        let saved = self.unsaved.extract_if(.., |recorder| {
            recorder.save();
            recorder.save_failure().is_none()
        });
        self.closed.extend(saved.map(Recorder::close));
    }
}
