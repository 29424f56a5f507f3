//! The high-score tables.

use std::path::PathBuf;

use twenty48_present as present;
use twenty48_replay::Summary;

use crate::context::Context;
use crate::draw::{body_above_note, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::columns::{self, MARKS, MOVES, PLAYER, SCORE, STARTED, TILE, TIME};
use crate::widgets::preview::{self, Preview};
use crate::widgets::table::{Column, Table};
use crate::widgets::{files, list};

const RANK: Column = Column { heading: "Rank", most: None, luxury: 0 };
const COLUMNS: [Column; 8] = [RANK, SCORE, TILE, MOVES, TIME, PLAYER, STARTED, MARKS];

pub(super) struct ScoresScreen {
    tables: Vec<Vec<(PathBuf, Summary)>>,
    table: usize,
    selected: usize,
    note: Option<Text>,
}

impl ScoresScreen {
    pub(super) fn new(library: Vec<LibraryFile>) -> ScoresScreen {
        let unreadable = library.iter().filter(|(_, game)| game.is_err()).count();
        let mut note = None;
        if unreadable > 0 {
            let left_out = present::count(unreadable, "unreadable file");
            note = Some(Text::new(Tone::Bad, format!("{left_out} left out; see Past games.")));
        }
        ScoresScreen { tables: files::tables(library), table: 0, selected: 0, note }
    }

    fn games(&self) -> &[(PathBuf, Summary)] {
        self.tables.get(self.table).map_or(&[], Vec::as_slice)
    }

    fn cells(&self, index: usize) -> Vec<Text> {
        let (path, game) = &self.games()[index];
        vec![
            Text::plain(present::grouped(index as u64 + 1)),
            columns::score(game),
            columns::top_tile(game),
            columns::moves(game),
            columns::time(game),
            columns::player(game),
            columns::started(path, game),
            columns::marks(game),
        ]
    }

    fn note(&self) -> Text {
        if let Some(note) = &self.note {
            return note.clone();
        }
        let Some((_, game)) = self.games().get(self.selected) else {
            return Text::default();
        };
        match present::wrong_claim(game) {
            Some(warning) => Text::new(Tone::Bad, warning),
            None => Text::new(Tone::Faint, "Games with marks rank below all unassisted ones."),
        }
    }
}

impl Screen for ScoresScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        match list::Rows::List.action(context, Scope::Scores, event, &mut self.selected) {
            Some(Action::Open) if let Some((path, _)) = self.games().get(self.selected) => {
                files::or_note(files::watch(path), &mut self.note)
            }
            Some(Action::Review) if let Some((path, _)) = self.games().get(self.selected) => {
                files::or_note(files::review(path), &mut self.note)
            }
            Some(Action::Help) => Response::Push(Route::Help(Scope::Scores)),
            Some(action) if action.leaves() => Response::Pop,
            Some(action) => {
                let table = list::turned(self.table, self.tables.len(), action);
                if table != self.table {
                    self.table = table;
                    self.selected = 0;
                }
                self.selected = list::moved(self.selected, self.games().len(), action);
                Response::Stay
            }
            None => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let games = self.games();
        let cells = &|index| self.cells(index);
        let table = Table { columns: &COLUMNS, count: games.len(), selected: self.selected, cells };
        let game = games.get(self.selected).map(|(_, game)| game);
        preview::draw_table(
            frame,
            body_above_note(frame.area()),
            &table,
            game.map(Preview::of_game),
        );
        let name = games.first().map(|(_, game)| game.table()).unwrap_or_default();
        let state: &[_] = if self.tables.len() > 1 { &[When::Tabbed] } else { &[] };
        let sheet = Sheet {
            title: list::tab_title("High scores", &name, self.table, self.tables.len()),
            aside: table.whereabouts(),
            note: self.note(),
            keys: context.bar(Scope::Scores, state),
        };
        draw_sheet(frame, &sheet);
    }
}
