//! The daily game: today's try, the streak, the records and the days before.

use std::time::Duration;

use twenty48_core::Position;
use twenty48_present::{self as present, Day, Today, grouped};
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

/// The time between looks at the date.
const LOOK_AGAIN: Duration = Duration::from_secs(10);

pub(super) struct DailyScreen {
    /// As of the last frame, so that a key does what the screen says, even just after midnight.
    today: Option<Today>,
    tables: Vec<Dailies>,
    table: usize,
    selected: usize,
    note: Option<Text>,
}

impl DailyScreen {
    pub(super) fn new(tries: Vec<DailyTry>, context: &Context) -> DailyScreen {
        let mut tables = Dailies::all(tries, &context.settings.player);
        if tables.iter().all(|table| table.rules != context.settings.rules()) {
            tables.push(Dailies::new(context.settings.rules()));
        }
        DailyScreen { today: context.today, tables, table: 0, selected: 0, note: None }
    }

    fn dailies(&self) -> &Dailies {
        &self.tables[self.table]
    }

    /// Today, played or not, and then the other days that were played, the latest first.
    fn days(&self) -> Vec<Day> {
        let today = self.today.map(|today| today.here);
        let others = self.dailies().days.keys().rev().filter(|&&day| Some(day) != today);
        today.iter().chain(others).copied().collect()
    }

    /// The selected day, with its tries if it has any.
    fn selection(&self) -> Option<(Day, Option<&Tries>)> {
        let day = *self.days().get(self.selected)?;
        Some((day, self.dailies().days.get(&day)))
    }

    /// The error is a note for the screen.
    fn act(&mut self, action: Action, context: &mut Context) -> Result<Response, Text> {
        let Some((day, tries)) = self.selection() else { return Ok(Response::Stay) };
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
                let replay = files::open_to_pass_on(&first.path, Some(&first.game))?;
                self.note = Some(sharing::share(action, &replay, Some(&first.path), context));
            }
            _ => {
                let table = list::turned(self.table, self.tables.len(), action);
                let selected = list::moved(self.selected, self.days().len(), action);
                self.selected = if table == self.table { selected } else { 0 };
                self.table = table;
            }
        }
        Ok(Response::Stay)
    }

    fn cells(&self, day: Day) -> Vec<Text> {
        let Some(tries) = self.dailies().days.get(&day) else {
            let mut cells = vec![Text::plain(day.to_string())];
            cells.resize(COLUMNS.len() - 1, Text::default());
            cells.push(Text::plain("not played yet"));
            return cells;
        };
        let game = &tries.first().game;
        let retries = match tries.retries().iter().map(DailyTry::score).max() {
            Some(best) => format!("{}, best {}", tries.retries().len(), grouped(best)),
            None => String::new(),
        };
        let mut remarks = Vec::new();
        remarks.extend((!tries.is_on_time()).then(|| "off day".to_owned()));
        remarks.extend(game.is_race().then(|| "race".to_owned()));
        remarks.extend(game.is_unfinished().then(|| "unfinished".to_owned()));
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

    fn explanation(&self) -> &'static str {
        match self.selection() {
            None => "The system's clock shows no usable date.",
            Some((_, None)) => {
                "The same game for everyone, until your midnight. Your first try counts."
            }
            Some((_, Some(tries))) if !tries.is_on_time() => {
                "Its first try began on another day, so it does not count."
            }
            Some((_, Some(tries))) if !tries.sets_records() => {
                "A retry, a race or a game with help keeps the streak, but sets no record."
            }
            Some(_) => "The first try counts; later ones are retries.",
        }
    }

    fn state(&self) -> Vec<When> {
        let mut state = match self.selection() {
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
        let status = self.today.map(|today| Text::new(Tone::Strong, dailies.status(today)));
        let mut head = Vec::from_iter(status);
        if body.height >= ROOMY {
            head.extend(dailies.records().map(Text::plain));
            head.push(Text::default());
        }
        let head = wrapped(&head, body.width);
        draw_rows(frame, body, &head);

        let days = self.days();
        let cells = &|index: usize| self.cells(days[index]);
        let table = Table { columns: &COLUMNS, count: days.len(), selected: self.selected, cells };
        let beside = self.selection().map(|(day, tries)| match tries {
            Some(tries) => Preview::of_game(&tries.first().game),
            None => Preview::of_board(*Position::opening(dailies.rules, day.seed()).board()),
        });
        preview::draw_table(frame, body.split_rows(head.len() as i32).1, &table, beside);
        let rules = dailies.rules.to_string();
        let sheet = Sheet {
            title: list::tab_title("Daily game", &rules, self.table, self.tables.len()),
            aside: table.whereabouts(),
            note: self.note.clone().unwrap_or(Text::new(Tone::Faint, self.explanation())),
            keys: context.bar(Scope::Daily, &self.state()),
        };
        draw_sheet(frame, &sheet);
    }

    /// A day that has been played stays selected when the next one comes in above it.
    fn tick(&mut self, context: &Context) -> Response {
        if self.today != context.today {
            let selected = self.selection().map(|(day, _)| day);
            self.today = context.today;
            self.selected = self.days().iter().position(|&day| Some(day) == selected).unwrap_or(0);
        }
        Response::Stay
    }

    fn patience(&self, _: &Context) -> Option<Duration> {
        Some(LOOK_AGAIN)
    }
}
