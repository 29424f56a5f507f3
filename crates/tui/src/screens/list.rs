//! What the screens over the library share: reading it, and moving through rows.

use std::path::{Path, PathBuf};

use twenty48_core::Direction;
use twenty48_present::{self as present, grouped};
use twenty48_replay::{ReadError, Recorder, Replay, Summary};

use super::viewer;
use crate::app::{App, Next, Outcome, Screen};
use crate::bindings::Action;
use crate::canvas::Canvas;
use crate::draw::{draw_page, page_capacity};
use crate::job::Job;
use crate::line::{Line, Tone};
use crate::terminal::Press;
use crate::view::Page;

pub(super) type Entry = (PathBuf, Result<Summary, ReadError>);

/// Reads the library behind a notice. `None` if the user did not care to wait.
pub(super) fn read_library(app: &mut App) -> Outcome<Vec<Entry>> {
    let library = app.library.clone();
    let job = app.start_job(move |post| {
        post.send(library.games().take_while(|_| post.is_wanted()).collect())
    });
    app.show(&mut Reading(job))
}

struct Reading(Job<Vec<Entry>>);

impl Screen for Reading {
    type Exit = Option<Vec<Entry>>;

    fn tick(&mut self, _: &App) -> Option<Self::Exit> {
        self.0.take().map(Some)
    }

    fn draw(&self, canvas: &Canvas, _: &App) {
        let lines = vec![Line::new(Tone::Faint, "Reading the library...")];
        draw_page(canvas, &Page { lines, ..Page::default() });
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<Self::Exit> {
        Ok(app.is_back(press).then_some(None))
    }
}

/// The readable games, sorted into high-score tables.
pub(super) fn tables(entries: Vec<Entry>) -> Vec<Vec<(PathBuf, Summary)>> {
    Summary::rank(entries.into_iter().filter_map(|(path, game)| Some((path, game.ok()?))).collect())
}

/// The selected one of `count` rows after a key.
pub(super) fn moved(selected: usize, count: usize, press: Press, app: &App) -> usize {
    let row = match (press, app.action(press)) {
        (Press::Home, _) => 0,
        (Press::End, _) => count,
        (Press::PageUp, _) => selected.saturating_sub(10),
        (Press::PageDown, _) => selected + 10,
        (_, Some(Action::Slide(Direction::Up))) => selected.saturating_sub(1),
        (_, Some(Action::Slide(Direction::Down))) => selected + 1,
        _ => selected,
    };
    row.min(count.saturating_sub(1))
}

/// The chosen one of `count` choices after a key; left and right go round.
pub(super) fn turned(chosen: usize, count: usize, press: Press, app: &App) -> usize {
    match app.action(press) {
        Some(Action::Slide(Direction::Left)) if count > 0 => (chosen + count - 1) % count,
        Some(Action::Slide(Direction::Right)) if count > 0 => (chosen + 1) % count,
        _ => chosen,
    }
}

/// A title that names one of several tables.
pub(super) fn tab_title(title: &str, table: &str, chosen: usize, count: usize) -> Line {
    let line = Line::new(Tone::Accent, title).and(Tone::Strong, format!("  {table}"));
    if count > 1 {
        line.and(Tone::Faint, format!("  ◂ {} of {count} ▸", chosen + 1))
    } else {
        line
    }
}

/// A heading and the screenful of rows that has the selected one. Only those are formatted.
pub(super) fn rows(
    canvas: &Canvas,
    heading: &str,
    (selected, count): (usize, usize),
    row: impl Fn(usize) -> String,
) -> Vec<Line> {
    let capacity = page_capacity(canvas, 1).saturating_sub(1).max(1);
    let first = selected / capacity * capacity;
    let line = |index| match index == selected {
        true => Line::new(Tone::Selected, format!("▸{:1$}", row(index), heading.len())),
        false => Line::plain(format!(" {:1$}", row(index), heading.len())),
    };
    let heading = Line::new(Tone::Faint, format!(" {heading}"));
    [heading].into_iter().chain((first..count.min(first + capacity)).map(line)).collect()
}

/// Score, top tile and moves, under `RESULT_HEADING`.
pub(super) fn result(game: &Summary) -> String {
    let end = game.position();
    let tile = end.board().top_tile().map(|tile| present::label(tile, 6)).unwrap_or_default();
    format!("{:>9} {tile:>6} {:>7}", grouped(end.score()), grouped(end.moves() as u64))
}

/// The least width at which the lists have all their columns.
pub(super) const WIDE: i32 = 72;

pub(super) const RESULT_HEADING: &str = "    Score   Tile   Moves";

pub(super) fn complaint(path: &Path, error: impl std::fmt::Display) -> Line {
    Line::new(Tone::Bad, format!("{}: {error}", file_name(path)))
}

pub(super) fn file_name(path: &Path) -> String {
    present::path(Path::new(path.file_name().unwrap_or_default()))
}

/// Opens the viewer on as much of a file as can be read, or says in `note` why not.
pub(super) fn watch(app: &mut App, path: &Path, note: &mut Line) -> Outcome<Next> {
    let read = Replay::open(path);
    let warning = read.as_ref().err().map(ReadError::to_string);
    match read.or_else(ReadError::into_intact) {
        Ok(replay) => viewer::watch(app, &replay, 1.0, warning),
        Err(error) => {
            *note = complaint(path, error);
            Ok(None)
        }
    }
}

/// Goes on with a game, or says in `note` why not.
pub(super) fn resume(app: &App, path: &Path, note: &mut Line) -> Option<Next> {
    let resumed =
        Recorder::resume(path, &app.library).map_err(|error| *note = complaint(path, error));
    resumed.ok().map(|recorder| Next::Play(Box::new(recorder)))
}
