//! Learn: the ways to get better at the game, and within it the list of lessons.

use twenty48_core::Board;

use crate::context::Context;
use crate::draw::{body_above_note, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::lessons::{Finished, LESSONS};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::choices::{self, Choice, Choices};
use crate::widgets::list;
use crate::widgets::preview::Preview;

struct Item {
    name: &'static str,
    description: &'static str,
    /// To look at, beside the items.
    board: &'static str,
    route: fn() -> Route,
}

const ITEMS: &[Item] = &[
    Item {
        name: "Lessons",
        description: "How to play well, a minute at a time",
        board: ". . . ./. . . 2/4 8 2 ./64 32 16 8",
        route: || Route::Lessons,
    },
    Item {
        name: "Drills",
        description: "Find the better move in positions from your games",
        board: ". . 2 ./2 4 8 2/16 32 16 4/512 128 64 .",
        route: Route::drills,
    },
    Item {
        name: "Analysis",
        description: "Set up any board, see its chances, and play it out",
        board: "2 . . ./4 8 2 ./16 32 64 8/1024 512 256 128",
        route: || Route::Analysis(None),
    },
    Item {
        name: "Endgames",
        description: "Train the way to 32768 against perfect play",
        board: "16384 8192 4096 2048/4 256 512 1024/8 2 . ./2 . . .",
        route: || Route::Endgames,
    },
];

pub(super) struct LearnScreen {
    title: &'static str,
    choices: Choices,
    /// One for each choice.
    boards: Vec<Board>,
    route: fn(usize) -> Route,
    lists_lessons: bool,
}

impl LearnScreen {
    pub(super) fn new() -> LearnScreen {
        let mut screen = LearnScreen::empty("Learn", |index| (ITEMS[index].route)());
        for item in ITEMS {
            screen.add(item.name, item.description, item.board.parse().expect("it is a board"));
        }
        screen
    }

    pub(super) fn lessons(context: &Context) -> LearnScreen {
        let mut screen = LearnScreen::empty("Lessons", Route::Lesson);
        for lesson in LESSONS {
            screen.add(lesson.name, lesson.description, *lesson.tasks[0].after(0).board());
        }
        screen.lists_lessons = true;
        screen.tick_lessons(context);
        screen
    }

    /// Ticks the finished ones, and selects the first of the others.
    fn tick_lessons(&mut self, context: &Context) {
        let finished = Finished::read(&context.stores);
        for (index, choice) in self.choices.all.iter_mut().enumerate() {
            choice.is_ticked = finished.has(index);
        }
        self.choices.selected = finished.first_open().unwrap_or(self.choices.selected);
    }

    fn empty(title: &'static str, route: fn(usize) -> Route) -> LearnScreen {
        let choices = Choices { all: Vec::new(), selected: 0 };
        LearnScreen { title, choices, boards: Vec::new(), route, lists_lessons: false }
    }

    fn add(&mut self, name: &'static str, description: &str, board: Board) {
        self.choices.all.push(Choice { starts_a_group: true, ..Choice::new(name, description) });
        self.boards.push(board);
    }
}

impl Screen for LearnScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        let selected = &mut self.choices.selected;
        match list::Rows::Menu.action(context, Scope::Choice, event, selected) {
            Some(Action::Open | Action::Pause) => {
                return Response::Push((self.route)(*selected));
            }
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Choice)),
            Some(action) if action.leaves() => return Response::Pop,
            Some(action) => *selected = list::round(*selected, self.boards.len(), action, event),
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (list, beside) = choices::beside_preview(body_above_note(frame.area()));
        let note = self.choices.draw(frame, list);
        if let Some(area) = beside {
            let board = self.boards[self.choices.selected];
            Preview::of_board(board).draw_in_the_middle(frame, area.inset(0, 1));
        }
        let title = Text::new(Tone::Accent, self.title);
        let keys = context.bar(Scope::Choice, &[]);
        draw_sheet(frame, &Sheet { title, note, keys, ..Sheet::default() });
    }

    fn uncover(&mut self, context: &Context) {
        if self.lists_lessons {
            self.tick_lessons(context);
        }
    }
}
