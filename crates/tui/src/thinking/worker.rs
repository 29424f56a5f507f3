//! The background end of the engine's work: where it gets engines and reviews, and how it reports.

use std::ops::ControlFlow;

use twenty48_core::{Game, Rules};
use twenty48_present::{Findings, assess};
use twenty48_solver::Engine;

use crate::job::Post;
use crate::settings::Settings;

pub(super) enum Report<T> {
    /// How many percent of 3x3 are solved; `None` once that is over.
    Solving(Option<usize>),
    Result(T),
}

pub(super) struct Worker<'a, T> {
    pub(super) settings: Settings,
    pub(super) post: &'a Post<Report<T>>,
}

impl<T: Send> Worker<'_, T> {
    pub(super) fn send(&self, result: T) {
        self.post.send(Report::Result(result));
    }

    /// `None` if the work is abandoned while the game is being solved.
    pub(super) fn engine(&self, rules: Rules) -> Option<Engine> {
        let mut reported = None;
        let engine = self.settings.engines.prepare(rules, self.settings.effort, |part| {
            let percent = Some((100.0 * part) as usize);
            if percent != reported {
                reported = percent;
                self.post.send(Report::Solving(percent));
            }
            self.go_on()
        });
        if reported.is_some() {
            self.post.send(Report::Solving(None));
        }
        engine
    }

    pub(super) fn stored_review(&self, game: &Game) -> Option<Findings> {
        self.settings.reviews.load(game, self.settings.effort)
    }

    /// Reviews a game and stores the findings; `None` if the work is abandoned.
    /// `progress` is told, from any thread, how many more moves are done.
    pub(super) fn review(&self, game: &Game, progress: impl Fn(usize) + Sync) -> Option<Findings> {
        let engine = self.engine(game.position().rules())?;
        let assessment = assess(game, engine, |moves| {
            progress(moves);
            self.go_on()
        })?;
        let findings = Findings::of(&assessment);
        // A cache that cannot be written costs only time.
        _ = self.settings.reviews.store(game, self.settings.effort, &findings);
        Some(findings)
    }

    fn go_on(&self) -> ControlFlow<()> {
        if self.post.is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
