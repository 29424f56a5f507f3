//! The high-score tables.

use std::path::PathBuf;

use twenty48_present as present;
use twenty48_replay::Summary;

use super::list::{self, RESULT_HEADING};
use crate::app::{App, Next, Outcome, Screen};
use crate::canvas::Canvas;
use crate::draw::draw_page;
use crate::line::{Line, Tone};
use crate::terminal::Press;
use crate::view::Page;

pub(super) fn scores(app: &mut App) -> Outcome<Next> {
    let Some(entries) = list::read_library(app)? else { return Ok(None) };
    let note = match entries.iter().filter(|entry| entry.1.is_err()).count() {
        0 => Line::default(),
        count => {
            let files = present::count(count, "unreadable file");
            Line::new(Tone::Bad, format!("{files} left out; see Past games."))
        }
    };
    app.show(&mut Scores { tables: list::tables(entries), table: 0, selected: 0, note })
}

struct Scores {
    tables: Vec<Vec<(PathBuf, Summary)>>,
    table: usize,
    selected: usize,
    note: Line,
}

impl Scores {
    fn games(&self) -> &[(PathBuf, Summary)] {
        self.tables.get(self.table).map_or(&[], Vec::as_slice)
    }

    /// A narrow window does without the time and the date, so that the marks always show.
    fn row(&self, index: usize, is_wide: bool) -> String {
        let game = &self.games()[index].1;
        let time = game.duration().map(present::clock).unwrap_or_default();
        let when = if is_wide {
            format!("{time:>8}  {:16}  ", present::date(game.started()))
        } else {
            String::new()
        };
        format!("{:>4}{} {when}{}", index + 1, list::result(game), present::marks(game.marks()))
    }
}

impl Screen for Scores {
    type Exit = Option<Next>;

    fn draw(&self, canvas: &Canvas, _: &App) {
        let games = self.games();
        let is_wide = canvas.area().width >= list::WIDE;
        let when = if is_wide { format!("    Time  {:16}  ", "Started") } else { String::new() };
        let heading = format!("Rank{RESULT_HEADING} {when}{:16}", "Marks");
        let name = games.first().map(|game| game.1.table()).unwrap_or_default();
        let keys = [("←→", "table"), ("enter", "watch"), ("esc", "back")];
        let note = match games {
            _ if self.note.width() > 0 => self.note.clone(),
            [] => Line::plain("No games yet."),
            _ if let Some(warning) = present::wrong_claim(&games[self.selected].1) => {
                Line::new(Tone::Bad, warning)
            }
            _ => Line::new(Tone::Faint, "Games with marks rank below all unassisted ones."),
        };
        let page = Page {
            title: vec![list::tab_title("High scores", &name, self.table, self.tables.len())],
            lines: list::rows(canvas, &heading, (self.selected, games.len()), |index| {
                self.row(index, is_wide)
            }),
            note,
            keys: keys.map(|(key, does)| (key.into(), does)).into(),
            ..Page::default()
        };
        draw_page(canvas, &page);
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<Self::Exit> {
        self.note = Line::default();
        if let (Press::Enter, Some((path, _))) = (press, self.games().get(self.selected)) {
            return Ok(list::watch(app, &path.clone(), &mut self.note)?.map(Some));
        }
        let table = list::turned(self.table, self.tables.len(), press, app);
        if table != self.table {
            (self.table, self.selected) = (table, 0);
        }
        self.selected = list::moved(self.selected, self.games().len(), press, app);
        Ok(app.is_back(press).then_some(None))
    }
}
