//! A mistake as cards and sentences.

use twenty48_core::{Direction, Position};
use twenty48_present::review::{self, words};
use twenty48_solver::review::{Mistake, Review};

use crate::text::{Text, Tone, named_arrow};
use crate::view::{Card, Diagram, GameGraph, Study};

/// The played and the better direction.
pub(crate) fn as_played(position: &Position, mistake: &Mistake) -> Study {
    study(position, mistake, [("Played", mistake.played), ("Better", mistake.best)])
}

/// Two directions, each under a name, with what it makes of the board.
pub(crate) fn study(position: &Position, mistake: &Mistake, ways: [(&str, Direction); 2]) -> Study {
    let arrows = ways.map(|(_, direction)| (direction, tone(mistake, direction)));
    Study {
        diagram: Diagram { board: *position.board(), arrows: Some(arrows.into()) },
        cards: ways.map(|(name, direction)| card(position, mistake, name, direction)).into(),
    }
}

pub(crate) fn is_good(mistake: &Mistake, direction: Direction) -> bool {
    mistake.way(direction).is_some_and(|way| way.is_good)
}

/// The game's graph, with its key moments and goals on the axis.
pub(crate) fn graph(review: &Review, cursor: Option<usize>) -> GameGraph<'_> {
    GameGraph {
        values: &review.graph,
        holds_chances: !review.stages.is_empty(),
        beside: &[],
        flags: review::flags(review),
        cursor,
    }
}

/// `Chance of 2048: 62% → 31%; sliding ← left was better.`
pub(crate) fn advice(mistake: &Mistake) -> Text {
    let [before, after] = words::advice(mistake);
    Text::new(Tone::Faint, before)
        .and(Tone::Good, named_arrow(mistake.best))
        .and(Tone::Faint, after)
}

fn tone(mistake: &Mistake, direction: Direction) -> Tone {
    if is_good(mistake, direction) { Tone::Praise } else { Tone::Alert }
}

fn card(position: &Position, mistake: &Mistake, name: &str, direction: Direction) -> Card {
    let mut rows = Vec::from_iter(words::remark(mistake, direction).map(Text::plain));
    rows.extend(mistake.way(direction).map(|way| Text::plain(words::worth(mistake, way))));
    let is_good = is_good(mistake, direction);
    let (tone, sign) = if is_good { (Tone::Good, '✓') } else { (Tone::Bad, '✗') };
    Card {
        heading: Text::new(tone, format!("{sign} {name}: {}", named_arrow(direction))),
        board: position.board().slide(direction, position.rules().set()).map(|(slid, _)| slid),
        words: rows,
    }
}
