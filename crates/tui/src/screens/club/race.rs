//! One club race: the wait for its start, the countdown, and its table for those who look on.

use std::time::Duration;

use twenty48_present::club::{Feed, RaceNote, Racer};
use twenty48_present::grouped;
use twenty48_replay::{Recorder, Setup};

use super::opening::Opening;
use super::tables::{self, MEMBER, RANK};
use crate::context::Context;
use crate::draw::{body_above_note, draw_large_number, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::columns::{self, SCORE, TILE};
use crate::widgets::list;
use crate::widgets::racing::{self, Seat};
use crate::widgets::table::{Column, Table};

/// Each racer counts from the moment that the start reaches them, so no two clocks need agree.
const COUNTDOWN: Duration = Duration::from_secs(3);
const SECOND: Duration = Duration::from_secs(1);

const PROGRESS: Column = Column { heading: "", most: Some(12), luxury: 0 };
const ROLE: Column = Column { heading: "", most: Some(4), luxury: 1 };
const COLUMNS: [Column; 6] = [RANK, MEMBER, SCORE, TILE, PROGRESS, ROLE];

pub(crate) struct RaceScreen {
    feed: Feed,
    /// As its host last had it.
    race: RaceNote,
    is_host: bool,
    /// While the player waits to race.
    seat: Option<Seat>,
    starts_at: Option<Duration>,
    racers: Vec<Racer>,
    selected: usize,
    opening: Option<Opening>,
    note: Option<Text>,
}

impl RaceScreen {
    /// The player joins a race that has not started, and looks on at any other.
    pub(crate) fn new(feed: Feed, race: RaceNote, context: &Context) -> RaceScreen {
        let own_folder = context.own_folder();
        let may_join = race.seed.is_none() && own_folder.is_some();
        RaceScreen {
            is_host: own_folder.is_some_and(|folder| race.is_hosted_by(&folder)),
            seat: may_join.then(|| Seat::take(race.clone(), context)),
            feed,
            race,
            starts_at: None,
            racers: Vec::new(),
            selected: 0,
            opening: None,
            note: None,
        }
    }

    fn may_start(&self) -> bool {
        self.is_host && self.seat.is_some() && self.race.seed.is_none()
    }

    /// Makes the player's own note say what the race now is.
    fn adopt(&mut self, context: &Context) {
        let Some(seat) = &mut self.seat else { return };
        let mut note = self.race.clone();
        note.has_left = false;
        if seat.note != note {
            seat.note = note;
            seat.post(context);
        }
        if self.race.seed.is_some() {
            self.starts_at = Some(context.now + COUNTDOWN);
        }
    }

    /// The others' boards would show a racer what is to come.
    fn watch(&mut self, context: &Context) {
        let own_folder = context.own_folder();
        let is_racing =
            |it: &Racer| Some(&it.folder) == own_folder.as_ref() && !it.progress.is_final();
        if self.seat.is_some() || self.racers.iter().any(is_racing) {
            self.note = Some(Text::new(Tone::Accent, "Their moves are hidden while you race."));
        } else if let Some(game) = self.racers.get(self.selected).and_then(|it| it.game.as_ref()) {
            self.opening = Some(Opening::start(&game.path, context));
        }
    }

    fn explanation(&self) -> Text {
        let words = match (self.race.seed, self.race.has_left) {
            (None, _) if self.is_host => "Start when all are here. All get the same new tiles.",
            (None, true) => return Text::new(Tone::Accent, "Its host has called the race off."),
            (None, false) => "Wait for its host to start. All get the same new tiles.",
            (Some(_), _) => "The shortest time on a racer's own clock wins.",
        };
        Text::new(Tone::Faint, words)
    }
}

fn cells(racer: &Racer, race: &RaceNote) -> Vec<Text> {
    vec![
        tables::rank(racer.rank),
        Text::plain(&racer.name),
        Text::new(Tone::Strong, grouped(racer.score)),
        racer.top_tile.map(columns::tile).unwrap_or_default(),
        racing::progress(racer),
        Text::new(Tone::Faint, if race.is_hosted_by(&racer.folder) { "host" } else { "" }),
    ]
}

impl Screen for RaceScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        match list::Rows::List.action(context, Scope::ClubRace, event, &mut self.selected) {
            Some(action) if action.leaves() => return Response::Pop,
            _ if self.starts_at.is_some() => {}
            Some(Action::Help) => return Response::Push(Route::Help(Scope::ClubRace)),
            Some(Action::Open) if self.may_start() => {
                self.race.start();
                self.adopt(context);
            }
            Some(action) if action.is_sideways() && self.may_start() => {
                self.race.tile = list::turned_among(self.race.tile, &self.race.tiles(), action);
                self.adopt(context);
            }
            Some(Action::Open) if self.race.seed.is_some() => self.watch(context),
            Some(action) => self.selected = list::moved(self.selected, self.racers.len(), action),
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = body_above_note(frame.area());
        let mut note = self.note.clone().or(racing::trouble(context)).unwrap_or(self.explanation());
        if let Some(start) = self.starts_at {
            let seconds = start.saturating_sub(context.now).as_millis().div_ceil(1000).max(1);
            draw_large_number(frame, body.with_height(3), seconds as u64);
            note = Text::new(Tone::Strong, format!("The race starts in {seconds}."));
        } else {
            let cells = &|index: usize| cells(&self.racers[index], &self.race);
            let (count, selected) = (self.racers.len(), self.selected);
            Table { columns: &COLUMNS, count, selected, cells }.draw(frame, body);
        }
        let mut state = Vec::from_iter(self.may_start().then_some(When::Unplayed));
        state.extend((self.race.seed.is_some() && self.seat.is_none()).then_some(When::Over));
        let sheet = Sheet {
            title: Text::new(Tone::Accent, format!("Race to {}", self.race.tile)),
            aside: Text::new(Tone::Faint, self.race.rules.to_string()),
            note,
            keys: context.bar(Scope::ClubRace, &state),
        };
        draw_sheet(frame, &sheet);
    }

    fn tick(&mut self, context: &Context) -> Response {
        if let Some(club) = self.feed.club() {
            if let Some(race) = club.hosts_note(&self.race)
                && self.starts_at.is_none()
                && !(self.is_host && self.seat.is_some())
            {
                self.race = race.clone();
                self.adopt(context);
            }
            self.racers = club.racers(&self.race);
            self.selected = self.selected.min(self.racers.len().saturating_sub(1));
            // Until the start there is no one to choose, so the marker shows the player.
            if self.race.seed.is_none() {
                let own_folder = context.own_folder();
                let is_own = |racer: &Racer| Some(&racer.folder) == own_folder.as_ref();
                self.selected = self.racers.iter().position(is_own).unwrap_or(self.racers.len());
            }
        }
        if let Some(seat) = &mut self.seat {
            seat.keep(context);
        }
        if let Some(seed) = self.race.seed
            && self.starts_at.is_some_and(|start| start <= context.now)
            && let Some(Seat { note, .. }) = self.seat.take()
        {
            let recorder = Box::new(context.record(Setup::seeded(note.rules, seed)));
            return Response::Replace(Route::PlayInClub(recorder, self.feed.clone(), note));
        }
        if let Some(read) = self.opening.as_ref().and_then(Opening::game)
            && let Some(opening) = self.opening.take()
        {
            match read {
                Ok(game) if game.seed() == self.race.seed => {
                    return Response::Push(opening.watch(game));
                }
                other => self.note = other.err(),
            }
        }
        Response::Stay
    }

    fn patience(&self, context: &Context) -> Option<Duration> {
        let left = self.starts_at.map(|start| start.saturating_sub(context.now));
        let to_next_digit = left.map(|left| Duration::from_nanos(left.subsec_nanos().into()));
        Some(to_next_digit.filter(|wait| !wait.is_zero()).unwrap_or(SECOND))
    }

    fn close(self: Box<Self>, context: &Context) -> Option<Recorder> {
        if let Some(seat) = self.seat {
            seat.give_up(context);
        }
        None
    }
}
