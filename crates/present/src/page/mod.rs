//! One HTML page that plays a game, and needs nothing beside it.

use std::fmt::Write;

use html_escape::encode_text;
use twenty48_core::{Game, Move, Tile};
use twenty48_replay::{Replay, Summary, grouped, marks, printable};

use crate::findings::{Findings, Lesson};
use crate::graph::Graph;
use crate::story;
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
pub fn page(replay: &Replay, review: Option<&Findings>) -> String {
    let summary = replay.verify();
    let game = replay.game();
    let rules = summary.position().rules();
    let moments = review.map_or(&[][..], |review| &review.moments);
    fill(TEMPLATE, |name| match name {
        "style" => STYLE.into(),
        "script" => SCRIPT.into(),
        "title" => escaped(&title(&summary)),
        "facts" => escaped(&facts(&summary).join(" · ")),
        "warning" => escaped(&wrong_claim(&summary).unwrap_or_default()),
        "rules" => rules.set().to_string(),
        "rows" => rules.size().rows().to_string(),
        "columns" => rules.size().columns().to_string(),
        "start" => start(replay),
        "moves" => moves(&game),
        "move-count" => game.moves().len().to_string(),
        "reviewed" => review.is_some().to_string(),
        "graph" => review.map(|review| outline(&review.graph)).unwrap_or_default(),
        "caption" => review.map(caption).unwrap_or_default(),
        "accuracy" => review.map(accuracy).unwrap_or_default(),
        "story" => review.map(story_of).unwrap_or_default(),
        "moments" => moments.iter().map(moment).collect(),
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

fn title(game: &Summary) -> String {
    let points = format!("{} points", grouped(game.position().score()));
    match game.player() {
        Some(player) => format!("{player}: {points}"),
        None => points,
    }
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

fn fitted(values: &[f32]) -> Graph {
    Graph::new(values, values.len().clamp(2, GRAPH_POINTS))
}

/// The area under the graph, as the points of a polygon in a box of 1,000 by 100.
fn outline(values: &[f32]) -> String {
    let graph = fitted(values);
    let scale = GRAPH_HEIGHT / graph.top().max(f32::EPSILON);
    let last = graph.columns().len() - 1;
    let mut points = String::from("1000,100 0,100");
    for (index, value) in graph.columns().iter().enumerate() {
        _ = write!(points, " {},{:.1}", 1000 * index / last, GRAPH_HEIGHT - value * scale);
    }
    points
}

fn caption(review: &Findings) -> String {
    let top = grouped(fitted(&review.graph).top().round() as u64);
    escaped(&format!("{} The scale runs from 0 to {top}.", review.caption))
}

fn story_of(review: &Findings) -> String {
    escaped(&format!("{} {}", story::ACCURACY_EXPLAINED, review.skill_and_luck))
}

fn accuracy(review: &Findings) -> String {
    format!("Accuracy {}", review.merit().whole_accuracy())
}

fn moment(moment: &Lesson) -> String {
    let Lesson { number, played, best, is_exact, .. } = *moment;
    let heading = format!("Move {}: played {played}, better {best}", grouped(number as u64));
    let cost = moment.cost().map(|cost| format!("The cost: {}.", story::points(cost, is_exact)));
    format!(
        "<li><button type=\"button\" data-move=\"{number}\"><b>{heading}.</b> \
         <span>It {}.</span> <small>{}</small></button></li>\n",
        escaped(moment.fault()),
        cost.unwrap_or_default()
    )
}
