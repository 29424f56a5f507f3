//! Each action's name in the configuration, and the keys that it has unless the player chooses others.

use twenty48_core::Direction;
use twenty48_replay::Format;

use super::action::Action::{self, *};
use crate::Picture;

pub(super) const UP: Action = Slide(Direction::Up);
pub(super) const LEFT: Action = Slide(Direction::Left);
pub(super) const DOWN: Action = Slide(Direction::Down);
pub(super) const RIGHT: Action = Slide(Direction::Right);

/// An action, its name in the configuration, and its usual keys.
pub(super) type Usual = (Action, &'static str, &'static [&'static str]);

/// These always have a key: a configuration that takes away the last one is refused.
/// The list must not grow, or a configuration that works today would be refused too.
pub(super) const ESSENTIAL: &[Usual] = &[
    (UP, "up", &["w", "k"]),
    (LEFT, "left", &["a", "h"]),
    (DOWN, "down", &["s", "j"]),
    (RIGHT, "right", &["d", "l"]),
    (Undo, "undo", &["u"]),
    (Hint, "hint", &["i"]),
    (Review, "review", &["r"]),
    (NewGame, "new", &["n"]),
    (Menu, "menu", &["m"]),
    (Help, "help", &["?"]),
    (Quit, "quit", &["q"]),
];

/// These give up a usual key wherever the player has bound it to something else.
/// No two actions have the same usual key, unless one of them answers a question.
pub(super) const YIELDING: &[Usual] = &[
    (Open, "open", &["enter"]),
    (Back, "back", &["esc"]),
    (First, "first", &["home", "0"]),
    (Last, "last", &["end", "$"]),
    (PageUp, "page-up", &["pageup"]),
    (PageDown, "page-down", &["pagedown"]),
    (Yes, "yes", &["y"]),
    (No, "no", &["n", "esc"]),
    (Export, "export", &["e"]),
    (ExportAs(Format::Text), "export-text", &["t"]),
    (ExportAs(Format::Binary), "export-binary", &["b"]),
    (ExportAs(Format::Verse), "export-verse", &["v"]),
    (ExportPicture(Picture::CAST), "export-cast", &["c"]),
    (ExportPicture(Picture::GIF), "export-gif", &["g"]),
    (ExportPicture(Picture::PNG), "export-png", &["p"]),
    (ExportPage, "export-html", &["h"]),
    (Delete, "delete", &["x", "del"]),
    (Pause, "pause", &["space"]),
    (Faster, "faster", &["+", "="]),
    (Slower, "slower", &["-"]),
    (Switch, "switch", &["tab"]),
    (AllGames, "all-games", &["*"]),
    (GoTo, "go-to", &["g"]),
    (PreviousTile, "previous-tile", &[","]),
    (NextTile, "next-tile", &["."]),
    (PreviousMistake, "previous-mistake", &["{"]),
    (NextMistake, "next-mistake", &["}"]),
    (PreviousMoment, "previous-moment", &["["]),
    (NextMoment, "next-moment", &["]"]),
    (TurningPoint, "turning-point", &["!"]),
    (PlayOn, "play-on", &["p"]),
    (Endgame, "endgame", &["z"]),
    (Retry, "retry", &["t"]),
    // It asks nothing, so a stray key would end a run. Settings gives it one.
    (Restart, "restart", &[]),
    (Race, "race", &["v"]),
    (Compare, "compare", &["o"]),
    (Copy, "copy", &["c"]),
    (CopyCard, "copy-card", &["f"]),
    (Lesson, "lesson", &["b"]),
];
