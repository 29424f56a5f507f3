//! The tables `[colours.THEME]`, in which players give a theme their own colours.

use std::collections::BTreeMap;

use toml::{Spanned, Value};
use twenty48_present::{Recolouring, Theme, quoted};

use super::Flaw;

const NO_COLOUR: &str = "a colour in quotes is expected, such as \"#edc22e\"";

/// Any value is taken at first, so that a wrong one can be explained here.
pub(super) type Tables = BTreeMap<Spanned<String>, Parts>;

#[derive(serde::Deserialize)]
#[serde(transparent)]
pub(super) struct Parts(
    #[serde(deserialize_with = "table_of_parts")] BTreeMap<Spanned<String>, Value>,
);

fn table_of_parts<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<BTreeMap<Spanned<String>, Value>, D::Error> {
    serde::Deserialize::deserialize(from).map_err(|_| {
        serde::de::Error::custom("colours go under the name of their theme, as in [colours.tiles]")
    })
}

/// In the order of the parts' names, which puts `text` after `background`, as it must be.
pub(super) fn read(tables: Tables) -> Result<Vec<Recolouring>, Flaw> {
    let mut recolourings = Vec::new();
    for (name, Parts(parts)) in tables {
        let theme: Theme = name.get_ref().parse().map_err(|cause| Flaw {
            offset: name.span().start,
            cause: format!("colours: {} will not do; {cause}", quoted(name.get_ref())),
        })?;
        for (part, value) in parts {
            let recolouring = match value.as_str() {
                Some(colour) => Recolouring::new(theme, part.get_ref(), colour),
                None => Err(NO_COLOUR.into()),
            };
            recolourings.push(recolouring.map_err(|cause| Flaw {
                offset: part.span().start,
                cause: format!("colours: {cause}"),
            })?);
        }
    }
    Ok(recolourings)
}

pub(super) fn print(recolourings: &[Recolouring]) -> String {
    let mut text = String::new();
    for table in recolourings.chunk_by(|one, next| one.theme() == next.theme()) {
        text += &format!("\n[colours.{}]\n", table[0].theme());
        for line in table {
            text += &format!("{} = {}\n", line.part(), Value::from(line.colour()));
        }
    }
    text
}
