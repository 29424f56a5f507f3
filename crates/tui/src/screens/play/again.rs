//! What can follow a game: a random one, or another try at the same.

use twenty48_present::same_start;
use twenty48_replay::{Mark, Setup};

use super::PlayScreen;
use crate::context::Context;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::route::{Response, Route};
use crate::text::{Text, Tone};

impl PlayScreen {
    pub(super) fn new_game_question(&self, context: &Context) -> Text {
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

    pub(super) fn answer_new_game(&mut self, event: &Event, context: &mut Context) -> Response {
        match context.action(Scope::NewGameQuestion, event) {
            Some(Action::Yes | Action::Open) => self.start_anew(context),
            Some(Action::Retry) if self.to_retry().is_some() => self.retry(context),
            Some(action) => self.act(action, context),
            None => Response::Stay,
        }
    }

    pub(super) fn start_anew(&self, context: &Context) -> Response {
        let setup = Setup::random(self.game.recorder.game().position().rules());
        Response::StartOver(Route::new_game(setup, context))
    }

    /// Begins as this game began: on its seed or board if that was chosen, and else at random.
    pub(super) fn restart(&self, context: &Context) -> Response {
        if self.game.recorder.replay().has_random_seed() && !self.is_from_a_board() {
            self.start_anew(context)
        } else {
            self.retry(context)
        }
    }

    /// What a retry would play again. A random seed is not for the player to know before the end.
    pub(super) fn to_retry(&self) -> Option<&'static str> {
        let is_random = self.game.recorder.replay().has_random_seed();
        if self.ghost.is_some() {
            Some("race")
        } else if self.is_from_a_board() {
            Some("board")
        } else {
            (!is_random || self.game.is_over()).then_some("seed")
        }
    }

    /// A game from a set board can be tried with new spawns, unless its seed was chosen too.
    pub(super) fn is_from_a_board(&self) -> bool {
        let recorder = &self.game.recorder;
        let has_new_spawns = recorder.replay().has_random_seed() && self.ghost.is_none();
        has_new_spawns && recorder.marks().contains(&Mark::Board)
    }

    /// A game that counts is not left for one stray key.
    pub(super) fn may_retry_at_once(&self) -> bool {
        self.is_from_a_board() || self.game.is_over()
    }

    pub(super) fn retry(&self, context: &Context) -> Response {
        let replay = self.game.recorder.replay();
        if self.is_from_a_board() {
            let start = replay.start();
            let setup = Setup::random(start.rules()).from_board(*start.board());
            return Response::StartOver(Route::new_game(setup.expect("it began so"), context));
        }
        let setup = same_start(replay).expect("a game that is played has a seed");
        Response::StartOver(match (&self.ghost, replay.origin()) {
            (Some(ghost), Some(origin)) => {
                let file = self.following.as_ref().map(|following| following.file.clone());
                Route::race(context.record(setup.coming_from(origin)), ghost.replay(), file)
            }
            _ => Route::new_game(setup, context),
        })
    }
}
