//! Which games count in statistics, and the words that say so.

use std::path::PathBuf;

use twenty48_present::count;
use twenty48_replay::{Mark, Summary};

use super::files;
use crate::route::LibraryFile;

/// A game that is given up before this many moves says nothing of its player.
const QUICK_RESTART: usize = 50;

pub(crate) const NEVER: &str = "Engine, imported and practice games never count.";

/// The player's own games under one set of rules, oldest first.
pub(crate) struct Counted {
    all: Vec<(PathBuf, Summary)>,
    /// Without the assisted games and the quick restarts.
    usual: Vec<(PathBuf, Summary)>,
}

/// The table with the most games that count comes first.
pub(crate) fn tables(mut library: Vec<LibraryFile>) -> Vec<Counted> {
    library.retain(|(_, game)| game.as_ref().is_ok_and(is_own));
    let mut tables = Vec::new();
    for mut all in files::tables(library) {
        // Games without a date go by their files' names, and not by their rank.
        all.sort_by_cached_key(|(path, game)| (game.started(), path.clone()));
        let usual = all.iter().filter(|(_, game)| !is_assisted(game) && !is_quick_restart(game));
        tables.push(Counted { usual: usual.cloned().collect(), all });
    }
    tables.sort_by_key(|table| std::cmp::Reverse(table.usual.len()));
    tables
}

/// A practice game may start with 2048 on the board, which is no win of the player's.
fn is_own(game: &Summary) -> bool {
    !game.marks().iter().any(|mark| matches!(mark, Mark::Engine | Mark::Import | Mark::Board))
}

fn is_assisted(game: &Summary) -> bool {
    !game.is_unassisted()
}

fn is_quick_restart(game: &Summary) -> bool {
    !game.position().board().is_over() && game.position().moves() < QUICK_RESTART
}

impl Counted {
    pub(crate) fn name(&self) -> String {
        self.all[0].1.table()
    }

    pub(crate) fn games(&self, counts_all: bool) -> &[(PathBuf, Summary)] {
        if counts_all { &self.all } else { &self.usual }
    }

    /// What is left out, or what is counted that usually is not.
    pub(crate) fn note(&self, counts_all: bool) -> String {
        let assisted = self.all.iter().filter(|(_, game)| is_assisted(game)).count();
        let restarts = self.all.len() - self.usual.len() - assisted;
        if self.all.len() == self.usual.len() && !counts_all {
            return NEVER.into();
        }
        let assisted = count(assisted, "assisted game");
        let restarts = count(restarts, "quick restart");
        let verdict = if counts_all { "Counted too" } else { "Left out" };
        format!("{verdict}: {assisted}, {restarts} (under {QUICK_RESTART} moves). {NEVER}")
    }
}
