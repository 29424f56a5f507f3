//! The moves of the game on view that its review has something to say of.

use twenty48_present::{Lesson, grouped};
use twenty48_replay::Playback;

use crate::text::{Text, Tone, named_arrow};
use crate::thinking::Review;
use crate::view::StepFlag;
use crate::widgets::lesson;

impl Review {
    /// The most instructive first.
    pub(super) fn moments(&self) -> &[Lesson] {
        self.findings().map_or(&[], |findings| &findings.moments)
    }

    pub(super) fn mistakes(&self) -> &[Lesson] {
        self.findings().map_or(&[], |findings| &findings.mistakes)
    }

    /// The lesson of the move that follows `step`, under a name such as `Key moment 2 of 5`.
    pub(super) fn lesson_at(&self, playback: &Playback, step: usize) -> Option<(String, &Lesson)> {
        for (kind, lessons) in [("Key moment", self.moments()), ("Mistake", self.mistakes())] {
            let found = lessons.iter().position(|lesson| step_before(playback, lesson) == step);
            if let Some(index) = found {
                return Some((
                    format!("{kind} {} of {}", index + 1, lessons.len()),
                    &lessons[index],
                ));
            }
        }
        None
    }

    /// The ranks of the key moments, for the timeline.
    pub(super) fn flags(&self, playback: &Playback) -> Vec<StepFlag> {
        let flag = |(moment, symbol)| StepFlag {
            step: step_before(playback, moment),
            symbol,
            tone: Tone::Accent,
        };
        let mut flags: Vec<_> = self.moments().iter().zip('1'..='9').map(flag).collect();
        flags.reverse();
        flags
    }

    /// What there is to say under the board at `step`.
    pub(super) fn notes(&self, playback: &Playback, step: usize) -> Vec<Text> {
        let Some((name, lesson)) = self.lesson_at(playback, step) else {
            return Vec::from_iter(self.progress());
        };
        let advice = Text::new(Tone::Accent, name)
            .and(Tone::Plain, format!(", move {}: better ", grouped(lesson.number as u64)))
            .and(Tone::Good, named_arrow(lesson.best));
        vec![advice, lesson::reproach(lesson)]
    }

    /// For the side of the board.
    pub(super) fn rows(&self) -> Vec<Text> {
        let Some(findings) = self.findings() else { return Vec::new() };
        let accuracy = Text::new(Tone::Strong, findings.merit().whole_accuracy().to_string());
        let mut rows = vec![Text::new(Tone::Faint, "ACCURACY"), accuracy];
        if !findings.moments.is_empty() {
            rows.extend([Text::default(), Text::new(Tone::Faint, "KEY MOMENTS")]);
        }
        for (rank, moment) in (1..).zip(&findings.moments) {
            let number = format!("  move {}", grouped(moment.number as u64));
            rows.push(Text::new(Tone::Accent, rank.to_string()).and(Tone::Plain, number));
        }
        rows
    }
}

/// The step that shows the board before a lesson's move.
pub(super) fn step_before(playback: &Playback, lesson: &Lesson) -> usize {
    playback.step_of_move(lesson.number).saturating_sub(1)
}
