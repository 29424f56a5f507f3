//! Players' names, and the names that games go by in tables and comparisons.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use twenty48_replay::{BadName, Setup, player_name};

/// A name that a replay can hold. A blank one, which is the default, names no one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerName(Option<String>);

impl PlayerName {
    /// The name, unless it is blank.
    pub fn get(&self) -> Option<&str> {
        self.0.as_deref()
    }

    /// The same game, as played by this player.
    pub fn sign(&self, setup: Setup) -> Setup {
        setup.played_by(self.get().unwrap_or_default()).expect("the name has been checked")
    }
}

impl FromStr for PlayerName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<PlayerName, BadName> {
        player_name(text).map(PlayerName)
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.get().unwrap_or_default())
    }
}

/// The player's name, or else the file's without its ending. It is untrusted text.
pub fn name_of(player: Option<&str>, file: &Path) -> String {
    match player {
        Some(player) => player.into(),
        None => file.file_stem().unwrap_or(file.as_os_str()).to_string_lossy().into_owned(),
    }
}
