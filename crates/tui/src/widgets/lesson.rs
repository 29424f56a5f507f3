//! A move that could have been better, as cards and sentences.

use twenty48_core::{Direction, Position};
use twenty48_present::{Findings, Lesson, story};

use crate::text::{Text, Tone, named_arrow};
use crate::view::{Card, Diagram, GameGraph, Study};

/// The played and the better direction.
pub(crate) fn as_played(position: &Position, lesson: &Lesson) -> Study {
    study(position, lesson, [("Played", lesson.played), ("Better", lesson.best)])
}

/// Two directions, each under a name, with what it makes of the board.
pub(crate) fn study(position: &Position, lesson: &Lesson, ways: [(&str, Direction); 2]) -> Study {
    let arrows = ways.map(|(_, direction)| (direction, tone(lesson, direction)));
    Study {
        diagram: Diagram { board: *position.board(), arrows: Some(arrows.into()) },
        cards: ways.map(|(name, direction)| card(position, lesson, name, direction)).into(),
    }
}

pub(crate) fn is_good(lesson: &Lesson, direction: Direction) -> bool {
    lesson.way(direction).is_some_and(|way| way.fault.is_none())
}

/// The game's graph, with the ranks of its key moments on the axis.
pub(crate) fn graph(findings: &Findings, cursor: Option<usize>) -> GameGraph<'_> {
    let flags = findings.moments.iter().map(|moment| moment.number).zip('1'..='9').collect();
    GameGraph { values: &findings.graph, beside: &[], flags, cursor }
}

/// `↓ down takes the 512 out of its corner`.
pub(crate) fn reproach(lesson: &Lesson) -> Text {
    Text::new(Tone::Bad, named_arrow(lesson.played))
        .and(Tone::Plain, format!(" {}", lesson.fault()))
}

fn tone(lesson: &Lesson, direction: Direction) -> Tone {
    if is_good(lesson, direction) { Tone::Praise } else { Tone::Alert }
}

fn card(position: &Position, lesson: &Lesson, name: &str, direction: Direction) -> Card {
    let way = lesson.way(direction).cloned().unwrap_or_default();
    let mut words = Vec::new();
    if let Some(fault) = &way.fault {
        words.push(Text::plain(format!("It {fault}.")));
    } else if direction != lesson.best {
        words.push(Text::plain(format!("It is nearly as good as {}.", lesson.best)));
    }
    if let Some(points) = way.points {
        let points = story::points(points, lesson.is_exact);
        words.push(Text::new(Tone::Faint, "To come: ").and(Tone::Plain, points));
    }
    let (tone, sign) = if way.fault.is_none() { (Tone::Good, '✓') } else { (Tone::Bad, '✗') };
    Card {
        heading: Text::new(tone, format!("{sign} {name}: {}", named_arrow(direction))),
        board: position.board().slide(direction, position.rules().set()).map(|(slid, _)| slid),
        words,
    }
}
