//! A game that someone else may still be playing, kept up with on a thread.

use std::thread;

use twenty48_present::{Follower, GameFile, LOOK_AGAIN};
use twenty48_replay::Replay;

use crate::context::Context;
use crate::job::Job;

pub(crate) struct Following {
    pub(crate) file: GameFile,
    job: Job<Replay>,
}

impl Following {
    /// `None` for a game without a file, or without a move left.
    pub(crate) fn of(
        game: &Replay,
        file: Option<GameFile>,
        context: &Context,
    ) -> Option<Following> {
        let file = file?;
        let mut follower = Follower::new(file.clone(), game)?;
        let job = context.start_job(move |post| {
            while post.is_wanted() {
                if let Some(game) = follower.look() {
                    post.send(game.clone());
                }
                thread::sleep(LOOK_AGAIN);
            }
        });
        Some(Following { file, job })
    }

    /// The game, if it has gone on since this was last asked.
    pub(crate) fn news(&self) -> Option<Replay> {
        std::iter::from_fn(|| self.job.take()).last()
    }
}
