//! The kinds of value that a setting can have.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// What would have done in the place of a value.
#[derive(Debug, thiserror::Error)]
pub(super) enum Expected {
    #[error("text in quotes is expected")]
    Text,
    #[error("true or false is expected")]
    Switch,
    #[error("a whole number from 0 to 100 is expected")]
    Percentage,
    #[error("a colour in quotes is expected, such as \"#edc22e\"")]
    Colour,
    #[error(
        "a key in quotes, or a list of them, is expected under [keys]; other settings go above it"
    )]
    Keys,
}

/// A value that is written as the command line takes it, in quotes.
pub(super) mod word {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Expected;
    use crate::quoted;

    pub(crate) fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        let text = String::deserialize(from).map_err(|_| Error::custom(Expected::Text))?;
        text.parse()
            .map_err(|cause| Error::custom(format!("{} will not do; {cause}", quoted(&text))))
    }

    pub(crate) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum MaybeQuoted<T> {
    Bare(T),
    Quoted(String),
}

/// True or false, in quotes or not.
pub(super) fn switch<'de, D: Deserializer<'de>>(from: D) -> Result<bool, D::Error> {
    let is_on = match MaybeQuoted::deserialize(from) {
        Ok(MaybeQuoted::Bare(is_on)) => Some(is_on),
        Ok(MaybeQuoted::Quoted(word)) => word.to_ascii_lowercase().parse().ok(),
        Err(_) => None,
    };
    is_on.ok_or_else(|| Error::custom(Expected::Switch))
}

/// From 0 to 100, in quotes or not.
pub(super) fn percentage<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u8>, D::Error> {
    let percent = match MaybeQuoted::deserialize(from) {
        Ok(MaybeQuoted::Bare(number)) => Some(number),
        Ok(MaybeQuoted::Quoted(digits)) => digits.parse().ok(),
        Err(_) => None,
    };
    match percent {
        Some(..=100) => Ok(percent),
        _ => Err(Error::custom(Expected::Percentage)),
    }
}

/// The keys of one action.
#[derive(Clone, Debug)]
pub(super) struct KeyList(pub(super) Vec<String>);

impl<'de> Deserialize<'de> for KeyList {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<KeyList, D::Error> {
        match MaybeQuoted::deserialize(from) {
            Ok(MaybeQuoted::Bare(keys)) => Ok(KeyList(keys)),
            Ok(MaybeQuoted::Quoted(key)) => Ok(KeyList(vec![key])),
            Err(_) => Err(Error::custom(Expected::Keys)),
        }
    }
}
