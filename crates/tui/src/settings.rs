//! What the user chose in flags and in the configuration file.

use std::path::PathBuf;

use twenty48_core::Rules;

use twenty48_present::review::ReviewStore;
use twenty48_present::{BoardShape, GhostCache, PlayerName, Recolouring, Theme};
use twenty48_solver::Effort;

use crate::keymap::Keymap;

/// What happens at a win, a loss and the quit key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endings {
    /// A win or a loss is announced, and every key goes on working. The quit key quits at once.
    PlayOn,
    /// A line shows for at least a second, and then any key quits, as in demo-2048-c.
    WaitForKey,
}

/// A setting, as the menu changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// By its name.
    Theme(&'static str),
    /// See [`Settings::animation`].
    Animation(bool),
    /// See [`Settings::player`].
    Player(PlayerName),
    /// See [`Settings::undo`].
    Undo(bool),
    /// See [`Settings::hints`].
    Hints(bool),
    /// See [`Settings::mouse`].
    Mouse(bool),
}

/// Writes a change into the configuration. Returns that file's path, or why it could not.
pub type Store = Box<dyn Fn(&Change) -> Result<PathBuf, String>>;

/// Everything that can be configured. Start from [`Settings::default`].
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) theme: Theme,
    pub(crate) endings: Endings,
    /// The player's own colours, which a theme takes on when it is chosen.
    pub recolourings: Vec<Recolouring>,
    /// Whether tiles slide, in a theme that has tiles.
    pub animation: bool,
    /// The rules that the menu offers first.
    pub rules: Rules,
    /// The name that new games are recorded under.
    pub player: PlayerName,
    /// Whether the undo key works.
    pub undo: bool,
    /// Whether the hint key works during play.
    pub hints: bool,
    /// Whether the terminal reports the mouse, which keeps it from selecting text.
    pub mouse: bool,
    /// How hard the engine thinks for hints, reviews and its own games.
    pub effort: Effort,
    /// Where reviews and engines come from.
    pub reviews: ReviewStore,
    /// Where the other games of races are kept.
    pub ghosts: GhostCache,
    /// The file in which the answers to drills are kept.
    pub drill_log: Option<PathBuf>,
    /// Which key does what.
    pub keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Theme::TILES,
            endings: Endings::PlayOn,
            recolourings: Vec::new(),
            animation: true,
            rules: Rules::default(),
            player: PlayerName::default(),
            undo: true,
            hints: true,
            mouse: true,
            effort: Effort::default(),
            reviews: ReviewStore::default(),
            ghosts: GhostCache::default(),
            drill_log: None,
            keymap: Keymap::default(),
        }
    }
}

impl Settings {
    /// The look of the screens.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Whoever asks for `classic` asks for the endings of the original too.
    pub fn choose_theme(&mut self, theme: Theme) {
        self.theme = theme;
        for recolouring in &self.recolourings {
            recolouring.apply(&mut self.theme);
        }
        self.endings =
            if theme.name == Theme::CLASSIC.name { Endings::WaitForKey } else { Endings::PlayOn };
    }

    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Theme(name) => {
                self.choose_theme(name.parse().expect("only themes are offered"))
            }
            Change::Animation(is_on) => self.animation = *is_on,
            Change::Player(name) => self.player = name.clone(),
            Change::Undo(is_on) => self.undo = *is_on,
            Change::Hints(is_on) => self.hints = *is_on,
            Change::Mouse(is_on) => self.mouse = *is_on,
        }
    }

    pub(crate) fn animates(&self) -> bool {
        self.animation && self.theme.shape == BoardShape::Tiles
    }
}
