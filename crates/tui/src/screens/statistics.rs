//! Statistics of the player's own games, for each set of rules.

use twenty48_core::Tile;
use twenty48_present::{clock, count, grouped, label};
use twenty48_replay::{Mark, Summary};

use super::list;
use crate::app::{App, Outcome, Screen};
use crate::canvas::Canvas;
use crate::draw::{draw_page, page_capacity};
use crate::line::{Line, Tone};
use crate::terminal::{Closed, Press};
use crate::view::Page;

const TOP_TILES: usize = 5;
const BAR_WIDTH: usize = 30;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(super) fn statistics(app: &mut App) -> Result<(), Closed> {
    let Some(mut entries) = list::read_library(app)? else { return Ok(()) };
    // A practice game may start with 2048 on the board, which is no win of the player's.
    let is_foreign = |mark: &Mark| matches!(mark, Mark::Engine | Mark::Import | Mark::Board);
    entries
        .retain(|(_, game)| game.as_ref().is_ok_and(|game| !game.marks().iter().any(is_foreign)));
    let by_date = |table: Vec<(_, Summary)>| {
        let mut games: Vec<_> = table.into_iter().map(|(_, game)| game).collect();
        games.sort_by_key(Summary::started);
        games
    };
    let tables = list::tables(entries).into_iter().map(by_date).collect();
    app.show(&mut Statistics { tables, table: 0 })
}

struct Statistics {
    /// Each table's games, oldest first.
    tables: Vec<Vec<Summary>>,
    table: usize,
}

impl Screen for Statistics {
    type Exit = ();

    fn draw(&self, canvas: &Canvas, _: &App) {
        let (name, lines) = match self.tables.get(self.table) {
            None => (String::new(), vec![Line::plain("No games yet.")]),
            Some(games) => {
                let scores: Vec<_> = games.iter().map(|game| game.position().score()).collect();
                let room = canvas.area().width as usize;
                let mut lines = [totals(games, &scores, room), top_tiles(games, room)].concat();
                let height = page_capacity(canvas, 1).saturating_sub(lines.len() + 2).clamp(1, 12);
                let width = room.saturating_sub(12).clamp(1, 50);
                lines.extend([Line::default(), Line::new(Tone::Faint, "Scores, oldest first")]);
                lines.extend(plot(&scores, width, height));
                (games[0].table(), lines)
            }
        };
        let page = Page {
            title: vec![list::tab_title("Statistics", &name, self.table, self.tables.len())],
            lines,
            note: Line::new(Tone::Faint, "Engine, imported and practice games are left out."),
            keys: vec![("←→".into(), "rules"), ("esc".into(), "back")],
            ..Page::default()
        };
        draw_page(canvas, &page);
    }

    fn press(&mut self, press: Press, app: &mut App) -> Outcome<()> {
        self.table = list::turned(self.table, self.tables.len(), press, app);
        Ok(app.is_back(press).then_some(()))
    }
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
}

fn mean(scores: &[u64]) -> u64 {
    (scores.iter().map(|&score| u128::from(score)).sum::<u128>() / scores.len().max(1) as u128)
        as u64
}

fn totals(games: &[Summary], scores: &[u64], room: usize) -> Vec<Line> {
    let wins = games.iter().filter(|game| game.position().board().is_won()).count();
    let time = games.iter().filter_map(Summary::duration).sum();
    let best = scores.iter().copied().max().unwrap_or(0);
    let figures = [
        ("Games", grouped(games.len() as u64)),
        ("Wins", grouped(wins as u64)),
        ("Win rate", percent(wins, games.len())),
        ("Highest", grouped(best)),
        ("Mean", grouped(mean(scores))),
        ("Time", clock(time)),
    ];
    let row = |figures: &[(&str, String)]| {
        figures.iter().fold(Line::default(), |line, (name, figure)| {
            line.and(Tone::Faint, format!("{name:9}")).and(Tone::Strong, format!("{figure:10}"))
        })
    };
    figures.chunks((room / 19).clamp(1, 3)).map(row).chain([Line::default()]).collect()
}

/// How many games reached each of the largest tiles.
fn top_tiles(games: &[Summary], room: usize) -> Vec<Line> {
    let length = room.saturating_sub(28).min(BAR_WIDTH);
    let tops: Vec<_> = games.iter().filter_map(|game| game.position().board().top_tile()).collect();
    let largest = tops.iter().max().map_or(0, |tile| tile.exponent());
    let row = |tile: Tile| {
        let reached = tops.iter().filter(|&&top| top >= tile).count();
        let bar = "━".repeat((length * reached).div_ceil(games.len()));
        Line::new(Tone::Tile(tile), format!("{:^8}", label(tile, 6)))
            .and(Tone::Faint, format!(" {bar:length$}"))
            .and(
                Tone::Plain,
                format!(" {:>4}  {}", percent(reached, games.len()), count(reached, "game")),
            )
    };
    (1..=largest).rev().take(TOP_TILES).filter_map(Tile::from_exponent).map(row).collect()
}

/// A column chart. With more games than columns, each column is the mean of a run of games.
fn plot(scores: &[u64], width: usize, height: usize) -> Vec<Line> {
    let columns: Vec<_> = scores.chunks(scores.len().div_ceil(width).max(1)).map(mean).collect();
    let (top, thickness) =
        (columns.iter().copied().max().unwrap_or(0), width / columns.len().max(1));
    let row = |level: usize| {
        let cell = |&score: &u64| {
            let eighths = (score as f64 / top.max(1) as f64 * (8 * height) as f64).ceil() as usize;
            let block = EIGHTHS[eighths.saturating_sub(8 * level).min(8)].to_string();
            if thickness > 2 { block.repeat(2) + " " } else { block.repeat(thickness) }
        };
        let scale = match level {
            _ if level == height - 1 => grouped(top),
            0 => "0".into(),
            _ => String::new(),
        };
        Line::new(Tone::Faint, format!("{scale:>8}│"))
            .and(Tone::Accent, columns.iter().map(cell).collect::<String>())
    };
    (0..height).rev().map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_history_is_plotted_as_means() {
        let rows = plot(&[10, 30, 40, 40, 80, 80], 3, 2);
        let text = |row: &Line| row.spans.iter().map(|span| span.1.as_str()).collect::<String>();
        assert_eq!([text(&rows[0]), text(&rows[1])], ["      80│  █", "       0│▄██"]);
    }
}
