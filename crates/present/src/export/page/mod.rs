//! One HTML page that plays a game, and needs nothing beside it.

use std::fmt::Write;

use html_escape::encode_text;
use twenty48_core::{Board, Game, Move, Tile};
use twenty48_replay::{Replay, Summary, grouped, marks, printable};
use twenty48_solver::review::{Mistake, Review};

use crate::graph::Graph;
use crate::review::{self, words};
use crate::verdict::wrong_claim;
use crate::wording::{clock, count};

/// A longer game's page has no review, which would take minutes.
pub const MOST_REVIEWED_MOVES: usize = 100_000;

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

/// More points than this would not show on any screen.
const GRAPH_POINTS: usize = 400;
/// The height of the `viewBox` in the template.
const GRAPH_HEIGHT: f32 = 100.0;

/// Each stands for its index. `page.js` has the same list.
const DIGITS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

/// The page of a game. It holds nothing of the game's file but the game.
pub fn page(replay: &Replay, review: Option<&Review>) -> String {
    let summary = replay.verify();
    let game = replay.game();
    let rules = summary.position().rules();
    fill(TEMPLATE, |name| match name {
        "style" => STYLE.into(),
        "script" => SCRIPT.into(),
        "title" => title(&summary, |name| if name.is_ascii() { name } else { isolated(&name) }),
        "heading" => title(&summary, |name| format!("<bdi>{name}</bdi>")),
        "score" => grouped(summary.position().score()),
        "last-move" => grouped(game.moves().len() as u64),
        "last-board" => summary.position().board().to_string(),
        "cells" => cells(summary.position().board()),
        "tiles" => tiles(summary.position().board()),
        "facts" => escaped(&facts(&summary).join(" · ")),
        "warning" => escaped(&wrong_claim(&summary).unwrap_or_default()),
        "rules" => rules.set().to_string(),
        "rows" => rules.size().rows().to_string(),
        "columns" => rules.size().columns().to_string(),
        "start" => start(replay),
        "moves" => moves(&game),
        "move-count" => game.moves().len().to_string(),
        "reviewed" => review.is_some().to_string(),
        "graph" => review.map(outline).unwrap_or_default(),
        "caption" => review.map(caption).unwrap_or_default(),
        "accuracy" => review.map(words::accuracy).unwrap_or_default(),
        "story" => review.map(story).unwrap_or_default(),
        "moments" => review.into_iter().flat_map(Review::key_moments).map(moment).collect(),
        "goal-lines" => review.map(goal_lines).unwrap_or_default(),
        "goals" => review.map(goals).unwrap_or_default(),
        "replay" => encode_text(&replay.to_text()).into(),
        _ => unreachable!("the template has no place called {name}"),
    })
}

/// Fills each `{{name}}` in one pass, so that nothing that was filled in is taken for a place.
fn fill(template: &str, content: impl Fn(&str) -> String) -> String {
    let mut page = String::new();
    let mut rest = template;
    while let Some((before, place)) = rest.split_once("{{") {
        let (name, after) = place.split_once("}}").expect("the template closes its places");
        page += before;
        page += &content(name);
        rest = after;
    }
    page + rest
}

/// For text between tags. No outside text goes into an attribute.
fn escaped(text: &str) -> String {
    encode_text(&printable(text)).into()
}

/// `set_apart` keeps a name that is written from right to left from reordering the rest.
fn title(game: &Summary, set_apart: fn(String) -> String) -> String {
    let points = format!("{} points", grouped(game.position().score()));
    match game.player() {
        Some(player) => format!("{}: {points}", set_apart(escaped(player))),
        None => points,
    }
}

/// As `<bdi>`, for where there can be no tags.
fn isolated(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}

fn facts(game: &Summary) -> Vec<String> {
    let end = game.position();
    let mut facts = vec![end.rules().to_string(), count(end.moves(), "move")];
    facts.extend(end.board().top_tile().map(|tile| format!("top tile {tile}")));
    facts.extend(game.duration().map(|time| format!("time {}", clock(time))));
    facts.extend(game.seed().map(|seed| format!("seed {seed}")));
    facts.extend(game.mode().map(|mode| format!("mode {mode}")));
    if !game.marks().is_empty() {
        facts.push(format!("marks: {}", marks(game.marks())));
    }
    if game.undos() > 0 {
        facts.push(format!("{} left out", count(game.undos(), "undone move")));
    }
    facts
}

/// The style that puts a square in this cell.
fn place(board: &Board, cell: usize) -> String {
    let columns = board.size().columns();
    format!("--row: {}; --column: {}", cell / columns, cell % columns)
}

fn cells(board: &Board) -> String {
    let square = |cell| format!("<div style=\"{}\"></div>", place(board, cell));
    (0..board.size().cells()).map(square).collect()
}

/// For a viewer that runs no script. The script draws the same squares.
fn tiles(board: &Board) -> String {
    let mut squares = String::new();
    for (cell, tile) in board.tiles().enumerate() {
        let Some(tile) = tile else { continue };
        let style = format!("{}; --digits: {}", place(board, cell), tile.to_string().len());
        _ = write!(squares, "<div data-value=\"{tile}\" style=\"{style}\">{tile}</div>");
    }
    squares
}

fn digit(value: usize) -> char {
    DIGITS[value].into()
}

/// A digit for each cell: its tile's exponent, or 0.
fn start(replay: &Replay) -> String {
    replay
        .start()
        .board()
        .tiles()
        .map(|tile| digit(tile.map_or(0, Tile::exponent).into()))
        .collect()
}

/// Two digits for each move: its direction, plus 4 if the new tile is a 4; and that tile's cell.
fn moves(game: &Game) -> String {
    let digits = |played: &Move| {
        let is_four = played.tile() == Tile::FOUR;
        [digit(played.direction() as usize + 4 * usize::from(is_four)), digit(played.cell())]
    };
    game.moves().iter().flat_map(digits).collect()
}

fn fitted(review: &Review) -> Graph {
    review::graph(review, review.graph.len().clamp(2, GRAPH_POINTS))
}

/// The area under the graph, as the points of a polygon in a box of 1,000 by 100.
fn outline(review: &Review) -> String {
    let graph = fitted(review);
    let scale = GRAPH_HEIGHT / graph.top().max(f32::EPSILON);
    let last = graph.columns().len() - 1;
    let mut points = String::from("1000,100 0,100");
    for (index, value) in graph.columns().iter().enumerate() {
        _ = write!(points, " {},{:.1}", 1000 * index / last, GRAPH_HEIGHT - value * scale);
    }
    points
}

/// A path with an upright line wherever a goal was made.
fn goal_lines(review: &Review) -> String {
    let moves = review.graph.len().saturating_sub(1).max(1);
    let made = review.stages.iter().filter(|stage| stage.made);
    made.map(|stage| format!("M{} 0v100", 1000 * stage.last_move / moves)).collect()
}

fn caption(review: &Review) -> String {
    let caption = words::caption(review).replace(review::GOAL_FLAG, "a line:");
    escaped(&format!("{caption} The scale runs from 0 to {}.", fitted(review).top_label()))
}

fn story(review: &Review) -> String {
    let mut story = vec![words::ACCURACY_EXPLAINED.into(), words::verdict(review)];
    story.extend(words::turning_point(review));
    escaped(&story.join(" "))
}

fn moment(moment: &Mistake) -> String {
    let said = [moment.as_played().reason.map(|_| words::reproach(moment)), words::repeats(moment)];
    format!(
        "<li><button type=\"button\" data-move=\"{}\" data-played=\"{}\" data-better=\"{}\">\
         <b>{}.</b> <span>{}</span> <small>{}</small></button></li>\n",
        moment.number,
        moment.played,
        moment.best,
        words::heading(moment),
        escaped(&Vec::from_iter(said.into_iter().flatten()).join(" ")),
        words::cost(moment)
    )
}

/// Nothing for a game with one goal.
fn goals(review: &Review) -> String {
    if review.stages.len() < 2 {
        return String::new();
    }
    let mut rows = format!("<tr><th>{}</th></tr>\n", words::STAGE_HEADINGS.join("</th><th>"));
    for stage in &review.stages {
        _ = writeln!(rows, "<tr><td>{}</td></tr>", words::stage(stage).join("</td><td>"));
    }
    let explained = words::FIT_EXPLAINED;
    format!("<details><summary>Goals</summary><p>{explained}</p><table>\n{rows}</table></details>")
}
