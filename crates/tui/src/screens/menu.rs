//! The main menu.

use std::path::PathBuf;

use twenty48_core::Direction;
use twenty48_present::{cause, count, grouped};
use twenty48_replay::{Replay, Summary, Unfinished};

use crate::context::Context;
use crate::daily::{Dailies, DailyTry};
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
    Daily,
    Drills,
    Practice,
    Games,
    Scores,
    Statistics,
    Demo,
    Help,
    Quit,
}

const ITEMS: [(Item, &str, &str); 11] = [
    (Item::Continue, "Continue", "No game is unfinished"),
    (
        Item::NewGame,
        "New game",
        "Choose the rules, the size and the seed; paste a replay to race it",
    ),
    (Item::Daily, "Daily game", "The same game for everyone today"),
    (Item::Drills, "Drills", "Find the better move in positions from your games"),
    (Item::Practice, "Practice", "Type or paste a board, and try it as often as you like"),
    (Item::Games, "Past games", "Watch, resume, race, compare, share, export or delete"),
    (Item::Scores, "High scores", "The best games under each set of rules"),
    (Item::Statistics, "Statistics", "Score and accuracy over time, and your commonest habit"),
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
    /// Whether the game to continue was only in memory when the search began.
    is_unsaved: bool,
    /// Continue was chosen before the search ended.
    is_waiting: bool,
    /// The reading of the daily games, which begins once their item is chosen.
    daily_search: Option<Job<Dailies>>,
    dailies: Option<Dailies>,
    note: Option<Text>,
}

impl MenuScreen {
    pub(super) fn new(context: &Context) -> MenuScreen {
        let is_unsaved = context.sitting.unsaved_game().is_some();
        MenuScreen {
            selected: Item::Continue as usize,
            search: Some(search(context)),
            unfinished: None,
            can_continue: context.library.folder().exists()
                || context.sitting.last_file().is_some()
                || is_unsaved,
            is_unsaved,
            is_waiting: false,
            daily_search: None,
            dailies: None,
            note: None,
        }
    }

    fn choose(&mut self, item: Item, context: &mut Context) -> Response {
        Response::Push(match item {
            Item::Continue if let Some(unsaved) = context.sitting.reopen() => {
                return Response::StartOver(Route::play(unsaved));
            }
            Item::Continue => {
                self.is_waiting = true;
                return Response::Stay;
            }
            Item::NewGame => Route::NewGame(Player::Person, Opening::Random),
            Item::Drills => Route::drills(),
            Item::Practice => Route::SetBoard,
            Item::Daily => Route::daily(),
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

    fn description(&self, context: &Context) -> Text {
        let saved = self.unfinished.as_ref().map(|(_, game)| game);
        let words = match (ITEMS[self.selected], context.sitting.unsaved_game().or(saved)) {
            ((Item::Continue, ..), Some(game)) => {
                let end = game.position();
                let score = grouped(end.score());
                format!("{}: {score} points after {}", end.rules(), count(end.moves(), "move"))
            }
            ((Item::Continue, ..), None) if self.search.is_some() => String::new(),
            ((Item::Daily, ..), _)
                if let Some((dailies, today)) = self.dailies.as_ref().zip(context.today) =>
            {
                dailies.status(today)
            }
            ((.., description), _) => description.into(),
        };
        match context.sitting.failure() {
            Some(error) => {
                let alert = format!(" Not saved: {}. Saving is tried again. ", cause(error));
                Text::new(Tone::Alert, alert).and(Tone::Faint, format!(" {words}"))
            }
            None => Text::new(Tone::Faint, words),
        }
    }
}

/// The game that was just left comes first, wherever its file is.
fn search(context: &Context) -> Job<Unfinished> {
    let library = context.library.clone();
    let last_file = context.sitting.last_file().map(PathBuf::from);
    context.start_job(move |post| {
        let last =
            last_file.and_then(|path| Some((path.clone(), Replay::open(path).ok()?.verify())));
        post.send(match last.filter(|(_, game)| game.is_to_be_continued()) {
            Some(game) => Unfinished { game: Some(game), unreadable: None },
            None => library.unfinished(|| post.is_wanted()),
        });
    })
}

fn read_dailies(context: &Context) -> Job<Dailies> {
    let library = context.library.clone();
    let player = context.settings.player.clone();
    context.start_job(move |post| {
        let tries = library.games().take_while(|_| post.is_wanted()).filter_map(DailyTry::of_file);
        post.send(Dailies::all(tries.collect(), &player).remove(0));
    })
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
            Action::Open | Action::Pause => return self.choose(ITEMS[self.selected].0, context),
            Action::NewGame => return self.choose(Item::NewGame, context),
            Action::Help => return self.choose(Item::Help, context),
            Action::Quit => return self.choose(Item::Quit, context),
            Action::Slide(Direction::Up) if goes_round => self.selected = Item::Quit as usize,
            _ => self.selected = list::moved(self.selected, ITEMS.len(), action),
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let rows = ITEMS.iter().enumerate().map(|(index, &(item, name, _))| match item {
            Item::Continue if !self.can_continue && index != self.selected => {
                Text::new(Tone::Faint, format!("   {name}"))
            }
            _ => list::item(name, index == self.selected),
        });
        let page = Page {
            title: logo(frame),
            rows: rows.collect(),
            focus: self.selected,
            note: self.note.clone().unwrap_or_else(|| self.description(context)),
            keys: context.bar(Scope::Menu, &[]),
        };
        draw_page(frame, &page);
    }

    fn tick(&mut self, context: &Context) -> Response {
        if self.is_unsaved != context.sitting.unsaved_game().is_some() {
            self.is_unsaved = !self.is_unsaved;
            self.unfinished = None;
            self.search = Some(search(context));
        }
        if let Some(search) = &self.search
            && let Some(found) = search.take()
        {
            self.search = None;
            self.can_continue = found.game.is_some() || self.is_unsaved;
            self.unfinished = found.game;
            // It may be the game that the user means to continue.
            if let Some((path, error)) = found.unreadable
                && self.selected == Item::Continue as usize
                && !self.is_unsaved
            {
                self.note = Some(files::complaint(&path, error));
            }
        }
        self.selected = self.selected.max(self.first_item());
        if self.selected == Item::Daily as usize {
            let search = self.daily_search.get_or_insert_with(|| read_dailies(context));
            self.dailies = search.take().or(self.dailies.take());
        }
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
        self.daily_search = None;
        self.search = Some(search(context));
    }
}
