//! The notice that shows while the library is read.

use crate::context::Context;
use crate::draw::{draw_message, draw_sheet, sheet_body};
use crate::frame::Frame;
use crate::input::Event;
use crate::job::Job;
use crate::keymap::Scope;
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;

pub(super) struct ReadingScreen {
    job: Job<Vec<LibraryFile>>,
    then: fn(Vec<LibraryFile>) -> Route,
}

impl ReadingScreen {
    pub(super) fn new(then: fn(Vec<LibraryFile>) -> Route, context: &Context) -> ReadingScreen {
        let library = context.library.clone();
        let job = context.start_job(move |post| {
            post.send(library.compared_games(|| post.is_wanted()));
        });
        ReadingScreen { job, then }
    }
}

impl Screen for ReadingScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        match context.action(Scope::Reading, event) {
            Some(action) if action.leaves() => Response::Pop,
            _ => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        let notice = Text::new(Tone::Faint, "Reading the library...");
        draw_message(frame, sheet_body(frame.area()), &[notice]);
        draw_sheet(frame, &Sheet::default());
    }

    fn tick(&mut self, _: &Context) -> Response {
        match self.job.take() {
            Some(files) => Response::Replace((self.then)(files)),
            None => Response::Stay,
        }
    }
}
