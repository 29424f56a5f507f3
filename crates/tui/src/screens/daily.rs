//! The daily game: today's try, the streak, the records and the days before.

use twenty48_present::{self as present, Day, grouped};
use twenty48_replay::Setup;

use crate::context::Context;
use crate::daily::{Dailies, DailyTry, Tries};
use crate::draw::draw_page;
use crate::frame::{Frame, Rect};
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Page;
use crate::widgets::files::{self, RESULT_HEADING};
use crate::widgets::{list, sharing};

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

    fn row(&self, day: Day, is_wide: bool) -> String {
        let Some(tries) = self.dailies().days.get(&day) else {
            return format!("{day}  not played yet");
        };
        let row = format!("{day}{}", files::result(&tries.first().game));
        if !is_wide {
            return row;
        }
        let retries = match tries.retries().iter().map(DailyTry::score).max() {
            Some(best) => format!("{}, best {}", tries.retries().len(), grouped(best)),
            None => String::new(),
        };
        let mut remarks = Vec::new();
        remarks.extend((!tries.is_on_time()).then(|| "off day".to_owned()));
        remarks.extend(tries.first().game.is_unfinished().then(|| "open".to_owned()));
        remarks.extend((!tries.marks().is_empty()).then(|| present::marks(&tries.marks())));
        format!("{row}  {retries:17} {}", remarks.join(", "))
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
        match list::action(context, Scope::Daily, event) {
            Some(Action::Help) => Response::Push(Route::Help(Scope::Daily)),
            Some(action) if action.leaves() => Response::Pop,
            Some(action) => files::or_note(self.act(action, context), &mut self.note),
            None => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let window = frame.area();
        let dailies = self.dailies();
        let rules = dailies.rules.to_string();
        let mut title = vec![list::tab_title("Daily game", &rules, self.table, self.tables.len())];
        if let Some(today) = context.today {
            title.extend(Text::new(Tone::Strong, dailies.status(today)).wrapped(window.width));
        }
        let is_wide = window.width >= files::WIDE;
        title.extend(dailies.records().filter(|_| is_wide).map(Text::plain));

        let more = if is_wide { format!("  {:17} {:12}", "Retries", "") } else { String::new() };
        let heading = format!("{:10}{RESULT_HEADING}{more}", "Day");
        let days = self.days(context);
        // A list leaves room for one row of title.
        let room = Rect { height: window.height + 1 - title.len() as i32, ..window };
        let row = |index: usize| self.row(days[index], is_wide);
        let page = Page {
            title,
            rows: list::rows(room, &heading, self.selected, days.len(), row),
            note: self.note.clone().unwrap_or(Text::new(Tone::Faint, self.explanation(context))),
            keys: context.bar(Scope::Daily, &self.state(context)),
            ..Page::default()
        };
        draw_page(frame, &page);
    }
}
