//! The talk around replays: no second one may hide in it, and a chat is cut where each begins.

use super::fields;
use super::lines::{SourceLine, SourceLines, names_the_player};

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

/// A stretch of a chat that may hold one replay, and the talk after it.
pub(crate) struct Part<'a> {
    pub(crate) first_line: usize,
    pub(crate) text: &'a str,
}

/// Where a line of a chat stands in a text replay.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Talk,
    /// A line that is no field spoils a replay with a title, and shows any other to be talk.
    Fields {
        has_title: bool,
    },
    Keys,
}

/// Cuts a chat before each of our replays, and before other sites', whose bodies begin at the
/// rising offsets `others`.
pub(crate) fn split<'a>(chat: &'a str, others: &[usize]) -> Vec<Part<'a>> {
    let mut others = others.iter().copied().peekable();
    let mut starts = Vec::new();
    let mut lines = SourceLines::new(chat, 1);
    let mut section = Section::Talk;
    let mut has_seed = false;
    let mut offset = 0;
    while let Some(line) = lines.next() {
        let end = chat.len() - lines.remaining();
        let is_a_name = matches!(section, Section::Fields { .. }) && names_the_player(line.text);
        let field = line.field().map(|(name, _)| name).filter(|name| fields::is_known(name));
        let has_title = !is_a_name && is_a_title(line);
        let is_second_seed =
            section == Section::Keys && has_seed && field.as_deref() == Some("seed");
        if has_title || is_second_seed || section == Section::Talk && field.is_some() {
            starts.push((offset, line.number));
            section = Section::Fields { has_title };
            has_seed = false;
        }
        has_seed |= field.as_deref() == Some("seed");
        section = section.after(line, field.as_deref());

        // The first on a line keeps the line's quoting, and any other begins with its word.
        let mut previous = None;
        while let Some(body) = others.next_if(|&body| body <= end) {
            if is_a_name {
                continue;
            }
            let start = match previous.replace(body) {
                Some(from) => chat[from..body].rfind(' ').map_or(from, |space| from + space),
                None => offset,
            };
            starts.push((start, line.number));
            section = Section::Talk;
        }
        offset = end;
    }
    let ends = starts.iter().skip(1).map(|&(start, _)| start).chain([chat.len()]);
    let part = |(&(start, first_line), end)| Part { first_line, text: &chat[start..end] };
    starts.iter().zip(ends).map(part).collect()
}

fn is_a_title(line: SourceLine) -> bool {
    line.buried_title().unwrap_or(line).title_version().is_some()
}

impl Section {
    fn after(self, line: SourceLine, field: Option<&str>) -> Section {
        let is_closed = line.fence_after || line.before_end().is_some();
        let is_prose = field.is_none() && !line.text.is_empty();
        match self {
            _ if is_closed => Section::Talk,
            Section::Fields { .. } if field == Some("keys") => Section::Keys,
            Section::Fields { has_title: false } if is_prose => Section::Talk,
            Section::Keys if line.fence_before => Section::Talk,
            _ => self,
        }
    }
}
