//! The engine plays on the screen. Its game is recorded like any other, and marked.

use std::time::Duration;

use twenty48_core::{Direction, Key};
use twenty48_replay::{Recorder, Setup};

use crate::context::Context;
use crate::draw::draw;
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::Text;
use crate::thinking::{Door, EngineMove, EnginePlayer};
use crate::widgets::live_game::LiveGame;

const MOVES_A_SECOND: [u32; 8] = [1, 2, 4, 8, 16, 32, 100, 1000];
/// The fastest pace at which a slide has time to finish.
const ANIMATED: u32 = 8;

pub(super) struct DemoScreen {
    game: LiveGame,
    door: Door,
    engine: EnginePlayer,
    /// The engine's answer, until its time comes.
    next_move: Option<EngineMove>,
    is_exact: bool,
    /// An index into `MOVES_A_SECOND`.
    speed: usize,
    last_move: Duration,
    is_paused: bool,
}

impl DemoScreen {
    pub(super) fn new(setup: Setup, context: &Context) -> DemoScreen {
        let recorder = Recorder::in_library(setup.by_engine(), &context.library);
        let opening = recorder.game().position();
        let door = Door::before_live(&recorder, context);
        let engine = EnginePlayer::start(context, door.pass(), opening.rules());
        engine.ask(opening.board());
        DemoScreen {
            game: LiveGame::new(recorder),
            door,
            engine,
            next_move: None,
            is_exact: false,
            speed: 3,
            last_move: context.now,
            is_paused: false,
        }
    }

    /// `None` while the game is paused or the engine has no answer.
    fn next_move_in(&self, now: Duration) -> Option<Duration> {
        if self.is_paused || self.next_move.is_none() {
            return None;
        }
        let interval = Duration::from_secs(1) / MOVES_A_SECOND[self.speed];
        Some((self.last_move + interval).saturating_sub(now))
    }

    fn play(&mut self, direction: Direction, context: &Context) {
        let clock = self.game.recorder.clock() + (context.now - self.last_move);
        self.last_move = context.now;
        if self.game.press(Key::Slide(direction), clock, context) {
            self.engine.ask(self.game.recorder.game().position().board());
        }
        if MOVES_A_SECOND[self.speed] > ANIMATED {
            self.game.animation = None;
        }
    }
}

impl Screen for DemoScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        if self.door.takes(event, context) {
            self.last_move = context.now;
            return if self.door.is_turned_down() {
                Response::StartOver(Route::Menu)
            } else {
                Response::Stay
            };
        }
        let Some(action) = context.action(Scope::Demo, event) else { return Response::Stay };
        match action {
            Action::Pause => {
                self.is_paused = !self.is_paused;
                self.last_move = context.now;
            }
            Action::Faster | Action::Slide(Direction::Up) => {
                self.speed = (self.speed + 1).min(MOVES_A_SECOND.len() - 1);
            }
            Action::Slower | Action::Slide(Direction::Down) => {
                self.speed = self.speed.saturating_sub(1);
            }
            Action::Review if self.game.is_over() => {
                let replay = self.game.recorder.replay().clone();
                return Response::Push(Route::Review(Box::new(replay)));
            }
            Action::Help => return Response::Push(Route::Help(Scope::Demo)),
            _ if action.leaves() => return Response::StartOver(Route::Menu),
            _ => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (state, note) = if self.game.is_over() {
            (When::Over, "No move is left.".into())
        } else if self.is_paused {
            (When::Paused, "Paused.".into())
        } else {
            let speed = MOVES_A_SECOND[self.speed];
            let plays = if self.is_exact { "plays exactly right," } else { "plays" };
            (When::Running, format!("The engine {plays} up to {speed} moves a second."))
        };
        let mut view = self.game.view(self.game.recorder.clock(), context.now);
        if !self.game.is_over() {
            view.banner = None;
        }
        view.notes.push(self.engine.answers.solving().unwrap_or(Text::plain(note)));
        view.keys = context.bar(Scope::Demo, &[state]);
        draw(frame, view);
        self.door.draw(frame, context);
    }

    fn tick(&mut self, context: &Context) -> Response {
        self.game.tick(context.now);
        self.door.update();
        if self.next_move.is_none() {
            self.next_move = self.engine.answers.take();
        }
        if self.next_move_in(context.now) == Some(Duration::ZERO)
            && let Some(EngineMove { direction, is_exact }) = self.next_move.take()
        {
            self.is_exact = is_exact;
            self.play(direction, context);
        }
        Response::Stay
    }

    fn patience(&self, context: &Context) -> Option<Duration> {
        [self.game.patience(), self.next_move_in(context.now)].into_iter().flatten().min()
    }

    fn uncover(&mut self, context: &Context) {
        self.last_move = context.now;
    }

    fn recorder(&mut self) -> Option<&mut Recorder> {
        Some(&mut self.game.recorder)
    }

    fn close(self: Box<Self>, _: &Context) -> Option<Recorder> {
        Some(self.game.recorder)
    }
}
