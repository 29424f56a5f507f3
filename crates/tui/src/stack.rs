//! The stack of screens: it follows their routes, and keeps every layer's game saved.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use twenty48_replay::{Recorder, Replay};

use crate::context::Context;
use crate::frame::Frame;
use crate::input::Event;
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::screens;

/// The time between tries to save on a disk that refused.
const RETRY: Duration = Duration::from_secs(1);

/// A game that was played: its recording, and its file or the reason that it has none.
pub type ClosedGame = (Replay, io::Result<Option<PathBuf>>);

pub(crate) struct Stack {
    pub(crate) context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// Games that were left while the disk refused them. They stay open for another try.
    unsaved: Vec<Recorder>,
    closed: Vec<ClosedGame>,
    is_behind_with_saving: bool,
}

impl Stack {
    pub(crate) fn new(context: Context, first: Route) -> Stack {
        Stack {
            screens: vec![screens::open(first, &context)],
            context,
            unsaved: Vec::new(),
            closed: Vec::new(),
            is_behind_with_saving: false,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub(crate) fn handle(&mut self, event: &Event) {
        if let Some(top) = self.screens.last_mut() {
            let response = top.handle(event, &mut self.context);
            self.follow(response);
        }
    }

    /// Lets time pass for the screen on top, and saves for all.
    pub(crate) fn tick(&mut self) {
        while let Some(top) = self.screens.last_mut() {
            match top.tick(&self.context) {
                Response::Stay => break,
                response => self.follow(response),
            }
        }
        self.save();
    }

    /// How long until the next tick is due, if no event comes first.
    pub(crate) fn patience(&self) -> Option<Duration> {
        let of_screen = self.screens.last()?.patience(&self.context);
        if self.is_behind_with_saving {
            Some(of_screen.unwrap_or(RETRY).min(RETRY))
        } else {
            of_screen
        }
    }

    pub(crate) fn frame(&self) -> Frame {
        let mut frame = Frame::new(self.context.viewport, self.context.settings.theme);
        if let Some(top) = self.screens.last() {
            top.draw(&mut frame, &self.context);
        }
        frame
    }

    /// Closes whatever is open, and returns every game that was played.
    pub(crate) fn finish(mut self) -> Vec<ClosedGame> {
        self.close_all();
        self.closed.extend(self.unsaved.into_iter().map(Recorder::close));
        self.closed
    }

    fn follow(&mut self, response: Response) {
        match response {
            Response::Stay => {}
            Response::Push(route) => {
                if let Some(top) = self.screens.last_mut() {
                    top.cover(&self.context);
                }
                self.open(route);
            }
            Response::Replace(route) => {
                self.close_top();
                self.open(route);
            }
            Response::StartOver(route) => {
                self.close_all();
                self.open(route);
            }
            Response::Pop => {
                self.close_top();
                if let Some(top) = self.screens.last_mut() {
                    top.uncover(&self.context);
                }
            }
            Response::Quit => self.close_all(),
        }
    }

    fn open(&mut self, route: Route) {
        self.screens.push(screens::open(route, &self.context));
    }

    /// The game is closed at once if the disk allows, since the next screen may want its file.
    fn close_top(&mut self) {
        if let Some(screen) = self.screens.pop() {
            self.unsaved.extend(screen.close(&self.context));
            self.save();
        }
    }

    fn close_all(&mut self) {
        while !self.is_empty() {
            self.close_top();
        }
    }

    fn save(&mut self) {
        self.is_behind_with_saving = false;
        let on_screens = self.screens.iter_mut().filter_map(|screen| screen.recorder());
        for recorder in on_screens.chain(&mut self.unsaved) {
            recorder.save();
            self.is_behind_with_saving |= recorder.save_failure().is_some();
        }
        let saved = self.unsaved.extract_if(.., |recorder| recorder.save_failure().is_none());
        self.closed.extend(saved.map(Recorder::close));
    }
}
