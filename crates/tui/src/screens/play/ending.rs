//! What stands beside the board at a win, a record and a loss.

use twenty48_present::{count, grouped};

use super::{PlayScreen, accuracy};
use crate::context::Context;
use crate::keymap::{Action, Scope};
use crate::splits::{difference, reading};
use crate::text::{KeyLabel, Text, Tone};
use crate::thinking::ReviewState;
use crate::view::{Banner, Panel};
use crate::widgets::live_game::Ending;

impl PlayScreen {
    pub(super) fn panel(&self, context: &Context) -> Panel {
        let end = self.game.recorder.game().position();
        let effort = format!("points in {}", count(end.moves(), "move"));
        let rank = self.rank();
        let feats = self.feats();

        let mut brief = Text::new(Tone::Strong, format!("{} points.", grouped(end.score())));
        let figure = self.review.as_ref().and_then(ReviewState::accuracy);
        let figure = figure.map(|figure| Text::plain(format!("Accuracy {figure}")));
        for part in [rank.clone(), figure, feats.first().cloned()].into_iter().flatten() {
            brief = brief.and(Tone::Plain, " ").then(part.in_one_piece("."));
        }

        let mut rows = Vec::from_iter(rank);
        rows.extend(feats);
        rows.extend(self.review.as_ref().map(accuracy::row));
        Panel {
            banner: self.heading(),
            score: end.score(),
            caption: Text::new(Tone::Faint, effort),
            rows,
            keys: self.offers(context),
            brief,
            is_final: self.game.is_over(),
        }
    }

    pub(super) fn heading(&self) -> Banner {
        let end = self.game.recorder.game().position();
        let has_won_race = self
            .ghost
            .as_ref()
            .map(|ghost| ghost.standing(end))
            .is_some_and(|race| race.is_decided && race.lead.is_gt());
        let good_news = |words| Banner { words, is_win: true };
        match self.game.ending {
            Some(Ending::Lost) if self.records.is_beaten => good_news("New best score!"),
            Some(Ending::Lost) if has_won_race => good_news("You win the race!"),
            ending => ending.unwrap_or(Ending::Won).banner(),
        }
    }

    fn rank(&self) -> Option<Text> {
        // A club race has a rank of its own.
        if !self.records.are_known || self.records.is_practice || self.club_race.is_some() {
            return None;
        }
        if self.records.is_outside {
            return Some(Text::new(Tone::Faint, "No rank outside the library"));
        }
        let (rank, of) = self.records.rank(&self.game.recorder);
        let so_far = if self.game.is_over() { "" } else { " so far" };
        let text = Text::plain("Rank ").and(Tone::Strong, grouped(rank as u64));
        Some(text.and(Tone::Plain, format!(" of {}{so_far}", grouped(of as u64))))
    }

    /// The records that this game has broken, or else how far it is from the best score.
    fn feats(&self) -> Vec<Text> {
        let end = self.game.recorder.game().position();
        let others = &self.records.others;
        let Some(best) = others.score else { return Vec::new() };
        if self.records.is_practice {
            return Vec::new();
        }
        if !self.game.recorder.is_unassisted() {
            return vec![Text::new(Tone::Faint, "A game with marks sets no record")];
        }
        let mut feats = Vec::new();
        if end.score() > best {
            feats.push(format!("Beats {} by {}", grouped(best), grouped(end.score() - best)));
        }
        if let Some(top) = end.board().top_tile().filter(|&top| Some(top) > others.top_tile) {
            feats.push(format!("Your first {top}"));
        }
        feats.extend(self.best_time());
        let mut feats = Vec::from_iter(feats.iter().map(|feat| Text::new(Tone::Good, feat)));
        if end.score() < best && self.game.is_over() {
            let short = format!("{} short of your best", grouped(best - end.score()));
            feats.push(Text::new(Tone::Faint, short));
        }
        feats
    }

    /// To the highest tile that this game reached sooner than any before it.
    fn best_time(&self) -> Option<String> {
        let mut beaten = self.records.others.times.tiles.iter().filter_map(|(&tile, fastest)| {
            let old = fastest.time;
            let time = self.run.time_to(tile)?;
            (time < old).then_some((tile, time, old))
        });
        let (tile, time, old) = beaten.next_back()?;
        Some(format!("Best time to {tile}: {}\u{a0}({})", reading(time), difference(time, old)))
    }

    /// None once play has gone on, though the panel of a win stays a little longer.
    fn offers(&self, context: &Context) -> Vec<KeyLabel> {
        let is_over = self.game.is_over();
        let offers = [
            (Action::Compare, "compare the two games", is_over && self.ghost.is_some()),
            (Action::Review, "review the game", true),
            (Action::NewGame, "start a new game", true),
            (Action::Retry, "retry it", self.may_retry_at_once()),
            (Action::Copy, "copy the replay", is_over),
            (Action::CopyCard, "copy a card", true),
            (Action::Export, "export a picture", true),
        ];
        let holding = offers.into_iter().filter(|&(.., holds)| holds && self.game.ending.is_some());
        let keymap = &context.settings.keymap;
        holding.filter_map(|(action, does, _)| keymap.label(Scope::Play, action, does)).collect()
    }
}
