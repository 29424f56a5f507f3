//! The engine's review of the game on view, arriving from the background.

use std::time::{Duration, Instant};

use twenty48_present::count;
use twenty48_replay::Playback;
use twenty48_solver::{Mistake, Reviewer, Severity, TurningPoint};

use crate::app::App;
use crate::job::Job;
use crate::line::{Line, Tone, arrow};

/// Each report costs a frame.
const REPORT_EVERY: Duration = Duration::from_millis(100);

enum Report {
    /// How many moves are done, and the mistakes among the latest.
    Progress(usize, Vec<Mistake>),
    Done(Option<TurningPoint>),
}

pub(super) struct Analysis {
    job: Option<Job<Report>>,
    percent: usize,
    mistakes: Vec<Mistake>,
    turning_point: Option<TurningPoint>,
}

impl Analysis {
    pub(super) fn start(app: &App, playback: &Playback) -> Analysis {
        let (game, effort) = (playback.game().clone(), app.settings.effort);
        let job = app.start_job(move |post| {
            let mut reviewer = Reviewer::new(game.position().rules(), effort);
            let (mut found, mut reported) = (Vec::new(), Instant::now());
            for (before, played) in game.positions_from(0).zip(game.moves()) {
                if !post.is_wanted() {
                    return;
                }
                found.extend(reviewer.push(before.board(), played.direction()));
                if reported.elapsed() >= REPORT_EVERY {
                    post.send(Report::Progress(before.moves(), std::mem::take(&mut found)));
                    reported = Instant::now();
                }
            }
            post.send(Report::Progress(game.moves().len(), found));
            post.send(Report::Done(
                reviewer.finish(game.position().board()).turning_point().cloned(),
            ));
        });
        Analysis { job: Some(job), percent: 0, mistakes: Vec::new(), turning_point: None }
    }

    pub(super) fn update(&mut self, playback: &Playback) {
        while let Some(report) = self.job.as_ref().and_then(Job::take) {
            match report {
                Report::Progress(moves, found) => {
                    self.percent = 100 * moves / playback.game().moves().len().max(1);
                    self.mistakes.extend(found);
                }
                Report::Done(turning_point) => {
                    (self.turning_point, self.job) = (turning_point, None)
                }
            }
        }
    }

    /// The steps worth a look, the gravest last. Each shows the board before the move in question.
    pub(super) fn flags(&self, playback: &Playback) -> Vec<(usize, char, Tone)> {
        let of = |severity, symbol, tone| {
            let mistakes =
                self.mistakes.iter().filter(move |mistake| mistake.severity() == severity);
            mistakes.map(move |mistake| (step_before(playback, mistake.number()), symbol, tone))
        };
        let lost = self
            .turning_point
            .iter()
            .map(|point| (step_before(playback, point.number()), 'X', Tone::Alert));
        of(Severity::Mistake, '?', Tone::Accent)
            .chain(of(Severity::Blunder, '!', Tone::Bad))
            .chain(lost)
            .collect()
    }

    /// What there is to say of the move that follows `step`, if anything.
    pub(super) fn notes_at(&self, playback: &Playback, step: usize) -> Option<Vec<Line>> {
        let is_next = |number| step_before(playback, number) == step;
        let turning_point = self.turning_point.as_ref().filter(|point| is_next(point.number()));
        let Some(mistake) = self.mistakes.iter().find(|mistake| is_next(mistake.number())) else {
            return turning_point.map(|point| vec![Line::plain(point.to_string())]);
        };
        let (played, best, severity) = (mistake.played(), mistake.best(), mistake.severity());
        let tone = if severity == Severity::Blunder { Tone::Bad } else { Tone::Accent };
        let lost = if turning_point.is_some_and(|point| !point.is_bad_luck()) {
            " that lost the game"
        } else {
            ""
        };
        let verdict = Line::new(tone, format!("Move {}, a {severity}{lost}:", mistake.number()))
            .and(Tone::Plain, format!(" played {} {played}, better ", arrow(played)))
            .and(Tone::Good, format!("{} {best}", arrow(best)));
        Some(vec![verdict, Line::plain(mistake.to_string())])
    }

    pub(super) fn overview(&self) -> Vec<Line> {
        let blunders =
            self.mistakes.iter().filter(|mistake| mistake.severity() == Severity::Blunder).count();
        let found = format!(
            "{}, {}",
            count(self.mistakes.len() - blunders, "mistake"),
            count(blunders, "blunder")
        );
        vec![match (&self.job, &self.turning_point) {
            (Some(_), _) => {
                Line::new(Tone::Faint, format!("Reviewing, {}%: {found}", self.percent))
            }
            (None, point) => Line::new(Tone::Strong, format!("Review: {found}.")).and(
                Tone::Plain,
                point.as_ref().map(|point| format!(" {point}")).unwrap_or_default(),
            ),
        }]
    }
}

fn step_before(playback: &Playback, number: usize) -> usize {
    playback.step_of_move(number).saturating_sub(1)
}
