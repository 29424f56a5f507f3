//! Pasted files and folders: it asks, keeps their games, and says what became of each.

use std::path::PathBuf;

use twenty48_present::{self as present, Imported, Importing};
use twenty48_replay::{Library, Replay, files_under};

use crate::context::Context;
use crate::draw::{body_above_note, draw_rows, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::job::{Job, Post};
use crate::keymap::{Action, Scope, When};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::list;

pub(super) struct ImportScreen {
    paths: Vec<PathBuf>,
    state: Phase,
    /// The refusals come first, since they are what must be read.
    lines: Vec<Text>,
    refusals: usize,
    first_shown: usize,
}

enum Phase {
    Asking,
    Importing(Job<Bulletin>),
    /// With the tally.
    Done(String),
}

enum Bulletin {
    Game(Box<Imported>),
    Done(String),
}

impl ImportScreen {
    pub(super) fn new(paths: Vec<PathBuf>) -> ImportScreen {
        let lines = paths.iter().map(|path| Text::plain(present::path(path))).collect();
        ImportScreen { paths, state: Phase::Asking, lines, refusals: 0, first_shown: 0 }
    }

    fn start(&mut self, context: &Context) {
        let (paths, library) = (self.paths.clone(), context.library.clone());
        self.state = Phase::Importing(context.start_job(move |post| import(paths, &library, post)));
        self.lines.clear();
        self.first_shown = 0;
    }
}

fn import(paths: Vec<PathBuf>, library: &Library, post: &Post<Bulletin>) {
    let mut importing = Importing::new(library);
    let files = paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] });
    for file in files.take_while(|_| post.is_wanted()) {
        for game in importing.take(&file, Replay::open_all(&file)) {
            post.send(Bulletin::Game(Box::new(game)));
        }
    }
    post.send(Bulletin::Done(importing.tally()));
}

impl Screen for ImportScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        match (list::action(context, Scope::Import, event), &self.state) {
            (Some(Action::Open), Phase::Asking) => self.start(context),
            (Some(Action::Open), Phase::Done(_)) => return Response::Replace(Route::my_games()),
            (Some(Action::Help), _) => return Response::Push(Route::Help(Scope::Import)),
            (Some(action), _) if action.leaves() => return Response::Pop,
            (Some(action), _) => {
                self.first_shown = list::moved(self.first_shown, self.lines.len(), action);
            }
            (None, _) => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = body_above_note(frame.area());
        let shown = self.lines.iter().skip(self.first_shown).take(body.height.max(0) as usize);
        draw_rows(frame, body, &Vec::from_iter(shown.flat_map(|line| line.wrapped(body.width))));
        let (note, state) = match &self.state {
            Phase::Asking => {
                (Text::new(Tone::Accent, "Keep the games in these as your own?"), When::Unplayed)
            }
            Phase::Importing(_) => (Text::new(Tone::Faint, "Importing..."), When::Running),
            Phase::Done(tally) => (Text::new(Tone::Strong, format!("{tally}.")), When::Over),
        };
        let title = Text::new(Tone::Accent, "Import");
        let keys = context.bar(Scope::Import, &[state]);
        draw_sheet(frame, &Sheet { title, note, keys, ..Sheet::default() });
    }

    fn tick(&mut self, _: &Context) -> Response {
        while let Phase::Importing(job) = &self.state
            && let Some(news) = job.take()
        {
            match news {
                Bulletin::Game(game) if game.result.is_err() => {
                    self.lines.insert(self.refusals, Text::new(Tone::Bad, game.to_string()));
                    self.refusals += 1;
                }
                Bulletin::Game(game) => self.lines.push(Text::plain(game.to_string())),
                Bulletin::Done(tally) => self.state = Phase::Done(tally),
            }
        }
        Response::Stay
    }
}
