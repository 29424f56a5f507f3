//! The talk around a replay, in which no second one may hide.

use super::fields;
use super::lines::SourceLine;

/// The first line of a replay among lines that should be only talk.
pub(super) fn find_start<'a>(
    lines: impl Iterator<Item = SourceLine<'a>>,
) -> Option<SourceLine<'a>> {
    let mut title = None;
    let mut seed = None;
    let mut keys = None;
    for line in lines {
        let has_a_field = line.field().is_some_and(|(name, _)| fields::is_known(&name));
        if line.title_version().is_some() || title.is_some() && has_a_field {
            return title.or(Some(line));
        }
        title = title.or(line.buried_title().filter(|title| title.title_version().is_some()));
        if line.mentions("seed", |value| value.starts_with(|c: char| c.is_ascii_digit())) {
            seed = Some(line);
        }
        if line.mentions("keys", |_| true) {
            keys = Some(line);
        }
        if seed.is_some() && keys.is_some() {
            return seed;
        }
    }
    None
}
