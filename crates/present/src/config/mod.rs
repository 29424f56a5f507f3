//! The settings, which are the configuration file as a type, for the screens and `--plain` alike.

mod case;
mod colours;
mod error;
mod file;
pub mod keymap;
mod read;
#[cfg(test)]
mod tests;
mod values;

use serde::{Deserialize, Serialize};
pub use toml_edit::Value;
use twenty48_core::{RuleSet, Rules, Size};
use twenty48_solver::Effort;

use self::colours::Colours;
pub use self::error::{BadLine, ConfigError, Flaw};
pub use self::file::ConfigFile;
use self::keymap::{KeyChoice, Keymap};
use self::values::{percentage, switch, word};
use crate::club::ClubFolder;
use crate::{PlayerName, Theme};

/// Everything that can be configured. A field's name is its name in the file.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The name that new games are recorded under.
    #[serde(with = "word")]
    pub player: PlayerName,
    /// The folder that the player shares with a club.
    #[serde(with = "word")]
    pub club: ClubFolder,
    /// As it was chosen. [`Settings::recoloured_theme`] is the one to draw with.
    #[serde(with = "word")]
    pub theme: Theme,
    /// Whether tiles slide, in a theme that has tiles.
    #[serde(deserialize_with = "switch")]
    pub animation: bool,
    #[serde(with = "word")]
    rules: RuleSet,
    #[serde(with = "word")]
    size: Size,
    /// `None` for the chance that the rule set has.
    #[serde(deserialize_with = "percentage")]
    fours: Option<u8>,
    /// Whether the undo key works.
    #[serde(deserialize_with = "switch")]
    pub undo: bool,
    /// Whether the hint key works during play.
    #[serde(deserialize_with = "switch")]
    pub hints: bool,
    /// Whether the terminal reports the mouse, which keeps it from selecting text.
    #[serde(deserialize_with = "switch")]
    pub mouse: bool,
    /// How hard the engine thinks for hints, reviews and its own games.
    #[serde(with = "word")]
    pub effort: Effort,
    /// Whether `--plain` leaves out the board after each move.
    #[serde(deserialize_with = "switch")]
    pub brief: bool,
    /// The lines of `[keys]`, until they are checked against each other and become the keymap.
    #[serde(skip_serializing)]
    keys: read::KeyLines,
    /// Which key does what.
    #[serde(skip)]
    pub keymap: Keymap,
    #[serde(skip_serializing, alias = "colors")]
    colours: Colours,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            player: PlayerName::default(),
            club: ClubFolder::default(),
            theme: Theme::TILES,
            animation: true,
            rules: RuleSet::default(),
            size: Size::default(),
            fours: None,
            undo: true,
            hints: true,
            mouse: true,
            effort: Effort::default(),
            brief: false,
            keys: read::KeyLines::default(),
            keymap: Keymap::default(),
            colours: Colours::default(),
        }
    }
}

impl Settings {
    /// The rules of a new game.
    pub fn rules(&self) -> Rules {
        let usual = Rules::new(self.rules, self.size);
        match self.fours {
            Some(fours) => usual.with_fours(fours).expect("a percentage is a chance"),
            None => usual,
        }
    }

    /// Changes the rules of the next games.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules.set();
        self.size = rules.size();
        self.fours = Some(rules.fours()).filter(|&fours| fours != rules.set().fours());
    }

    /// The theme with the player's own colours.
    pub fn recoloured_theme(&self) -> Theme {
        self.colours.applied_to(self.theme)
    }

    /// Whether tiles slide.
    pub fn animates(&self) -> bool {
        self.animation && self.theme.shape == crate::BoardShape::Tiles
    }

    /// Changes a setting by its name in the file, such as `undo` or `keys.restart`.
    pub fn set(&mut self, name: &str, value: &Value) -> Result<(), BadLine> {
        *self = file::with_setting(&self.to_file(), name, value).parse()?;
        Ok(())
    }

    /// A file that gives these settings, with what it leaves to the defaults as comments.
    pub fn to_file(&self) -> String {
        let mut text = toml_edit::ser::to_string(self).expect("words and numbers are TOML");
        if self.fours.is_none() {
            text += &format!("# fours = {}\n", self.rules.fours());
        }
        text += "\n[keys]\n";
        for KeyChoice { action, keys } in self.keymap.choices() {
            text += &format!("{action} = {}\n", Value::from_iter(keys));
        }
        text += "\n# These give way to the keys above.\n";
        for KeyChoice { action, keys } in self.keymap.unchosen() {
            text += &format!("# {action} = {}\n", Value::from_iter(keys));
        }
        text + &self.colours.to_file()
    }
}
