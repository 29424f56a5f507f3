//! Keys that cost what cannot be had back. They warn or ask before they act.

use twenty48_present::cost_of_help;

use super::PlayScreen;
use crate::context::Context;
use crate::input::Event;
use crate::keymap::{Action, Scope};
use crate::route::Response;
use crate::text::{Text, Tone};

/// What waits for its answer.
#[derive(Clone, Copy)]
pub(super) enum Question {
    NewGame,
    /// With the action that would leave it.
    LeaveRace(Action),
}

impl PlayScreen {
    /// Whether the action got a question or a warning. After a warning, the same key goes through.
    pub(super) fn holds_back(&mut self, action: Action, context: &Context) -> bool {
        if self.is_racing_live() && (action.leaves() || action == Action::Restart) {
            self.question = Some(Question::LeaveRace(action));
            return true;
        }
        if self.warned.take().is_none() {
            self.warned = self.cost_of(action, context).map(|cost| (action, cost));
        }
        self.warned.is_some()
    }

    fn cost_of(&self, action: Action, context: &Context) -> Option<String> {
        let recorder = &self.game.recorder;
        match action {
            Action::Undo if context.settings.undo && !recorder.game().moves().is_empty() => {
                cost_of_help("An undo", recorder)
            }
            Action::Hint if context.settings.hints && !self.game.is_over() => {
                cost_of_help("A hint", recorder)
            }
            Action::Review if self.may_review() && self.is_marked_by_a_review() => {
                Some("A review marks this unfinished game with \"hint\".".into())
            }
            _ => None,
        }
    }

    /// A move goes through, and counts as a no, since the race's clock runs on.
    pub(super) fn answer_leaving(
        &mut self,
        by: Action,
        event: &Event,
        context: &mut Context,
    ) -> Response {
        match (context.action(Scope::Play, event), context.action(Scope::YesOrNo, event)) {
            (_, Some(Action::Yes)) => self.carry_out(by, context),
            (Some(slide @ Action::Slide(_)), _) => self.act(slide, context),
            _ => Response::Stay,
        }
    }

    /// The question or the warning that the last key got.
    pub(super) fn caution(&self, context: &Context) -> Option<Text> {
        Some(match self.question {
            Some(Question::NewGame) => self.new_game_question(context),
            Some(Question::LeaveRace(_)) => {
                let keys = context.settings.keymap.yes_or_no(Scope::YesOrNo);
                Text::new(Tone::Accent, format!("Leave the race? {keys}"))
                    .and(Tone::Faint, "  You cannot come back to it.")
            }
            None => {
                let (_, cost) = self.warned.as_ref()?;
                Text::new(Tone::Accent, format!("{cost} Press again to go on."))
            }
        })
    }
}
