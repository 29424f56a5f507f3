//! Statistics of the player's own games, for each set of rules.

use twenty48_core::Tile;
use twenty48_present::{clock, count, grouped, label};
use twenty48_replay::Summary;

use crate::context::Context;
use crate::draw::{draw_page, page_capacity};
use crate::frame::{Frame, Rect};
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::route::{LibraryFile, Response, Route};
use crate::screen::Screen;
use crate::text::{Text, Tone};
use crate::view::Page;
use crate::widgets::counted::{self, Counted};
use crate::widgets::{chart, list};

const TOP_TILES: usize = 5;
const BAR_WIDTH: usize = 30;

pub(super) struct StatisticsScreen {
    tables: Vec<Counted>,
    table: usize,
    /// Whether assisted games and quick restarts count.
    counts_all: bool,
}

impl StatisticsScreen {
    pub(super) fn new(library: Vec<LibraryFile>) -> StatisticsScreen {
        StatisticsScreen { tables: counted::tables(library), table: 0, counts_all: false }
    }
}

impl Screen for StatisticsScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Response {
        match context.action(Scope::Statistics, event) {
            Some(Action::Help) => return Response::Push(Route::Help(Scope::Statistics)),
            Some(action) if action.leaves() => return Response::Pop,
            Some(Action::Pick) => self.counts_all = !self.counts_all,
            Some(action) => self.table = list::turned(self.table, self.tables.len(), action),
            None => {}
        }
        Response::Stay
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (name, rows, note) = match self.tables.get(self.table) {
            Some(table) => {
                let rows = report(table.games(self.counts_all), frame.area());
                (table.name(), rows, table.note(self.counts_all))
            }
            None => (String::new(), vec![Text::plain("No games yet.")], counted::NEVER.into()),
        };
        let page = Page {
            title: vec![list::tab_title("Statistics", &name, self.table, self.tables.len())],
            rows,
            note: Text::new(Tone::Faint, note),
            keys: context.bar(Scope::Statistics, &[]),
            ..Page::default()
        };
        draw_page(frame, &page);
    }
}

fn report(games: &[Summary], window: Rect) -> Vec<Text> {
    if games.is_empty() {
        return vec![Text::plain("No game counts yet.")];
    }
    let scores: Vec<_> = games.iter().map(|game| game.position().score()).collect();
    let room = window.width as usize;
    let mut rows = totals(games, &scores, room);
    rows.push(Text::default());
    rows.extend(top_tiles(games, room));
    let width = room.saturating_sub(12).clamp(1, 50);
    let caption = match chart::run_length(scores.len(), width) {
        1 => "Scores, oldest first".into(),
        run => format!("The best of every {run} scores, oldest first"),
    };
    rows.extend([Text::default(), Text::new(Tone::Faint, caption)]);
    let height = page_capacity(window, 1).saturating_sub(rows.len()).clamp(1, 12);
    rows.extend(chart::columns(&scores, width, height));
    rows
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
}

fn totals(games: &[Summary], scores: &[u64], room: usize) -> Vec<Text> {
    let wins = games.iter().filter(|game| game.position().board().is_won()).count();
    let time = games.iter().filter_map(Summary::duration).sum();
    let best = scores.iter().copied().max().unwrap_or(0);
    let figures = [
        ("Games", grouped(games.len() as u64)),
        ("Wins", grouped(wins as u64)),
        ("Win rate", percent(wins, games.len())),
        ("Highest", grouped(best)),
        ("Mean", grouped(chart::mean(scores))),
        ("Time", clock(time)),
    ];
    let mut rows = Vec::new();
    for side_by_side in figures.chunks((room / 19).clamp(1, 3)) {
        let mut row = Text::default();
        for (name, figure) in side_by_side {
            row = row.and(Tone::Faint, format!("{name:9}"));
            row = row.and(Tone::Strong, format!("{figure:10}"));
        }
        rows.push(row);
    }
    rows
}

/// How many games reached each of the largest tiles.
fn top_tiles(games: &[Summary], room: usize) -> Vec<Text> {
    let length = room.saturating_sub(28).min(BAR_WIDTH);
    let tops: Vec<_> = games.iter().filter_map(|game| game.position().board().top_tile()).collect();
    let largest = tops.iter().max().map_or(0, |tile| tile.exponent());
    let row = |tile: Tile| {
        let reached = tops.iter().filter(|&&top| top >= tile).count();
        let bar = "━".repeat((length * reached).div_ceil(games.len()));
        let share = percent(reached, games.len());
        Text::new(Tone::Tile(tile), format!("{:^8}", label(tile, 6)))
            .and(Tone::Faint, format!(" {bar:length$}"))
            .and(Tone::Plain, format!(" {share:>4}  {}", count(reached, "game")))
    };
    (1..=largest).rev().take(TOP_TILES).filter_map(Tile::from_exponent).map(row).collect()
}
