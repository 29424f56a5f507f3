//! The text replay: finding it among other text, and writing it.

mod fields;
mod keys;
mod lines;
mod talk;

use std::fmt::Display;

use self::fields::Fields;
use self::lines::{SourceLine, SourceLines};
use self::talk::find_start;
pub(crate) use self::talk::split;
use crate::error::check_key_count;
use crate::outside::quoted;
use crate::{ReadError, Replay, Setup};

const TITLE: &str = "twenty48 replay 1\n";
const KEYS_IN_A_LINE: usize = 72;
/// More bytes than an export has above its keys.
const LONGEST_FIELDS: usize = 4096;
pub(crate) const SECOND_REPLAY: &str = "a second replay begins; a file holds only one";

/// `None` if the text holds nothing like a text replay. Errors count lines from `first_line`.
pub(crate) fn read(text: &str, first_line: usize) -> Option<Result<Replay, ReadError>> {
    let all = SourceLines::new(text, first_line);
    read_with_title(&all)
        .or_else(|| read_with_buried_title(&all))
        .or_else(|| read_without_title(&all))
}

/// Whether a replay begins anywhere in the text, however it is cut or quoted.
pub(crate) fn occurs_in(text: &str) -> bool {
    find_start(SourceLines::new(text, 1)).is_some()
}

/// Whether this offset is in the player's name of an export. A name may look like anything.
pub(crate) fn is_in_a_name(text: &str, offset: usize) -> bool {
    if offset > LONGEST_FIELDS || !text.starts_with(TITLE) {
        return false;
    }
    // Below the keys, a speaker who is called "player" could hide a replay so.
    let above = &text[..offset];
    !above.contains("\nkeys:") && above.lines().next_back().is_some_and(lines::names_the_player)
}

/// Reads the replay that follows a title, unless another stands above it.
fn read_below(
    all: &SourceLines,
    title: SourceLine,
    lines: SourceLines,
    fenced: bool,
) -> Result<Replay, ReadError> {
    if find_start(all.clone().take_while(|line| line.number < title.number)).is_some() {
        return Err(title.error(SECOND_REPLAY));
    }
    check_version(title)?;
    read_body(lines, fenced)
}

/// Reads what follows the `twenty48 replay` line; `None` if there is no such line.
fn read_with_title(all: &SourceLines) -> Option<Result<Replay, ReadError>> {
    let mut lines = all.clone();
    let mut fenced = false;
    let title = lines.find(|line| {
        fenced ^= line.fence_before ^ line.fence_after;
        line.title_version().is_some()
    })?;
    Some(read_below(all, title, lines, fenced))
}

/// Reads a replay whose title has a name before it, as in a chat log; `None` if there is none.
fn read_with_buried_title(all: &SourceLines) -> Option<Result<Replay, ReadError>> {
    let mut lines = all.clone();
    let title = lines.find_map(|line| line.buried_title())?;
    match title.title_version() {
        Some(_) => Some(read_below(all, title, lines, false)),
        // Without fields after it, it is prose about the format.
        None if !title.text.contains("seed") || !title.text.contains("keys") => None,
        None => {
            let cause = "the replay has lost its line breaks; put each field on a line of its own";
            Some(Err(title.error(cause)))
        }
    }
}

fn check_version(title: SourceLine) -> Result<(), ReadError> {
    match title.title_version().unwrap_or_default().trim_start_matches('0') {
        "1" => Ok(()),
        "" => Err(title.error("there is no version 0")),
        newer => Err(title.error(format!(
            "version {newer:.20} is newer than this twenty48 reads; please upgrade"
        ))),
    }
}

/// Reads a replay whose title line was left out; `None` if the text looks like none.
fn read_without_title(all: &SourceLines) -> Option<Result<Replay, ReadError>> {
    let names_a_field =
        |line: &SourceLine| line.field().is_some_and(|(name, _)| fields::is_known(&name));
    let has = |wanted| all.clone().any(|line| line.field().is_some_and(|f| f.0 == wanted));
    let starts_with_a_field = names_a_field(&all.clone().find(|line| !line.text.is_empty())?);
    let seed = has("seed");
    let keys = has("keys");
    if !(seed && keys || starts_with_a_field && (seed || keys)) {
        return None;
    }
    // Only a code fence can set the replay apart from text above it.
    let above = all.clone().take_while(|line| !names_a_field(line));
    let fence = above.filter(|line| line.fence_before).last().map_or(0, |line| line.number);
    let read = read_body(all.clone().skip_while(|line| line.number <= fence), fence > 0);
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
    let mut lacks_its_end = false;
    for line in lines.by_ref() {
        let before_end = line.before_end();
        lacks_its_end &= before_end.is_none();
        let line = before_end.unwrap_or(line);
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
                // An export puts its keys below this line, and closes them with `end`.
                lacks_its_end = value.is_empty() && before_end.is_none();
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
    if let Some(start) = find_start(lines) {
        return Err(start.error(SECOND_REPLAY));
    }
    Ok(Replay { keys, lacks_its_end, ..fields.into_replay()? })
}

pub(crate) fn write(replay: &Replay, setup: &Setup) -> String {
    let rules = setup.rules;
    let mut text = String::from(TITLE);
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
    if let Some(player) = &setup.player {
        field("player", player);
    }
    if let Some(origin) = &setup.origin {
        field("came-from", origin);
    }
    if replay.hints > 0 {
        field("hints", &replay.hints);
    }
    if setup.engine {
        field("engine", &"yes");
    }
    if replay.is_copy {
        field("copy", &"yes");
    }
    if replay.is_retry {
        field("retry", &"yes");
    }
    if let Some(time) = fields::off_day_start(replay) {
        field("started", &time);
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
