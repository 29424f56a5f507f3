//! Putting a game's replay or its card in the clipboard, and saying truly how that went.

use std::path::Path;

use twenty48_core::Board;
use twenty48_present::card;
use twenty48_replay::Replay;

use super::files;
use crate::context::{Context, Copied};
use crate::keymap::Action;
use crate::text::{Text, Tone};

/// In characters: the limit of a message in Discord, the lowest among the usual chats.
const LONGEST_MESSAGE: usize = 2000;

/// The note shows the board too, for a terminal that keeps programs out of its clipboard.
pub(crate) fn copy_board(board: &Board, context: &Context) -> Text {
    let board = board.to_string();
    news((context.copy)(&board), "board").and(Tone::Plain, format!(" {board}"))
}

/// Copies the card if the action asks for that, and else the replay. Returns the note for the screen.
pub(crate) fn share(
    action: Action,
    replay: &Replay,
    file: Option<&Path>,
    context: &Context,
) -> Text {
    let (what, text) = match action {
        Action::CopyCard => ("card", card_of(replay, context)),
        _ => ("replay", replay.to_text()),
    };
    let copied = (context.copy)(&text);
    let mut note = news(copied, what);
    let is_sent = matches!(copied, Copied::Done | Copied::Asked);
    if is_sent && text.chars().count() > LONGEST_MESSAGE {
        note = note.and(Tone::Plain, " Chats of 2,000 characters need it as a file.");
    } else if copied == Copied::Done {
        return note;
    }
    match file {
        Some(file) => {
            note.and(Tone::Plain, " The game is in ").then(files::whereabouts(file, context))
        }
        None => note,
    }
}

/// A sentence on the copying of `what`, which claims no more than is known.
fn news(copied: Copied, what: &str) -> Text {
    match copied {
        Copied::Done => Text::new(Tone::Good, format!("Copied the {what}.")),
        Copied::Asked => Text::new(
            Tone::Strong,
            format!("Asked the terminal to copy the {what}; it may refuse."),
        ),
        Copied::TooLong => Text::new(Tone::Bad, "Not copied: too long for a terminal's clipboard."),
        Copied::NoClipboard => Text::new(Tone::Bad, "Not copied: this console has no clipboard."),
    }
}

/// It has the accuracy only if the game has been reviewed, so it asks nothing new of the engine.
fn card_of(replay: &Replay, context: &Context) -> String {
    let review = context.stores.reviews.kept(&replay.game(), context.settings.effort);
    card(replay, review.as_ref())
}
