//! What every screen may know of the world around it.

use std::path::PathBuf;
use std::time::Duration;

use twenty48_present::Today;
use twenty48_present::club::{Membership, Publisher};
use twenty48_present::config::Settings;
use twenty48_replay::{Library, Recorder, Setup};

use crate::frame::Viewport;
use crate::input::Event;
use crate::job::{Job, Post, Waker};
use crate::keymap::{Action, Keymap, Scope, When};
use crate::sitting::Sitting;
use crate::stores::Stores;
use crate::text::KeyLabel;

/// What became of a text that was to be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Copied {
    /// The system's clipboard has it.
    Done,
    /// The terminal was asked to take it. None answers, and some refuse.
    Asked,
    /// Only the terminal could have taken it, which would cut it short.
    TooLong,
    /// There is nothing to take it.
    NoClipboard,
}

pub(crate) struct Context {
    pub(crate) settings: Settings,
    pub(crate) stores: Stores,
    pub(crate) library: Library,
    pub(crate) sitting: Sitting,
    /// While the player is in a club.
    pub(crate) publisher: Option<Publisher>,
    /// Copies text, and says how far it is known to have got.
    pub(crate) copy: Box<dyn Fn(&str) -> Copied>,
    /// A clock that stands still while the program is suspended. Screens read no other.
    pub(crate) now: Duration,
    /// `None` while the system's clock shows no usable date.
    pub(crate) today: Option<Today>,
    pub(crate) viewport: Viewport,
    pub(crate) waker: Waker,
}

impl Context {
    pub(crate) fn start_job<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Post<T>) + Send + 'static,
    ) -> Job<T> {
        Job::start(self.waker.clone(), work)
    }

    /// A new game of the player's, for the library.
    pub(crate) fn record(&self, setup: Setup) -> Recorder {
        Recorder::in_library(self.settings.player.sign(setup), &self.library)
    }

    /// Makes the publisher the one that the settings ask for.
    pub(crate) fn renew_publisher(&mut self) {
        let Some(membership) = Membership::of(&self.settings, &self.library) else { return };
        if !self.publisher.as_ref().is_some_and(|publisher| publisher.serves(&membership)) {
            self.publisher = Some(Publisher::start(membership, self.waker.clone()));
        }
    }

    /// The player's folder in the club, once it has been found.
    pub(crate) fn own_folder(&self) -> Option<PathBuf> {
        self.publisher.as_ref()?.own_folder()
    }

    /// A drag is the same as the key for its direction.
    pub(crate) fn action(&self, scope: Scope, event: &Event) -> Option<Action> {
        match event {
            Event::Key(key) => self.settings.keymap.action(scope, *key),
            Event::Drag(to) => Some(Action::Slide(*to)).filter(|&slide| Keymap::has(scope, slide)),
            Event::Paste(_) | Event::Wheel(_) | Event::Pointer(_) | Event::Click(_) => None,
        }
    }

    pub(crate) fn bar(&self, scope: Scope, state: &[When]) -> Vec<KeyLabel> {
        self.settings.keymap.bar(scope, &[state, &self.switches()].concat())
    }

    pub(crate) fn help(&self, scope: Scope) -> Vec<KeyLabel> {
        self.settings.keymap.help(scope, &self.switches())
    }

    fn switches(&self) -> [When; 2] {
        [
            if self.settings.undo { When::UndoIsOn } else { When::UndoIsOff },
            if self.settings.hints { When::HintsAreOn } else { When::HintsAreOff },
        ]
    }
}
