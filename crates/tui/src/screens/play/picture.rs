//! What stands around the board during play: the notes, the side and the keys.

use twenty48_present as present;
use twenty48_replay::Mark;

use super::caution::Question;
use super::club_race::ClubRace;
use super::{PlayScreen, ghost};
use crate::context::Context;
use crate::keymap::{Action, Scope, When};
use crate::text::{KeyLabel, Text, Tone};
use crate::view::View;
use crate::widgets::exporting::Exporting;
use crate::widgets::live_game::Ending;
use crate::widgets::racing;

impl PlayScreen {
    pub(super) fn view(&self, context: &Context) -> View<'_> {
        let mut view = self.game.view(self.clock.read(context.now), context.now);
        view.best = Some(self.records.best(&self.game.recorder).unwrap_or(0));
        view.about = self.about();
        view.side = self.run.rows(&self.records.others.times, self.game.is_over());
        if let Some(race) = &self.club_race {
            view.side = race.rows();
        }
        view.ghost = self.ghost.as_ref().map(|ghost| ghost::board(ghost, view.position));
        view.keys = self.keys(context);
        if self.shows_panel(context) {
            view.banner = view.banner.and(Some(self.heading()));
            view.panel = Some(self.panel(context));
        }
        if self.question.is_some() {
            // A question comes before even a warning, since a small window has one row for both.
            view.notes.splice(..0, self.notes(context));
            view.banner = None;
        } else {
            view.notes.extend(self.notes(context));
        }
        if let Some(last_word) = &self.last_word {
            view.banner = Some(last_word.banner());
        }
        view
    }

    /// A daily game says which try it is, in place of the marks that tell no more than that.
    fn about(&self) -> String {
        let recorder = &self.game.recorder;
        let mut marks = recorder.marks();
        if !recorder.replay().is_daily() {
            return self.game.about(&marks);
        }
        let words = if marks.contains(&Mark::Retry) {
            "daily, a retry"
        } else if recorder.knows_the_library() {
            "daily, first try"
        } else {
            "daily"
        };
        marks.retain(|mark| !matches!(mark, Mark::Seed | Mark::Retry));
        format!("{}  {words}", self.game.about(&marks))
    }

    /// What the next move would cost, while there is time to leave it.
    fn cost_of_a_move(&self) -> Option<String> {
        let recorder = &self.game.recorder;
        let is_untouched = !recorder.has_new_keys() && recorder.game().moves().is_empty();
        if is_untouched && recorder.marks().contains(&Mark::Retry) {
            return Some("A retry. If the first try goes on after it, that is one too.".into());
        }
        present::coming_marks(recorder.coming_marks()).filter(|_| !self.game.is_over())
    }

    fn notes(&self, context: &Context) -> Vec<Text> {
        let mut notes = Vec::from_iter(self.shared.clone());
        notes.extend(self.export.as_ref().map(|export| export.note(context)));
        notes.extend(self.caution(context));
        notes.extend(self.cost_of_a_move().map(|words| Text::new(Tone::Accent, words)));
        match self.game.ending {
            Some(Ending::Lost) if self.heading().is_win => {
                notes.push(Text::plain("Game over, since no move is left."));
            }
            Some(Ending::Lost) => notes.push(Text::plain("No move is left.")),
            Some(Ending::WonAndLost) => {
                notes.push(Text::plain("You made 2048, and no move is left."));
            }
            Some(Ending::Won) | None => {}
        }
        if let Some(advice) = &self.advice {
            let hint_key = context.settings.keymap.first_key(Scope::Play, Action::Hint);
            notes.extend(advice.notes(&hint_key.unwrap_or_default()));
        }
        notes.extend(
            self.ghost
                .as_ref()
                .map(|ghost| ghost::note(ghost, self.game.recorder.game().position())),
        );
        if self.club_race.is_some()
            || self.game.recorder.replay().is_daily()
            || self.records.is_beaten && self.game.is_over()
        {
            notes.extend(racing::trouble(context));
        }
        notes.extend(self.club_race.as_ref().map(ClubRace::note));
        notes.extend(self.notices.notes());
        notes
    }

    fn keys(&self, context: &Context) -> Vec<KeyLabel> {
        if let Some(scope) = self.export.as_ref().and_then(Exporting::scope) {
            return context.bar(scope, &[]);
        }
        match self.question {
            Some(Question::NewGame) => {
                let state = Vec::from_iter(self.to_retry().map(|_| When::Repeatable));
                return context.bar(Scope::NewGameQuestion, &state);
            }
            Some(Question::LeaveRace(_)) => return context.bar(Scope::YesOrNo, &[]),
            None => {}
        }
        let mut state = vec![if self.game.is_over() { When::Over } else { When::Running }];
        if self.is_from_a_board() || self.may_retry_at_once() && self.last_word.is_none() {
            state.push(When::Repeatable);
        }
        if self.game.ending == Some(Ending::Won) {
            state.push(When::Won);
        }
        if self.ghost.is_some() && self.game.is_over() {
            state.push(When::Raced);
        }
        if self.last_word.is_some() {
            return [vec![KeyLabel::new("Or", "press")], context.bar(Scope::Ending, &state)]
                .concat();
        }
        // Without the switches for undo and hints, neither is offered.
        let mut keys = match self.is_racing_live() {
            true => context.settings.keymap.bar(Scope::Play, &state),
            false => context.bar(Scope::Play, &state),
        };
        if self.is_from_the_club {
            keys.iter_mut().filter(|key| key.does == "menu").for_each(|key| key.does = "club");
        }
        keys
    }
}
