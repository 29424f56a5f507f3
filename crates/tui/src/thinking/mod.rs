//! All that the screens ask of the engine. Each search runs as a job, never on the screen's thread,
//! and needs a [`Pass`] from that screen's [`Door`].

mod analyst;
mod door;
mod review;
mod reviewing;
mod survey;
mod worker;

use std::sync::mpsc::{self, Sender};

use twenty48_core::{Board, Direction, Position, Rules};
use twenty48_solver::Ratings;

pub(crate) use self::analyst::{Analyst, Opinion, endgames};
pub(crate) use self::door::{Door, Pass};
pub(crate) use self::review::ReviewState;
pub(crate) use self::reviewing::Reviewing;
pub(crate) use self::survey::Survey;
use self::worker::{Message, Worker};
use crate::context::Context;
use crate::job::Job;
use crate::text::Text;

/// Work of the engine, which on 3x3 may begin with solving the game. Dropping it abandons both.
pub(crate) struct Thinking<T> {
    job: Job<Message<T>>,
    pass: Pass,
    /// While 3x3 or an endgame is being solved, how many percent are done.
    solving: Option<usize>,
}

impl<T: Send + 'static> Thinking<T> {
    fn start(
        context: &Context,
        pass: Pass,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
    ) -> Thinking<T> {
        let (stores, effort) = (context.stores.clone(), context.settings.effort);
        let job = context.start_job(move |post| work(&Worker { stores, effort, post }));
        Thinking { job, pass, solving: None }
    }

    /// The oldest result that has not been taken yet.
    pub(crate) fn take(&mut self) -> Option<T> {
        if !self.pass.is_valid() {
            return None;
        }
        loop {
            match self.job.take()? {
                Message::Solving(percent) => self.solving = percent,
                Message::Result(result) => return Some(result),
            }
        }
    }

    /// A progress bar, while the game is being solved.
    pub(crate) fn solving(&self) -> Option<Text> {
        Some(Text::progress("Solving 3x3", self.solving?))
    }
}

pub(crate) fn rate(context: &Context, pass: Pass, position: &Position) -> Thinking<Ratings> {
    let position = position.clone();
    Thinking::start(context, pass, move |worker| {
        if let Some(mut engine) = worker.engine(position.rules())
            && let Some(ratings) = engine.rate_unless(position.board(), &worker.post.abandoned)
        {
            worker.send(ratings);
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
    pub(crate) fn start(context: &Context, pass: Pass, rules: Rules) -> EnginePlayer {
        let (boards, asked) = mpsc::channel();
        let answers = Thinking::start(context, pass, move |worker| {
            let Some(mut engine) = worker.engine(rules) else { return };
            for board in asked {
                let ratings = engine.rate(&board);
                if let Some(direction) = ratings.best() {
                    worker.send(EngineMove { direction, is_exact: ratings.is_exact() });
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
