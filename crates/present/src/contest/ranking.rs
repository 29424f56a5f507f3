//! The order of a contest: first tries, ranks for each seed, and totals by player.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use twenty48_replay::Summary;

use super::entry::{Entry, Exclusion};

/// What one player's counting entries add up to.
#[derive(Debug)]
pub struct Total {
    /// Among all players.
    pub rank: usize,
    /// As that of their entries.
    pub name: String,
    /// As that of their entries.
    pub identity: String,
    /// The sum.
    pub score: u64,
    /// How many entries count.
    pub games: usize,
}

/// A first try that had help still is the first, since it showed its player the seed.
pub(crate) fn set_repeats_aside<F>(entries: &mut [Entry<F>]) {
    let mut tries = Vec::from_iter(entries.iter_mut().filter(|entry| entry.is_a_try));
    tries.sort_by_cached_key(|entry| {
        let started = entry.summary().and_then(Summary::started);
        // Files with one start time are one game, and the longest has all of it.
        let length = entry
            .summary()
            .filter(|_| started.is_some())
            .map(|game| Reverse((game.position().moves() + 2 * game.undos(), game.marks().len())));
        let file = (entry.path.file_name().map(ToOwned::to_owned), entry.path.clone(), entry.line);
        (started.is_none(), started, length, file)
    });
    let mut seen = HashSet::new();
    let mut retried = HashSet::new();
    for entry in tries {
        let round = (entry.seed(), entry.identity.clone());
        if entry.is_retry() {
            retried.insert(round);
            continue;
        }
        // Only a start time can show that an entry came after one that says that it is a retry.
        let has_time = entry.summary().and_then(Summary::started).is_some();
        let is_after_a_retry = has_time && retried.contains(&round);
        let is_first = seen.insert(round) && !is_after_a_retry;
        if !is_first && entry.excluded.is_none() {
            entry.excluded = Some(Exclusion::Repeat);
        }
    }
}

/// Sets repeats aside, and sorts the entries by seed and rank, with those that are set aside last.
pub fn rank<F>(entries: &mut [Entry<F>]) {
    set_repeats_aside(entries);
    entries.sort_by_cached_key(|entry| {
        let round = entry.excluded.is_none().then(|| entry.seed());
        (round.is_none(), round, entry.path.clone(), entry.line)
    });
    let counting = entries.partition_point(|entry| entry.excluded.is_none());
    entries[..counting]
        .chunk_by_mut(|one, other| one.seed() == other.seed())
        .for_each(rank_together);
}

/// The higher score first, and then the fewer moves, whatever their seeds.
pub(crate) fn rank_together<F>(entries: &mut [Entry<F>]) {
    let merit = |entry: &Entry<F>| (Reverse(entry.score()), entry.moves());
    entries.sort_by_key(merit);
    let merits = Vec::from_iter(entries.iter().map(merit));
    for entry in entries {
        entry.rank = Some(shared_rank(&merits, &merit(entry)));
    }
}

/// Of entries that have been ranked. The best comes first.
pub fn totals<F>(entries: &[Entry<F>]) -> Vec<Total> {
    let mut by_player = BTreeMap::new();
    for entry in entries.iter().filter(|entry| entry.rank.is_some()) {
        let total = by_player.entry(&entry.identity).or_insert_with(|| Total {
            rank: 0,
            name: entry.name.clone(),
            identity: entry.identity.clone(),
            score: 0,
            games: 0,
        });
        total.score += entry.score();
        total.games += 1;
    }
    let mut totals = Vec::from_iter(by_player.into_values());
    totals.sort_by_key(|total| Reverse(total.score));
    let merits = Vec::from_iter(totals.iter().map(|total| Reverse(total.score)));
    for total in &mut totals {
        total.rank = shared_rank(&merits, &Reverse(total.score));
    }
    totals
}

/// Equals share a rank, and the next one is skipped: 1, 2, 2, 4.
pub(crate) fn shared_rank<T: Ord>(best_first: &[T], own: &T) -> usize {
    1 + best_first.partition_point(|other| other < own)
}
