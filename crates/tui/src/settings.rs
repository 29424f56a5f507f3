//! What the user chose in flags and in the configuration file.

use std::fmt;
use std::str::FromStr;

use twenty48_core::Rules;
use twenty48_solver::Effort;

use crate::Bindings;

/// The look of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Large coloured tiles in the middle of the window.
    #[default]
    Tiles,
    /// Coloured numbers between bars.
    Ansi,
    /// A plain grid at the top left, with endings that wait for a key.
    Classic,
}

impl Theme {
    const ALL: &[(&str, Theme)] =
        &[("tiles", Theme::Tiles), ("ansi", Theme::Ansi), ("classic", Theme::Classic)];
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Theme::ALL.iter().find(|named| named.1 == *self).map_or("", |named| named.0))
    }
}

impl FromStr for Theme {
    type Err = String;

    fn from_str(text: &str) -> Result<Theme, String> {
        let named = Theme::ALL.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        named.map(|&(_, theme)| theme).ok_or_else(|| {
            let names: Vec<_> = Theme::ALL.iter().map(|&(name, _)| name).collect();
            format!("the themes are {}", names.join(", "))
        })
    }
}

/// Everything that can be configured. Start from [`Settings::default`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The look of the board.
    pub theme: Theme,
    /// Whether tiles slide, in the theme that has tiles.
    pub animation: bool,
    /// The rules that the menu offers first.
    pub rules: Rules,
    /// Whether the undo key works.
    pub undo: bool,
    /// How hard the engine thinks for hints, reviews and its own games.
    pub effort: Effort,
    /// Which key does what.
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Theme::default(),
            animation: true,
            rules: Rules::default(),
            undo: true,
            effort: Effort::default(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// The two original looks have no tiles that could slide.
    pub(crate) fn animates(&self) -> bool {
        self.animation && self.theme == Theme::Tiles
    }
}
