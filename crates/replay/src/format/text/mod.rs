//! The text replay: finding it among other text, and writing it.

mod fields;
mod keys;
mod lines;

use std::fmt::Display;

use self::fields::Fields;
use self::lines::{SourceLine, SourceLines};
use crate::error::check_key_count;
use crate::outside::quoted;
use crate::{ReadError, Replay, Setup};

const KEYS_IN_A_LINE: usize = 72;
const SECOND_REPLAY: &str = "a second replay begins; a file holds only one";

/// Reads what follows the `twenty48 replay` line; `None` if there is no such line.
pub(crate) fn read_with_title(text: &str) -> Option<Result<Replay, ReadError>> {
    let mut lines = SourceLines::new(text);
    let mut fenced = false;
    let (title, version) = lines.find_map(|line| {
        fenced ^= line.fence_before ^ line.fence_after;
        Some((line, line.title_version()?))
    })?;
    Some(check_version(title, version).and_then(|()| read_body(lines, fenced)))
}

/// Reads a replay whose title has a name before it, as in a chat log; `None` if there is none.
pub(crate) fn read_with_buried_title(text: &str) -> Option<Result<Replay, ReadError>> {
    let mut lines = SourceLines::new(text);
    let title = lines.find_map(|line| line.buried_title())?;
    match title.title_version() {
        Some(version) => Some(check_version(title, version).and_then(|()| read_body(lines, false))),
        // Without fields after it, it is prose about the format.
        None if !title.text.contains("seed") || !title.text.contains("keys") => None,
        None => {
            let cause = "the replay has lost its line breaks; put each field on a line of its own";
            Some(Err(title.error(cause)))
        }
    }
}

fn check_version(title: SourceLine, version: &str) -> Result<(), ReadError> {
    match version.trim_start_matches('0') {
        "1" => Ok(()),
        "" => Err(title.error("there is no version 0")),
        newer => Err(title.error(format!(
            "version {newer:.20} is newer than this twenty48 reads; please upgrade"
        ))),
    }
}

/// Reads a replay whose title line was left out; `None` if the text looks like none.
pub(crate) fn read_without_title(text: &str) -> Option<Result<Replay, ReadError>> {
    let names_a_field =
        |line: &SourceLine| line.field().is_some_and(|(name, _)| fields::is_known(&name));
    let has =
        |wanted| SourceLines::new(text).any(|line| line.field().is_some_and(|f| f.0 == wanted));
    let starts_with_a_field =
        names_a_field(&SourceLines::new(text).find(|line| !line.text.is_empty())?);
    let seed = has("seed");
    let keys = has("keys");
    if !(seed && keys || starts_with_a_field && (seed || keys)) {
        return None;
    }
    // Only a code fence can set the replay apart from text above it.
    let above = SourceLines::new(text).take_while(|line| !names_a_field(line));
    let fence = above.filter(|line| line.fence_before).last().map_or(0, |line| line.number);
    let read = read_body(SourceLines::new(text).skip(fence), fence > 0);
    // With half of what it needs, it may be prose: say what is wrong, but let a folder skip it.
    Some(read.map_err(
        |error| if seed && keys { error } else { ReadError::no_replay(error.to_string()) },
    ))
}

fn read_body<'a>(
    mut lines: impl Iterator<Item = SourceLine<'a>>,
    mut fenced: bool,
) -> Result<Replay, ReadError> {
    let mut fields = Fields::default();
    let mut keys = Vec::new();
    let mut among_keys = false;
    for line in lines.by_ref() {
        let line = line.before_end().unwrap_or(line);
        if line.fence_before {
            // A fence after keys closes the replay, even if its opening one was not copied.
            if fenced || !keys.is_empty() {
                break;
            }
            fenced = true;
        }
        if line.text.is_empty() || among_keys && keys::read_plain(line.text, &mut keys) {
            // Nothing is left to read on this line.
        } else if let Some((name, value)) = line.field() {
            fields.read(&name, value, line)?;
            among_keys = name == "keys";
            if among_keys {
                keys::read(value, &mut keys).map_err(|cause| line.error(cause))?;
            }
        } else if line.title_version().is_some() {
            return Err(line.error(SECOND_REPLAY));
        } else if among_keys {
            keys::read(line.text, &mut keys).map_err(|cause| line.error(cause))?;
        } else {
            let text = quoted(line.text);
            return Err(
                line.error(format!("{text} is no \"name: value\" field, nor under \"keys:\""))
            );
        }
        check_key_count(keys.len())?;
        if line.fence_after {
            break;
        }
    }
    // Whoever joined two files means both to be checked.
    if let Some(title) = lines.find(|line| line.title_version().is_some()) {
        return Err(title.error(SECOND_REPLAY));
    }
    Ok(Replay { keys, ..fields.into_replay()? })
}

pub(crate) fn write(replay: &Replay, setup: &Setup) -> String {
    let rules = setup.rules;
    let mut text = String::from("twenty48 replay 1\n");
    let mut field = |name: &str, value: &dyn Display| text += &format!("{name}: {value}\n");
    field("rules", &rules.set());
    field("size", &rules.size());
    if rules.fours() != rules.set().fours() {
        field("fours", &rules.fours());
    }
    field("seed", &setup.seed);
    if setup.seed_is_random {
        field("seed-source", &"random");
    }
    if let Some(board) = &setup.board {
        field("board", board);
    }
    if replay.hints > 0 {
        field("hints", &replay.hints);
    }
    if setup.engine {
        field("engine", &"yes");
    }
    if let Some(score) = &replay.claim {
        field("score", score);
    }
    text += "keys:\n";
    for line in replay.keys.chunks(KEYS_IN_A_LINE) {
        text.extend(line.iter().map(|&key| keys::letter(key)));
        text.push('\n');
    }
    text + "end\n"
}
