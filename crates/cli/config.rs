//! The optional configuration file.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::Path;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use twenty48_core::Rules;
use twenty48_present::quoted;
use twenty48_replay::decode;
use twenty48_tui::{Bindings, Settings};

use crate::failure::Failure;

const NAMES: &str = "theme, animation, rules, size, fours, undo, effort and [keys]";

/// A cause, and the offset in the file that it is about.
type Mistake = (usize, String);

pub(crate) fn load(path: &Path) -> Result<Settings, Failure> {
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        Err(error) => return Err(Failure::io(path, &error)),
    };
    // No name or value depends on its case, and this way `True` is TOML too.
    // No-break spaces come along when an example is copied from a web page.
    let text = decode(&bytes).to_ascii_lowercase().replace('\u{a0}', " ");
    parse(&text).map_err(|(offset, cause)| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Failure::at(path, format!("line {line}: {cause}"))
    })
}

fn parse(text: &str) -> Result<Settings, Mistake> {
    let table = DeTable::parse(text)
        .map_err(|error| (error.span().map_or(0, |span| span.start), error.message().to_owned()))?;
    let mut settings = Settings::default();
    let mut set = settings.rules.set();
    let mut size = settings.rules.size();
    let mut fours = None;
    for (name, value) in table.get_ref() {
        let entry = Entry { name: name.get_ref(), value };
        match entry.name {
            "theme" => settings.theme = entry.word()?,
            "animation" => settings.animation = entry.switch()?,
            "rules" => set = entry.word()?,
            "size" => size = entry.word()?,
            "fours" => fours = Some(entry),
            "undo" => settings.undo = entry.switch()?,
            "effort" => settings.effort = entry.word()?,
            "keys" => settings.bindings = entry.bindings()?,
            unknown => {
                let cause =
                    format!("unknown setting {}; the settings are {NAMES}", quoted(unknown));
                return Err((name.span().start, cause));
            }
        }
    }
    let rules = Rules::new(set, size);
    settings.rules = fours.map_or(Ok(rules), |fours| fours.fours_of(rules))?;
    Ok(settings)
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    name: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl Entry<'_> {
    fn mistake(self, cause: impl Display) -> Mistake {
        (self.value.span().start, format!("{}: {cause}", self.name))
    }

    fn word<T: FromStr<Err: Display>>(self) -> Result<T, Mistake> {
        let text = self
            .value
            .get_ref()
            .as_str()
            .ok_or_else(|| self.mistake("text in quotes is expected"))?;
        text.parse().map_err(|cause| self.mistake(format!("{} will not do; {cause}", quoted(text))))
    }

    fn switch(self) -> Result<bool, Mistake> {
        let value = self.value.get_ref();
        let switch = value.as_bool().or_else(|| value.as_str()?.parse().ok());
        switch.ok_or_else(|| self.mistake("true or false is expected"))
    }

    fn fours_of(self, rules: Rules) -> Result<Rules, Mistake> {
        let number = self.value.get_ref().as_integer();
        let fours =
            number.and_then(|number| u8::from_str_radix(number.as_str(), number.radix()).ok());
        let rules = fours.and_then(|fours| rules.with_fours(fours).ok());
        rules.ok_or_else(|| self.mistake("a whole number from 0 to 100 is expected"))
    }

    fn bindings(self) -> Result<Bindings, Mistake> {
        let table = self
            .value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.mistake("a [keys] table is expected"))?;
        let mut entries: Vec<_> =
            table.iter().map(|(name, value)| Entry { name: name.get_ref(), value }).collect();
        entries.sort_by_key(|entry| entry.value.span().start);
        let keys = entries.iter().map(|entry| Ok((entry.name.to_owned(), entry.keys()?)));
        Bindings::with(&keys.collect::<Result<Vec<_>, Mistake>>()?)
            .map_err(|(index, cause)| (entries[index].value.span().start, cause))
    }

    fn keys(self) -> Result<Vec<String>, Mistake> {
        let list =
            self.value.get_ref().as_array().map_or(std::slice::from_ref(self.value), |list| list);
        let keys = list.iter().map(|key| key.get_ref().as_str().map(String::from));
        keys.collect::<Option<_>>().ok_or_else(|| {
            self.mistake("a key in quotes, or a list of them, is expected under [keys]; other settings go above it")
        })
    }
}
