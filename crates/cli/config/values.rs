//! The kinds of value that a setting can have.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use twenty48_present::quoted;

/// A value that is written as the command line takes it, in quotes.
pub(super) struct Word<T>(pub(super) T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Word<T>, D::Error> {
        let text =
            String::deserialize(from).map_err(|_| Error::custom("text in quotes is expected"))?;
        match text.parse() {
            Ok(value) => Ok(Word(value)),
            Err(cause) => Err(Error::custom(format!("{} will not do; {cause}", quoted(&text)))),
        }
    }
}

impl<T: Display> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

/// True or false, in quotes or not.
#[derive(Serialize)]
pub(super) struct Switch(pub(super) bool);

impl<'de> Deserialize<'de> for Switch {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Switch, D::Error> {
        match toml::Value::deserialize(from)? {
            toml::Value::Boolean(is_on) => Ok(Switch(is_on)),
            toml::Value::String(word) if word.eq_ignore_ascii_case("true") => Ok(Switch(true)),
            toml::Value::String(word) if word.eq_ignore_ascii_case("false") => Ok(Switch(false)),
            _ => Err(Error::custom("true or false is expected")),
        }
    }
}

/// From 0 to 100, in quotes or not.
#[derive(Serialize)]
pub(super) struct Percentage(pub(super) u8);

impl<'de> Deserialize<'de> for Percentage {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Percentage, D::Error> {
        let percent = match toml::Value::deserialize(from) {
            Ok(toml::Value::Integer(number)) => u8::try_from(number).ok(),
            Ok(toml::Value::String(digits)) => digits.parse().ok(),
            _ => None,
        };
        match percent {
            Some(percent @ ..=100) => Ok(Percentage(percent)),
            _ => Err(Error::custom("a whole number from 0 to 100 is expected")),
        }
    }
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "a key in quotes, or a list of them, is expected under [keys]; other settings go above it"
)]
pub(super) enum KeyList {
    One(String),
    Many(Vec<String>),
}

impl From<KeyList> for Vec<String> {
    fn from(keys: KeyList) -> Vec<String> {
        match keys {
            KeyList::One(key) => vec![key],
            KeyList::Many(keys) => keys,
        }
    }
}
