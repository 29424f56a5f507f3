//! What the menu shows of the library: a board, and the player's records.

use twenty48_core::Board;
use twenty48_present::grouped;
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
const RULES: &str = "Equal tiles merge as they slide. Make 2048 to win.";

/// The records are those under the rules of a new game, or else under those played most.
pub(super) struct Overview {
    pub(super) dailies: Dailies,
    /// Of the unassisted games.
    best: Option<Summary>,
    times: BestTimes,
}

impl Overview {
    pub(super) fn read(context: &Context) -> Job<Overview> {
        let library = context.library.clone();
        let player = context.settings.player.clone();
        let rules = context.settings.rules();
        context.start_job(move |post| {
            let tables = files::tables(&library.compared_games(|| post.is_wanted()));
            let tries = tables.iter().flatten().cloned();
            let tries = tries.filter_map(|(path, game)| DailyTry::of_file((path, Ok(game))));
            let table = match files::table_of(&tables, rules) {
                [] => tables.first().map_or(&[][..], Vec::as_slice),
                table => table,
            };
            post.send(Overview {
                dailies: Dailies::all(tries.collect(), &player).remove(0),
                best: table.first().map(|(_, game)| game.clone()).filter(Summary::is_unassisted),
                times: BestTimes::among(table.iter()),
            });
        })
    }

    /// The game to continue, or else the best one, or else the rules.
    pub(super) fn preview(&self, unfinished: Option<&Summary>) -> Preview {
        let shown = unfinished.or(self.best.as_ref()).map(|game| *game.position().board());
        let board =
            shown.unwrap_or_else(|| SAMPLE.parse::<Board>().expect("the sample is a board"));
        let mut caption = if unfinished.is_some() { String::new() } else { RULES.into() };
        let mut figures = Vec::new();
        if let Some(best) = self.best.as_ref().map(Summary::position) {
            caption = format!("Your records on {}", best.rules());
            figures.push(("Best".into(), grouped(best.score())));
        }
        if let Some((tile, run)) = self.times.run() {
            figures.push((format!("To {tile}"), reading(run.time)));
        }
        Preview { board, caption: Text::new(Tone::Faint, caption), figures }
    }
}
