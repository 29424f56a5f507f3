//! A recorded game on the screen, with what its last move did. Player and engine both sit here.

use std::time::Duration;

use twenty48_core::Key;
use twenty48_present as present;
use twenty48_replay::Recorder;

use crate::animation::{Animation, FRAME};
use crate::app::App;
use crate::line::{Line, Tone};
use crate::view::{self, Ending, View};

/// The time between tries to save on a disk that refused.
const RETRY: Duration = Duration::from_secs(1);

pub(crate) struct Table {
    pub(crate) recorder: Recorder,
    pub(crate) animation: Option<Animation>,
    pub(crate) ending: Option<Ending>,
    gained: u64,
}

impl Table {
    pub(crate) fn new(recorder: Recorder) -> Table {
        let ending = recorder.game().position().board().is_over().then_some(Ending::Lost);
        Table { recorder, animation: None, ending, gained: 0 }
    }

    /// Returns whether the key changed anything. Either way it finishes the last animation.
    pub(crate) fn press(&mut self, key: Key, clock: Duration, app: &App) -> bool {
        self.animation = None;
        let before = self.recorder.game().position().clone();
        if !self.recorder.press(key, Some(clock)) {
            return false;
        }
        let after = self.recorder.game().position();
        self.gained = after.score().saturating_sub(before.score());
        self.ending =
            match (after.board().is_won() && !before.board().is_won(), after.board().is_over()) {
                (true, true) => Some(Ending::WonAndLost),
                (true, false) => Some(Ending::Won),
                (false, true) => Some(Ending::Lost),
                (false, false) => None,
            };
        if let (Key::Slide(direction), true) = (key, app.settings.animates()) {
            self.animation = Animation::new(&before, direction, app.now());
        }
        true
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.ending, Some(Ending::Lost | Ending::WonAndLost))
    }

    pub(crate) fn tick(&mut self, app: &App) {
        self.animation.take_if(|animation| animation.at(app.now()).is_none());
        self.recorder.save();
    }

    pub(crate) fn patience(&self) -> Option<Duration> {
        let frame = self.animation.as_ref().map(|_| FRAME);
        frame.or(self.recorder.save_failure().map(|_| RETRY))
    }

    /// The view of the game alone; the screen adds its own keys and notes.
    pub(crate) fn view(&self, clock: Duration, app: &App) -> View<'_> {
        let (recorder, game) = (&self.recorder, self.recorder.game());
        let failure = recorder.save_failure().map(|error| {
            format!(" Not saved: {}. Play on; saving is tried again. ", present::cause(error))
        });
        let full = recorder
            .is_full()
            .then(|| " The replay has reached its limit, so the game ends here. ".into());
        View {
            theme: app.settings.theme,
            position: game.position(),
            spawned: game.moves().last().map(|played| played.cell()),
            motion: self.animation.as_ref().and_then(|animation| animation.at(app.now())),
            gained: self.gained,
            best: None,
            clock: Some(clock),
            about: view::about(
                game.position().rules(),
                recorder.replay().seed(),
                &recorder.marks(),
            ),
            timeline: None,
            notes: failure
                .into_iter()
                .chain(full)
                .map(|text| Line::new(Tone::Alert, text))
                .collect(),
            side: Vec::new(),
            keys: Vec::new(),
            ending: self.ending,
        }
    }
}
