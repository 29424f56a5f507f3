//! My games: the library under three tabs, for the games, the records and the progress.

mod counted;
mod games;
mod progress;
mod records;
mod report;
mod reviews;

use self::games::GamesTab;
use self::progress::ProgressTab;
use self::records::RecordsTab;
use crate::context::Context;
use crate::draw::{draw_sheet, page};
use crate::frame::Frame;
use crate::input::{Event, Spot};
use crate::keymap::{Action, Scope};
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::view::Sheet;
use crate::widgets::list;

const TABS: [&str; 3] = ["Games", "Records", "Progress"];

pub(super) struct MyGamesScreen {
    /// It has the files, and may delete some, so the other tabs are made from it as they open.
    games: GamesTab,
    tab: Tab,
}

/// In the order of [`TABS`].
enum Tab {
    Games,
    Records(RecordsTab),
    Progress(ProgressTab),
}

impl MyGamesScreen {
    pub(super) fn new(files: Vec<LibraryFile>) -> MyGamesScreen {
        MyGamesScreen { games: GamesTab::new(files), tab: Tab::Games }
    }

    fn index_and_scope(&self) -> (usize, Scope) {
        match self.tab {
            Tab::Games => (0, Scope::Games),
            Tab::Records(_) => (1, Scope::Records),
            Tab::Progress(_) => (2, Scope::Progress),
        }
    }

    fn wanted_tab(&self, event: &Event, context: &Context) -> Option<usize> {
        let (index, scope) = self.index_and_scope();
        match *event {
            _ if self.games.is_asking() => None,
            Event::Click(Spot::Tab(clicked)) => Some(clicked),
            _ if context.action(scope, event) == Some(Action::Switch) => {
                Some((index + 1) % TABS.len())
            }
            _ => None,
        }
    }

    fn open(&mut self, index: usize, context: &Context) {
        let files = self.games.files();
        self.tab = match index {
            0 => Tab::Games,
            1 => Tab::Records(RecordsTab::new(files)),
            _ => Tab::Progress(ProgressTab::new(files, context)),
        };
    }
}

impl Screen for MyGamesScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        if let Some(index) = self.wanted_tab(event, context) {
            self.open(index, context);
            return Response::Stay;
        }
        match &mut self.tab {
            Tab::Games => self.games.handle(event, context),
            Tab::Records(records) => records.handle(event, context),
            Tab::Progress(progress) => progress.handle(event, context),
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let rim = match &self.tab {
            Tab::Games => self.games.draw(frame, context),
            Tab::Records(records) => records.draw(frame, context),
            Tab::Progress(progress) => progress.draw(frame, context),
        };
        let (open, scope) = self.index_and_scope();
        let switch = context.settings.keymap.first_key(scope, Action::Switch);
        let title = list::tabs("My games", &TABS, open, switch, page(frame.area()).width);
        draw_sheet(frame, &Sheet { title, ..rim });
    }

    fn tick(&mut self, _: &Context) -> Response {
        if self.games.may_lack_games {
            return Response::Replace(Route::my_games());
        }
        self.games.finish_export();
        if let Tab::Progress(progress) = &mut self.tab {
            progress.take_reviews();
        }
        Response::Stay
    }

    fn uncover(&mut self, _: &Context) {
        self.games.read_selected_again();
    }
}
