//! The tab of progress: figures of the player's own games, for each set of rules.

use super::counted::{self, Counted};
use super::report::Report;
use super::reviews::Reviews;
use crate::context::Context;
use crate::draw::{draw_message, draw_rows, sheet_body};
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::lessons;
use crate::route::{LibraryFile, Response, Route};
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::list;

/// In a lower window the note would leave no room for the figures.
const LEAST_HEIGHT_FOR_NOTE: i32 = 16;

pub(super) struct ProgressTab {
    tables: Vec<Counted>,
    table: usize,
    /// Whether assisted games count, and those that were given up early.
    counts_all: bool,
    reviews: Reviews,
}

impl ProgressTab {
    pub(super) fn new(library: &[LibraryFile], context: &Context) -> ProgressTab {
        let tables = counted::tables(library);
        let mut tab =
            ProgressTab { tables, table: 0, counts_all: false, reviews: Reviews::default() };
        tab.ask_for_reviews(context);
        tab
    }

    /// Only the games on view are reviewed.
    fn ask_for_reviews(&mut self, context: &Context) {
        if let Some(table) = self.tables.get(self.table) {
            self.reviews.ask_for(table.games(self.counts_all), context);
        }
    }

    /// The index of the lesson for the habit on show.
    fn lesson(&self) -> Option<usize> {
        let games = self.tables.get(self.table)?.games(self.counts_all);
        if games.is_empty() {
            return None;
        }
        lessons::for_habit(Report::new(games, &self.reviews).habit()?.kind)
    }

    pub(super) fn handle(&mut self, event: &Event, context: &Context) -> Response {
        let shown = (self.table, self.counts_all);
        match list::action(context, Scope::Progress, event) {
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Progress)),
            Some(action) if action.leaves() => return Response::Pop,
            Some(Action::Lesson) if let Some(index) = self.lesson() => {
                return Response::Push(Route::Lesson(index));
            }
            Some(Action::AllGames) => self.counts_all = !self.counts_all,
            Some(action) => self.table = list::turned(self.table, self.tables.len(), action),
            None => {}
        }
        if shown != (self.table, self.counts_all) {
            self.ask_for_reviews(context);
        }
        Response::Stay
    }

    /// Draws the body, and returns the rim.
    pub(super) fn draw(&self, frame: &mut Frame, context: &Context) -> Sheet {
        let window = frame.area();
        let table = self.tables.get(self.table);
        let games = table.map_or(&[][..], |table| table.games(self.counts_all));
        let mut note = Text::default();
        if let Some(table) = table.filter(|_| window.height >= LEAST_HEIGHT_FOR_NOTE) {
            note = Text::new(Tone::Faint, table.note(self.counts_all));
        }
        let body = sheet_body(window);
        // The note has one row of its own.
        let covered = note.wrapped(body.width).len() as i32 - 1;
        let (body, _) = body.split_rows(body.height - covered);
        let (heading, body) = body.split_rows(1);
        if let Some(table) = table {
            let title = list::tab_title("Totals", &table.name(), self.table, self.tables.len());
            draw_rows(frame, heading, &[title]);
        }
        if games.is_empty() {
            let words = Text::plain(if table.is_some() {
                "No game counts yet."
            } else {
                "No games of your own yet."
            });
            draw_message(frame, body, &[words]);
        } else {
            Report::new(games, &self.reviews).draw(frame, body);
        }
        let mut state = Vec::from_iter(self.lesson().map(|_| When::HasALesson));
        if self.tables.len() > 1 {
            state.push(When::Tabbed);
        }
        Sheet {
            aside: self.reviews.progress().unwrap_or_default(),
            note,
            keys: context.bar(Scope::Progress, &state),
            ..Sheet::default()
        }
    }

    pub(super) fn take_reviews(&mut self) {
        self.reviews.update();
    }
}
