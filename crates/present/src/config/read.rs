//! From the text of a configuration to [`Settings`], or to the line that is wrong.

use std::collections::BTreeMap;
use std::ops::Range;
use std::str::FromStr;

use serde::Deserialize;
use serde_spanned::Spanned;
use toml_edit::de::Deserializer;
use toml_edit::{Document, DocumentMut, Table, Value};

use super::keymap::{KeyChoice, Keymap};
use super::values::{Expected, KeyList};
use super::{BadLine, Flaw, Settings, case};

pub(super) type KeyLines = BTreeMap<String, Spanned<KeyList>>;

impl FromStr for Settings {
    type Err = BadLine;

    fn from_str(text: &str) -> Result<Settings, BadLine> {
        let text = case::fold(&as_typed(text));
        read(&text).map_err(|(offset, flaw)| {
            let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            BadLine { line, flaw }
        })
    }
}

/// Without what comes along when an example is copied from a web page, line for line.
pub(super) fn as_typed(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    Vec::from_iter(lines).join("\n")
}

/// A flaw comes with its offset.
fn read(text: &str) -> Result<Settings, (usize, Flaw)> {
    let start = |span: Option<Range<usize>>| span.map_or(0, |span| span.start);
    let document = Document::parse(text.to_owned()).map_err(|error| {
        let offset = start(error.span());
        (offset, flaw_in_value(text, offset).unwrap_or(Flaw::Toml(error.message().into())))
    })?;
    let mut settings =
        Settings::deserialize(Deserializer::from(document.clone())).map_err(|error| {
            let offset = start(error.span());
            (offset, flaw_in_setting(&document, offset, error.message()))
        })?;
    settings.keymap = keymap(std::mem::take(&mut settings.keys))?;
    Ok(settings)
}

fn keymap(lines: KeyLines) -> Result<Keymap, (usize, Flaw)> {
    // In the order of the file, so that of two lines that clash the later is blamed.
    let mut lines = Vec::from_iter(lines);
    lines.sort_by_key(|(_, keys)| keys.span().start);
    let mut offsets = Vec::new();
    let mut choices = Vec::new();
    for (action, keys) in lines {
        offsets.push(keys.span().start);
        choices.push(KeyChoice { action, keys: keys.into_inner().0 });
    }
    Keymap::with(&choices).map_err(|bad| (offsets[bad.index], Flaw::Keys(bad.cause)))
}

/// Every setting outside the tables, with a value of its kind.
fn examples() -> DocumentMut {
    let settings = Settings { fours: Some(0), ..Settings::default() };
    toml_edit::ser::to_document(&settings).expect("words and numbers are TOML")
}

pub(super) fn names() -> String {
    Vec::from_iter(examples().iter().map(|(name, _)| name)).join(", ")
}

/// TOML takes a bare `no` for a misspelt `nan`, so a value that is no TOML is told what would do.
fn flaw_in_value(text: &str, offset: usize) -> Option<Flaw> {
    let before = &text[..text.floor_char_boundary(offset)];
    let line = before.rfind('\n').map_or(0, |end| end + 1);
    let (name, _) = before[line..].split_once('=')?;
    let value = text[line + name.len()..].trim_start_matches(['=', ' ', '[']);
    if value.starts_with(['“', '„', '‘']) {
        return Some(Flaw::CurlyQuotes);
    }
    let name = name.trim();
    let expected = match before[..line].lines().map(str::trim).rfind(|it| it.starts_with('[')) {
        Some(table) if table.starts_with("[keys]") => {
            return Some(Flaw::Toml(Expected::Keys.to_string()));
        }
        Some(table) if table.starts_with("[colo") => {
            return Some(Flaw::Value("colours".into(), Expected::Colour.to_string()));
        }
        Some(_) => return None,
        None => match examples().get(name)?.as_value()? {
            Value::Boolean(_) => Expected::Switch,
            Value::Integer(_) => Expected::Percentage,
            _ => Expected::Text,
        },
    };
    Some(Flaw::Value(name.into(), expected.to_string()))
}

/// Names the setting at this offset. serde objects to a name only if it is unknown.
fn flaw_in_setting(settings: &Table, offset: usize, message: &str) -> Flaw {
    let is_here = |span: Option<Range<usize>>| span.is_some_and(|span| span.contains(&offset));
    for (name, value) in settings {
        let is_at_name = settings.key(name).is_some_and(|key| is_here(key.span()));
        if is_at_name && message.starts_with("unknown field") {
            return Flaw::UnknownSetting(name.into());
        }
        if value.is_value() && is_here(value.span()) {
            return Flaw::Value(name.into(), message.into());
        }
    }
    Flaw::Toml(message.into())
}
