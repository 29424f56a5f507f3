//! The stack of screens: it follows their routes, and keeps every layer's game saved.

use std::time::Duration;

use twenty48_present::club::ClubFolder;

use crate::context::Context;
use crate::frame::Frame;
use crate::input::Event;
use crate::mouse::Grip;
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::screens;
use crate::sitting::ClosedGame;

/// The time between looks at a game's file, which a disk may refuse or another program take away.
const LOOK_AGAIN: Duration = Duration::from_secs(1);

pub(crate) struct Stack {
    pub(crate) context: Context,
    screens: Vec<Box<dyn Screen>>,
    has_open_games: bool,
    grip: Grip,
}

impl Stack {
    pub(crate) fn new(context: Context, first: Route) -> Stack {
        let screens = vec![screens::open(first, &context)];
        Stack { screens, context, has_open_games: false, grip: Grip::Nothing }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub(crate) fn handle(&mut self, event: &Event) {
        if let Event::Pointer(pointer) = *event {
            let mut grip = self.grip;
            let meaning = grip.follow(pointer, || self.frame());
            self.grip = grip;
            if let Some(event) = meaning {
                self.handle(&event);
            }
            return;
        }
        if let Some(top) = self.screens.last_mut() {
            let response = top.handle(event, &mut self.context);
            self.follow(response);
        }
    }

    /// Saves for all, and lets time pass for the screen on top.
    pub(crate) fn tick(&mut self) {
        self.save();
        while let Some(top) = self.screens.last_mut() {
            match top.tick(&self.context) {
                Response::Stay => break,
                response => {
                    self.follow(response);
                    self.save();
                }
            }
        }
    }

    /// How long until the next tick is due, if no event comes first.
    pub(crate) fn patience(&self) -> Option<Duration> {
        let of_screen = self.screens.last()?.patience(&self.context);
        if self.has_open_games {
            Some(of_screen.unwrap_or(LOOK_AGAIN).min(LOOK_AGAIN))
        } else {
            of_screen
        }
    }

    pub(crate) fn frame(&self) -> Frame {
        let mut frame = Frame::new(self.context.viewport, self.context.settings.recoloured_theme());
        if let Some(top) = self.screens.last() {
            top.draw(&mut frame, &self.context);
        }
        frame
    }

    /// Closes whatever is open, and returns every game that was played.
    pub(crate) fn finish(mut self) -> Vec<ClosedGame> {
        self.close_all();
        self.context.sitting.finish()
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
            Response::Joined(membership) => {
                self.context.settings.club = ClubFolder::at(&membership.club);
                self.context.settings.player = membership.name;
                self.context.renew_publisher();
                self.follow(Response::Replace(Route::club(&self.context)));
            }
            Response::Quit => self.close_all(),
        }
    }

    fn open(&mut self, route: Route) {
        self.screens.push(screens::open(route, &self.context));
    }

    fn close_top(&mut self) {
        if let Some(screen) = self.screens.pop()
            && let Some(recorder) = screen.close(&self.context)
        {
            self.context.sitting.leave(recorder);
        }
    }

    pub(crate) fn close_all(&mut self) {
        while !self.is_empty() {
            self.close_top();
        }
    }

    fn save(&mut self) {
        self.context.sitting.save();
        self.context.renew_publisher();
        let Context { sitting, publisher, .. } = &mut self.context;
        for file in sitting.newly_closed() {
            publisher.iter().for_each(|publisher| publisher.file_changed(file));
        }
        self.has_open_games = self.context.sitting.failure().is_some();
        for recorder in self.screens.iter_mut().filter_map(|screen| screen.recorder()) {
            recorder.save();
            if let Some(publisher) = &mut self.context.publisher {
                publisher.keep_up(recorder);
            }
            self.has_open_games |= recorder.path().is_some() || recorder.save_failure().is_some();
        }
    }
}
