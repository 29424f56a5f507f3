//! The club: its tables, who is playing, and the ways into its games and races.

mod join;
mod leaving;
mod opening;
mod race;
mod tables;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use twenty48_core::Rules;
use twenty48_present::club::{Club, Feed, RaceNote, Secrets};
use twenty48_present::contest::Entry;
use twenty48_present::{self as present, Day, count};
use twenty48_replay::{Replay, Setup, Summary};

pub(super) use self::join::JoinScreen;
use self::leaving::Leaving;
use self::opening::Opening;
pub(super) use self::race::RaceScreen;
use self::tables::{Row, Subject, Tab};
use crate::context::Context;
use crate::daily::{Dailies, DailyTry, Tries};
use crate::draw::{body_above_note, draw_message, draw_rows, draw_sheet, page};
use crate::frame::{Frame, Rect};
use crate::input::{Event, Spot};
use crate::keymap::{Action, Scope, When};
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::preview::{self, Preview};
use crate::widgets::table::Table;
use crate::widgets::{files, list, racing};

/// The time between looks at the date, and at whether the folder has become slow.
const LOOK_AGAIN: Duration = Duration::from_secs(2);

/// A lower body does without the name of the folder.
const ROOMY: i32 = 10;

const HIDDEN: &str = "Their moves stay hidden until your own try is over.";

pub(super) struct ClubScreen {
    library: Vec<LibraryFile>,
    secrets: Secrets,
    feed: Feed,
    /// What the rows were made of. `None` until the folder has been read.
    club: Option<Arc<Club>>,
    today: Option<Day>,
    tab: Tab,
    rules: Rules,
    /// Those that there is a table for.
    all_rules: BTreeSet<Rules>,
    rows: Vec<Row>,
    selected: usize,
    /// A game that is being read, with what is to be done with it and its member's name.
    opening: Option<(Opening, Action, String)>,
    /// The first game of a comparison with its label, while the second is being chosen.
    to_compare: Option<(String, Replay)>,
    leaving: Option<Leaving>,
    note: Option<Text>,
}

impl ClubScreen {
    pub(super) fn new(library: Vec<LibraryFile>, context: &Context) -> ClubScreen {
        if let Some(publisher) = &context.publisher {
            publisher.catch_up();
        }
        let folder = context.settings.club.path().unwrap_or_default();
        ClubScreen {
            secrets: Secrets::of(library.iter().flat_map(|(_, game)| game)),
            library,
            feed: Feed::start(&folder, context.waker.clone()),
            club: None,
            today: None,
            tab: Tab::Today,
            rules: context.settings.rules(),
            all_rules: BTreeSet::from([context.settings.rules()]),
            rows: Vec::new(),
            selected: 0,
            opening: None,
            to_compare: None,
            leaving: None,
            note: None,
        }
    }

    /// The selection stays with its member.
    fn fill(&mut self) {
        let Some(club) = &self.club else { return };
        self.all_rules.extend(club.rules());
        let old = std::mem::replace(&mut self.rows, self.tab.rows(club, self.rules, self.today));
        let is_selected =
            |row: &Row| old.get(self.selected).is_some_and(|old| old.subject.is_like(&row.subject));
        self.selected = self.rows.iter().position(is_selected).unwrap_or(0);
    }

    fn turn_to(&mut self, index: usize) {
        self.tab = Tab::ALL[index % Tab::ALL.len()];
        self.fill();
    }

    fn subject(&self) -> Option<&Subject> {
        self.rows.get(self.selected).map(|row| &row.subject)
    }

    fn entry(&self) -> Option<&Entry> {
        match self.subject()? {
            Subject::Game(entry) => Some(entry),
            Subject::Race(_) => None,
        }
    }

    /// The player may always look at a game of their own.
    fn hides(&self, game: &Summary) -> bool {
        let is_it = |own: &Summary| {
            own.seed() == game.seed()
                && own.started() == game.started()
                && own.position() == game.position()
        };
        self.secrets.hides(game) && !self.library.iter().flat_map(|(_, own)| own).any(is_it)
    }

    /// The latest race that can still be joined, with its host's name.
    fn open_race(&self) -> Option<(&str, &RaceNote)> {
        let (host, race) = *self.club.as_ref()?.races().first()?;
        race.seed.is_none().then_some((&host.name, race))
    }

    fn race(&mut self, context: &Context) -> Response {
        let Some(own_folder) = context.own_folder() else {
            self.note = Some(Text::new(Tone::Bad, "No race until the club has your folder."));
            return Response::Stay;
        };
        let open = self.open_race().map(|(_, race)| race.clone());
        let race = open.unwrap_or_else(|| RaceNote::open(&own_folder, self.rules));
        Response::Push(Route::ClubRace(self.feed.clone(), race))
    }

    /// Begins today's first try under the table's rules, or goes on with it. The error is a note.
    fn play_daily(&self, context: &mut Context) -> Result<Response, Text> {
        let Some(today) = self.today else { return Ok(Response::Stay) };
        let files = self.library.iter().filter_map(|(path, game)| {
            DailyTry::of_file((path.clone(), Ok(game.as_ref().ok()?.clone())))
        });
        let dailies = Dailies::all(files.collect(), &context.settings.player);
        let under_the_rules = dailies.iter().find(|dailies| dailies.rules == self.rules);
        let first = under_the_rules.and_then(|dailies| dailies.days.get(&today)).map(Tries::first);
        let recorder = match first {
            Some(first) if first.game.is_unfinished() => {
                files::reopen_latest(&first.path, context)?
            }
            Some(_) => return Err(Text::new(Tone::Accent, "Your try at today's game is over.")),
            None => context.record(Setup::seeded(self.rules, today.seed())),
        };
        Ok(Response::Replace(Route::DailyInClub(Box::new(recorder))))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match (action, self.subject()) {
            (Action::Open, Some(Subject::Race(race))) => {
                return Response::Push(Route::ClubRace(self.feed.clone(), race.clone()));
            }
            (
                Action::Open | Action::Review | Action::Race | Action::Compare,
                Some(Subject::Game(entry)),
            ) => {
                let opening = Opening::start(&entry.path, context);
                self.opening = Some((opening, action, entry.name.clone()));
            }
            (Action::NewGame, _) => return self.race(context),
            (Action::PlayOn, _) => return files::or_note(self.play_daily(context), &mut self.note),
            (Action::Delete, _) => self.leaving = Some(Leaving::Asked),
            (Action::Switch, _) => self.turn_to(self.tab as usize + 1),
            (Action::Help, _) => return Response::Push(Route::Help(Scope::Club)),
            _ if action.leaves() && self.to_compare.is_some() => self.to_compare = None,
            _ if action.leaves() => return Response::Pop,
            _ if action.is_sideways() => {
                let all = Vec::from_iter(self.all_rules.iter().copied());
                self.rules = list::turned_among(self.rules, &all, action);
                self.fill();
            }
            _ => self.selected = list::moved(self.selected, self.rows.len(), action),
        }
        Response::Stay
    }

    /// Does what was asked, once the game has been read. The error is a note for the screen.
    fn finish_opening(&mut self, context: &Context) -> Result<Response, Text> {
        let read = self.opening.as_ref().and_then(|(opening, ..)| opening.game());
        let Some((read, (opening, action, name))) =
            read.and_then(|it| Some((it, self.opening.take()?)))
        else {
            return Ok(Response::Stay);
        };
        let game = read?;
        // It goes by what was read, since the file may no longer be the one in the table.
        if self.hides(&game.verify()) {
            return Err(Text::new(Tone::Accent, HIDDEN));
        }
        Ok(match (action, self.to_compare.take()) {
            (Action::Race, _) => files::race(game, Some(opening.file), &self.library, context)?,
            (Action::Review, _) => Response::Push(Route::Review(Box::new(game))),
            (_, Some(first)) => Response::Push(Route::compare(first, (name, game))),
            (Action::Compare, None) => {
                self.to_compare = Some((name, game));
                Response::Stay
            }
            (_, None) => Response::Push(opening.watch(game)),
        })
    }

    /// An open race, and who is playing.
    fn news(&self, club: &Club, context: &Context) -> Vec<Text> {
        let playing = club.members.iter().filter(|member| member.playing.is_some());
        let names = Vec::from_iter(playing.map(|member| member.name.as_str()));
        let members = Text::new(Tone::Faint, format!("{}. ", count(club.members.len(), "member")));
        let mut news = vec![match names.join(", ") {
            names if names.is_empty() => members.and(Tone::Faint, "No one is playing now."),
            names => members.and(Tone::Plain, "Playing now: ").and(Tone::Good, names),
        }];
        news.push(self.open_race().map_or_else(Text::default, |(host, race)| {
            let key = context.settings.keymap.first_key(Scope::Club, Action::NewGame);
            let words = format!("{host} has opened a race to {}.", race.tile);
            Text::new(Tone::Good, words)
                .and(Tone::Plain, format!(" {} joins it.", key.unwrap_or_default()))
        }));
        news
    }

    fn draw_table(&self, frame: &mut Frame, area: Rect) {
        if self.rows.is_empty() {
            return draw_message(frame, area, &[Text::plain(self.tab.words().1)]);
        }
        let cells = &|index: usize| self.rows[index].cells.clone();
        let (count, selected) = (self.rows.len(), self.selected);
        let table = Table { columns: self.tab.columns(), count, selected, cells };
        let shown = self.entry().and_then(Entry::summary).filter(|game| !self.hides(game));
        preview::draw_table(frame, area, &table, shown.map(Preview::of_game));
    }

    fn note(&self, context: &Context) -> Text {
        if let Some(note) = self.leaving.as_ref().map(|it| it.note(context)).or(self.note.clone()) {
            return note;
        }
        if let Some((label, _)) = &self.to_compare {
            let key = context.settings.keymap.first_key(Scope::Club, Action::Compare);
            let how = format!("Choose it and press {}.", key.unwrap_or_default());
            return Text::new(Tone::Accent, format!("Compare {label} with which game? {how}"));
        }
        if let Some(trouble) = self.feed.trouble() {
            return Text::new(Tone::Bad, format!("The club cannot be read: {trouble}."));
        }
        if let Some(trouble) = racing::trouble(context) {
            return trouble;
        }
        if self.club.as_ref().is_some_and(|club| club.is_unguarded) {
            let words = "Other accounts can move your folder. The club's needs chmod +t.";
            return Text::new(Tone::Accent, words);
        }
        let is_hidden = self.entry().and_then(Entry::summary).is_some_and(|game| self.hides(game));
        Text::new(Tone::Faint, if is_hidden { HIDDEN } else { self.tab.words().0 })
    }

    fn state(&self, context: &Context) -> Vec<When> {
        let race = if self.open_race().is_some() { When::RaceIsOpen } else { When::NoRaceIsOpen };
        let mut state = Vec::from_iter(context.own_folder().map(|_| race));
        match self.subject() {
            Some(Subject::Race(_)) => state.push(When::Raced),
            Some(Subject::Game(entry)) if !entry.summary().is_some_and(|it| self.hides(it)) => {
                state.push(When::Over);
            }
            _ => state.push(When::Unplayed),
        }
        state.extend((self.all_rules.len() > 1).then_some(When::Tabbed));
        state
    }
}

impl Screen for ClubScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        self.opening = None;
        if let Some(leaving) = self.leaving.take() {
            if !leaving.is_asking() {
                return Response::Pop;
            }
            self.leaving = leaving.after(event, context);
            return Response::Stay;
        }
        if let Event::Click(Spot::Tab(index)) = *event {
            self.turn_to(index);
            return Response::Stay;
        }
        match list::Rows::List.action(context, Scope::Club, event, &mut self.selected) {
            Some(action) => self.act(action, context),
            None => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = body_above_note(frame.area());
        let folder = context.settings.club.path().unwrap_or_default();
        if let Some(club) = &self.club {
            let mut news = self.news(club, context);
            if body.height >= ROOMY {
                let place =
                    Text::new(Tone::Faint, "Folder ").then(files::whereabouts(&folder, context));
                news.insert(0, place.fitted(body.width));
            }
            let (above, below) = body.split_rows(news.len() as i32);
            draw_rows(frame, above, &news);
            self.draw_table(frame, below);
        } else {
            let folder = present::path(&folder);
            draw_message(frame, body, &[Text::new(Tone::Faint, format!("Reading {folder}..."))]);
        }
        let switch = context.settings.keymap.first_key(Scope::Club, Action::Switch);
        let keys = match &self.leaving {
            Some(leaving) if leaving.is_asking() => leaving.keys(context),
            _ => context.bar(Scope::Club, &self.state(context)),
        };
        let sheet = Sheet {
            title: list::tabs(
                "Club",
                &Tab::NAMES,
                self.tab as usize,
                switch,
                page(frame.area()).width,
            ),
            aside: Text::new(Tone::Faint, self.rules.to_string()),
            note: self.note(context),
            keys,
        };
        draw_sheet(frame, &sheet);
    }

    fn tick(&mut self, context: &Context) -> Response {
        if self.leaving.as_mut().is_some_and(Leaving::update) {
            return Response::Pop;
        }
        let (club, today) = (self.feed.club(), context.today.map(|today| today.here));
        if club.as_ref().map(Arc::as_ptr) != self.club.as_ref().map(Arc::as_ptr)
            || today != self.today
        {
            (self.club, self.today) = (club, today);
            self.fill();
        }
        files::or_note(self.finish_opening(context), &mut self.note)
    }

    fn patience(&self, _: &Context) -> Option<Duration> {
        Some(LOOK_AGAIN)
    }
}
