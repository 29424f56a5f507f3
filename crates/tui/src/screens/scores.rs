//! The high-score tables.

use std::path::PathBuf;

use twenty48_present as present;
use twenty48_replay::Summary;

use crate::context::Context;
use crate::draw::draw_page;
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone, fitted};
use crate::view::Page;
use crate::widgets::files::{self, RESULT_HEADING};
use crate::widgets::list;

pub(super) struct ScoresScreen {
    tables: Vec<Vec<(PathBuf, Summary)>>,
    table: usize,
    selected: usize,
    note: Option<Text>,
}

/// The columns that a narrow window does without, so that the marks always show.
#[derive(Clone, Copy)]
struct Columns {
    player: bool,
    time: bool,
    started: bool,
}

impl Columns {
    fn new(width: i32, has_names: bool) -> Columns {
        let player = has_names && width >= files::WIDE - files::PLAYER_WIDTH;
        let time = width >= files::WIDE + if player { files::PLAYER_WIDTH + 4 } else { 0 };
        Columns { player, time, started: width >= files::WIDE }
    }

    fn line(self, player: &str, time: &str, started: &str) -> String {
        let cells = [
            (self.player, format!(" {player} ")),
            (self.time, format!("{time:>8}  ")),
            (self.started, format!("{started:16}  ")),
        ];
        cells.into_iter().filter(|&(is_shown, _)| is_shown).map(|(_, cell)| cell).collect()
    }
}

impl ScoresScreen {
    pub(super) fn new(library: Vec<LibraryFile>) -> ScoresScreen {
        let unreadable = library.iter().filter(|(_, game)| game.is_err()).count();
        let mut note = None;
        if unreadable > 0 {
            let left_out = present::count(unreadable, "unreadable file");
            note = Some(Text::new(Tone::Bad, format!("{left_out} left out; see Past games.")));
        }
        ScoresScreen { tables: files::tables(library), table: 0, selected: 0, note }
    }

    fn games(&self) -> &[(PathBuf, Summary)] {
        self.tables.get(self.table).map_or(&[], Vec::as_slice)
    }

    fn row(&self, index: usize, columns: Columns) -> String {
        let (_, game) = &self.games()[index];
        let time = game.duration().map(present::clock).unwrap_or_default();
        let optional = columns.line(&files::player(game), &time, &present::date(game.started()));
        let row = format!("{:>4}{} {optional}", index + 1, files::result(game));
        row + &present::marks(game.marks())
    }

    fn note(&self) -> Text {
        if let Some(note) = &self.note {
            return note.clone();
        }
        let Some((_, game)) = self.games().get(self.selected) else {
            return Text::plain("No games yet.");
        };
        match present::wrong_claim(game) {
            Some(warning) => Text::new(Tone::Bad, warning),
            None => Text::new(Tone::Faint, "Games with marks rank below all unassisted ones."),
        }
    }
}

impl Screen for ScoresScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        match list::action(context, Scope::Scores, event) {
            Some(Action::Open) if let Some((path, _)) = self.games().get(self.selected) => {
                files::or_note(files::watch(path), &mut self.note)
            }
            Some(Action::Review) if let Some((path, _)) = self.games().get(self.selected) => {
                files::or_note(files::review(path, context), &mut self.note)
            }
            Some(Action::Help) => Response::Push(Route::Help(Scope::Scores)),
            Some(action) if action.leaves() => Response::Pop,
            Some(action) => {
                let table = list::turned(self.table, self.tables.len(), action);
                if table != self.table {
                    self.table = table;
                    self.selected = 0;
                }
                self.selected = list::moved(self.selected, self.games().len(), action);
                Response::Stay
            }
            None => Response::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let games = self.games();
        let has_names = games.iter().any(|(_, game)| game.player().is_some());
        let columns = Columns::new(frame.area().width, has_names);
        let when = columns.line(&fitted("Player", files::PLAYER_WIDTH), "Time", "Started");
        let heading = format!("Rank{RESULT_HEADING} {when}{:16}", "Marks");
        let name = games.first().map(|(_, game)| game.table()).unwrap_or_default();
        let row = |index| self.row(index, columns);
        let page = Page {
            title: vec![list::tab_title("High scores", &name, self.table, self.tables.len())],
            rows: list::rows(frame.area(), &heading, self.selected, games.len(), row),
            note: self.note(),
            keys: context.bar(Scope::Scores, &[]),
            ..Page::default()
        };
        draw_page(frame, &page);
    }
}
