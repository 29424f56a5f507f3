//! Stands between the player and a screen that shows a recorded game. If that game can still be
//! played on, the engine helps only after a warning, and the game is marked as for a hint.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use twenty48_replay::{Recorder, Replay};

use crate::context::Context;
use crate::draw::draw_foot;
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};

pub(super) struct GuardScreen {
    inner: Box<dyn Screen>,
    /// The keys of the inner screen.
    scope: Scope,
    /// `None` once it is known that help would mark nothing.
    game: Option<Rc<Replay>>,
    question: Option<Question>,
    refusal: Option<String>,
}

struct Question {
    files: Vec<PathBuf>,
    request: Request,
}

/// What happens after a yes.
enum Request {
    Handle(Event),
    Open(Route),
    Replace(Route),
}

/// Whether this action shows what the engine thinks, without opening another screen.
fn asks_the_engine(scope: Scope, action: Action, context: &Context) -> bool {
    match action {
        Action::Hint => scope == Scope::Viewer || context.settings.hints,
        Action::Review
        | Action::PreviousMistake
        | Action::NextMistake
        | Action::PreviousMoment
        | Action::NextMoment => scope == Scope::Viewer,
        _ => false,
    }
}

impl GuardScreen {
    pub(super) fn new(inner: Box<dyn Screen>, scope: Scope, game: Rc<Replay>) -> GuardScreen {
        GuardScreen { inner, scope, game: Some(game), question: None, refusal: None }
    }

    /// Opens with a request for the review, which waits for a yes as the review key would.
    pub(super) fn before_review(mut self, files: Vec<PathBuf>) -> GuardScreen {
        let game = self.game.as_deref().expect("a new guard has its game");
        let request = Request::Replace(Route::Review(Box::new(game.clone())));
        self.question = Some(Question { files, request });
        self
    }

    fn ask(&mut self, request: Request, context: &mut Context) -> Response {
        let files = self.game.as_ref().map(|game| context.library.open_to_help(game));
        match files {
            Some(files) if !files.is_empty() => {
                self.question = Some(Question { files, request });
                Response::Stay
            }
            _ => self.grant(request, context),
        }
    }

    fn answer(&mut self, question: Question, event: &Event, context: &mut Context) -> Response {
        if context.action(Scope::YesOrNo, event) != Some(Action::Yes) {
            return Response::Stay;
        }
        match question.files.iter().try_for_each(|path| context.library.mark_hint(path)) {
            Ok(()) => self.grant(question.request, context),
            Err(error) => {
                self.refusal = Some(format!("No help, since the game cannot be marked: {error}"));
                Response::Stay
            }
        }
    }

    fn grant(&mut self, request: Request, context: &mut Context) -> Response {
        self.game = None;
        match request {
            Request::Handle(event) => self.inner.handle(&event, context),
            Request::Open(route) => Response::Push(route),
            Request::Replace(route) => Response::Replace(route),
        }
    }

    /// The guard goes with the player into a practice.
    fn extended(&self, response: Response) -> Response {
        let Some(game) = &self.game else { return response };
        let guarded = |route| Route::Guarded(game.clone(), Box::new(route));
        match response {
            Response::Push(route @ Route::Practice(_)) => Response::Push(guarded(route)),
            Response::Replace(route @ Route::Practice(_)) => Response::Replace(guarded(route)),
            other => other,
        }
    }
}

impl Screen for GuardScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.refusal = None;
        if let Some(question) = self.question.take() {
            return self.answer(question, event, context);
        }
        let action = context.action(self.scope, event);
        if action.is_some_and(|action| asks_the_engine(self.scope, action, context)) {
            return self.ask(Request::Handle(event.clone()), context);
        }
        match self.inner.handle(event, context) {
            Response::Push(route @ Route::Review(_)) => self.ask(Request::Open(route), context),
            response => self.extended(response),
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        self.inner.draw(frame, context);
        if self.question.is_some() {
            let keys = context.settings.keymap.yes_or_no(Scope::YesOrNo);
            let warning = "Help marks your unfinished game with \"hint\" for good.";
            let question = Text::new(Tone::Accent, format!("{warning} Go on? {keys}"));
            draw_foot(frame, &question, &context.bar(Scope::YesOrNo, &[]));
        } else if let Some(refusal) = &self.refusal {
            draw_foot(frame, &Text::new(Tone::Bad, refusal), &[]);
        }
    }

    fn tick(&mut self, context: &Context) -> Response {
        let response = self.inner.tick(context);
        self.extended(response)
    }

    fn patience(&self, context: &Context) -> Option<Duration> {
        self.inner.patience(context)
    }

    fn cover(&mut self, context: &Context) {
        self.inner.cover(context);
    }

    fn uncover(&mut self, context: &Context) {
        self.inner.uncover(context);
    }

    fn recorder(&mut self) -> Option<&mut Recorder> {
        self.inner.recorder()
    }

    fn close(self: Box<Self>, context: &Context) -> Option<Recorder> {
        self.inner.close(context)
    }
}
