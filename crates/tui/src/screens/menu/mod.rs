//! The main menu.

mod overview;

use std::path::PathBuf;

use twenty48_present::club::OwnRaces;
use twenty48_present::{cause, grouped};
use twenty48_replay::{Replay, Setup, Summary, Unfinished};

use self::overview::Overview;
use crate::context::Context;
use crate::draw::{body_above_note, draw_logo, draw_sheet, logo_area};
use crate::frame::{Frame, Rect};
use crate::input::{Event, Spot};
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::lessons::{Finished, LESSONS};
use crate::pasted::Pasted;
use crate::route::{Opening, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::choices::{self, Choice, Choices};
use crate::widgets::preview::Preview;
use crate::widgets::{files, list};

/// In the order of [`ITEMS`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    NewGame,
    Daily,
    Learn,
    MyGames,
    Club,
    Settings,
    Quit,
}

const ITEMS: &[(Item, &str, &str)] = &[
    (Item::Play, "Play", ""),
    (Item::NewGame, "New game", "Choose rules, size or seed, or watch the engine"),
    (Item::Daily, "Daily game", "The same game for everyone today"),
    (Item::Learn, "Learn", "Lessons, drills, analysis and endgames"),
    (Item::MyGames, "My games", "Your games, your records and your progress"),
    (Item::Club, "Club", "Tables and live races with friends"),
    (Item::Settings, "Settings", "Theme, animation, name, undo, hints and mouse"),
    (Item::Quit, "Quit", "Games are saved as you play"),
];

/// A blank row stands before each of these, where there is room.
const FIRST_OF_GROUPS: [Item; 2] = [Item::Learn, Item::Settings];

pub(super) struct MenuScreen {
    selected: usize,
    /// The search for the game to continue, until it ends.
    search: Option<Job<Unfinished>>,
    unfinished: Option<(PathBuf, Summary)>,
    /// Whether the game to continue was only in memory when the search began.
    is_unsaved: bool,
    /// Play was chosen before the search ended.
    is_waiting: bool,
    /// The reading of the whole library. It comes after the search, for which Play may wait.
    reading: Option<Job<Overview>>,
    overview: Option<Overview>,
    lessons: Finished,
    note: Option<Text>,
}

impl MenuScreen {
    pub(super) fn new(context: &Context) -> MenuScreen {
        MenuScreen {
            selected: Item::Play as usize,
            search: Some(search(context)),
            unfinished: None,
            is_unsaved: context.sitting.unsaved_game().is_some(),
            is_waiting: false,
            reading: None,
            overview: None,
            lessons: Finished::read(&context.stores),
            note: None,
        }
    }

    fn choose(&mut self, item: Item, context: &mut Context) -> Response {
        Response::Push(match item {
            Item::Play if let Some(unsaved) = context.sitting.reopen() => {
                return Response::StartOver(Route::play(unsaved));
            }
            Item::Play if has_no_games(context) => return start_anew(context),
            Item::Play => {
                self.is_waiting = true;
                return Response::Stay;
            }
            Item::NewGame => Route::NewGame(Opening::Random),
            Item::Daily => Route::daily(),
            Item::Learn => Route::Learn,
            Item::MyGames => Route::my_games(),
            Item::Club => Route::club(context),
            Item::Settings => Route::Settings,
            Item::Quit => return Response::Quit,
        })
    }

    fn to_continue<'a>(&'a self, context: &'a Context) -> Option<&'a Summary> {
        context.sitting.unsaved_game().or(self.unfinished.as_ref().map(|(_, game)| game))
    }

    fn choice(&self, (item, name, about): (Item, &'static str, &str), context: &Context) -> Choice {
        let description = match item {
            Item::Play if let Some(game) = self.to_continue(context) => {
                let end = game.position();
                format!("Go on with {}: {} points", end.rules(), grouped(end.score()))
            }
            Item::Play if self.search.is_none() => {
                format!("Start a game of {}", context.settings.rules())
            }
            Item::Daily if let Some((read, today)) = self.overview.as_ref().zip(context.today) => {
                read.dailies.status(today)
            }
            _ => about.into(),
        };
        Choice { starts_a_group: FIRST_OF_GROUPS.contains(&item), ..Choice::new(name, description) }
    }

    /// The logo and the items under it. Returns the note for the selected one.
    fn draw_items(&self, frame: &mut Frame, area: Rect, context: &Context) -> Text {
        let all = ITEMS.iter().map(|&item| self.choice(item, context)).collect();
        let items = Choices { all, selected: self.selected };
        let most = (area.height - ITEMS.len() as i32 - 1).min(area.height / 3);
        let Some(logo) = logo_area(frame, Rect { height: most, ..area }) else {
            return items.draw(frame, area);
        };
        let (_, below) = area.split_rows(logo.height + 1);
        let block = area.with_height(logo.height + 1 + items.height(below));
        draw_logo(frame, Rect { y: block.y, ..logo });
        items.draw(frame, block.split_rows(logo.height + 1).1)
    }
}

/// This is known without reading anything.
fn has_no_games(context: &Context) -> bool {
    !context.library.folder().exists() && context.sitting.last_file().is_none()
}

/// `None` once a game has been played, or every lesson taken.
fn offer_of_lessons(finished: &Finished, context: &Context) -> Option<Text> {
    let what = match finished.first_open()? {
        0 => format!(" for {} lessons of a minute each.", LESSONS.len()),
        index => format!(" to go on with lesson {} of {}.", index + 1, LESSONS.len()),
    };
    let label = context.settings.keymap.label(Scope::Menu, Action::Lesson, "lesson")?;
    let offer = Text::new(Tone::Accent, "New to 2048?")
        .and(Tone::Plain, " Press ")
        .and(Tone::Strong, &label.keys)
        .and(Tone::Plain, what);
    has_no_games(context).then_some(offer.leading_to(Spot::Key(label.press?)))
}

fn start_anew(context: &Context) -> Response {
    Response::StartOver(Route::new_game(Setup::random(context.settings.rules()), context))
}

/// The game that was just left comes first, wherever its file is. That of a club race has served
/// its purpose.
fn search(context: &Context) -> Job<Unfinished> {
    let library = context.library.clone();
    let last_file = context.sitting.last_file().map(PathBuf::from);
    context.start_job(move |post| {
        let races = OwnRaces::of(&library);
        let last =
            last_file.and_then(|path| Some((path.clone(), Replay::open(path).ok()?.verify())));
        post.send(match last.filter(|(_, game)| game.is_to_be_continued() && !races.has(game)) {
            Some(game) => Unfinished { game: Some(game), unreadable: None },
            None => library.unfinished(|game| races.has(game), || post.is_wanted()),
        });
    })
}

impl Screen for MenuScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        self.is_waiting = false;
        if let Event::Paste(text) = event {
            let pasted = Pasted::read(text.as_deref());
            return files::or_note(
                pasted.map(|it| Response::Push(it.route(context))),
                &mut self.note,
            );
        }
        let Some(action) = list::Rows::Menu.action(context, Scope::Menu, event, &mut self.selected)
        else {
            return Response::Stay;
        };
        match action {
            Action::Open | Action::Pause => return self.choose(ITEMS[self.selected].0, context),
            Action::NewGame => return self.choose(Item::NewGame, context),
            Action::Help => return Response::Push(Route::Help(Scope::Play)),
            Action::Lesson => {
                return Response::Push(Route::Lesson(self.lessons.first_open().unwrap_or(0)));
            }
            Action::Quit => return self.choose(Item::Quit, context),
            _ => self.selected = list::round(self.selected, ITEMS.len(), action, event),
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (items, beside) = choices::beside_preview(body_above_note(frame.area()));
        let description = self.draw_items(frame, items, context);
        if let Some((area, overview)) = beside.zip(self.overview.as_ref()) {
            let preview = Preview::of_board(overview.board(self.to_continue(context)));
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
        let headline = self.overview.as_ref().map(Overview::headline);
        let sheet = Sheet {
            title: Text::new(Tone::Accent, "twenty48")
                .and(Tone::Plain, format!("  {}", context.settings.player)),
            aside: offer_of_lessons(&self.lessons, context).or(headline).unwrap_or_default(),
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
            self.unfinished = found.game;
            // It may be the game that the user means to continue.
            if let Some((path, error)) = found.unreadable
                && self.selected == Item::Play as usize
                && !self.is_unsaved
            {
                self.note = Some(files::complaint(&path, error));
            }
        }
        if self.search.is_none() && !self.is_waiting {
            let reading = self.reading.get_or_insert_with(|| Overview::read(context));
            self.overview = reading.take().or(self.overview.take());
        }
        if self.is_waiting && self.search.is_none() {
            self.is_waiting = false;
            let Some((path, _)) = &self.unfinished else { return start_anew(context) };
            return files::or_note(files::resume(path, &context.library), &mut self.note);
        }
        Response::Stay
    }

    fn cover(&mut self, _: &Context) {
        self.reading = None;
    }

    /// The game to continue may have been deleted meanwhile, or another begun.
    fn uncover(&mut self, context: &Context) {
        self.lessons = Finished::read(&context.stores);
        self.search = Some(search(context));
    }
}
