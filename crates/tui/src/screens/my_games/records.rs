//! The tab of records: for each set of rules, the high scores above the best times.

use std::path::{Path, PathBuf};

use twenty48_core::Tile;
use twenty48_present as present;
use twenty48_replay::Summary;

use crate::context::Context;
use crate::draw::{body_above_note, draw_message, draw_rows};
use crate::frame::{Frame, Rect};
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::route::{LibraryFile, Response, Route};
use crate::splits::{BestTimes, Fastest, reading};
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::columns::{self, MARKS, MOVES, PLAYER, SCORE, STARTED, TILE, TIME};
use crate::widgets::preview::{self, Preview};
use crate::widgets::table::{Column, Table};
use crate::widgets::{files, list};

const RANK: Column = Column { heading: "Rank", most: None, luxury: 0 };
const SCORE_COLUMNS: [Column; 8] = [RANK, SCORE, TILE, MOVES, TIME, PLAYER, STARTED, MARKS];

const FROM_START: Column = Column { heading: "From the start", most: None, luxury: 0 };
const FROM_HALF: Column = Column { heading: "From the tile before", most: None, luxury: 1 };
const BEST_RUN: Column = Column { heading: "In the best run", most: None, luxury: 2 };
const TIME_COLUMNS: [Column; 6] =
    [Column { luxury: 0, ..TILE }, FROM_START, FROM_HALF, BEST_RUN, PLAYER, STARTED];

/// A lower body shows only the table that has the selected row.
const LOWEST_FOR_BOTH: i32 = 12;

const NO_TIMES: &str = "None yet. They come from timed games without help.";

pub(super) struct RecordsTab {
    pages: Vec<Records>,
    page: usize,
    /// The rows of the best times follow those of the high scores.
    selected: usize,
    note: Option<Text>,
}

/// Under one set of rules, with at least one game.
struct Records {
    /// The best first.
    games: Vec<(PathBuf, Summary)>,
    times: BestTimes,
}

impl RecordsTab {
    pub(super) fn new(library: &[LibraryFile]) -> RecordsTab {
        let unreadable = library.iter().filter(|(_, game)| game.is_err()).count();
        let mut note = None;
        if unreadable > 0 {
            let left_out = present::count(unreadable, "unreadable file");
            note = Some(Text::new(Tone::Bad, format!("{left_out} left out; see Games.")));
        }
        let mut pages = Vec::new();
        for games in files::tables(library) {
            pages.push(Records { times: BestTimes::among(games.iter()), games });
        }
        RecordsTab { pages, page: 0, selected: 0, note }
    }

    pub(super) fn handle(&mut self, event: &Event, context: &Context) -> Response {
        self.note = None;
        let action = list::Rows::List.action(context, Scope::Records, event, &mut self.selected);
        let records = self.pages.get(self.page);
        match (action, records) {
            (Some(Action::Help), _) => Response::Push(Route::Help(Scope::Records)),
            (Some(action), _) if action.leaves() => Response::Pop,
            (Some(Action::Open), Some(records)) => {
                files::or_note(files::watch(records.game(self.selected).0), &mut self.note)
            }
            (Some(Action::Review), Some(records)) => {
                files::or_note(files::review(records.game(self.selected).0), &mut self.note)
            }
            (Some(action), Some(records)) => {
                self.selected = list::moved(self.selected, records.rows(), action);
                let page = list::turned(self.page, self.pages.len(), action);
                if page != self.page {
                    self.page = page;
                    self.selected = 0;
                }
                Response::Stay
            }
            _ => Response::Stay,
        }
    }

    /// Draws the body, and returns the rim.
    pub(super) fn draw(&self, frame: &mut Frame, context: &Context) -> Sheet {
        let body = body_above_note(frame.area());
        let state: &[_] = if self.pages.len() > 1 { &[When::Tabbed] } else { &[] };
        let mut sheet = Sheet { keys: context.bar(Scope::Records, state), ..Sheet::default() };
        if let Some(records) = self.pages.get(self.page) {
            let (tables, beside) = preview::beside_table(body);
            self.draw_tables(frame, tables, records);
            if let Some(area) = beside {
                Preview::of_game(records.game(self.selected).1).draw(frame, area);
            }
            sheet.note = records.remark(self.selected);
        } else {
            draw_message(frame, body, &[Text::plain("No games yet.")]);
        }
        Sheet { note: self.note.clone().unwrap_or(sheet.note), ..sheet }
    }

    fn draw_tables(&self, frame: &mut Frame, area: Rect, records: &Records) {
        let rules = records.games[0].1.table();
        let heading = |name| list::tab_title(name, &rules, self.page, self.pages.len());
        if area.height < LOWEST_FOR_BOTH {
            return match records.time(self.selected) {
                None => records.draw_scores(frame, area, heading("High scores"), self.selected),
                Some(_) => records.draw_times(frame, area, heading("Best times"), self.selected),
            };
        }
        // Each table has a heading and the names of its columns, and a blank row parts the two.
        let times_height = (records.times.tiles.len() as i32 + 2).min(area.height / 2);
        let scores_height = (records.games.len() as i32 + 2).min(area.height - times_height - 1);
        let (scores, rest) = area.split_rows(scores_height);
        records.draw_scores(frame, scores, heading("High scores"), self.selected);
        let (_, times) = rest.split_rows(1);
        let (times, _) = times.split_rows(records.times.tiles.len() as i32 + 2);
        records.draw_times(frame, times, Text::new(Tone::Accent, "Best times"), self.selected);
    }
}

impl Records {
    fn rows(&self) -> usize {
        self.games.len() + self.times.tiles.len()
    }

    /// `None` for a row of the high scores. The highest tile comes first.
    fn time(&self, row: usize) -> Option<(&Tile, &Fastest)> {
        self.times.tiles.iter().rev().nth(row.checked_sub(self.games.len())?)
    }

    fn game(&self, row: usize) -> (&Path, &Summary) {
        match self.time(row) {
            Some((_, fastest)) => (&fastest.path, &fastest.game),
            None => (&self.games[row].0, &self.games[row].1),
        }
    }

    fn remark(&self, row: usize) -> Text {
        if let Some((_, (finish, _))) = self.time(row).zip(self.times.run()) {
            let words = format!("The best run is the fastest game to {finish}.");
            return Text::new(Tone::Faint, words + " Splits are held against it.");
        }
        let (_, game) = self.game(row);
        match present::wrong_claim(game) {
            Some(warning) => Text::new(Tone::Bad, warning),
            None if game.is_unassisted() => Text::default(),
            None => Text::new(Tone::Faint, "Games with marks rank below all unassisted ones."),
        }
    }

    fn draw_scores(&self, frame: &mut Frame, area: Rect, heading: Text, selected: usize) {
        draw_rows(frame, area, &[heading]);
        let cells = &|row| self.score_cells(row);
        let table = Table { columns: &SCORE_COLUMNS, count: self.games.len(), selected, cells };
        table.draw(frame, area.split_rows(1).1);
    }

    fn draw_times(&self, frame: &mut Frame, area: Rect, heading: Text, selected: usize) {
        if self.times.tiles.is_empty() {
            return draw_rows(frame, area, &[heading, Text::new(Tone::Faint, NO_TIMES)]);
        }
        draw_rows(frame, area, &[heading]);
        let cells = &|row| self.time_cells(row);
        let table =
            Table { columns: &TIME_COLUMNS, count: self.times.tiles.len(), selected, cells };
        table.draw_numbered_from(self.games.len(), frame, area.split_rows(1).1);
    }

    fn score_cells(&self, row: usize) -> Vec<Text> {
        let (path, game) = self.game(row);
        vec![
            Text::plain(present::grouped(row as u64 + 1)),
            columns::score(game),
            columns::top_tile(game),
            columns::moves(game),
            columns::time(game),
            columns::player(game),
            columns::started(path, game),
            columns::marks(game),
        ]
    }

    fn time_cells(&self, row: usize) -> Vec<Text> {
        let (&tile, fastest) = self.time(row).expect("the table asks only for its own rows");
        vec![
            columns::tile(tile),
            Text::new(Tone::Strong, reading(fastest.time)),
            Text::new(Tone::Strong, fastest.from_half.map(reading).unwrap_or_default()),
            Text::plain(self.times.split_of_run(tile).map(reading).unwrap_or_default()),
            columns::player(&fastest.game),
            columns::started(&fastest.path, &fastest.game),
        ]
    }
}
