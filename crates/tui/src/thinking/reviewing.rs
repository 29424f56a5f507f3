//! The review of one game that the player waits for. It runs on all cores.

use std::sync::atomic::{AtomicUsize, Ordering};

use twenty48_core::Game;
use twenty48_solver::review::Review;

use super::{Pass, Thinking};
use crate::context::Context;
use crate::text::Text;

pub(crate) struct Reviewing {
    thinking: Thinking<News>,
    percent: usize,
}

enum News {
    Percent(usize),
    Done(Box<Review>),
}

impl Reviewing {
    pub(crate) fn start(context: &Context, pass: Pass, game: Game) -> Reviewing {
        let thinking = Thinking::start(context, pass, move |worker| {
            let percent = |moves: usize| 100 * moves / game.moves().len().max(1);
            let done = AtomicUsize::new(0);
            let progress = |more: usize| {
                let before = done.fetch_add(more, Ordering::Relaxed);
                if percent(before + more) > percent(before) {
                    worker.send(News::Percent(percent(before + more)));
                }
            };
            if let Some(review) = worker.review(&game, progress) {
                worker.send(News::Done(Box::new(review)));
            }
        });
        Reviewing { thinking, percent: 0 }
    }

    /// The review, at the moment that it arrives.
    pub(crate) fn take(&mut self) -> Option<Review> {
        loop {
            match self.thinking.take()? {
                News::Percent(percent) => self.percent = self.percent.max(percent),
                News::Done(review) => return Some(*review),
            }
        }
    }

    pub(crate) fn progress(&self) -> Text {
        if !self.thinking.pass.is_valid() {
            return Text::default();
        }
        self.thinking.solving().unwrap_or_else(|| Text::progress("Reviewing", self.percent))
    }
}
