//! The lines of a text replay, without their endings, comments, code fences and padding.

use std::fmt::Display;

use crate::ReadError;

const FENCES: [&str; 2] = ["```", "~~~"];

/// White space, and the invisible characters that editors and chats leave behind.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{FE0F}' | '\u{1A}')
}

#[derive(Clone, Copy)]
pub(super) struct SourceLine<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
    pub(super) fence_before: bool,
    /// Whether the replay ends with this line; chats let a fence close on the last one.
    pub(super) fence_after: bool,
}

impl<'a> SourceLine<'a> {
    fn new(number: usize, text: &'a str) -> SourceLine<'a> {
        let trim = |text: &'a str| text.trim_matches(|c| is_padding(c) || c == '`' || c == '~');
        // A quoted reply has `>` before each line.
        let whole =
            text.trim_start_matches(|c| is_padding(c) || c == '>').trim_end_matches(is_padding);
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
        if !is_a_word || !last.eq_ignore_ascii_case("end") {
            return None;
        }
        Some(SourceLine { text: text.trim_end_matches(is_padding), fence_after: true, ..*self })
    }

    /// The name, as it is spelled in a clean file, and the value.
    pub(super) fn field(&self) -> Option<(String, &'a str)> {
        let (name, value) = self.text.split_once([':', '=', '：'])?;
        let words = name.split(|c| is_padding(c) || c == '_' || c == '-');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(8).collect();
        Some((words.join("-").to_ascii_lowercase(), value.trim_matches(is_padding)))
    }

    pub(super) fn error(&self, cause: impl Display) -> ReadError {
        ReadError::new(format!("line {}: {cause}", self.number))
    }
}

/// Splits at LF, CRLF and CR alike.
pub(super) struct SourceLines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> SourceLines<'a> {
    pub(super) fn new(text: &'a str) -> SourceLines<'a> {
        SourceLines { rest: text, number: 0 }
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
        let comment = memchr::memchr(b'#', line.as_bytes()).unwrap_or(line.len());
        Some(SourceLine::new(self.number, &line[..comment]))
    }
}
