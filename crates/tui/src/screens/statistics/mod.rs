//! Statistics of the player's own games, for each set of rules.

mod report;
mod reviews;

use self::report::Report;
use self::reviews::Reviews;
use crate::context::Context;
use crate::draw::{draw_message, draw_sheet, sheet_body};
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::counted::{self, Counted};
use crate::widgets::list;

/// In a lower window the note would leave no room for the figures.
const LEAST_HEIGHT_FOR_NOTE: i32 = 16;

pub(super) struct StatisticsScreen {
    tables: Vec<Counted>,
    table: usize,
    /// Whether assisted games and quick restarts count.
    counts_all: bool,
    reviews: Reviews,
}

impl StatisticsScreen {
    pub(super) fn new(library: Vec<LibraryFile>, context: &Context) -> StatisticsScreen {
        let tables = counted::tables(library);
        let mut screen =
            StatisticsScreen { tables, table: 0, counts_all: false, reviews: Reviews::default() };
        screen.ask_for_reviews(context);
        screen
    }

    /// Only the games on view are reviewed.
    fn ask_for_reviews(&mut self, context: &Context) {
        if let Some(table) = self.tables.get(self.table) {
            self.reviews.ask_for(table.games(self.counts_all), context);
        }
    }
}

impl Screen for StatisticsScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        let shown = (self.table, self.counts_all);
        match list::action(context, Scope::Statistics, event) {
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Statistics)),
            Some(action) if action.leaves() => return Response::Pop,
            Some(Action::Switch) => self.counts_all = !self.counts_all,
            Some(action) => self.table = list::turned(self.table, self.tables.len(), action),
            None => {}
        }
        if shown != (self.table, self.counts_all) {
            self.ask_for_reviews(context);
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let window = frame.area();
        let table = self.tables.get(self.table);
        let games = table.map_or(&[][..], |table| table.games(self.counts_all));
        let mut note = Text::default();
        if window.height >= LEAST_HEIGHT_FOR_NOTE {
            let words = table.map_or(counted::NEVER.into(), |table| table.note(self.counts_all));
            note = Text::new(Tone::Faint, words);
        }
        let body = sheet_body(window);
        // The note has one row of its own.
        let covered = note.wrapped(window.width).len() as i32 - 1;
        let (body, _) = body.split_rows(body.height - covered);
        if games.is_empty() {
            let words =
                Text::plain(if table.is_some() { "No game counts yet." } else { "No games yet." });
            draw_message(frame, body, &[words]);
        } else {
            Report::new(games, &self.reviews).draw(frame, body);
        }
        let name = table.map(Counted::name).unwrap_or_default();
        let sheet = Sheet {
            title: list::tab_title("Statistics", &name, self.table, self.tables.len()),
            aside: self.reviews.progress().unwrap_or_default(),
            note,
            keys: context.bar(Scope::Statistics, &[]),
        };
        draw_sheet(frame, &sheet);
    }

    fn tick(&mut self, _: &Context) -> Response {
        self.reviews.update();
        Response::Stay
    }
}
