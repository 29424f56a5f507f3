//! Learn: the ways to get better at the game.

use twenty48_core::Board;

use crate::context::Context;
use crate::draw::{body_above_note, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope};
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
        name: "Drills",
        description: "Find the better move in positions from your games",
        board: ". . 2 ./2 4 8 2/16 32 16 4/512 128 64 .",
        route: Route::drills,
    },
    Item {
        name: "Practice",
        description: "Type or paste a board, and try it again and again",
        board: "2 . . ./4 8 2 ./16 32 64 8/1024 512 256 128",
        route: || Route::SetBoard,
    },
];

#[derive(Default)]
pub(super) struct LearnScreen {
    selected: usize,
}

impl Screen for LearnScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        match list::Rows::Menu.action(context, Scope::Choice, event, &mut self.selected) {
            Some(Action::Open | Action::Pause) => {
                return Response::Push((ITEMS[self.selected].route)());
            }
            Some(action) if action.leaves() => return Response::Pop,
            Some(action) => self.selected = list::round(self.selected, ITEMS.len(), action, event),
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (list, beside) = choices::beside_preview(body_above_note(frame.area()));
        let choice = |item: &Item| Choice {
            starts_a_group: true,
            ..Choice::new(item.name, item.description)
        };
        let items = Choices { all: ITEMS.iter().map(choice).collect(), selected: self.selected };
        let note = items.draw(frame, list);
        if let Some(area) = beside {
            let board: Board = ITEMS[self.selected].board.parse().expect("each item has a board");
            Preview::of_board(board).draw_in_the_middle(frame, area.inset(0, 1));
        }
        let title = Text::new(Tone::Accent, "Learn");
        let keys = context.bar(Scope::Choice, &[]);
        draw_sheet(frame, &Sheet { title, note, keys, ..Sheet::default() });
    }
}
