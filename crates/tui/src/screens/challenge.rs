//! A replay that was pasted: keep it, race it, watch it, or compare it. Watching would spoil a race.

use std::path::{Path, PathBuf};

use twenty48_present::{self as present, NotKept, describe, grouped};
use twenty48_replay::{ExportError, Imports, Kept, Replay, Summary, identity};

use crate::context::Context;
use crate::draw::{body_above_note, draw_rows, draw_sheet};
use crate::frame::Frame;
use crate::input::Event;
use crate::job::{Job, Post};
use crate::keymap::{Action, Scope};
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::choices::{self, Choice, Choices};
use crate::widgets::preview::Preview;
use crate::widgets::{files, list};

#[derive(Clone, Copy)]
enum Item {
    Race,
    Watch,
    Review,
    Compare,
    Keep,
}

const FOR_A_SEED: &[(Item, &str)] = &[
    (Item::Race, "Race it"),
    (Item::Watch, "Watch it"),
    (Item::Compare, "Compare"),
    (Item::Keep, "Keep it"),
];
const FOR_AN_IMPORT: &[(Item, &str)] =
    &[(Item::Review, "Review it"), (Item::Watch, "Watch it"), (Item::Compare, "Compare")];

pub(super) struct ChallengeScreen {
    replay: Replay,
    file: Option<PathBuf>,
    game: Summary,
    items: &'static [(Item, &'static str)],
    selected: usize,
    reading: Job<Vec<LibraryFile>>,
    /// `None` until it has been read.
    library: Option<Vec<LibraryFile>>,
    /// A race was chosen that must know the library first.
    is_waiting: bool,
    keeping: Option<Job<Result<Kept, ExportError>>>,
    kept: Option<Kept>,
    note: Option<Text>,
}

impl ChallengeScreen {
    pub(super) fn new(replay: Replay, file: Option<PathBuf>, context: &Context) -> ChallengeScreen {
        let game = replay.verify();
        let library = context.library.clone();
        let reading =
            context.start_job(move |post| post.send(library.compared_games(|| post.is_wanted())));
        let mut screen = ChallengeScreen {
            items: if game.seed().is_some() { FOR_A_SEED } else { FOR_AN_IMPORT },
            note: present::wrong_claim(&game).map(|warning| Text::new(Tone::Bad, warning)),
            replay,
            file,
            game,
            selected: 0,
            reading,
            library: None,
            is_waiting: false,
            keeping: None,
            kept: None,
        };
        // A friend's game in the library would hold records, and make a race of it a retry.
        let names = screen.game.player().zip(context.settings.player.get());
        let has_own_name = names.is_some_and(|(one, other)| identity(one) == identity(other));
        if screen.game.seed().is_none() || has_own_name {
            screen.keep(context);
        }
        screen
    }

    /// The work goes on if the screen is left.
    fn keep(&mut self, context: &Context) {
        if self.keeping.is_some() {
            return;
        }
        let (replay, library) = (self.replay.clone(), context.library.clone());
        let played = self.file.as_ref().and_then(|file| file.metadata().ok()?.modified().ok());
        let keep = move |post: &Post<_>| post.send(Imports::new(&library).keep(&replay, played));
        self.keeping = Some(context.start_job(keep));
    }

    /// The game to compare it with: the latest on its seed, or else the latest.
    fn own_game(&self) -> Option<(&Path, &Summary)> {
        let files = self.library.iter().flatten();
        let is_itself = |path: &PathBuf| matches!(&self.kept, Some(Kept::New(own) | Kept::Already(own)) if own == path);
        let others = files.filter(|(path, _)| !is_itself(path));
        let mut games = others.filter_map(|(path, game)| Some((&**path, game.as_ref().ok()?)));
        let latest = games.clone().next();
        let seed = self.game.seed();
        games.find(|(_, game)| seed.is_some() && game.seed() == seed).or(latest)
    }

    /// The error is a note for the screen.
    fn choose(&mut self, context: &Context) -> Result<Response, Text> {
        let replay = self.replay.clone();
        Ok(match self.items[self.selected].0 {
            Item::Race if self.library.is_none() && replay.has_random_seed() => {
                self.is_waiting = true;
                Response::Stay
            }
            Item::Race => {
                files::race(replay, None, self.library.as_deref().unwrap_or_default(), context)?
            }
            Item::Watch => Response::Push(Route::Watch {
                replay: Box::new(replay),
                file: None,
                speed: 1.0,
                warning: None,
            }),
            Item::Compare if let Some((path, _)) = self.own_game() => {
                let own = ("You".into(), files::open(path)?);
                Response::Push(Route::compare(own, (files::PASTED.into(), replay)))
            }
            Item::Compare => Response::Stay,
            Item::Review => Response::Push(Route::Review(Box::new(replay))),
            Item::Keep => {
                self.keep(context);
                Response::Stay
            }
        })
    }

    fn description(&self, item: Item) -> String {
        match (item, self.own_game()) {
            (Item::Race, _) => "The same seed and rules, with this game as a ghost".into(),
            (Item::Watch, _) => "Watch and review it".into(),
            (Item::Review, _) => "Its accuracy, its luck and its key moments".into(),
            (Item::Keep, _) => "As a game of your own, in My games and your records".into(),
            (Item::Compare, Some((_, own))) => {
                let is_same_seed = own.seed().is_some() && own.seed() == self.game.seed();
                let which = if is_same_seed { "game on this seed" } else { "game" };
                format!("With your latest {which}, of {} points", grouped(own.position().score()))
            }
            (Item::Compare, None) if self.library.is_none() => "Reading the library...".into(),
            (Item::Compare, None) => "You have no game to compare it with yet".into(),
        }
    }
}

impl Screen for ChallengeScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        self.is_waiting = false;
        match list::Rows::Menu.action(context, Scope::Choice, event, &mut self.selected) {
            Some(Action::Open | Action::Pause) => {
                return files::or_note(self.choose(context), &mut self.note);
            }
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Choice)),
            Some(action) if action.leaves() => return Response::Pop,
            Some(action) => {
                self.selected = list::round(self.selected, self.items.len(), action, event)
            }
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let body = body_above_note(frame.area());
        let about = Text::plain(describe(&self.game)).wrapped(body.width);
        draw_rows(frame, body, &about);
        let (list, beside) = choices::beside_preview(body.split_rows(about.len() as i32).1);
        let choice = |(item, name)| Choice {
            starts_a_group: true,
            ..Choice::new(name, self.description(item))
        };
        let items = Choices {
            all: self.items.iter().copied().map(choice).collect(),
            selected: self.selected,
        };
        let description = items.draw(frame, list);
        if let Some(area) = beside {
            Preview::of_board(*self.game.position().board())
                .draw_in_the_middle(frame, area.inset(0, 1));
        }
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "A pasted game"),
            aside: match self.kept {
                Some(Kept::New(_)) => Text::new(Tone::Good, "Kept in My games"),
                Some(Kept::Already(_)) => Text::new(Tone::Faint, "Already in My games"),
                None => Text::default(),
            },
            note: self.note.clone().unwrap_or(description),
            keys: context.bar(Scope::Choice, &[]),
        };
        draw_sheet(frame, &sheet);
    }

    fn tick(&mut self, context: &Context) -> Response {
        match self.keeping.as_ref().and_then(Job::take) {
            Some(Ok(kept)) => self.kept = Some(kept),
            Some(Err(error)) => {
                self.note = Some(Text::new(Tone::Bad, format!("It is {}.", NotKept::from(error))));
                self.keeping = None;
            }
            None => {}
        }
        if let Some(library) = self.reading.take() {
            self.library = Some(library);
            if self.is_waiting {
                return files::or_note(self.choose(context), &mut self.note);
            }
        }
        Response::Stay
    }
}
