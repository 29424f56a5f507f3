//! A replay that was pasted: race it, watch it, or compare it. Watching would spoil a race.

use twenty48_present::{self as present, describe, grouped};
use twenty48_replay::{Replay, Summary};

use crate::context::Context;
use crate::draw::{body_above_note, draw_rows, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::choices::{self, Choice, Choices};
use crate::widgets::preview::Preview;
use crate::widgets::{files, list};

#[derive(Clone, Copy)]
enum Way {
    Race,
    Watch,
    Compare,
}

const WAYS: [(Way, &str); 3] =
    [(Way::Race, "Race it"), (Way::Watch, "Watch it"), (Way::Compare, "Compare")];

type OwnGame = Option<(std::path::PathBuf, Summary)>;

pub(super) struct ChallengeScreen {
    replay: Replay,
    game: Summary,
    selected: usize,
    search: Job<OwnGame>,
    /// The game to compare it with, once the search has ended.
    own: Option<OwnGame>,
    note: Option<Text>,
}

impl ChallengeScreen {
    pub(super) fn new(replay: Replay, context: &Context) -> ChallengeScreen {
        let game = replay.verify();
        let library = context.library.clone();
        let seed = game.seed();
        let search = context.start_job(move |post| {
            let files = library.games().take_while(|_| post.is_wanted());
            let mut games = files.filter_map(|(path, game)| Some((path, game.ok()?))).peekable();
            let latest = games.peek().cloned();
            post.send(games.find(|(_, game)| seed.is_some() && game.seed() == seed).or(latest));
        });
        let first = if seed.is_some() { Way::Race } else { Way::Watch };
        let note = present::wrong_claim(&game).map(|warning| Text::new(Tone::Bad, warning));
        ChallengeScreen { replay, game, selected: first as usize, search, own: None, note }
    }

    /// The error is a note for the screen.
    fn choose(&self, context: &Context) -> Result<Response, Text> {
        let replay = self.replay.clone();
        Ok(match (WAYS[self.selected].0, &self.own) {
            (Way::Race, _) => return files::race(replay, context),
            (Way::Watch, _) => {
                Response::Push(Route::Watch { replay: Box::new(replay), speed: 1.0, warning: None })
            }
            (Way::Compare, Some(Some((path, _)))) => {
                let own = ("You".into(), files::open(path)?);
                Response::Push(Route::compare(own, (files::PASTED.into(), replay)))
            }
            (Way::Compare, _) => Response::Stay,
        })
    }

    fn description(&self, way: Way) -> String {
        match (way, &self.own) {
            (Way::Race, _) if self.game.seed().is_none() => {
                "An import has no seed to race on".into()
            }
            (Way::Race, _) => "The same seed and rules, with this game as a ghost".into(),
            (Way::Watch, _) => "Watch and review it".into(),
            (Way::Compare, Some(Some((_, own)))) => {
                let is_same_seed = own.seed().is_some() && own.seed() == self.game.seed();
                let which = if is_same_seed { "game on this seed" } else { "game" };
                format!("With your latest {which}, of {} points", grouped(own.position().score()))
            }
            (Way::Compare, Some(None)) => "You have no game to compare it with yet".into(),
            (Way::Compare, None) => "Reading the library...".into(),
        }
    }
}

impl Screen for ChallengeScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        match list::Rows::Menu.action(context, Scope::Challenge, event, &mut self.selected) {
            Some(Action::Open | Action::Pause) => {
                return files::or_note(self.choose(context), &mut self.note);
            }
            Some(action) if action.leaves() => return Response::Pop,
            Some(action) => self.selected = list::moved(self.selected, WAYS.len(), action),
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = body_above_note(frame.area());
        let about = Text::plain(describe(&self.game)).wrapped(body.width);
        draw_rows(frame, body, &about);
        let (list, beside) = choices::beside_preview(body.split_rows(about.len() as i32).1);
        let choice = |(way, name)| Choice {
            starts_a_group: true,
            ..Choice::new(name, self.description(way))
        };
        let ways = Choices { all: WAYS.map(choice).into(), selected: self.selected };
        let description = ways.draw(frame, list);
        if let Some(area) = beside {
            Preview::of_board(*self.game.position().board())
                .draw_in_the_middle(frame, area.inset(0, 1));
        }
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "A pasted game"),
            note: self.note.clone().unwrap_or(description),
            keys: context.bar(Scope::Challenge, &[]),
            ..Sheet::default()
        };
        draw_sheet(frame, &sheet);
    }

    fn tick(&mut self, _: &Context) -> Response {
        if let Some(own) = self.search.take() {
            self.own = Some(own);
        }
        Response::Stay
    }
}
