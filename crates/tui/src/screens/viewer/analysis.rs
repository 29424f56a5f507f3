//! The engine's review of the game on view, arriving from the background.

use twenty48_present::{skill_and_luck, tally};
use twenty48_replay::Playback;
use twenty48_solver::{Mistake, Severity, TurningPoint};

use crate::context::Context;
use crate::text::{Text, Tone, arrow};
use crate::thinking::{self, ReviewReport, Thinking};
use crate::view::StepFlag;

/// How each kind of mistake shows on the timeline, the gravest last.
const FLAGS: [(Severity, char, Tone); 2] =
    [(Severity::Mistake, '?', Tone::Accent), (Severity::Blunder, '!', Tone::Bad)];

pub(super) struct Analysis {
    /// `None` once the review is done.
    job: Option<Thinking<ReviewReport>>,
    percent: usize,
    mistakes: Vec<Mistake>,
    turning_point: Option<TurningPoint>,
    skill_and_luck: Option<String>,
}

impl Analysis {
    pub(super) fn start(playback: &Playback, context: &Context) -> Analysis {
        let job = thinking::review(context, playback.game());
        Analysis {
            job: Some(job),
            percent: 0,
            mistakes: Vec::new(),
            turning_point: None,
            skill_and_luck: None,
        }
    }

    pub(super) fn update(&mut self, playback: &Playback) {
        while let Some(job) = &mut self.job
            && let Some(report) = job.take()
        {
            match report {
                ReviewReport::Progress(moves, found) => {
                    self.percent = 100 * moves / playback.game().moves().len().max(1);
                    self.mistakes.extend(found);
                }
                ReviewReport::Done(review) => {
                    self.turning_point = review.turning_point().cloned();
                    self.skill_and_luck = skill_and_luck(&review);
                    self.job = None;
                }
            }
        }
    }

    /// The steps worth a look, the gravest last. Each shows the board before the move in question.
    pub(super) fn flags(&self, playback: &Playback) -> Vec<StepFlag> {
        let mut flags = Vec::new();
        for (severity, symbol, tone) in FLAGS {
            for mistake in self.mistakes.iter().filter(|mistake| mistake.severity() == severity) {
                let step = step_before(playback, mistake.number());
                flags.push(StepFlag { step, symbol, tone });
            }
        }
        if let Some(point) = &self.turning_point {
            let step = step_before(playback, point.number());
            flags.push(StepFlag { step, symbol: 'X', tone: Tone::Alert });
        }
        flags
    }

    /// What there is to say of the move that follows `step`, or else of the whole game.
    pub(super) fn notes(&self, playback: &Playback, step: usize) -> Vec<Text> {
        let is_next = |number| step_before(playback, number) == step;
        let turning_point = self.turning_point.as_ref().filter(|point| is_next(point.number()));
        if let Some(mistake) = self.mistakes.iter().find(|mistake| is_next(mistake.number())) {
            let lost_the_game = turning_point.is_some_and(|point| !point.is_bad_luck());
            return vec![reproach(mistake, lost_the_game), Text::plain(mistake.to_string())];
        }
        match turning_point {
            Some(point) => vec![Text::plain(point.to_string())],
            None => vec![self.overview()],
        }
    }

    fn overview(&self) -> Text {
        let found = tally(&self.mistakes);
        if let Some(job) = &self.job {
            let reviewing = format!("Reviewing, {}%: {found}", self.percent);
            return job.solving().unwrap_or(Text::new(Tone::Faint, reviewing));
        }
        let mut overview = Text::new(Tone::Strong, format!("Review: {found}."));
        if let Some(sentence) = &self.skill_and_luck {
            overview = overview.and(Tone::Plain, format!(" {sentence}"));
        }
        match &self.turning_point {
            Some(point) => overview.and(Tone::Plain, format!(" {point}")),
            None => overview,
        }
    }
}

fn reproach(mistake: &Mistake, lost_the_game: bool) -> Text {
    let played = mistake.played();
    let best = mistake.best();
    let severity = mistake.severity();
    let tone = if severity == Severity::Blunder { Tone::Bad } else { Tone::Accent };
    let lost = if lost_the_game { " that lost the game" } else { "" };
    Text::new(tone, format!("Move {}, a {severity}{lost}:", mistake.number()))
        .and(Tone::Plain, format!(" played {} {played}, better ", arrow(played)))
        .and(Tone::Good, format!("{} {best}", arrow(best)))
}

fn step_before(playback: &Playback, number: usize) -> usize {
    playback.step_of_move(number).saturating_sub(1)
}
