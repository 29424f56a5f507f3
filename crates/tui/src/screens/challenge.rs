//! A replay that was pasted: race it, watch it, or compare it. Watching would spoil a race.

use twenty48_present::{self as present, describe, grouped};
use twenty48_replay::{Replay, Summary};

use crate::context::Context;
use crate::draw::draw_page;
use crate::frame::Frame;
use crate::input::Event;
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Page;
use crate::widgets::{files, list};

#[derive(Clone, Copy)]
enum Choice {
    Race,
    Watch,
    Compare,
}

const CHOICES: [(Choice, &str); 3] =
    [(Choice::Race, "Race it"), (Choice::Watch, "Watch it"), (Choice::Compare, "Compare")];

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
        let first = if seed.is_some() { Choice::Race } else { Choice::Watch };
        let note = present::wrong_claim(&game).map(|warning| Text::new(Tone::Bad, warning));
        ChallengeScreen { replay, game, selected: first as usize, search, own: None, note }
    }

    /// The error is a note for the screen.
    fn choose(&self, context: &Context) -> Result<Response, Text> {
        let replay = self.replay.clone();
        Ok(match (CHOICES[self.selected].0, &self.own) {
            (Choice::Race, _) => return files::race(replay, context),
            (Choice::Watch, _) => {
                Response::Push(Route::Watch { replay: Box::new(replay), speed: 1.0, warning: None })
            }
            (Choice::Compare, Some(Some((path, _)))) => {
                let own = ("You".into(), files::open(path)?);
                Response::Push(Route::compare(own, (files::PASTED.into(), replay)))
            }
            (Choice::Compare, _) => Response::Stay,
        })
    }

    fn description(&self) -> String {
        match (CHOICES[self.selected].0, &self.own) {
            (Choice::Race, _) if self.game.seed().is_none() => {
                "An import has no seed to race on".into()
            }
            (Choice::Race, _) => "The same seed and rules, with this game as a ghost".into(),
            (Choice::Watch, _) => "Watch and review it".into(),
            (Choice::Compare, Some(Some((_, own)))) => {
                let is_same_seed = own.seed().is_some() && own.seed() == self.game.seed();
                let which = if is_same_seed { "game on this seed" } else { "game" };
                format!("With your latest {which}, of {} points", grouped(own.position().score()))
            }
            (Choice::Compare, Some(None)) => "You have no game to compare it with yet".into(),
            (Choice::Compare, None) => "Reading the library...".into(),
        }
    }
}

impl Screen for ChallengeScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        match list::action(context, Scope::Challenge, event) {
            Some(Action::Open | Action::Pause) => {
                return files::or_note(self.choose(context), &mut self.note);
            }
            Some(action) if action.leaves() => return Response::Pop,
            Some(action) => self.selected = list::moved(self.selected, CHOICES.len(), action),
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let mut title = vec![Text::new(Tone::Accent, "A pasted game")];
        title.extend(Text::plain(describe(&self.game)).wrapped(frame.area().width));
        let rows = CHOICES
            .iter()
            .enumerate()
            .map(|(index, (_, name))| list::item(name, index == self.selected));
        let page = Page {
            title,
            rows: rows.collect(),
            focus: self.selected,
            note: self.note.clone().unwrap_or_else(|| Text::new(Tone::Faint, self.description())),
            keys: context.bar(Scope::Challenge, &[]),
        };
        draw_page(frame, &page);
    }

    fn tick(&mut self, _: &Context) -> Response {
        if let Some(own) = self.search.take() {
            self.own = Some(own);
        }
        Response::Stay
    }
}
