//! Which games count toward progress, and the words that say so.

use std::path::PathBuf;

use twenty48_present::count;
use twenty48_replay::{Mark, Summary};

use crate::route::LibraryFile;
use crate::splits::is_without_help;
use crate::widgets::files;

/// A game that is given up before this many moves says nothing of its player.
const FEWEST_MOVES: usize = 50;

/// The player's own games under one set of rules, oldest first. Imports have their own tables.
pub(super) struct Counted {
    all: Vec<(PathBuf, Summary)>,
    /// Without the assisted games and those that were given up early.
    usual: Vec<(PathBuf, Summary)>,
}

/// The table with the most games that count comes first.
pub(super) fn tables(library: &[LibraryFile]) -> Vec<Counted> {
    let mut tables = Vec::new();
    for mut all in files::tables(library) {
        all.retain(|(_, game)| is_own(game));
        if all.is_empty() {
            continue;
        }
        // Games without a date go by their files' names, and not by their rank.
        all.sort_by_cached_key(|(path, game)| (files::played(path, game), path.clone()));
        let usual = all.iter().filter(|(_, game)| {
            !is_assisted(game) && !files::is_given_up_within(FEWEST_MOVES, game)
        });
        tables.push(Counted { usual: usual.cloned().collect(), all });
    }
    tables.sort_by_key(|table| std::cmp::Reverse(table.usual.len()));
    tables
}

/// A practice game may start with 2048 on the board, which is no win of the player's.
fn is_own(game: &Summary) -> bool {
    !game.marks().iter().any(|mark| matches!(mark, Mark::Engine | Mark::Board))
}

fn is_assisted(game: &Summary) -> bool {
    !is_without_help(game)
}

impl Counted {
    pub(super) fn name(&self) -> String {
        self.all[0].1.table()
    }

    pub(super) fn games(&self, counts_all: bool) -> &[(PathBuf, Summary)] {
        if counts_all { &self.all } else { &self.usual }
    }

    /// What is left out, or what is counted that usually is not.
    pub(super) fn note(&self, counts_all: bool) -> String {
        let assisted = self.all.iter().filter(|(_, game)| is_assisted(game)).count();
        let given_up = self.all.len() - self.usual.len() - assisted;
        if self.all.len() == self.usual.len() && !counts_all {
            return String::new();
        }
        let assisted = count(assisted, "assisted game");
        let verdict = if counts_all { "Counted too" } else { "Left out" };
        format!("{verdict}: {assisted}, and {given_up} given up within {FEWEST_MOVES} moves.")
    }
}
