//! The columns that tables of games share, each with what a game has in it.

use std::path::Path;

use twenty48_core::Tile;
use twenty48_present::{self as present, grouped};
use twenty48_replay::Summary;

use super::files;
use super::table::Column;
use crate::text::{Text, Tone};

pub(crate) const SCORE: Column = Column { heading: "Score", most: None, luxury: 0 };
pub(crate) const MARKS: Column = Column { heading: "Marks", most: Some(16), luxury: 0 };
pub(crate) const TILE: Column = Column { heading: "Tile ", most: None, luxury: 1 };
pub(crate) const RULES: Column = Column { heading: "Rules", most: Some(12), luxury: 2 };
pub(crate) const STARTED: Column = Column { heading: "Started", most: Some(16), luxury: 3 };
pub(crate) const PLAYER: Column = Column { heading: "Player", most: Some(12), luxury: 4 };
pub(crate) const STATE: Column = Column { heading: "State", most: Some(10), luxury: 5 };
pub(crate) const MOVES: Column = Column { heading: "Moves", most: None, luxury: 6 };
pub(crate) const TIME: Column = Column { heading: "Time", most: None, luxury: 7 };

pub(crate) fn score(game: &Summary) -> Text {
    Text::new(Tone::Strong, grouped(game.position().score()))
}

pub(crate) fn marks(game: &Summary) -> Text {
    Text::new(Tone::Accent, present::shown_marks(game))
}

pub(crate) fn top_tile(game: &Summary) -> Text {
    game.position().board().top_tile().map(tile).unwrap_or_default()
}

pub(crate) fn tile(tile: Tile) -> Text {
    Text::new(Tone::Tile(tile), format!("{:>5} ", present::label(tile, 5)))
}

pub(crate) fn rules(game: &Summary) -> Text {
    let rules = game.position().rules();
    Text::plain(format!("{:8} {}", rules.set(), rules.size()))
}

/// A game without a date goes by the name of its file.
pub(crate) fn started(path: &Path, game: &Summary) -> Text {
    match files::played(path, game) {
        Some(time) => Text::plain(present::date(Some(time))),
        None => Text::plain(files::name(path)),
    }
}

pub(crate) fn player(game: &Summary) -> Text {
    Text::plain(game.player().unwrap_or_default())
}

pub(crate) fn state(game: &Summary) -> Text {
    let end = game.position().board();
    match (end.is_won(), end.is_over()) {
        _ if game.is_backup() => Text::new(Tone::Faint, "backup"),
        (true, true) => Text::new(Tone::Good, "won"),
        (true, false) => Text::new(Tone::Good, "unfinished"),
        (false, true) => Text::new(Tone::Faint, "lost"),
        (false, false) => Text::plain("unfinished"),
    }
}

pub(crate) fn moves(game: &Summary) -> Text {
    Text::plain(grouped(game.position().moves() as u64))
}

pub(crate) fn time(game: &Summary) -> Text {
    Text::plain(game.duration().map(present::clock).unwrap_or_default())
}
