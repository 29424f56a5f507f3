//! The list of past games: watch, resume, export, delete.

use std::path::{Path, PathBuf};

use twenty48_present::{self as present, count};
use twenty48_replay::{Format, Replay, find_copies};

use crate::context::Context;
use crate::draw::draw_page;
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::pasted::Pasted;
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone, fitted};
use crate::view::Page;
use crate::widgets::files::{self, RESULT_HEADING};
use crate::widgets::list;

pub(super) struct GamesScreen {
    files: Vec<LibraryFile>,
    selected: usize,
    /// The list itself, or a question about the selected game.
    scope: Scope,
    /// The export that the question is about, with its warning. Without one, it is about deleting.
    huge_export: Option<(Format, String)>,
    note: Option<Text>,
}

impl GamesScreen {
    pub(super) fn new(files: Vec<LibraryFile>) -> GamesScreen {
        GamesScreen { files, selected: 0, scope: Scope::Games, huge_export: None, note: None }
    }

    /// The error is a note for the screen.
    fn act(
        &mut self,
        action: Action,
        path: &Path,
        context: &mut Context,
    ) -> Result<Response, Text> {
        let huge_export = self.huge_export.take();
        match action {
            Action::Open => return files::watch(path),
            Action::Resume if let Some(unsaved) = context.sitting.reopen_file(path) => {
                return Ok(Response::StartOver(Route::play(unsaved)));
            }
            Action::Resume => return files::resume(path, &context.library),
            Action::Export => self.scope = Scope::FormatQuestion,
            Action::ExportAs(format) => {
                let replay = open(path)?;
                match replay.size_warning(format) {
                    Some(warning) => {
                        self.scope = Scope::YesOrNo;
                        self.huge_export = Some((format, warning));
                    }
                    None => self.note = Some(export(&replay, path, format)?),
                }
            }
            Action::Delete => self.scope = Scope::YesOrNo,
            Action::Yes if let Some((format, _)) = huge_export => {
                self.note = Some(export(&open(path)?, path, format)?);
            }
            Action::Yes => self.delete(path, context)?,
            _ => self.selected = list::moved(self.selected, self.files.len(), action),
        }
        Ok(Response::Stay)
    }

    fn delete(&mut self, path: &Path, context: &mut Context) -> Result<(), Text> {
        // A game that waits for the disk holds its file, and would write it again.
        drop(context.sitting.reopen_file(path));
        if let Err(error) = context.library.delete(path) {
            return Err(files::complaint(path, present::cause(&error)));
        }
        drop(self.files.remove(self.selected));
        self.selected = self.selected.min(self.files.len().saturating_sub(1));
        self.note = Some(Text::new(Tone::Good, "Deleted."));
        Ok(())
    }

    fn row(&self, index: usize, is_wide: bool) -> String {
        let (path, game) = &self.files[index];
        let Ok(game) = game else {
            return format!("{:.60}  (unreadable)", files::name(path));
        };
        let end = game.position().board();
        let state = match (end.is_won(), end.is_over()) {
            _ if game.is_backup() => "backup",
            (true, true) => "won",
            (true, false) => "won, open",
            (false, true) => "lost",
            (false, false) => "open",
        };
        let started = match game.started() {
            _ if !is_wide => String::new(),
            Some(time) => fitted(&present::date(Some(time)), 16) + " ",
            None => fitted(&files::name(path), 16) + " ",
        };
        let mut marks = present::marks(game.marks());
        if marks.len() > 12 {
            marks = format!("{marks:.9}...");
        }
        let rules = game.position().rules();
        let result = files::result(game);
        format!("{started}{:8} {} {result}  {state:9} {marks}", rules.set(), rules.size())
    }

    fn note(&self, context: &Context) -> Text {
        if self.scope == Scope::YesOrNo {
            let keys = context.settings.keymap.yes_or_no(self.scope);
            return match &self.huge_export {
                Some((_, warning)) => {
                    Text::new(Tone::Accent, format!("Export, though {warning}? {keys}"))
                }
                None => Text::new(Tone::Bad, format!("Delete this game for good? {keys}")),
            };
        }
        if self.scope == Scope::FormatQuestion {
            let mut question = Text::plain("Export as");
            for (key, format) in context.bar(self.scope, &[]) {
                question = question.and(Tone::Accent, format!("  {key}"));
                question = question.and(Tone::Plain, format!(" {format}"));
            }
            return question;
        }
        if let Some(note) = &self.note {
            return note.clone();
        }
        match self.files.get(self.selected) {
            Some((path, Ok(game))) => match present::wrong_claim(game) {
                Some(warning) => Text::new(Tone::Bad, warning),
                None => Text::new(Tone::Faint, files::name(path)),
            },
            Some((path, Err(error))) => files::complaint(path, error),
            None => Text::plain("No games yet."),
        }
    }
}

fn open(path: &Path) -> Result<Replay, Text> {
    Replay::open(path).map_err(|error| files::complaint(path, error))
}

/// Writes into the current folder, since the library holds nothing but the games themselves.
fn export(replay: &Replay, path: &Path, format: Format) -> Result<Text, Text> {
    let target =
        PathBuf::from(path.file_name().unwrap_or_default()).with_extension(format.extension());
    replay.save_as(format, &target).map_err(|error| files::complaint(&target, error))?;
    let target = std::path::absolute(&target).unwrap_or(target);
    let mut news = format!("Exported to {}", present::path(&target));
    if let Some(warning) = replay.export_warning(format) {
        news += &format!("; {warning}");
    }
    Ok(Text::new(Tone::Good, news))
}

impl Screen for GamesScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        // Whatever comes next ends a question.
        let scope = std::mem::replace(&mut self.scope, Scope::Games);
        let attempt = match (event, list::action(context, scope, event)) {
            (Event::Paste(text), _) => {
                Pasted::read(text.as_deref()).map(|pasted| Response::Push(pasted.route()))
            }
            (_, Some(action)) if action.leaves() && scope == Scope::Games => Ok(Response::Pop),
            (_, Some(Action::Help)) => Ok(Response::Push(Route::Help(Scope::Games))),
            (_, Some(action)) if let Some((path, _)) = self.files.get(self.selected) => {
                self.act(action, &path.clone(), context)
            }
            _ => Ok(Response::Stay),
        };
        files::or_note(attempt, &mut self.note)
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let total = self.files.len();
        let is_wide = frame.area().width >= files::WIDE;
        let started = if is_wide { format!("{:17}", "Started") } else { String::new() };
        let heading =
            format!("{started}{:12} {RESULT_HEADING}  {:9} {:12}", "Rules", "State", "Marks");
        let row = |index| self.row(index, is_wide);
        let page = Page {
            title: vec![list::tab_title("Past games", &count(total, "game"), 0, 1)],
            rows: list::rows(frame.area(), &heading, self.selected, total, row),
            note: self.note(context),
            keys: context.bar(Scope::Games, &[]),
            ..Page::default()
        };
        draw_page(frame, &page);
    }

    /// The engine's help in the viewer may have marked the game.
    fn uncover(&mut self, _: &Context) {
        if let Some((path, Ok(game))) = self.files.get_mut(self.selected)
            && game.is_to_be_continued()
            && let Ok(replay) = Replay::open(&*path)
        {
            *game = replay.verify();
            let readable = self
                .files
                .iter_mut()
                .filter_map(|(path, game)| Some((&**path, game.as_mut().ok()?)));
            find_copies(readable);
        }
    }
}
