//! The optional configuration file: reading it, changing it, and printing settings as one.

mod case;
mod colours;
mod edit;
mod values;

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, Deserializer};
use twenty48_core::{RuleSet, Rules, Size};
use twenty48_present::{PlayerName, Theme, quoted};
use twenty48_replay::decode;
use twenty48_solver::Effort;
use twenty48_tui::{KeyChoice, Keymap, Settings};

pub(crate) use self::edit::store;
use self::values::{KeyList, Percentage, Switch, Word};
use crate::failure::Failure;

const NAMES: &str = "player, theme, animation, rules, size, fours, undo, hints, mouse, effort, [keys] and [colours]";

#[derive(Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct ConfigFile {
    player: Word<PlayerName>,
    theme: Word<Theme>,
    animation: Switch,
    rules: Word<RuleSet>,
    size: Word<Size>,
    /// `None` for the chance that the rule set has.
    fours: Option<Percentage>,
    undo: Switch,
    hints: Switch,
    mouse: Switch,
    effort: Word<Effort>,
    /// Printed apart, since some of its lines are comments.
    #[serde(skip_serializing)]
    keys: BTreeMap<String, Spanned<KeyList>>,
    #[serde(skip_serializing, alias = "colors")]
    colours: colours::Tables,
}

/// What is wrong, and the offset in the file that it is about.
struct Flaw {
    offset: usize,
    cause: String,
}

pub(crate) fn load(path: &Path) -> Result<Settings, Failure> {
    settings_of(&read_text(path)?, path)
}

/// A file that is not there is an empty one.
fn read_text(path: &Path) -> Result<String, Failure> {
    match std::fs::read(path) {
        Ok(bytes) => Ok(decode(&bytes).into()),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(String::new())
        }
        Err(error) => Err(Failure::io(path, &error)),
    }
}

fn settings_of(text: &str, path: &Path) -> Result<Settings, Failure> {
    let text = case::fold(&as_typed(text));
    parse(&text).map_err(|Flaw { offset, cause }| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Failure::at(path, format!("line {line}: {cause}"))
    })
}

/// Without what comes along when an example is copied from a web page, line for line.
fn as_typed(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    Vec::from_iter(lines).join("\n")
}

/// A file that gives these settings, with what it leaves to the defaults as comments.
pub(crate) fn print(settings: &Settings) -> String {
    let file = ConfigFile::of(settings);
    let mut text = toml::to_string(&file).expect("words and numbers are TOML");
    if file.fours.is_none() {
        text += &format!("# fours = {}\n", settings.rules.fours());
    }
    text += "\n[keys]\n";
    for KeyChoice { action, keys } in settings.keymap.choices() {
        text += &format!("{action} = {}\n", toml::Value::from(keys));
    }
    text += "\n# These give way to the keys above.\n";
    for KeyChoice { action, keys } in settings.keymap.unchosen() {
        text += &format!("# {action} = {}\n", toml::Value::from(keys));
    }
    text + &colours::print(&settings.recolourings)
}

fn parse(text: &str) -> Result<Settings, Flaw> {
    match DeTable::parse(text) {
        Ok(table) => read_settings(table),
        Err(error) => Err(Flaw::of(&error).in_words_of_setting(text)),
    }
}

fn read_settings(table: Spanned<DeTable>) -> Result<Settings, Flaw> {
    match ConfigFile::deserialize(Deserializer::from(table.clone())) {
        Ok(file) => file.into_settings(),
        Err(error) => Err(Flaw::of(&error).in_setting_of(table.get_ref())),
    }
}

impl ConfigFile {
    fn of(settings: &Settings) -> ConfigFile {
        let rules = settings.rules;
        let has_own_fours = rules.fours() != rules.set().fours();
        ConfigFile {
            player: Word(settings.player.clone()),
            theme: Word(settings.theme()),
            animation: Switch(settings.animation),
            rules: Word(rules.set()),
            size: Word(rules.size()),
            fours: has_own_fours.then_some(Percentage(rules.fours())),
            undo: Switch(settings.undo),
            hints: Switch(settings.hints),
            mouse: Switch(settings.mouse),
            effort: Word(settings.effort),
            keys: BTreeMap::new(),
            colours: BTreeMap::new(),
        }
    }

    fn into_settings(self) -> Result<Settings, Flaw> {
        let mut settings = Settings::default();
        settings.recolourings = colours::read(self.colours)?;
        settings.choose_theme(self.theme.0);
        settings.player = self.player.0;
        settings.animation = self.animation.0;
        settings.rules = Rules::new(self.rules.0, self.size.0);
        if let Some(Percentage(fours)) = self.fours {
            settings.rules = settings.rules.with_fours(fours).expect("a percentage is a chance");
        }
        settings.undo = self.undo.0;
        settings.hints = self.hints.0;
        settings.mouse = self.mouse.0;
        settings.effort = self.effort.0;
        settings.keymap = keymap(self.keys)?;
        Ok(settings)
    }
}

impl Default for ConfigFile {
    fn default() -> ConfigFile {
        ConfigFile::of(&Settings::default())
    }
}

fn keymap(table: BTreeMap<String, Spanned<KeyList>>) -> Result<Keymap, Flaw> {
    // In the order of the file, so that of two lines that clash the later is blamed.
    let mut lines = Vec::from_iter(table);
    lines.sort_by_key(|(_, keys)| keys.span().start);
    let mut offsets = Vec::new();
    let mut choices = Vec::new();
    for (action, keys) in lines {
        offsets.push(keys.span().start);
        choices.push(KeyChoice { action, keys: keys.into_inner().into() });
    }
    Keymap::with(&choices).map_err(|bad| Flaw { offset: offsets[bad.index], cause: bad.cause })
}

impl Flaw {
    fn of(error: &toml::de::Error) -> Flaw {
        Flaw { offset: error.span().map_or(0, |span| span.start), cause: error.message().into() }
    }

    /// TOML takes a bare `no` for a misspelt `nan`. The setting itself can say what it expects, so
    /// it is asked, with a value that suits none.
    fn in_words_of_setting(self, text: &str) -> Flaw {
        let before = &text[..text.floor_char_boundary(self.offset)];
        let line = before.rfind('\n').map_or(0, |end| end + 1);
        let Some(equals) = before[line..].find('=') else { return self };
        if text[line + equals..].trim_start_matches(['=', ' ', '[']).starts_with(['“', '„', '‘'])
        {
            return Flaw { cause: "the quotes are curly; write straight ones".into(), ..self };
        }
        let unsuitable = format!("{}= [[]]", &text[..line + equals]);
        match DeTable::parse(&unsuitable).map(read_settings) {
            Ok(Err(flaw)) => flaw,
            _ => self,
        }
    }

    /// Names the setting at this offset. serde objects to a name only if it is unknown.
    fn in_setting_of(self, table: &DeTable) -> Flaw {
        let Flaw { offset, cause } = &self;
        for (name, value) in table {
            if name.span().contains(offset) {
                let name = quoted(name.get_ref());
                let cause = format!("unknown setting {name}; the settings are {NAMES}");
                return Flaw { cause, ..self };
            }
            if value.span().contains(offset) {
                return Flaw { cause: format!("{}: {cause}", name.get_ref()), ..self };
            }
        }
        self
    }
}
