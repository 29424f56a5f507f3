//! The tables `[colours.THEME]`, in which players give a theme their own colours.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml_edit::Value;

use super::values::Expected;
use crate::{Recolouring, Theme, quoted};

/// By theme and part. That order puts `text` after `background`, as it must be.
#[derive(Clone, Debug, Default)]
pub(super) struct Colours(BTreeMap<&'static str, BTreeMap<String, Recolouring>>);

impl Colours {
    pub(super) fn applied_to(&self, mut theme: Theme) -> Theme {
        for recolouring in self.0.get(theme.name).into_iter().flat_map(BTreeMap::values) {
            recolouring.apply(&mut theme);
        }
        theme
    }

    pub(super) fn to_file(&self) -> String {
        let mut text = String::new();
        for (theme, parts) in self.0.iter().filter(|(_, parts)| !parts.is_empty()) {
            text += &format!("\n[colours.{theme}]\n");
            for (part, recolouring) in parts {
                text += &format!("{part} = {}\n", Value::from(recolouring.colour()));
            }
        }
        text
    }
}

// The tables are read by hand, since a value's meaning depends on the names above it, and its
// error must be raised while it is read to get its line.

impl<'de> Deserialize<'de> for Colours {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Colours, D::Error> {
        from.deserialize_map(Colours::default())
    }
}

const TABLES: &str = "colours under the name of their theme, as in [colours.tiles]";

impl<'de> Visitor<'de> for Colours {
    type Value = Colours;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(TABLES)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut tables: A) -> Result<Colours, A::Error> {
        while let Some(name) = tables.next_key()? {
            let (theme, parts) = tables.next_value_seed(TableOf(name))?;
            self.0.entry(theme.name).or_default().extend(parts);
        }
        Ok(self)
    }
}

/// The table of the theme with this name.
struct TableOf(String);

impl<'de> DeserializeSeed<'de> for TableOf {
    type Value = (Theme, BTreeMap<String, Recolouring>);

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        from.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for TableOf {
    type Value = (Theme, BTreeMap<String, Recolouring>);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(TABLES)
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<Self::Value, E> {
        Err(E::custom("colours go under the name of their theme, as in [colours.tiles]"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut lines: A) -> Result<Self::Value, A::Error> {
        let theme = self.0.parse().map_err(|cause| {
            Error::custom(format!("colours: {} will not do; {cause}", quoted(&self.0)))
        })?;
        let mut parts = BTreeMap::new();
        while let Some(part) = lines.next_key::<String>()? {
            let recolouring = lines.next_value_seed(ColourOf(theme, &part))?;
            parts.insert(part, recolouring);
        }
        Ok((theme, parts))
    }
}

/// The colour of this part of the theme.
struct ColourOf<'a>(Theme, &'a str);

impl<'de> DeserializeSeed<'de> for ColourOf<'_> {
    type Value = Recolouring;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Recolouring, D::Error> {
        let refusal = |cause: &dyn fmt::Display| Error::custom(format!("colours: {cause}"));
        let colour = String::deserialize(from).map_err(|_| refusal(&Expected::Colour))?;
        Recolouring::new(self.0, self.1, &colour).map_err(|cause| refusal(&cause))
    }
}
