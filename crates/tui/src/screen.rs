//! What a screen is: it takes events and time, and fills a frame.

use std::time::Duration;

use twenty48_replay::Recorder;

use crate::context::Context;
use crate::frame::Frame;
use crate::input::Event;
use crate::route::Response;

/// Only the screen on top gets events, ticks and frames.
pub(crate) trait Screen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response;

    fn draw(&self, frame: &mut Frame, context: &Context);

    /// Takes in time and finished background work. It runs before each frame and each event.
    fn tick(&mut self, _context: &Context) -> Response {
        Response::Stay
    }

    /// How long the screen stays as it is without an event; `None` for as long as it takes.
    fn patience(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Another screen opens over this one.
    fn cover(&mut self, _context: &Context) {}

    /// This screen is on top again.
    fn uncover(&mut self, _context: &Context) {}

    /// The game that this screen records. The stack keeps it saved, on top or not.
    fn recorder(&mut self) -> Option<&mut Recorder> {
        None
    }

    /// Ends the screen, and hands its game over to be closed.
    fn close(self: Box<Self>, _context: &Context) -> Option<Recorder> {
        None
    }
}
