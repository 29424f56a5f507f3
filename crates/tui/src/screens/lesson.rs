//! A lesson on the board: its idea, its tasks, and an answer to each move.

use std::time::Duration;

use twenty48_core::{Direction, Position, Rules};
use twenty48_present::cause;
use twenty48_replay::Setup;

use crate::animation::{Animation, FRAME_TIME};
use crate::context::Context;
use crate::draw::{draw_motion, draw_sheet, draw_study, sheet_body};
use crate::frame::{Frame, Rect};
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::lessons::{Finished, LESSONS, Task};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::{Card, Diagram, Sheet, Study};

/// A smaller body has room only for what is to be done now, and not for the idea.
const ROOMY: (i32, i32) = (56, 14);

pub(super) struct LessonScreen {
    /// In [`LESSONS`].
    index: usize,
    task: usize,
    /// How many of the task's steps are done.
    done: usize,
    /// The wrong move that is on the board, and what is wrong with it.
    fault: Option<(Direction, &'static str)>,
    animation: Option<Animation>,
    note: Option<Text>,
}

impl LessonScreen {
    pub(super) fn new(index: usize) -> LessonScreen {
        LessonScreen { index, task: 0, done: 0, fault: None, animation: None, note: None }
    }

    fn task(&self) -> &'static Task {
        &LESSONS[self.index].tasks[self.task]
    }

    fn is_solved(&self) -> bool {
        self.done == self.task().steps.len()
    }

    fn has_more_tasks(&self) -> bool {
        self.task + 1 < LESSONS[self.index].tasks.len()
    }

    fn slide(&mut self, direction: Direction, context: &Context) {
        let Some(step) = self.task().steps.get(self.done) else { return };
        let before = self.task().after(self.done);
        if direction == step.answer {
            self.done += 1;
            self.remember(context);
        } else if let Some(fault) = step.fault(direction) {
            self.fault = Some((direction, fault));
        } else {
            self.note = Some(Text::plain(format!("No tile can slide {direction}.")));
        }
        if context.settings.animates() {
            self.animation = Animation::new(&before, direction, context.now);
        }
    }

    fn remember(&mut self, context: &Context) {
        if self.is_solved()
            && !self.has_more_tasks()
            && let Err(error) = Finished::record(self.index, &context.stores)
        {
            let words = format!("This lesson is not saved as finished: {}.", cause(&error));
            self.note = Some(Text::new(Tone::Bad, words));
        }
    }

    /// After the last lesson comes a game under the rules that it taught.
    fn go_on(&mut self, context: &Context) -> Response {
        if self.has_more_tasks() {
            self.task += 1;
            self.done = 0;
            Response::Stay
        } else if self.index + 1 < LESSONS.len() {
            Response::Replace(Route::Lesson(self.index + 1))
        } else {
            Response::StartOver(Route::new_game(Setup::random(Rules::default()), context))
        }
    }

    /// A wrong move shows without its new tile, and with a band along the wall that it went to.
    fn diagram(&self, position: &Position) -> Diagram {
        let mut diagram = Diagram { board: *position.board(), arrows: Some(Vec::new()) };
        if let Some((direction, _)) = self.fault
            && let Some((slid, _)) = diagram.board.slide(direction, position.rules().set())
        {
            diagram = Diagram { board: slid, arrows: Some(vec![(direction, Tone::Alert)]) };
        }
        diagram
    }

    fn card(&self, body: Rect) -> Card {
        let lesson = &LESSONS[self.index];
        let mut words = Vec::new();
        if body.width >= ROOMY.0 && body.height >= ROOMY.1 {
            words.extend([Text::default(), Text::plain(lesson.idea), Text::default()]);
        }
        words.push(match (self.fault, self.task().steps.get(self.done)) {
            (Some((_, fault)), _) => Text::new(Tone::Bad, "✗ ").and(Tone::Strong, fault),
            (None, Some(step)) => Text::new(Tone::Accent, step.request),
            (None, None) => Text::new(Tone::Good, "✓ ").and(Tone::Strong, self.task().moral),
        });
        Card { heading: Text::new(Tone::Strong, lesson.name), board: None, words }
    }

    /// A tick for each task that is done, and a dot for each other.
    fn title(&self) -> Text {
        let name = format!("Lesson {} of {}  ", self.index + 1, LESSONS.len());
        let solved = self.task + usize::from(self.is_solved());
        Text::new(Tone::Accent, name)
            .and(Tone::Good, "✓ ".repeat(solved))
            .and(Tone::Faint, "· ".repeat(LESSONS[self.index].tasks.len() - solved))
    }

    fn state(&self) -> When {
        if self.fault.is_some() {
            When::AtAMistake
        } else if !self.is_solved() {
            When::Running
        } else if self.has_more_tasks() || self.index + 1 < LESSONS.len() {
            When::Paused
        } else {
            When::Over
        }
    }
}

impl Screen for LessonScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        self.animation = None;
        match context.action(Scope::Lesson, event) {
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Lesson)),
            Some(action) if action.leaves() => return Response::Pop,
            Some(_) if self.fault.is_some() => self.fault = None,
            Some(Action::Slide(direction)) => self.slide(direction, context),
            Some(Action::Open | Action::Pause) if self.is_solved() => return self.go_on(context),
            _ => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = sheet_body(frame.area());
        let diagram = self.diagram(&self.task().after(self.done));
        let study = Study { diagram, cards: vec![self.card(body)] };
        let board = draw_study(frame, body, &study);
        let motion = self.animation.as_ref().and_then(|animation| animation.at(context.now));
        if let Some((area, motion)) = board.zip(motion) {
            draw_motion(frame, area, &study.diagram.board, motion);
        }
        let sheet = Sheet {
            title: self.title(),
            note: self.note.clone().unwrap_or_default(),
            keys: context.bar(Scope::Lesson, &[self.state()]),
            ..Sheet::default()
        };
        draw_sheet(frame, &sheet);
    }

    fn tick(&mut self, context: &Context) -> Response {
        self.animation.take_if(|animation| animation.at(context.now).is_none());
        Response::Stay
    }

    fn patience(&self, _: &Context) -> Option<Duration> {
        self.animation.is_some().then_some(FRAME_TIME)
    }
}
