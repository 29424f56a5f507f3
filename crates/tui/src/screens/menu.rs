//! The main menu.

use std::path::PathBuf;

use twenty48_core::Direction;
use twenty48_present::{count, grouped};
use twenty48_replay::Summary;

use super::list::{self, Entry};
use super::{games, help, new_game, scores, statistics};
use crate::app::{App, Next, Outcome, Screen};
use crate::bindings::Action;
use crate::canvas::Canvas;
use crate::draw::{draw_page, logo};
use crate::job::Job;
use crate::line::{Line, Tone};
use crate::terminal::{Closed, Press};
use crate::view::Page;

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
    (Item::NewGame, "New game", "Choose the rules and the size"),
    (Item::Games, "Past games", "Watch, resume, export or delete"),
    (Item::Scores, "High scores", "The best games under each set of rules"),
    (Item::Statistics, "Statistics", "Wins, top tiles and scores over time"),
    (Item::Demo, "Let the engine play", "Watch it play a game of its own"),
    (Item::Help, "Help", "The rules and the keys"),
    (Item::Quit, "Quit", "Games are saved as you play"),
];

pub(crate) fn menu(app: &mut App) -> Result<Next, Closed> {
    let mut menu = Menu::new(app, Item::Continue as usize);
    app.show(&mut menu)
}

struct Menu {
    selected: usize,
    /// The search for the game to continue, until it ends.
    search: Option<Job<Option<Entry>>>,
    unfinished: Option<(PathBuf, Summary)>,
    /// Continue was chosen before the search ended.
    is_waiting: bool,
    note: Line,
}

impl Menu {
    fn new(app: &App, selected: usize) -> Menu {
        let library = app.library.clone();
        let search = library.folder().exists().then(|| {
            app.start_job(move |post| {
                for (path, game) in library.games().take_while(|_| post.is_wanted()) {
                    match game {
                        Ok(game) if game.is_unfinished() => {
                            return post.send(Some((path, Ok(game))));
                        }
                        Ok(_) => {}
                        Err(error) => post.send(Some((path, Err(error)))),
                    }
                }
                post.send(None);
            })
        });
        Menu { selected, search, unfinished: None, is_waiting: false, note: Line::default() }
    }

    fn can_continue(&self) -> bool {
        self.search.is_some() || self.unfinished.is_some()
    }

    fn choose(&mut self, item: Item, app: &mut App) -> Outcome<Next> {
        let next = match item {
            Item::Continue => {
                self.is_waiting = true;
                return Ok(None);
            }
            Item::NewGame => new_game::choose(app, "New game")?.map(|setup| app.new_game(setup)),
            Item::Games => games::games(app)?,
            Item::Scores => scores::scores(app)?,
            Item::Statistics => statistics::statistics(app).map(|()| None)?,
            Item::Demo => new_game::choose(app, "Let the engine play")?.map(Next::Demo),
            Item::Help => help::playing(app).map(|()| None)?,
            Item::Quit => Some(Next::Quit),
        };
        if item == Item::Games && next.is_none() {
            // The game to continue may have been deleted there.
            *self = Menu::new(app, self.selected);
        }
        Ok(next)
    }

    fn description(&self) -> Line {
        let text = match (ITEMS[self.selected], &self.unfinished) {
            ((Item::Continue, ..), Some((_, game))) => {
                let end = game.position();
                let (score, moves) = (grouped(end.score()), count(end.moves(), "move"));
                format!("{}: {score} points after {moves}", end.rules())
            }
            ((Item::Continue, ..), None) if self.search.is_some() => String::new(),
            ((.., description), _) => description.into(),
        };
        Line::new(Tone::Faint, text)
    }
}

impl Screen for Menu {
    type Exit = Next;

    fn tick(&mut self, app: &App) -> Option<Next> {
        while let Some(found) = self.search.as_ref().and_then(Job::take) {
            match found {
                Some((path, Ok(game))) => {
                    (self.unfinished, self.search) = (Some((path, game)), None)
                }
                // It may be the game that the user means to continue.
                Some((path, Err(error))) => self.note = list::complaint(&path, error),
                None => self.search = None,
            }
        }
        if !self.can_continue() {
            self.selected = self.selected.max(Item::NewGame as usize);
        }
        if self.search.is_none() && std::mem::take(&mut self.is_waiting) {
            return list::resume(app, &self.unfinished.as_ref()?.0, &mut self.note);
        }
        None
    }

    fn draw(&self, canvas: &Canvas, app: &App) {
        let lines = ITEMS.iter().enumerate().map(|(index, &(item, name, _))| match item {
            _ if index == self.selected => Line::new(Tone::Selected, format!(" ▸ {name:21}")),
            Item::Continue if !self.can_continue() => Line::new(Tone::Faint, format!("   {name}")),
            _ => Line::plain(format!("   {name}")),
        });
        let page = Page {
            title: logo(canvas),
            lines: lines.collect(),
            focus: self.selected,
            note: if self.note.width() > 0 { self.note.clone() } else { self.description() },
            keys: vec![
                ("↑↓".into(), "choose"),
                ("enter".into(), "open"),
                (app.key(Action::Quit), "quit"),
            ],
        };
        draw_page(canvas, &page);
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<Next> {
        (self.note, self.is_waiting) = (Line::default(), false);
        let first = if self.can_continue() { Item::Continue } else { Item::NewGame } as usize;
        match (press, app.action(press)) {
            (Press::Enter | Press::Char(' '), _) => {
                return self.choose(ITEMS[self.selected].0, app);
            }
            (_, Some(Action::NewGame)) => return self.choose(Item::NewGame, app),
            (_, Some(Action::Help)) => return self.choose(Item::Help, app),
            (_, Some(Action::Quit)) => return self.choose(Item::Quit, app),
            (_, Some(Action::Slide(Direction::Up))) if self.selected == first => {
                self.selected = Item::Quit as usize;
            }
            _ => self.selected = list::moved(self.selected, ITEMS.len(), press, app),
        }
        Ok(None)
    }
}
