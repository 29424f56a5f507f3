//! The text replay: finding it among other text, and writing it.

mod fields;
mod keys;
mod lines;

use self::fields::Fields;
use self::lines::{Line, Lines};
use crate::replay::check_key_count;
use crate::{ReadError, Replay, Setup};

const KEYS_IN_A_LINE: usize = 72;
const SECOND_REPLAY: &str = "a second replay begins; a file holds only one";

/// Reads what follows the `twenty48 replay` line; `None` if there is no such line.
pub(crate) fn read_with_title(text: &str) -> Option<Result<Replay, ReadError>> {
    let (mut lines, mut fenced) = (Lines::new(text), false);
    let (title, version) = lines.find_map(|line| {
        fenced ^= line.fence_before ^ line.fence_after;
        Some((line, line.title_version()?))
    })?;
    Some(check_version(title, version).and_then(|()| read_body(lines, fenced)))
}

/// Reads a replay whose title has a name before it, as in a chat log; `None` if there is none.
pub(crate) fn read_with_buried_title(text: &str) -> Option<Result<Replay, ReadError>> {
    let mut lines = Lines::new(text);
    let title = lines.find_map(|line| line.buried_title())?;
    match title.title_version() {
        Some(version) => Some(check_version(title, version).and_then(|()| read_body(lines, false))),
        // Without fields after it, it is prose about the format.
        None => (title.text.contains("seed") && title.text.contains("keys")).then(|| {
            Err(title
                .error("the replay has lost its line breaks; put each field on a line of its own"))
        }),
    }
}

fn check_version(title: Line, version: &str) -> Result<(), ReadError> {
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
    let names_a_field = |line: &Line| line.field().is_some_and(|(name, _)| fields::is_known(&name));
    let has = |wanted| Lines::new(text).any(|line| line.field().is_some_and(|f| f.0 == wanted));
    let starts_with_a_field = names_a_field(&Lines::new(text).find(|line| !line.text.is_empty())?);
    let (seed, keys) = (has("seed"), has("keys"));
    if !(seed && keys || starts_with_a_field && (seed || keys)) {
        return None;
    }
    // Only a code fence can set the replay apart from text above it.
    let above = Lines::new(text).take_while(|line| !names_a_field(line));
    let fence = above.filter(|line| line.fence_before).last().map_or(0, |line| line.number);
    let read = read_body(Lines::new(text).skip(fence), fence > 0);
    // With half of what it needs, it may be prose: say what is wrong, but let a folder skip it.
    Some(read.map_err(
        |error| if seed && keys { error } else { ReadError::no_replay(error.to_string()) },
    ))
}

fn read_body<'a>(
    mut lines: impl Iterator<Item = Line<'a>>,
    mut fenced: bool,
) -> Result<Replay, ReadError> {
    let (mut fields, mut keys, mut among_keys) = (Fields::default(), Vec::new(), false);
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
            let text = crate::outside::quoted(line.text);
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
    let fields = [
        ("rules", Some(rules.set().to_string())),
        ("size", Some(rules.size().to_string())),
        ("fours", (rules.fours() != rules.set().fours()).then(|| rules.fours().to_string())),
        ("seed", Some(setup.seed.to_string())),
        ("seed-source", setup.seed_is_random.then(|| "random".into())),
        ("board", setup.board.map(|board| board.to_string())),
        ("hints", (replay.hints > 0).then(|| replay.hints.to_string())),
        ("engine", setup.engine.then(|| "yes".into())),
        ("score", replay.claim.map(|score| score.to_string())),
    ];
    let mut text = String::from("twenty48 replay 1\n");
    text.extend(
        fields.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}\n", value?))),
    );
    text += "keys:\n";
    for line in replay.keys.chunks(KEYS_IN_A_LINE) {
        text.extend(line.iter().map(|&key| keys::letter(key)));
        text.push('\n');
    }
    text + "end\n"
}
