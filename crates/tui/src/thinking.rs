//! All that the screens ask of the engine. Each search runs as a job, never on the screen's thread.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use twenty48_core::{Board, Direction, Game, Position, Rules};
use twenty48_present as present;
use twenty48_solver::{Engine, Mistake, Ratings, TurningPoint};

use crate::context::Context;
use crate::job::Job;

/// Each report costs a frame.
const REPORT_EVERY: Duration = Duration::from_millis(100);

pub(crate) fn rate(context: &Context, position: &Position) -> Job<Ratings> {
    let position = position.clone();
    let effort = context.settings.effort;
    context.start_job(move |post| {
        let mut engine = Engine::new(position.rules(), effort);
        if let Some(ratings) = engine.rate_unless(position.board(), &post.abandoned) {
            post.send(ratings);
        }
    })
}

pub(crate) enum ReviewReport {
    /// How many moves are done, and the mistakes among the latest.
    Progress(usize, Vec<Mistake>),
    Done(Option<TurningPoint>),
}

pub(crate) fn review(context: &Context, game: &Game) -> Job<ReviewReport> {
    let game = game.clone();
    let effort = context.settings.effort;
    context.start_job(move |post| {
        let mut found = Vec::new();
        let mut reported = Instant::now();
        let review = present::review(&game, effort, |moves, mistake| {
            found.extend(mistake);
            if reported.elapsed() >= REPORT_EVERY {
                post.send(ReviewReport::Progress(moves, std::mem::take(&mut found)));
                reported = Instant::now();
            }
            if post.is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if let ControlFlow::Continue(review) = review {
            post.send(ReviewReport::Progress(game.moves().len(), found));
            post.send(ReviewReport::Done(review.turning_point().cloned()));
        }
    })
}

/// One engine for a whole game, which keeps its memory from move to move.
pub(crate) struct EnginePlayer {
    boards: Sender<Board>,
    job: Job<Direction>,
}

impl EnginePlayer {
    pub(crate) fn start(context: &Context, rules: Rules) -> EnginePlayer {
        let (boards, asked) = mpsc::channel();
        let effort = context.settings.effort;
        let job = context.start_job(move |post| {
            let mut engine = Engine::new(rules, effort);
            for board in asked {
                if let Some(direction) = engine.best(&board) {
                    post.send(direction);
                }
            }
        });
        EnginePlayer { boards, job }
    }

    /// A board without a move gets no answer.
    pub(crate) fn ask(&self, board: &Board) {
        // The job outlives this end of the channel, unless a panic is ending the program.
        _ = self.boards.send(*board);
    }

    pub(crate) fn answer(&self) -> Option<Direction> {
        self.job.take()
    }
}
