//! The tab that lists the games: watch, resume, race, compare, share, export, delete.

use std::path::Path;

use twenty48_present::{self as present, count, grouped};
use twenty48_replay::{Nameless, Replay, Summary, settle_standing};

use crate::context::Context;
use crate::draw::body_above_note;
use crate::frame::Frame;
use crate::input::Event;
use crate::keymap::{Action, Scope, When};
use crate::pasted::Pasted;
use crate::route::{LibraryFile, Response, Route};
use crate::text::{Text, Tone};
use crate::view::Sheet;
use crate::widgets::columns::{
    self, MARKS, MOVES, PLAYER, RULES, SCORE, STARTED, STATE, TILE, TIME,
};
use crate::widgets::exporting::Exporting;
use crate::widgets::files::{self, FEWEST_MOVES, is_given_up_within};
use crate::widgets::preview::{self, Preview};
use crate::widgets::table::{Column, Table};
use crate::widgets::{list, sharing};

const COLUMNS: [Column; 9] = [STARTED, PLAYER, RULES, SCORE, TILE, MOVES, TIME, STATE, MARKS];

pub(super) struct GamesTab {
    /// The latest played first.
    files: Vec<LibraryFile>,
    /// The index of each row's file.
    listed: Vec<usize>,
    lists_all: bool,
    selected: usize,
    /// The list itself, or a question about the selected game.
    scope: Scope,
    /// What a yes would do, while that is asked.
    pending: Option<Pending>,
    export: Option<Exporting>,
    /// The first game of a comparison with its label, while the second is being chosen.
    to_compare: Option<(String, Replay)>,
    /// Whether something was pasted, which may have added to the library.
    pub(super) may_lack_games: bool,
    note: Option<Text>,
}

enum Pending {
    Deletion,
    /// Copying the replay of a game whose seed is still a secret.
    Disclosure,
}

impl GamesTab {
    pub(super) fn new(files: Vec<LibraryFile>) -> GamesTab {
        let mut tab = GamesTab {
            files,
            listed: Vec::new(),
            lists_all: false,
            selected: 0,
            scope: Scope::Games,
            pending: None,
            export: None,
            to_compare: None,
            may_lack_games: false,
            note: None,
        };
        tab.list();
        tab
    }

    pub(super) fn files(&self) -> &[LibraryFile] {
        &self.files
    }

    pub(super) fn is_asking(&self) -> bool {
        self.scope() != Scope::Games
    }

    fn scope(&self) -> Scope {
        self.export.as_ref().and_then(Exporting::scope).unwrap_or(self.scope)
    }

    /// The game that Play goes on with has not been given up, however short it is.
    fn list(&mut self) {
        let goes_on =
            |(_, game): &LibraryFile| game.as_ref().is_ok_and(Summary::is_to_be_continued);
        let current = self.files.iter().position(goes_on);
        self.listed.clear();
        for (index, (_, game)) in self.files.iter().enumerate() {
            let is_given_up =
                game.as_ref().is_ok_and(|game| is_given_up_within(FEWEST_MOVES, game));
            if self.lists_all || !is_given_up || Some(index) == current {
                self.listed.push(index);
            }
        }
        self.selected = self.selected.min(self.listed.len().saturating_sub(1));
    }

    fn list_all_or_not(&mut self) {
        self.lists_all = !self.lists_all;
        self.selected = 0;
        self.list();
        let state = if self.lists_all { "listed too" } else { "hidden" };
        let news = format!("Games that were given up within {FEWEST_MOVES} moves are {state}.");
        self.note = Some(Text::plain(news));
    }

    fn selected_file(&self) -> Option<&LibraryFile> {
        self.listed.get(self.selected).map(|&index| &self.files[index])
    }

    /// The error is a note for the screen.
    fn act(
        &mut self,
        action: Action,
        path: &Path,
        context: &mut Context,
    ) -> Result<Response, Text> {
        let pending = self.pending.take();
        match action {
            Action::Open if self.to_compare.is_none() => return files::watch(path),
            Action::Open | Action::Compare => {
                let replay = files::open(path)?;
                return Ok(self.compare(label(path, &replay), replay));
            }
            Action::Review => return files::review(path),
            Action::PlayOn => return files::resume_latest(path, context),
            Action::Race => return files::race(files::open(path)?, None, &self.files, context),
            Action::Copy if self.game().is_some_and(Summary::has_a_secret_seed) => {
                self.ask(Pending::Disclosure);
            }
            Action::Copy | Action::CopyCard => self.share(action, path, context)?,
            Action::Export => self.export = Some(Exporting::new(self.open(path)?, path)),
            Action::Delete => self.ask(Pending::Deletion),
            Action::Yes if let Some(pending) = pending => match pending {
                Pending::Deletion => self.delete(path, context)?,
                Pending::Disclosure => self.share(Action::Copy, path, context)?,
            },
            _ => self.selected = list::moved(self.selected, self.listed.len(), action),
        }
        Ok(Response::Stay)
    }

    fn ask(&mut self, pending: Pending) {
        self.scope = Scope::YesOrNo;
        self.pending = Some(pending);
    }

    fn game(&self) -> Option<&Summary> {
        self.selected_file()?.1.as_ref().ok()
    }

    /// The selected game as it is to be passed on.
    fn open(&self, path: &Path) -> Result<Replay, Text> {
        files::open_to_pass_on(path, self.game())
    }

    fn share(&mut self, action: Action, path: &Path, context: &Context) -> Result<(), Text> {
        self.note = Some(sharing::share(action, &self.open(path)?, Some(path), context));
        Ok(())
    }

    fn delete(&mut self, path: &Path, context: &mut Context) -> Result<(), Text> {
        // A game that waits for the disk holds its file, and would write it again.
        drop(context.sitting.reopen_file(path));
        if let Err(error) = context.library.delete(path) {
            return Err(files::complaint(path, present::cause(&error)));
        }
        drop(self.files.remove(self.listed[self.selected]));
        self.list();
        self.note = Some(Text::new(Tone::Good, "Deleted."));
        Ok(())
    }

    /// The first call chooses one game, and the second opens the comparison.
    fn compare(&mut self, label: String, replay: Replay) -> Response {
        match self.to_compare.take() {
            Some(first) => Response::Push(Route::compare(first, (label, replay))),
            None => {
                self.to_compare = Some((label, replay));
                Response::Stay
            }
        }
    }

    fn paste(&mut self, text: Option<&str>, context: &Context) -> Result<Response, Text> {
        Ok(match Pasted::read(text)?.route(context) {
            Route::Challenge(replay, _) if self.to_compare.is_some() => {
                self.compare(files::PASTED.into(), *replay)
            }
            route => {
                self.may_lack_games = true;
                Response::Push(route)
            }
        })
    }

    /// Whether there is something for the way out to call off.
    fn is_busy(&self) -> bool {
        self.export.is_some() || self.to_compare.is_some()
    }

    fn note(&self, context: &Context) -> Text {
        if let Some(pending) = self.pending.as_ref().filter(|_| self.scope == Scope::YesOrNo) {
            let keys = context.settings.keymap.yes_or_no(self.scope);
            return match pending {
                Pending::Disclosure => {
                    let warning = "The replay tells the seed, and so this game's tiles to come.";
                    Text::new(Tone::Accent, format!("{warning} Go on? {keys}"))
                }
                Pending::Deletion => {
                    Text::new(Tone::Bad, format!("Delete this game for good? {keys}"))
                }
            };
        }
        if let Some(note) = &self.note {
            return note.clone();
        }
        if let Some(export) = &self.export {
            return export.note(context);
        }
        if let Some((label, _)) = &self.to_compare {
            let key = context.settings.keymap.first_key(Scope::Games, Action::Compare);
            let how = format!("Choose it and press {}, or paste it.", key.unwrap_or_default());
            return Text::new(Tone::Accent, format!("Compare {label} with which game? {how}"));
        }
        match self.selected_file() {
            Some((path, Ok(game))) => match present::wrong_claim(game) {
                Some(warning) => Text::new(Tone::Bad, warning),
                None => Text::new(Tone::Faint, files::name(path)),
            },
            Some((path, Err(error))) => files::complaint(path, error),
            None => Text::default(),
        }
    }

    pub(super) fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        self.note = None;
        if self.export.as_mut().is_some_and(|export| export.takes(event, context)) {
            return Response::Stay;
        }
        // Whatever comes next ends a question.
        let scope = std::mem::replace(&mut self.scope, Scope::Games);
        let action = match scope {
            Scope::Games => list::Rows::List.action(context, scope, event, &mut self.selected),
            _ => context.action(scope, event),
        };
        let attempt = match (event, action) {
            (Event::Paste(text), _) => self.paste(text.as_deref(), context),
            (_, Some(action)) if action.leaves() && self.is_busy() => {
                (self.export, self.to_compare) = (None, None);
                Ok(Response::Stay)
            }
            (_, Some(action)) if action.leaves() && scope == Scope::Games => Ok(Response::Pop),
            (_, Some(Action::Help)) => Ok(Response::Push(Route::Help(Scope::Games))),
            (_, Some(Action::AllGames)) => {
                self.list_all_or_not();
                Ok(Response::Stay)
            }
            (_, Some(action)) if let Some((path, _)) = self.selected_file() => {
                self.act(action, &path.clone(), context)
            }
            _ => Ok(Response::Stay),
        };
        files::or_note(attempt, &mut self.note)
    }

    /// Draws the body, and returns the rim.
    pub(super) fn draw(&self, frame: &mut Frame, context: &Context) -> Sheet {
        let cells = &|row: usize| cells(&self.files[self.listed[row]]);
        let table =
            Table { columns: &COLUMNS, count: self.listed.len(), selected: self.selected, cells };
        let game = self.game();
        preview::draw_table(
            frame,
            body_above_note(frame.area()),
            &table,
            game.map(Preview::of_game),
        );
        let state =
            if game.is_some_and(Summary::is_unfinished) { When::Paused } else { When::Over };
        Sheet {
            aside: self.whereabouts(context),
            note: self.note(context),
            keys: context.bar(self.scope(), &[state]),
            ..Sheet::default()
        }
    }

    /// Such as `3 of 46 games; * shows 2 more`.
    fn whereabouts(&self, context: &Context) -> Text {
        let mut words = count(self.listed.len(), "game");
        if !self.listed.is_empty() {
            words = format!("{} of {words}", grouped(self.selected as u64 + 1));
        }
        let hidden = self.files.len() - self.listed.len();
        let key = context.settings.keymap.first_key(Scope::Games, Action::AllGames);
        if let Some(key) = key.filter(|_| hidden > 0) {
            words += &format!("; {key} shows {} more", grouped(hidden as u64));
        }
        Text::new(Tone::Faint, words)
    }

    pub(super) fn finish_export(&mut self) {
        Exporting::update(&mut self.export, &mut self.note);
    }

    /// The engine's help in the viewer may have marked the game.
    pub(super) fn read_selected_again(&mut self) {
        if let Some(&index) = self.listed.get(self.selected)
            && let (path, Ok(game)) = &mut self.files[index]
            && game.is_to_be_continued()
            && let Ok(replay) = Replay::open(&*path)
        {
            *game = replay.verify();
            let readable = self
                .files
                .iter_mut()
                .filter_map(|(path, game)| Some((&**path, game.as_mut().ok()?)));
            settle_standing(readable, Nameless::Own);
        }
    }
}

fn cells((path, game): &LibraryFile) -> Vec<Text> {
    let Ok(game) = game else {
        return vec![Text::new(Tone::Faint, format!("{:.60}  (unreadable)", files::name(path)))];
    };
    vec![
        columns::started(path, game),
        columns::player(game),
        columns::rules(game),
        columns::score(game),
        columns::top_tile(game),
        columns::moves(game),
        columns::time(game),
        columns::state(game),
        columns::marks(game),
    ]
}

/// What a game goes by in a comparison if its player's name will not do. The library's own file
/// names are only the time, less legibly.
fn label(path: &Path, replay: &Replay) -> String {
    match replay.verify().started() {
        Some(time) => present::date(Some(time)),
        None => present::name_of(None, path),
    }
}
