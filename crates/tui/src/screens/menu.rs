//! The main menu.

use std::path::PathBuf;

use twenty48_core::Direction;
use twenty48_present::{count, grouped};
use twenty48_replay::{Summary, Unfinished};

use crate::context::Context;
use crate::draw::{draw_page, logo};
use crate::frame::Frame;
use crate::input::Event;
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::pasted::Pasted;
use crate::route::{Opening, Player, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Page;
use crate::widgets::{files, list};

/// In the order of [`ITEMS`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    NewGame,
    Games,
    Scores,
    Statistics,
    Demo,
    Help,
    Quit,
}

const ITEMS: [(Item, &str, &str); 8] = [
    (Item::Continue, "Continue", "No game is unfinished"),
    (Item::NewGame, "New game", "Choose the rules and the size, or paste a seed or a board"),
    (Item::Games, "Past games", "Watch, resume, export or delete"),
    (Item::Scores, "High scores", "The best games under each set of rules"),
    (Item::Statistics, "Statistics", "Wins, top tiles and scores over time"),
    (Item::Demo, "Let the engine play", "Watch it play a game of its own"),
    (Item::Help, "Help", "The rules and the keys"),
    (Item::Quit, "Quit", "Games are saved as you play"),
];

pub(super) struct MenuScreen {
    selected: usize,
    /// The search for the game to continue, until it ends.
    search: Option<Job<Unfinished>>,
    unfinished: Option<(PathBuf, Summary)>,
    /// Whether Continue can be chosen. Until the first search ends, it is taken to be so.
    can_continue: bool,
    /// Continue was chosen before the search ended.
    is_waiting: bool,
    note: Option<Text>,
}

impl MenuScreen {
    pub(super) fn new(context: &Context) -> MenuScreen {
        MenuScreen {
            selected: Item::Continue as usize,
            search: Some(search(context)),
            unfinished: None,
            can_continue: context.library.folder().exists(),
            is_waiting: false,
            note: None,
        }
    }

    fn choose(&mut self, item: Item) -> Response {
        Response::Push(match item {
            Item::Continue => {
                self.is_waiting = true;
                return Response::Stay;
            }
            Item::NewGame => Route::NewGame(Player::Person, Opening::Random),
            Item::Games => Route::ReadLibrary(Route::Games),
            Item::Scores => Route::ReadLibrary(Route::Scores),
            Item::Statistics => Route::ReadLibrary(Route::Statistics),
            Item::Demo => Route::NewGame(Player::Engine, Opening::Random),
            Item::Help => Route::Help(Scope::Play),
            Item::Quit => return Response::Quit,
        })
    }

    fn first_item(&self) -> usize {
        (if self.can_continue { Item::Continue } else { Item::NewGame }) as usize
    }

    fn description(&self) -> Text {
        let words = match (ITEMS[self.selected], &self.unfinished) {
            ((Item::Continue, ..), Some((_, game))) => {
                let end = game.position();
                let score = grouped(end.score());
                format!("{}: {score} points after {}", end.rules(), count(end.moves(), "move"))
            }
            ((Item::Continue, ..), None) if self.search.is_some() => String::new(),
            ((.., description), _) => description.into(),
        };
        Text::new(Tone::Faint, words)
    }
}

fn search(context: &Context) -> Job<Unfinished> {
    let library = context.library.clone();
    context.start_job(move |post| post.send(library.unfinished(|| post.is_wanted())))
}

impl Screen for MenuScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        self.is_waiting = false;
        if let Event::Paste(text) = event {
            let pasted = Pasted::read(text.as_deref());
            return files::or_note(pasted.map(|it| Response::Push(it.route())), &mut self.note);
        }
        let Some(action) = list::action(context, Scope::Menu, event) else { return Response::Stay };
        let goes_round = matches!(event, Event::Key(_)) && self.selected == self.first_item();
        match action {
            Action::Open | Action::Pick => return self.choose(ITEMS[self.selected].0),
            Action::NewGame => return self.choose(Item::NewGame),
            Action::Help => return self.choose(Item::Help),
            Action::Quit => return self.choose(Item::Quit),
            Action::Slide(Direction::Up) if goes_round => self.selected = Item::Quit as usize,
            _ => self.selected = list::moved(self.selected, ITEMS.len(), action),
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let rows = ITEMS.iter().enumerate().map(|(index, &(item, name, _))| match item {
            _ if index == self.selected => Text::new(Tone::Selected, format!(" ▸ {name:21}")),
            Item::Continue if !self.can_continue => Text::new(Tone::Faint, format!("   {name}")),
            _ => Text::plain(format!("   {name}")),
        });
        let page = Page {
            title: logo(frame),
            rows: rows.collect(),
            focus: self.selected,
            note: self.note.clone().unwrap_or_else(|| self.description()),
            keys: context.bar(Scope::Menu, &[]),
        };
        draw_page(frame, &page);
    }

    fn tick(&mut self, context: &Context) -> Response {
        if let Some(search) = &self.search
            && let Some(found) = search.take()
        {
            self.search = None;
            self.can_continue = found.game.is_some();
            self.unfinished = found.game;
            // It may be the game that the user means to continue.
            if let Some((path, error)) = found.unreadable
                && self.selected == Item::Continue as usize
            {
                self.note = Some(files::complaint(&path, error));
            }
        }
        self.selected = self.selected.max(self.first_item());
        if self.is_waiting && self.search.is_none() {
            self.is_waiting = false;
            if let Some((path, _)) = &self.unfinished {
                return files::or_note(files::resume(path, &context.library), &mut self.note);
            }
        }
        Response::Stay
    }

    /// The game to continue may have been deleted meanwhile, or another begun.
    fn uncover(&mut self, context: &Context) {
        self.search = Some(search(context));
    }
}
