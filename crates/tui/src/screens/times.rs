//! The best time to each tile, beside the splits of the personal-best run.

use twenty48_core::Tile;

use crate::context::Context;
use crate::draw::{body_above_note, draw_message, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::splits::{BestTimes, Fastest, difference, reading};
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::columns::{self, PLAYER, STARTED, TILE};
use crate::widgets::preview::{self, Preview};
use crate::widgets::table::{Column, Table};
use crate::widgets::{files, list};

const BEST: Column = Column { heading: "Best time", most: None, luxury: 0 };
const RUN: Column = Column { heading: "Best run", most: None, luxury: 2 };
const BEHIND: Column = Column { heading: "Behind", most: None, luxury: 5 };
const COLUMNS: [Column; 6] = [Column { luxury: 0, ..TILE }, BEST, STARTED, PLAYER, RUN, BEHIND];

const NO_TIMES: &str = "No times yet. They come from your games without marks.";

pub(super) struct TimesScreen {
    /// Each under the name of its rules.
    tables: Vec<(String, BestTimes)>,
    table: usize,
    selected: usize,
    note: Option<Text>,
}

impl TimesScreen {
    pub(super) fn new(library: Vec<LibraryFile>) -> TimesScreen {
        let mut tables = Vec::new();
        for games in files::tables(library) {
            let times = BestTimes::among(games.iter());
            if !times.tiles.is_empty() {
                tables.push((games[0].1.table(), times));
            }
        }
        TimesScreen { tables, table: 0, selected: 0, note: None }
    }

    /// The highest tile first.
    fn rows(&self) -> Vec<(&Tile, &Fastest)> {
        self.tables.get(self.table).iter().flat_map(|(_, times)| times.tiles.iter().rev()).collect()
    }
}

fn cells(times: &BestTimes, tile: Tile, fastest: &Fastest) -> Vec<Text> {
    let split = times.split_of_run(tile);
    let behind = split.filter(|&split| split > fastest.time);
    vec![
        columns::tile(tile),
        Text::new(Tone::Strong, reading(fastest.time)),
        columns::started(&fastest.path, &fastest.game),
        columns::player(&fastest.game),
        Text::plain(split.map(reading).unwrap_or_default()),
        Text::new(
            Tone::Faint,
            behind.map(|split| difference(split, fastest.time)).unwrap_or_default(),
        ),
    ]
}

impl Screen for TimesScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        let action = list::Rows::List.action(context, Scope::Scores, event, &mut self.selected);
        let path = self.rows().get(self.selected).map(|(_, fastest)| fastest.path.clone());
        match (action, path) {
            (Some(Action::Open), Some(path)) => files::or_note(files::watch(&path), &mut self.note),
            (Some(Action::Review), Some(path)) => {
                files::or_note(files::review(&path), &mut self.note)
            }
            (Some(Action::Help), _) => Response::Push(Route::Help(Scope::Scores)),
            (Some(action), _) if action.leaves() => Response::Pop,
            (Some(action), _) => {
                self.table = list::turned(self.table, self.tables.len(), action);
                self.selected = list::moved(self.selected, self.rows().len(), action);
                Response::Stay
            }
            (None, _) => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = body_above_note(frame.area());
        let state: &[_] = if self.tables.len() > 1 { &[When::Tabbed] } else { &[] };
        let name = self.tables.get(self.table).map_or("", |(name, _)| name);
        let mut sheet = Sheet {
            title: list::tab_title("Best times", name, self.table, self.tables.len()),
            keys: context.bar(Scope::Scores, state),
            ..Sheet::default()
        };
        if let Some((_, times)) = self.tables.get(self.table)
            && let Some((tile, _)) = times.run()
        {
            let rows = self.rows();
            let cells = &|index: usize| cells(times, *rows[index].0, rows[index].1);
            let table =
                Table { columns: &COLUMNS, count: rows.len(), selected: self.selected, cells };
            preview::draw_table(
                frame,
                body,
                &table,
                Some(Preview::of_game(&rows[self.selected].1.game)),
            );
            let about =
                format!("The best run is the fastest to {tile}. Splits are held against it.");
            sheet.note = self.note.clone().unwrap_or(Text::new(Tone::Faint, about));
        } else {
            draw_message(frame, body, &[Text::plain(NO_TIMES)]);
        }
        draw_sheet(frame, &sheet);
    }
}
