//! The list of past games: watch, resume, export, delete.

use std::path::{Path, PathBuf};

use twenty48_present::{self as present, count};
use twenty48_replay::{Format, Replay};

use super::list::{self, Entry, RESULT_HEADING};
use crate::app::{App, Next, Outcome, Screen};
use crate::canvas::Canvas;
use crate::draw::draw_page;
use crate::line::{Line, Tone};
use crate::terminal::Press;
use crate::view::Page;

const FORMATS: [(char, &str, Format); 4] = [
    ('t', "text", Format::Text),
    ('b', "binary", Format::Binary),
    ('v', "verse", Format::Verse),
    ('c', "cast", Format::Cast),
];

pub(super) fn games(app: &mut App) -> Outcome<Next> {
    let Some(entries) = list::read_library(app)? else { return Ok(None) };
    app.show(&mut Games { entries, selected: 0, question: None, note: Line::default() })
}

#[derive(Clone, Copy)]
enum Question {
    Delete,
    Format,
}

struct Games {
    entries: Vec<Entry>,
    selected: usize,
    question: Option<Question>,
    note: Line,
}

impl Games {
    fn answer(&mut self, question: Question, press: Press, path: &Path, app: &App) {
        let format = FORMATS.iter().find(|format| Press::Char(format.0) == press);
        let done = match (question, format) {
            (Question::Delete, _) if press == Press::Char('y') => self.delete(path, app),
            (Question::Format, Some(&(.., format))) => export(path, format),
            _ => return,
        };
        self.note = done.map_or_else(|complaint| complaint, |done| Line::new(Tone::Good, done));
    }

    fn delete(&mut self, path: &Path, app: &App) -> Result<String, Line> {
        app.library.delete(path).map_err(|error| list::complaint(path, present::cause(&error)))?;
        drop(self.entries.remove(self.selected));
        self.selected = self.selected.min(self.entries.len().saturating_sub(1));
        Ok("Deleted.".into())
    }

    fn row(&self, index: usize, is_wide: bool) -> String {
        let (path, game) = &self.entries[index];
        let Ok(game) = game else {
            return format!("{:.60}  (unreadable)", list::file_name(path));
        };
        let (end, rules) = (game.position().board(), game.position().rules());
        let state = match (end.is_won(), end.is_over()) {
            (true, true) => "won",
            (true, false) => "won, open",
            (false, true) => "lost",
            (false, false) => "open",
        };
        let date =
            game.started().map_or_else(|| list::file_name(path), |time| present::date(Some(time)));
        let (date, marks) = (
            if is_wide { format!("{date:16.16} ") } else { String::new() },
            present::marks(game.marks()),
        );
        let marks = if marks.len() > 12 { format!("{marks:.9}...") } else { marks };
        format!(
            "{date}{:8} {} {}  {state:9} {marks}",
            rules.set(),
            rules.size(),
            list::result(game)
        )
    }

    fn note(&self) -> Line {
        match (self.question, self.entries.get(self.selected)) {
            (Some(Question::Delete), _) => Line::new(Tone::Bad, "Delete this game for good? y/n"),
            (Some(Question::Format), _) => {
                FORMATS.iter().fold(Line::plain("Export as"), |line, format| {
                    line.and(Tone::Accent, format!("  {}", format.0))
                        .and(Tone::Plain, format!(" {}", format.1))
                })
            }
            _ if self.note.width() > 0 => self.note.clone(),
            (_, Some((path, Err(error)))) => list::complaint(path, error),
            (_, Some((path, Ok(game)))) => match present::wrong_claim(game) {
                Some(warning) => Line::new(Tone::Bad, warning),
                None => Line::new(Tone::Faint, list::file_name(path)),
            },
            (_, None) => Line::plain("No games yet."),
        }
    }
}

/// Writes into the current folder, since the library holds nothing but the games themselves.
fn export(path: &Path, format: Format) -> Result<String, Line> {
    let replay = Replay::open(path).map_err(|error| list::complaint(path, error))?;
    let target =
        PathBuf::from(path.file_name().unwrap_or_default()).with_extension(format.extension());
    replay.save_as(format, &target).map_err(|error| list::complaint(&target, error))?;
    let target = std::path::absolute(&target).unwrap_or(target);
    let warning = replay.export_warning(format).map(|warning| format!("; {warning}"));
    Ok(format!("Exported to {}{}", present::path(&target), warning.unwrap_or_default()))
}

impl Screen for Games {
    type Exit = Option<Next>;

    fn draw(&self, canvas: &Canvas, app: &App) {
        let (total, is_wide) = (self.entries.len(), canvas.area().width >= list::WIDE);
        let started = if is_wide { format!("{:17}", "Started") } else { String::new() };
        let heading =
            format!("{started}{:12} {RESULT_HEADING}  {:9} {:12}", "Rules", "State", "Marks");
        let delete = if app.is_back(Press::Char('x')) { "del" } else { "x" };
        let keys = [
            ("r", "resume"),
            ("e", "export"),
            (delete, "delete"),
            ("enter", "watch"),
            ("esc", "back"),
        ];
        let page = Page {
            title: vec![list::tab_title("Past games", &count(total, "game"), 0, 1)],
            lines: list::rows(canvas, &heading, (self.selected, total), |index| {
                self.row(index, is_wide)
            }),
            note: self.note(),
            keys: keys.map(|(key, does)| (key.into(), does)).into(),
            ..Page::default()
        };
        draw_page(canvas, &page);
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<Self::Exit> {
        self.note = Line::default();
        let path = self.entries.get(self.selected).map(|entry| entry.0.clone());
        match (self.question.take(), press, path) {
            (Some(question), _, Some(path)) => self.answer(question, press, &path, app),
            _ if app.is_back(press) => return Ok(Some(None)),
            (_, Press::Enter, Some(path)) => {
                return Ok(list::watch(app, &path, &mut self.note)?.map(Some));
            }
            (_, Press::Char('r'), Some(path)) => {
                return Ok(list::resume(app, &path, &mut self.note).map(Some));
            }
            (_, Press::Char('e'), Some(_)) => self.question = Some(Question::Format),
            (_, Press::Char('x') | Press::Delete, Some(_)) => {
                self.question = Some(Question::Delete)
            }
            _ => self.selected = list::moved(self.selected, self.entries.len(), press, app),
        }
        Ok(None)
    }
}
