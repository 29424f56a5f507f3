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
            let is_a_best = |game: &&Summary| {
                game.is_unassisted() && !files::is_given_up_within(files::FEWEST_MOVES, game)
            };
            post.send(Overview {
                dailies: Dailies::all(tries.collect(), &player).remove(0),
                best: table.first().map(|(_, game)| game).filter(is_a_best).cloned(),
                times: BestTimes::among(table.iter()),
            });
        })
    }

    /// That of the game to continue, or else of the best one.
    pub(super) fn board(&self, unfinished: Option<&Summary>) -> Board {
        match unfinished.or(self.best.as_ref()) {
            Some(game) => *game.position().board(),
            None => SAMPLE.parse().expect("the sample is a board"),
        }
    }

    /// The records, or for want of any the rules.
    pub(super) fn headline(&self) -> Text {
        let Some(best) = self.best.as_ref().map(Summary::position) else {
            return Text::new(Tone::Faint, RULES);
        };
        let mut text = Text::new(Tone::Faint, format!("Your best on {}: ", best.rules()))
            .and(Tone::Strong, grouped(best.score()));
        if let Some((tile, run)) = self.times.run() {
            text = text.and(Tone::Faint, format!(", and {tile} in "));
            text = text.and(Tone::Strong, reading(run.time));
        }
        text
    }
}
