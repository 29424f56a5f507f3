//! The moves of the game on view that its review has something to say of.

use twenty48_present::grouped;
use twenty48_present::review::{whole_accuracy, words};
use twenty48_replay::Playback;
use twenty48_solver::review::{Mistake, Stage};

use crate::text::{Text, Tone};
use crate::thinking::ReviewState;
use crate::view::StepFlag;
use crate::widgets::mistake;

impl ReviewState {
    /// The most instructive first.
    pub(super) fn moments(&self) -> Vec<&Mistake> {
        self.done().map_or(Vec::new(), |review| review.key_moments().collect())
    }

    pub(super) fn mistakes(&self) -> &[Mistake] {
        self.done().map_or(&[], |review| &review.mistakes)
    }

    /// None for a game with a single goal, which needs no table.
    pub(super) fn stages(&self) -> &[Stage] {
        self.done().filter(|review| review.stages.len() > 1).map_or(&[], |review| &review.stages)
    }

    /// The mistake that follows `step`, under a name such as `Key moment 2 of 5`.
    pub(super) fn mistake_at(
        &self,
        playback: &Playback,
        step: usize,
    ) -> Option<(String, &Mistake)> {
        let review = self.done()?;
        let found = review.mistakes.binary_search_by_key(&step, |it| step_before(playback, it));
        let index = found.ok()?;
        let name = match review.moments.iter().position(|&moment| moment == index) {
            Some(rank) => format!("Key moment {} of {}", rank + 1, review.moments.len()),
            None => format!("Mistake {} of {}", index + 1, review.mistakes.len()),
        };
        Some((name, &review.mistakes[index]))
    }

    /// The ranks of the key moments, for the timeline.
    pub(super) fn flags(&self, playback: &Playback) -> Vec<StepFlag> {
        let flag = |(moment, symbol)| StepFlag {
            step: step_before(playback, moment),
            symbol,
            tone: Tone::Accent,
        };
        let mut flags: Vec<_> = self.moments().into_iter().zip('1'..='9').map(flag).collect();
        flags.reverse();
        flags
    }

    /// What there is to say under the board at `step`.
    pub(super) fn notes(&self, playback: &Playback, step: usize) -> Vec<Text> {
        let Some((name, mistake)) = self.mistake_at(playback, step) else {
            return Vec::from_iter(self.progress());
        };
        let advice = Text::new(Tone::Accent, format!("{name}. ")).then(mistake::advice(mistake));
        let reproach = mistake.as_played().reason.map(|_| Text::plain(words::reproach(mistake)));
        [advice].into_iter().chain(reproach).collect()
    }

    /// For the side of the board.
    pub(super) fn rows(&self) -> Vec<Text> {
        let Some(accuracy) = self.done().and_then(whole_accuracy) else { return Vec::new() };
        let accuracy = Text::new(Tone::Strong, accuracy.to_string());
        let mut rows = vec![Text::new(Tone::Faint, "ACCURACY"), accuracy];
        if !self.moments().is_empty() {
            rows.extend([Text::default(), Text::new(Tone::Faint, "KEY MOMENTS")]);
        }
        for (rank, moment) in (1..).zip(self.moments()) {
            let number = format!("  move {}", grouped(moment.number as u64));
            rows.push(Text::new(Tone::Accent, rank.to_string()).and(Tone::Plain, number));
        }
        rows
    }
}

/// The step that shows the board before a mistake.
pub(super) fn step_before(playback: &Playback, mistake: &Mistake) -> usize {
    step_before_move(playback, mistake.number)
}

pub(super) fn step_before_move(playback: &Playback, number: usize) -> usize {
    playback.step_of_move(number).saturating_sub(1)
}
