//! Whether a game on a day's seed is that day's first try.

use twenty48_present::Day;
use twenty48_replay::{Mark, Summary};

use crate::context::Context;
use crate::daily::{Dailies, DailyTry};
use crate::job::Job;

pub(super) struct DailyLabel {
    search: Job<&'static str>,
    words: &'static str,
}

impl DailyLabel {
    /// `None` unless the game is on the seed of the day on which it began.
    pub(super) fn new(game: &Summary, context: &Context) -> Option<DailyLabel> {
        let day = Day::of_seed(game.seed()?)?;
        let started = game.started()?;
        if Day::at(started) != Some(day) || game.marks().contains(&Mark::Board) {
            return None;
        }
        let rules = game.position().rules();
        let library = context.library.clone();
        let player = context.settings.player.clone();
        let search = context.start_job(move |post| {
            let files = library.games().take_while(|_| post.is_wanted());
            let all = Dailies::all(files.filter_map(DailyTry::of_file).collect(), &player);
            let tries = all.iter().find(|it| it.rules == rules).and_then(|it| it.days.get(&day));
            let is_retry = tries.is_some_and(|tries| tries.first().started < started);
            post.send(if is_retry { "daily, a retry" } else { "daily, first try" });
        });
        Some(DailyLabel { search, words: "daily" })
    }

    pub(super) fn update(&mut self) {
        self.words = self.search.take().unwrap_or(self.words);
    }

    pub(super) fn words(&self) -> &'static str {
        self.words
    }
}
