//! What can follow a game: a random one, or another try at the same.

use twenty48_present::same_start;
use twenty48_replay::Setup;

use super::PlayScreen;
use crate::context::Context;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::text::{Text, Tone};

impl PlayScreen {
    pub(super) fn question(&self, context: &Context) -> Text {
        let keymap = &context.settings.keymap;
        let mut question =
            format!("Start a new game? {}", keymap.yes_or_no(Scope::NewGameQuestion));
        let retry = keymap.first_key(Scope::NewGameQuestion, Action::Retry).zip(self.to_retry());
        if let Some((key, what)) = &retry {
            question += &format!(", or {key} to retry this {what}.");
        }
        let question = Text::new(Tone::Accent, question);
        match (self.game.recorder.save_failure(), retry) {
            (Some(_), _) => question.and(Tone::Bad, "  This one is not saved yet."),
            (None, Some(_)) => question.and(Tone::Faint, "  A new one is random."),
            (None, None) => question.and(Tone::Faint, "  This one stays saved."),
        }
    }

    pub(super) fn answer_question(&mut self, event: &Event, context: &mut Context) -> Response {
        self.is_asking = false;
        match context.action(Scope::NewGameQuestion, event) {
            Some(Action::Yes | Action::Open) => {
                let setup = Setup::random(self.game.recorder.game().position().rules());
                Response::StartOver(Route::new_game(setup, context))
            }
            Some(Action::Retry) => self.retry(context),
            Some(action) => self.act(action, context),
            None => Response::Stay,
        }
    }

    /// A random seed is not for the player to know, so only a set board of one is tried again.
    fn to_retry(&self) -> Option<&'static str> {
        if self.ghost.is_some() {
            Some("race")
        } else if !self.game.recorder.replay().has_random_seed() {
            Some("seed")
        } else {
            self.practice.as_ref().map(|_| "board")
        }
    }

    fn retry(&mut self, context: &mut Context) -> Response {
        let replay = self.game.recorder.replay();
        if replay.has_random_seed() {
            return self.act(Action::TryAgain, context);
        }
        let setup = same_start(replay).expect("a game that is played has a seed");
        Response::StartOver(match (&self.ghost, replay.origin()) {
            (Some(ghost), Some(origin)) => {
                Route::race(context.record(setup.coming_from(origin)), ghost.replay())
            }
            _ => Route::new_game(setup, context),
        })
    }
}
