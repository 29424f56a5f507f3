//! The daily game: today's try, the streak, the records and the days before.

use twenty48_core::Position;
use twenty48_present::{self as present, Day, grouped};
use twenty48_replay::Setup;

use crate::context::Context;
use crate::daily::{Dailies, DailyTry, Tries};
use crate::draw::{body_above_note, draw_rows, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone, wrapped};
use crate::view::Sheet;
use crate::widgets::columns::{self, MOVES, SCORE, TILE, TIME};
use crate::widgets::preview::{self, Preview};
use crate::widgets::table::{Column, Table};
use crate::widgets::{files, list, sharing};

const DAY: Column = Column { heading: "Day", most: Some(10), luxury: 0 };
const RETRIES: Column = Column { heading: "Retries", most: Some(20), luxury: 3 };
const REMARKS: Column = Column { heading: "", most: Some(24), luxury: 2 };
const COLUMNS: [Column; 7] = [DAY, SCORE, TILE, MOVES, TIME, RETRIES, REMARKS];

/// A lower body does without the records.
const ROOMY: i32 = 12;

pub(super) struct DailyScreen {
    tables: Vec<Dailies>,
    table: usize,
    selected: usize,
    note: Option<Text>,
}

impl DailyScreen {
    pub(super) fn new(tries: Vec<DailyTry>, context: &Context) -> DailyScreen {
        let mut tables = Dailies::all(tries, &context.settings.player);
        if tables.iter().all(|table| table.rules != context.settings.rules) {
            tables.push(Dailies::new(context.settings.rules));
        }
        DailyScreen { tables, table: 0, selected: 0, note: None }
    }

    fn dailies(&self) -> &Dailies {
        &self.tables[self.table]
    }

    /// Today, played or not, and then the other days that were played, the latest first.
    fn days(&self, context: &Context) -> Vec<Day> {
        let others = self.dailies().days.keys().rev().filter(|&&day| Some(day) != context.today);
        context.today.iter().chain(others).copied().collect()
    }

    /// The selected day, with its tries if it has any.
    fn selection(&self, context: &Context) -> Option<(Day, Option<&Tries>)> {
        let day = *self.days(context).get(self.selected)?;
        Some((day, self.dailies().days.get(&day)))
    }

    /// The error is a note for the screen.
    fn act(&mut self, action: Action, context: &mut Context) -> Result<Response, Text> {
        let Some((day, tries)) = self.selection(context) else { return Ok(Response::Stay) };
        match (action, tries.map(Tries::first)) {
            (Action::Open, Some(first)) if first.game.is_unfinished() => {
                return files::resume_latest(&first.path, context);
            }
            (Action::Open, Some(first)) => return files::watch(&first.path),
            (Action::Open | Action::Retry, _) => {
                let setup = Setup::seeded(self.dailies().rules, day.seed());
                return Ok(Response::StartOver(Route::new_game(setup, context)));
            }
            (Action::Copy | Action::CopyCard, Some(first)) => {
                self.note = Some(sharing::share_file(action, &first.path, context)?);
            }
            _ => {
                let table = list::turned(self.table, self.tables.len(), action);
                let selected = list::moved(self.selected, self.days(context).len(), action);
                self.selected = if table == self.table { selected } else { 0 };
                self.table = table;
            }
        }
        Ok(Response::Stay)
    }

    fn cells(&self, day: Day) -> Vec<Text> {
        let Some(tries) = self.dailies().days.get(&day) else {
            return vec![Text::plain(format!("{day}  not played yet"))];
        };
        let game = &tries.first().game;
        let retries = match tries.retries().iter().map(DailyTry::score).max() {
            Some(best) => format!("{}, best {}", tries.retries().len(), grouped(best)),
            None => String::new(),
        };
        let mut remarks = Vec::new();
        remarks.extend((!tries.is_on_time()).then(|| "off day".to_owned()));
        remarks.extend(game.is_unfinished().then(|| "open".to_owned()));
        remarks.extend((!tries.marks().is_empty()).then(|| present::marks(&tries.marks())));
        vec![
            Text::plain(day.to_string()),
            columns::score(game),
            columns::top_tile(game),
            columns::moves(game),
            columns::time(game),
            Text::plain(retries),
            Text::new(Tone::Accent, remarks.join(", ")),
        ]
    }

    fn explanation(&self, context: &Context) -> &'static str {
        match self.selection(context) {
            None => "The system's clock shows no usable date.",
            Some((_, None)) => {
                "The same game for everyone, until midnight UTC. Your first try counts."
            }
            Some((_, Some(tries))) if !tries.is_on_time() => {
                "Its first try began on another day, so it does not count."
            }
            Some((_, Some(tries))) if !tries.marks().is_empty() => {
                "A game with help keeps the streak, but sets no record."
            }
            Some(_) => "The first try counts; later ones are retries.",
        }
    }

    fn state(&self, context: &Context) -> Vec<When> {
        let mut state = match self.selection(context) {
            Some((_, Some(tries))) if tries.first().game.is_unfinished() => vec![When::Paused],
            Some((_, Some(_))) => vec![When::Over],
            _ => vec![When::Unplayed],
        };
        state.extend((self.tables.len() > 1).then_some(When::Tabbed));
        state
    }
}

impl Screen for DailyScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        match list::Rows::List.action(context, Scope::Daily, event, &mut self.selected) {
            Some(Action::Help) => Response::Push(Route::Help(Scope::Daily)),
            Some(action) if action.leaves() => Response::Pop,
            Some(action) => files::or_note(self.act(action, context), &mut self.note),
            None => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = body_above_note(frame.area());
        let dailies = self.dailies();
        let status = context.today.map(|today| Text::new(Tone::Strong, dailies.status(today)));
        let mut head = Vec::from_iter(status);
        if body.height >= ROOMY {
            head.extend(dailies.records().map(Text::plain));
            head.push(Text::default());
        }
        let head = wrapped(&head, body.width);
        draw_rows(frame, body, &head);

        let days = self.days(context);
        let cells = &|index: usize| self.cells(days[index]);
        let table = Table { columns: &COLUMNS, count: days.len(), selected: self.selected, cells };
        let beside = self.selection(context).map(|(day, tries)| match tries {
            Some(tries) => Preview::of_game(&tries.first().game),
            None => Preview::of_board(*Position::opening(dailies.rules, day.seed()).board()),
        });
        preview::draw_table(frame, body.split_rows(head.len() as i32).1, &table, beside);
        let rules = dailies.rules.to_string();
        let sheet = Sheet {
            title: list::tab_title("Daily game", &rules, self.table, self.tables.len()),
            aside: table.whereabouts(),
            note: self.note.clone().unwrap_or(Text::new(Tone::Faint, self.explanation(context))),
            keys: context.bar(Scope::Daily, &self.state(context)),
        };
        draw_sheet(frame, &sheet);
    }
}
