//! The background end of the engine's work: where it gets engines and reviews, and how it reports.

use std::ops::ControlFlow;

use twenty48_core::{Board, Game, Rules};
use twenty48_solver::endgame::{Chances, Endgame, Stretch};
use twenty48_solver::review::Review;
use twenty48_solver::{Effort, Engine};

use crate::job::Post;
use crate::stores::Stores;

pub(super) enum Message<T> {
    /// How many percent of 3x3 or of an endgame are solved; `None` once that is over.
    Solving(Option<usize>),
    Result(T),
}

pub(super) struct Worker<'a, T> {
    pub(super) stores: Stores,
    pub(super) effort: Effort,
    pub(super) post: &'a Post<Message<T>>,
}

impl<T: Send> Worker<'_, T> {
    pub(super) fn send(&self, result: T) {
        self.post.send(Message::Result(result));
    }

    /// `None` if the work is abandoned while the game is being solved.
    pub(super) fn engine(&self, rules: Rules) -> Option<Engine> {
        self.stores.reviews.engines.prepare(rules, self.effort, self.solving())
    }

    pub(super) fn stored_review(&self, game: &Game) -> Option<Review> {
        self.stores.reviews.kept(game, self.effort)
    }

    /// `None` if the work is abandoned. `progress` is told, from any thread, how many more moves
    /// are done.
    pub(super) fn review(&self, game: &Game, progress: impl Fn(usize) + Sync) -> Option<Review> {
        self.stores.reviews.review(game, self.effort, self.solving(), |moves| {
            progress(moves);
            self.go_on()
        })
    }

    /// `None` if the work is abandoned.
    pub(super) fn chances(&self, endgame: &Endgame, board: &Board) -> Option<Chances> {
        self.stores.reviews.tables.solve(endgame, board, self.solving())
    }

    /// `None` if the work is abandoned.
    pub(super) fn endgames(&self, game: &Game) -> Option<Vec<Stretch>> {
        self.stores.reviews.endgames(game, self.effort, |_| self.go_on())
    }

    /// Reports how far solving has come and, once it is dropped, that it is over.
    fn solving(&self) -> impl FnMut(f64) -> ControlFlow<()> {
        let mut solving = Solving { post: self.post, percent: None };
        move |part| {
            solving.reach(Some((100.0 * part) as usize));
            self.go_on()
        }
    }

    fn go_on(&self) -> ControlFlow<()> {
        if self.post.is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

struct Solving<'a, T: Send> {
    post: &'a Post<Message<T>>,
    percent: Option<usize>,
}

impl<T: Send> Solving<'_, T> {
    fn reach(&mut self, percent: Option<usize>) {
        if percent != self.percent {
            self.percent = percent;
            self.post.send(Message::Solving(percent));
        }
    }
}

impl<T: Send> Drop for Solving<'_, T> {
    fn drop(&mut self) {
        self.reach(None);
    }
}
