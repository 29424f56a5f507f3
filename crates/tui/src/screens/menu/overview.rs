//! What the menu shows of the library: a board, and the player's records.

use twenty48_core::Board;
use twenty48_present::{Day, count, grouped};
use twenty48_replay::Summary;

use crate::context::Context;
use crate::daily::{Dailies, DailyTry};
use crate::job::Job;
use crate::splits::{BestTimes, reading};
use crate::text::{Text, Tone};
use crate::widgets::files;
use crate::widgets::preview::Preview;

/// One move from a win, for those who have no game to show yet.
const SAMPLE: &str = ". . . 2/. . 4 8/. 16 32 64/. . 1024 1024";
const RULES: &str = "Slide the tiles, and equal ones merge. Make 2048 to win.";

/// The records are those under the rules that a new game would have.
pub(super) struct Overview {
    pub(super) dailies: Dailies,
    games: usize,
    /// Of the unassisted games.
    best: Option<Summary>,
    times: BestTimes,
}

impl Overview {
    pub(super) fn read(context: &Context) -> Job<Overview> {
        let library = context.library.clone();
        let player = context.settings.player.clone();
        let rules = context.settings.rules;
        context.start_job(move |post| {
            let tables = files::tables(library.compared_games(|| post.is_wanted()));
            let tries = tables.iter().flatten().cloned();
            let tries = tries.filter_map(|(path, game)| DailyTry::of_file((path, Ok(game))));
            let table = files::table_of(&tables, rules);
            post.send(Overview {
                dailies: Dailies::all(tries.collect(), &player).remove(0),
                games: table.len(),
                best: table
                    .first()
                    .map(|(_, game)| game.clone())
                    .filter(|it| it.marks().is_empty()),
                times: BestTimes::among(table),
            });
        })
    }

    /// The game to continue, or else the best one, or else the rules.
    pub(super) fn preview(&self, unfinished: Option<&Summary>, today: Option<Day>) -> Preview {
        let (board, caption) = match (unfinished, &self.best) {
            (Some(game), _) => (*game.position().board(), "Your unfinished game"),
            (None, Some(best)) => (*best.position().board(), "Your best game"),
            (None, None) => (SAMPLE.parse::<Board>().expect("the sample is a board"), RULES),
        };
        let mut figures = Vec::new();
        figures
            .extend(self.best.iter().map(|best| ("Best".into(), grouped(best.position().score()))));
        figures
            .extend(self.times.run().map(|(tile, run)| (format!("To {tile}"), reading(run.time))));
        if self.games > 0 {
            figures.push(("Games".into(), grouped(self.games as u64)));
        }
        if let Some(streak @ 1..) = today.map(|today| self.dailies.streak(today)) {
            figures.push(("Streak".into(), count(streak, "day")));
        }
        Preview { board, caption: Text::new(Tone::Faint, caption), figures }
    }
}
