//! The high-score tables.

use std::path::PathBuf;

use twenty48_replay::{Summary, present};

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

    fn row(&self, index: usize) -> String {
        let game = &self.games()[index].1;
        let time = game.duration().map(present::clock).unwrap_or_default();
        let (date, marks) = (present::date(game.started()), present::marks(game.marks()));
        format!("{:>5} {} {time:>8}  {date:16}  {marks}", index + 1, list::result(game))
    }
}

impl Screen for Scores {
    type Exit = Option<Next>;

    fn draw(&self, canvas: &Canvas, _: &App) {
        let games = self.games();
        let heading = format!(" Rank {RESULT_HEADING}     Time  {:16}  {:16}", "Started", "Marks");
        let name = games.first().map(|game| game.1.table()).unwrap_or_default();
        let keys = [("←→", "table"), ("enter", "watch"), ("esc", "back")];
        let note = match games {
            _ if self.note.width() > 0 => self.note.clone(),
            [] => Line::plain("No games yet."),
            _ => Line::new(Tone::Faint, "Games with marks rank below all unassisted ones."),
        };
        let page = Page {
            title: vec![list::tab_title("High scores", &name, self.table, self.tables.len())],
            lines: list::rows(canvas, &heading, (self.selected, games.len()), |index| {
                self.row(index)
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
