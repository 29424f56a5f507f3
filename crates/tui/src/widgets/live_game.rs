//! A game that is being recorded, with what its last move did. Player and engine both play one.

use std::time::Duration;

use twenty48_core::Key;
use twenty48_present as present;
use twenty48_replay::{Mark, Recorder};

use crate::animation::{Animation, FRAME_TIME};
use crate::context::Context;
use crate::text::{Text, Tone};
use crate::view::{self, Banner, View};

/// What the last move brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Lost,
    WonAndLost,
}

impl Ending {
    pub(crate) fn banner(self) -> Banner {
        match self {
            Ending::Won => Banner { words: "You win!", is_win: true },
            Ending::Lost => Banner { words: "Game over", is_win: false },
            Ending::WonAndLost => Banner { words: "You win! Game over", is_win: true },
        }
    }
}

pub(crate) struct LiveGame {
    pub(crate) recorder: Recorder,
    pub(crate) animation: Option<Animation>,
    pub(crate) ending: Option<Ending>,
    gained: u64,
}

impl LiveGame {
    pub(crate) fn new(recorder: Recorder) -> LiveGame {
        let ending = recorder.game().position().board().is_over().then_some(Ending::Lost);
        LiveGame { recorder, animation: None, ending, gained: 0 }
    }

    /// Returns whether the key changed anything. Either way it finishes the last animation.
    pub(crate) fn press(&mut self, key: Key, clock: Duration, context: &Context) -> bool {
        self.animation = None;
        let before = self.recorder.game().position().clone();
        if !self.recorder.press(key, Some(clock)) {
            return false;
        }
        let after = self.recorder.game().position();
        self.gained = after.score().saturating_sub(before.score());
        let has_just_won = after.board().is_won() && !before.board().is_won();
        self.ending = match (has_just_won, after.board().is_over()) {
            (true, true) => Some(Ending::WonAndLost),
            (true, false) => Some(Ending::Won),
            (false, true) => Some(Ending::Lost),
            (false, false) => None,
        };
        if let Key::Slide(direction) = key
            && context.settings.animates()
        {
            self.animation = Animation::new(&before, direction, context.now);
        }
        true
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.ending, Some(Ending::Lost | Ending::WonAndLost))
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        self.animation.take_if(|animation| animation.at(now).is_none());
    }

    pub(crate) fn patience(&self) -> Option<Duration> {
        self.animation.is_some().then_some(FRAME_TIME)
    }

    /// The view of the game alone; the screen adds its own keys and notes.
    pub(crate) fn view(&self, clock: Duration, now: Duration) -> View<'_> {
        let game = self.recorder.game();
        View {
            spawned: game.moves().last().map(|played| played.cell()),
            motion: self.animation.as_ref().and_then(|animation| animation.at(now)),
            gained: self.gained,
            clock: Some(clock),
            about: self.about(&self.recorder.marks()),
            notes: self.alerts(),
            banner: self.ending.map(Ending::banner),
            ..View::of(game.position())
        }
    }

    pub(crate) fn about(&self, marks: &[Mark]) -> String {
        let replay = self.recorder.replay();
        view::about(
            self.recorder.game().position(),
            replay.seed(),
            replay.has_random_seed(),
            &present::marks(marks),
        )
    }

    fn alerts(&self) -> Vec<Text> {
        let mut alerts = Vec::new();
        if let Some(error) = self.recorder.save_failure() {
            let cause = present::cause(error);
            alerts.push(format!(" Not saved: {cause}. Play on; saving is tried again. "));
        }
        if self.recorder.is_full() {
            alerts.push(" The replay has reached its limit, so the game ends here. ".into());
        }
        alerts.into_iter().map(|words| Text::new(Tone::Alert, words)).collect()
    }
}
