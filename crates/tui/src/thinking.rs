//! All that the screens ask of the engine. Each search runs as a job, never on the screen's thread.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use twenty48_core::{Board, Direction, Game, Position, Rules};
use twenty48_present as present;
use twenty48_solver::{Engine, Mistake, Ratings, Review};

use crate::context::Context;
use crate::job::{Job, Post};
use crate::text::{Text, Tone};

/// Each report costs a frame.
const REPORT_EVERY: Duration = Duration::from_millis(100);

const BAR_WIDTH: usize = 20;

/// Work of the engine, which on 3x3 may begin with solving the game. Dropping it abandons both.
pub(crate) struct Thinking<T> {
    job: Job<Report<T>>,
    /// While the game is being solved, how many percent are done.
    solving: Option<usize>,
}

enum Report<T> {
    Solving(Option<usize>),
    Result(T),
}

impl<T: Send + 'static> Thinking<T> {
    fn start(
        context: &Context,
        rules: Rules,
        work: impl FnOnce(Engine, &Post<Report<T>>) + Send + 'static,
    ) -> Thinking<T> {
        let engines = context.settings.engines.clone();
        let effort = context.settings.effort;
        let job = context.start_job(move |post| {
            let mut reported = None;
            let engine = engines.prepare(rules, effort, |part| {
                let percent = Some((100.0 * part) as usize);
                if percent != reported {
                    reported = percent;
                    post.send(Report::Solving(percent));
                }
                go_on(post)
            });
            if reported.is_some() {
                post.send(Report::Solving(None));
            }
            if let Some(engine) = engine {
                work(engine, post);
            }
        });
        Thinking { job, solving: None }
    }

    /// The oldest result that has not been taken yet.
    pub(crate) fn take(&mut self) -> Option<T> {
        loop {
            match self.job.take()? {
                Report::Solving(percent) => self.solving = percent,
                Report::Result(result) => return Some(result),
            }
        }
    }

    /// A progress bar, while the game is being solved.
    pub(crate) fn solving(&self) -> Option<Text> {
        let percent = self.solving?;
        let done = percent * BAR_WIDTH / 100;
        let bar = Text::plain("Solving 3x3 ")
            .and(Tone::Accent, "━".repeat(done))
            .and(Tone::Faint, "─".repeat(BAR_WIDTH - done));
        Some(bar.and(Tone::Plain, format!(" {percent}%")))
    }
}

fn go_on<T>(post: &Post<T>) -> ControlFlow<()> {
    if post.is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

pub(crate) fn rate(context: &Context, position: &Position) -> Thinking<Ratings> {
    let board = *position.board();
    Thinking::start(context, position.rules(), move |mut engine, post| {
        if let Some(ratings) = engine.rate_unless(&board, &post.abandoned) {
            post.send(Report::Result(ratings));
        }
    })
}

pub(crate) enum ReviewReport {
    /// How many moves are done, and the mistakes among the latest.
    Progress(usize, Vec<Mistake>),
    Done(Review),
}

pub(crate) fn review(context: &Context, game: &Game) -> Thinking<ReviewReport> {
    let game = game.clone();
    Thinking::start(context, game.position().rules(), move |engine, post| {
        let send = |report| post.send(Report::Result(report));
        let mut found = Vec::new();
        let mut reported = Instant::now();
        let review = present::review(&game, engine, |moves, mistake| {
            found.extend(mistake);
            if reported.elapsed() >= REPORT_EVERY {
                send(ReviewReport::Progress(moves, std::mem::take(&mut found)));
                reported = Instant::now();
            }
            go_on(post)
        });
        if let ControlFlow::Continue(review) = review {
            send(ReviewReport::Progress(game.moves().len(), found));
            send(ReviewReport::Done(review));
        }
    })
}

/// One engine for a whole game, which keeps its memory from move to move.
pub(crate) struct EnginePlayer {
    boards: Sender<Board>,
    pub(crate) answers: Thinking<EngineMove>,
}

#[derive(Clone, Copy)]
pub(crate) struct EngineMove {
    pub(crate) direction: Direction,
    pub(crate) is_exact: bool,
}

impl EnginePlayer {
    pub(crate) fn start(context: &Context, rules: Rules) -> EnginePlayer {
        let (boards, asked) = mpsc::channel();
        let answers = Thinking::start(context, rules, move |mut engine, post| {
            for board in asked {
                let ratings = engine.rate(&board);
                if let Some(direction) = ratings.best() {
                    post.send(Report::Result(EngineMove {
                        direction,
                        is_exact: ratings.is_exact(),
                    }));
                }
            }
        });
        EnginePlayer { boards, answers }
    }

    /// A board without a move gets no answer.
    pub(crate) fn ask(&self, board: &Board) {
        // The job outlives this end of the channel, unless a panic is ending the program.
        _ = self.boards.send(*board);
    }
}
