//! The main menu.

mod overview;

use std::path::PathBuf;

use twenty48_core::Direction;
use twenty48_present::{cause, count, grouped};
use twenty48_replay::{Replay, Summary, Unfinished};

use self::overview::Overview;
use crate::context::Context;
use crate::draw::{body_above_note, draw_logo, draw_sheet, logo_area};
use crate::frame::{Frame, Rect};
use crate::input::Event;
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::pasted::Pasted;
use crate::route::{Opening, Player, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::choices::{self, Choice, Choices};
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
    Times,
    Statistics,
    Demo,
    Settings,
    Help,
    Quit,
}

const ITEMS: [(Item, &str, &str); 13] = [
    (Item::Continue, "Continue", "No game is unfinished"),
    (Item::NewGame, "New game", "Any rules, size or seed; paste a replay to race it"),
    (Item::Daily, "Daily game", "The same game for everyone today"),
    (Item::Drills, "Drills", "Find the better move in positions from your games"),
    (Item::Practice, "Practice", "Type or paste a board, and try it again and again"),
    (Item::Games, "Past games", "Watch, review, race, compare, share or delete"),
    (Item::Scores, "High scores", "The best games under each set of rules"),
    (Item::Times, "Best times", "How fast you have reached each tile"),
    (Item::Statistics, "Statistics", "Score and accuracy over time, and your habits"),
    (Item::Demo, "Let the engine play", "Watch it play a game of its own"),
    (Item::Settings, "Settings", "Theme, animation, name, undo, hints and mouse"),
    (Item::Help, "Help", "The rules and the keys"),
    (Item::Quit, "Quit", "Games are saved as you play"),
];

/// A blank row stands before each of these, where there is room.
const FIRST_OF_GROUPS: [Item; 3] = [Item::Drills, Item::Games, Item::Demo];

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
    /// The reading of the whole library. It comes after the search, for which Continue may wait.
    reading: Option<Job<Overview>>,
    overview: Option<Overview>,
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
            reading: None,
            overview: None,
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
            Item::Times => Route::ReadLibrary(Route::Times),
            Item::Settings => Route::Settings,
            Item::Statistics => Route::ReadLibrary(Route::Statistics),
            Item::Demo => Route::NewGame(Player::Engine, Opening::Random),
            Item::Help => Route::Help(Scope::Play),
            Item::Quit => return Response::Quit,
        })
    }

    fn first_item(&self) -> usize {
        (if self.can_continue { Item::Continue } else { Item::NewGame }) as usize
    }

    fn to_continue<'a>(&'a self, context: &'a Context) -> Option<&'a Summary> {
        context.sitting.unsaved_game().or(self.unfinished.as_ref().map(|(_, game)| game))
    }

    fn choice(&self, (item, name, about): (Item, &'static str, &str), context: &Context) -> Choice {
        let description = match item {
            Item::Continue if let Some(game) = self.to_continue(context) => {
                let end = game.position();
                let score = grouped(end.score());
                format!("{}: {score} points after {}", end.rules(), count(end.moves(), "move"))
            }
            Item::Continue if self.search.is_some() => String::new(),
            Item::Daily if let Some((read, today)) = self.overview.as_ref().zip(context.today) => {
                read.dailies.status(today)
            }
            _ => about.into(),
        };
        Choice {
            starts_a_group: FIRST_OF_GROUPS.contains(&item),
            is_available: item != Item::Continue || self.can_continue,
            ..Choice::new(name, description)
        }
    }

    /// The logo and the items under it. Returns the note for the selected one.
    fn draw_items(&self, frame: &mut Frame, area: Rect, context: &Context) -> Text {
        let all = ITEMS.map(|item| self.choice(item, context)).into();
        let items = Choices { all, selected: self.selected };
        let most = (area.height - ITEMS.len() as i32 - 1).min(area.height / 4);
        let Some(logo) = logo_area(frame, Rect { height: most, ..area }) else {
            return items.draw(frame, area);
        };
        let (_, below) = area.split_rows(logo.height + 1);
        let block = area.with_height(logo.height + 1 + items.height(below));
        draw_logo(frame, Rect { y: block.y, ..logo });
        items.draw(frame, block.split_rows(logo.height + 1).1)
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

impl Screen for MenuScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        self.is_waiting = false;
        if let Event::Paste(text) = event {
            let pasted = Pasted::read(text.as_deref());
            return files::or_note(pasted.map(|it| Response::Push(it.route())), &mut self.note);
        }
        let Some(action) = list::Rows::Menu.action(context, Scope::Menu, event, &mut self.selected)
        else {
            return Response::Stay;
        };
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
        let (items, beside) = choices::beside_preview(body_above_note(frame.area()));
        let description = self.draw_items(frame, items, context);
        if let Some((area, overview)) = beside.zip(self.overview.as_ref()) {
            let preview = overview.preview(self.to_continue(context));
            preview.draw_in_the_middle(frame, area);
        }
        let note = match (&self.note, context.sitting.failure()) {
            (Some(note), _) => note.clone(),
            (None, Some(error)) => {
                let alert = format!(" Not saved: {}. Saving is tried again. ", cause(error));
                Text::new(Tone::Alert, alert).and(Tone::Plain, " ").then(description)
            }
            (None, None) => description,
        };
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "twenty48"),
            aside: Text::new(Tone::Faint, context.settings.player.to_string()),
            note,
            keys: context.bar(Scope::Menu, &[]),
        };
        draw_sheet(frame, &sheet);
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
        if self.search.is_none() && !self.is_waiting {
            let reading = self.reading.get_or_insert_with(|| Overview::read(context));
            self.overview = reading.take().or(self.overview.take());
        }
        if self.is_waiting && self.search.is_none() {
            self.is_waiting = false;
            if let Some((path, _)) = &self.unfinished {
                return files::or_note(files::resume(path, &context.library), &mut self.note);
            }
        }
        Response::Stay
    }

    fn cover(&mut self, _: &Context) {
        self.reading = None;
    }

    /// The game to continue may have been deleted meanwhile, or another begun.
    fn uncover(&mut self, context: &Context) {
        self.search = Some(search(context));
    }
}
