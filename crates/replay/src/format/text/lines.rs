//! The lines of a text replay, without their endings, comments, code fences and padding.

use std::fmt::Display;

use crate::ReadError;
use crate::format::chat::{FENCES, QUOTES, is_padding};

const SEPARATORS: [char; 3] = [':', '=', '：'];

#[derive(Clone, Copy)]
pub(super) struct SourceLine<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
    pub(super) fence_before: bool,
    /// Whether the replay ends with this line; chats let a fence close on the last one.
    pub(super) fence_after: bool,
}

impl<'a> SourceLine<'a> {
    fn new(number: usize, line: &'a str) -> SourceLine<'a> {
        // A quoted reply has `>` before each line.
        let line = line.trim_start_matches(|c| is_padding(c) || c == '>' || QUOTES.contains(&c));
        if names_the_player(line) {
            return SourceLine { number, text: line, fence_before: false, fence_after: false };
        }
        let trim = |text: &'a str| text.trim_matches(|c| is_padding(c) || c == '`' || c == '~');
        let comment = memchr::memchr(b'#', line.as_bytes()).unwrap_or(line.len());
        let whole = line[..comment].trim_end_matches(|c| is_padding(c) || QUOTES.contains(&c));
        let fence_before = FENCES.iter().any(|fence| whole.starts_with(fence));
        if !fence_before && !whole.ends_with('`') && !whole.ends_with(FENCES[1]) {
            return SourceLine { number, text: whole, fence_before, fence_after: false };
        }
        // A lone word after an opening fence names a language.
        let is_language = fence_before && trim(whole).chars().all(char::is_alphanumeric);
        let text = if is_language { "" } else { trim(whole) };
        SourceLine { number, text, fence_before, fence_after: !fence_before }
    }

    /// The version's digits, if this is the `twenty48 replay` line.
    pub(super) fn title_version(&self) -> Option<&'a str> {
        let mut words = self.text.split(is_padding).filter(|word| !word.is_empty());
        let mut next_is = |word| words.next().is_some_and(|next| next.eq_ignore_ascii_case(word));
        if !next_is("twenty48") || !next_is("replay") {
            return None;
        }
        let version = words.next()?;
        let is_a_number = version.bytes().all(|byte| byte.is_ascii_digit());
        if is_a_number && words.next().is_none() { Some(version) } else { None }
    }

    /// The title and what follows it, if it stands somewhere in this line.
    pub(super) fn buried_title(&self) -> Option<SourceLine<'a>> {
        let text = &self.text[self.text.to_ascii_lowercase().find("twenty48 replay ")?..];
        text["twenty48 replay ".len()..]
            .starts_with(|c: char| c.is_ascii_digit())
            .then_some(SourceLine { text, ..*self })
    }

    /// The line without a closing `end`, if it has one.
    pub(super) fn before_end(&self) -> Option<SourceLine<'a>> {
        let text = self.text.strip_suffix('.').unwrap_or(self.text);
        let (text, last) = text.split_at_checked(text.len().checked_sub(3)?)?;
        let is_a_word = text.is_empty() || text.ends_with(is_padding);
        if !is_a_word || names_the_player(self.text) || !last.eq_ignore_ascii_case("end") {
            return None;
        }
        Some(SourceLine { text: text.trim_end_matches(is_padding), fence_after: true, ..*self })
    }

    /// The name, as it is spelled in a clean file, and the value.
    pub(super) fn field(&self) -> Option<(String, &'a str)> {
        let (name, value) = self.text.split_once(SEPARATORS)?;
        let words = name.split(|c| is_padding(c) || c == '_' || c == '-');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(8).collect();
        let value = if names_the_player(self.text) {
            value.trim_start()
        } else {
            value.trim_matches(is_padding)
        };
        Some((words.join("-").to_ascii_lowercase(), value))
    }

    /// Whether `name: value` stands anywhere in the line, which may have a speaker before it.
    pub(super) fn mentions(&self, name: &str, is_value: impl Fn(&str) -> bool) -> bool {
        let text = self.text.to_ascii_lowercase();
        let values = text.split(name).skip(1);
        values
            .filter_map(|rest| rest.trim_start_matches(is_padding).strip_prefix(SEPARATORS))
            .any(|value| is_value(value.trim_start_matches(is_padding)))
    }

    pub(super) fn error(&self, cause: impl Display) -> ReadError {
        ReadError::new(format!("line {}: {cause}", self.number))
    }
}

/// A name may hold `#`, quotes and the word `end`, so its line is taken as it stands.
pub(super) fn names_the_player(line: &str) -> bool {
    let Some((name, rest)) = line.split_at_checked("player".len()) else { return false };
    name.eq_ignore_ascii_case("player")
        && rest.trim_start_matches(is_padding).starts_with(SEPARATORS)
}

/// Splits at LF, CRLF and CR alike.
#[derive(Clone)]
pub(super) struct SourceLines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> SourceLines<'a> {
    pub(super) fn new(text: &'a str, first_line: usize) -> SourceLines<'a> {
        SourceLines { rest: text, number: first_line - 1 }
    }

    /// How many bytes are still to be read.
    pub(super) fn remaining(&self) -> usize {
        self.rest.len()
    }
}

impl<'a> Iterator for SourceLines<'a> {
    type Item = SourceLine<'a>;

    fn next(&mut self) -> Option<SourceLine<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let (line, rest) = self.rest.split_at(end);
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.number += 1;
        Some(SourceLine::new(self.number, line))
    }
}
