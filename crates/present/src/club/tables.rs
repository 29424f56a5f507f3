//! The club's games as the entries of a contest, and which of them the player may look at.

use std::collections::HashSet;
use std::time::SystemTime;

use twenty48_core::Rules;
use twenty48_replay::{Day, Summary};

use super::{Club, Member, MemberGame};
use crate::contest::{self, Entry, Exclusion, Seeds, Terms};

/// Of a member's highest scores, so that a folder full of false ones holds up no table.
const MOST_CANDIDATES: usize = 20;

impl Member {
    fn entry<F: Default>(&self, game: &MemberGame, terms: &Terms) -> Entry<F> {
        let mut entry = Entry::new(game.path.clone(), None, game.verdict.clone(), terms);
        entry.name.clone_from(&self.name);
        entry.identity.clone_from(&self.name);
        if game.is_misnamed {
            entry.excluded = Some(Exclusion::Name);
            entry.is_a_try = false;
        }
        entry
    }

    fn entries<F: Default>(&self, terms: &Terms) -> impl Iterator<Item = Entry<F>> {
        let is_entered = |game: &Summary| {
            let is_on_a_seed = game.seed().is_some_and(|seed| terms.seeds.has(seed));
            is_on_a_seed && game.position().rules() == terms.rules
        };
        let games = self.games.iter().filter(move |game| is_entered(game.summary()));
        games.map(|game| self.entry(game, terms))
    }

    /// The best game that holds a record, and that would count in a contest on its seed.
    fn best<F: Default>(&self, rules: Rules) -> Option<Entry<F>> {
        let may_hold_a_record =
            |game: &Summary| game.position().rules() == rules && game.is_unassisted();
        let candidates = self.games.iter().filter(|game| may_hold_a_record(game.summary()));
        for game in candidates.take(MOST_CANDIDATES) {
            let Some(seed) = game.summary().seed() else { continue };
            let terms = Terms { seeds: Seeds::One(seed), rules, board: None };
            let mut entries = Vec::from_iter(self.entries(&terms));
            contest::set_repeats_aside(&mut entries);
            let counts = |it: &Entry<F>| it.excluded.is_none() && it.path == game.path;
            if let Some(entry) = entries.into_iter().find(counts) {
                return Some(entry);
            }
        }
        None
    }
}

impl Club {
    /// The members' games on these seeds and rules, each under its folder's name, as yet unranked.
    pub fn entries<F: Default>(&self, terms: &Terms) -> Vec<Entry<F>> {
        self.members.iter().flat_map(|member| member.entries(terms)).collect()
    }

    /// Each member's best game, ranked.
    pub fn bests<F: Default>(&self, rules: Rules) -> Vec<Entry<F>> {
        let mut bests = Vec::from_iter(self.members.iter().filter_map(|it| it.best(rules)));
        contest::rank_together(&mut bests);
        bests
    }

    /// The rules that each game was played under.
    pub fn rules(&self) -> impl Iterator<Item = Rules> {
        let games = self.members.iter().flat_map(|member| &member.games);
        games.map(|game| game.summary().position().rules())
    }
}

/// Knows the seeds on which another's moves would show the player what is still to come.
#[derive(Clone, Debug, Default)]
pub struct Secrets {
    /// Those of the player's games that can go on and count.
    at_stake: HashSet<u64>,
    played_out: HashSet<(u64, Rules)>,
}

impl Secrets {
    /// For the player with these games in the library.
    pub fn of<'a>(library: impl IntoIterator<Item = &'a Summary>) -> Secrets {
        let mut secrets = Secrets::default();
        for game in library {
            let (Some(seed), end) = (game.seed(), game.position()) else { continue };
            if end.board().is_over() {
                secrets.played_out.insert((seed, end.rules()));
            } else if game.is_unassisted() && game.has_a_record_at_stake() {
                secrets.at_stake.insert(seed);
            }
        }
        secrets
    }

    /// Whether a game's boards must stay hidden. A day's game can be begun until that date has
    /// ended everywhere.
    pub fn hides(&self, game: &Summary) -> bool {
        let Some(seed) = game.seed() else { return false };
        let can_be_begun = Day::of_seed(seed).is_some_and(|day| !day.has_ended(SystemTime::now()));
        let is_played_out = self.played_out.contains(&(seed, game.position().rules()));
        self.at_stake.contains(&seed) || can_be_begun && !is_played_out
    }
}
