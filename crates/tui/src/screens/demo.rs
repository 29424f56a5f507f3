//! The engine plays on the screen. Its game is recorded like any other, and marked.

use std::time::Duration;

use twenty48_core::{Direction, Key};
use twenty48_replay::{Recorder, Setup};
use twenty48_solver::Engine;

use super::play::Table;
use super::viewer;
use crate::app::{App, Next, Outcome, Screen};
use crate::bindings::Action;
use crate::canvas::Canvas;
use crate::draw::draw;
use crate::line::{Line, Tone};
use crate::terminal::{Closed, Press};
use crate::view::Ending;

const MOVES_A_SECOND: [u32; 8] = [1, 2, 4, 8, 16, 32, 100, 1000];
/// The fastest pace at which a slide has time to finish.
const ANIMATED: u32 = 8;

pub(crate) fn demo(app: &mut App, setup: Setup) -> Result<Next, Closed> {
    let recorder = Recorder::in_library(setup.by_engine(), &app.library);
    let engine = Engine::new(recorder.game().position().rules(), app.settings.effort);
    let table = Table::new(recorder);
    let mut demo = Demo { table, engine, speed: 3, last_move: app.now(), is_paused: false };
    let next = app.show(&mut demo);
    app.leave(demo.table.recorder);
    next
}

struct Demo {
    table: Table,
    engine: Engine,
    /// An index into `MOVES_A_SECOND`.
    speed: usize,
    last_move: Duration,
    is_paused: bool,
}

impl Demo {
    fn interval(&self) -> Duration {
        Duration::from_secs(1) / MOVES_A_SECOND[self.speed]
    }

    fn next_move_in(&self, app: &App) -> Option<Duration> {
        let plays = !self.is_paused && !self.table.is_over() && !self.table.recorder.is_full();
        plays.then(|| (self.last_move + self.interval()).saturating_sub(app.now()))
    }
}

impl Screen for Demo {
    type Exit = Next;

    fn tick(&mut self, app: &App) -> Option<Next> {
        self.table.tick(app);
        if self.next_move_in(app) == Some(Duration::ZERO) {
            let clock = self.table.recorder.clock() + (app.now() - self.last_move);
            self.last_move = app.now();
            let direction = self.engine.best(self.table.recorder.game().position().board())?;
            self.table.press(Key::Slide(direction), clock, app);
            self.table.animation.take_if(|_| MOVES_A_SECOND[self.speed] > ANIMATED);
        }
        None
    }

    fn patience(&self, app: &App) -> Option<Duration> {
        self.table.patience().into_iter().chain(self.next_move_in(app)).min()
    }

    fn draw(&self, canvas: &Canvas, app: &App) {
        let mut view = self.table.view(self.table.recorder.clock(), app);
        // The classic endings promise that any key quits, which is not so here.
        view.ending.take_if(|ending| *ending == Ending::Won || view.theme == crate::Theme::Classic);
        let (note, keys): (String, &[_]) = match (self.table.is_over(), self.is_paused) {
            (true, _) => ("No move is left.".into(), &[("r", "review")]),
            (_, true) => ("Paused.".into(), &[("↑↓", "speed"), ("space", "go on")]),
            _ => (
                format!("The engine plays up to {} moves a second.", MOVES_A_SECOND[self.speed]),
                &[("↑↓", "speed"), ("space", "pause")],
            ),
        };
        view.notes.push(Line::new(Tone::Plain, note));
        view.keys = keys.iter().map(|&(key, does)| (key.into(), does)).collect();
        view.keys.push(("esc".into(), "back"));
        draw(canvas, &view);
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<Next> {
        match (press, app.action(press)) {
            (Press::Char(' '), _) => {
                (self.is_paused, self.last_move) = (!self.is_paused, app.now())
            }
            (Press::Char('r'), _) if self.table.is_over() => {
                return viewer::review(app, self.table.recorder.replay());
            }
            (Press::Char('+' | '='), _) | (_, Some(Action::Slide(Direction::Up))) => {
                self.speed = (self.speed + 1).min(MOVES_A_SECOND.len() - 1);
            }
            (Press::Char('-'), _) | (_, Some(Action::Slide(Direction::Down))) => {
                self.speed = self.speed.saturating_sub(1);
            }
            _ => return Ok(app.is_back(press).then_some(Next::Menu)),
        }
        Ok(None)
    }
}
