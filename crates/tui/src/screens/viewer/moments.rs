//! Going to the moves that a review speaks of.

use twenty48_present::review::words;
use twenty48_solver::review::Cause;

use super::review::step_before_move;
use super::{Page, ViewerScreen};
use crate::context::Context;
use crate::keymap::Action;
use crate::text::Text;
use crate::widgets::list;

impl ViewerScreen {
    pub(super) fn show_summary(&mut self, context: &Context) {
        self.review.ask(self.transport.playback.game(), &self.door, context);
        self.transport.pause();
        self.page = Page::Summary;
    }

    /// Does nothing at a step that has no mistake.
    pub(super) fn show_mistake(&mut self, step: usize) {
        if self.review.mistake_at(&self.transport.playback, step).is_none() {
            return;
        }
        let rank = self.review.moments().iter().position(|moment| self.step_before(moment) == step);
        self.selected = rank.unwrap_or(self.selected);
        self.transport.seek(step);
        self.page = Page::Mistake;
    }

    /// The board before that move, as a mistake if it is one.
    pub(super) fn show_move(&mut self, number: usize) {
        let step = step_before_move(&self.transport.playback, number);
        self.transport.seek(step);
        self.page = Page::Replay;
        self.show_mistake(step);
    }

    /// A mistake as one, and else the board with the tile that followed the move.
    pub(super) fn show_turning_point(&mut self) {
        let Some(review) = self.review.done() else { return };
        let Some((point, words)) = review.turning_point.zip(words::turning_point(review)) else {
            return self.refuse("This game was not lost.");
        };
        self.came_from = self.came_from.or(Some(Page::Summary));
        if matches!(point.cause, Cause::Move(_)) {
            return self.show_move(point.number);
        }
        self.transport.seek(self.transport.playback.step_of_move(point.number));
        self.page = Page::Replay;
        self.answer = Some(Text::plain(words));
    }

    pub(super) fn choose_moment(&mut self, action: Action) {
        self.selected = list::moved(self.selected, self.review.moments().len(), action);
        if self.page == Page::Mistake
            && let Some(moment) = self.review.moments().get(self.selected)
        {
            self.show_mistake(self.step_before(moment));
        }
    }

    pub(super) fn jump_to_mistake(&mut self, action: Action, context: &Context) {
        if self.review.done().is_none() {
            return self.show_summary(context);
        }
        let forward = matches!(action, Action::NextMoment | Action::NextMistake);
        let (mistakes, what) = match action {
            Action::PreviousMoment | Action::NextMoment => (self.review.moments(), "key moment"),
            _ => (self.review.mistakes().iter().collect(), "mistake"),
        };
        let steps: Vec<_> = mistakes.into_iter().map(|mistake| self.step_before(mistake)).collect();
        // The summary and the end stand outside the game, so there "next" means the first.
        let is_outside = self.page == Page::Summary || self.transport.is_at_end();
        let wanted = match steps.iter().min().zip(steps.iter().max()) {
            None => return self.refuse(format!("This game has no {what}.")),
            Some((&first, &last)) if is_outside => Some(if forward { first } else { last }),
            Some(_) => self.nearest(&steps, forward, what),
        };
        if let Some(step) = wanted {
            self.show_mistake(step);
        }
    }
}
