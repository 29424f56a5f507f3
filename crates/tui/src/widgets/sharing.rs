//! Putting a game's replay or its card in the terminal's clipboard.

use std::path::Path;

use twenty48_present::card;
use twenty48_replay::Replay;

use super::files;
use crate::context::Context;
use crate::keymap::Action;
use crate::text::{Text, Tone};

/// In bytes. In base64 it is the 100,000 beyond which many terminals drop the text or cut it.
const LONGEST: usize = 74_994;

/// Copies the card if the action asks for that, and else `text`. Returns the note for the screen.
pub(crate) fn share(
    action: Action,
    replay: &Replay,
    text: String,
    file: Option<&Path>,
    context: &mut Context,
) -> Text {
    let (what, text) = match action {
        Action::CopyCard => ("card", card_of(replay, context)),
        _ => ("replay", text),
    };
    let (news, otherwise) = if text.len() > LONGEST {
        (Text::new(Tone::Bad, "Too long for a clipboard."), " Send its file: ")
    } else {
        context.clipboard = Some(text);
        let news = Text::new(Tone::Good, format!("Copied the {what}."));
        (news, " If your terminal ignores that, the game is in ")
    };
    match file {
        Some(file) => news.and(Tone::Plain, otherwise).then(files::whereabouts(file, context)),
        None => news,
    }
}

/// As [`share`], for a game that is not being played. The error is a note for the screen too.
pub(crate) fn share_file(action: Action, path: &Path, context: &mut Context) -> Result<Text, Text> {
    let (replay, text) = files::open_with_text(path)?;
    Ok(share(action, &replay, text, Some(path), context))
}

/// It has the accuracy only if the game has been reviewed, so it asks nothing new of the engine.
fn card_of(replay: &Replay, context: &Context) -> String {
    let review = context.settings.reviews.load(&replay.game(), context.settings.effort);
    card(replay, review.filter(|_| context.may_review(replay)).as_ref())
}
