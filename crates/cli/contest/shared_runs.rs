//! Finding entries of different players that made the same moves on the same boards for long.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::path::PathBuf;

use twenty48_core::{Game, Size};

use super::Entry;

/// Moves that another player's entry made too, on the same boards.
pub(super) struct SharedRun {
    pub(super) name: String,
    pub(super) path: PathBuf,
    /// Counting from 1.
    pub(super) first_move: usize,
    pub(super) moves: usize,
}

/// From how many moves on a run is long. A larger board is played by rote for longer.
fn long_run(size: Size) -> usize {
    (100 * size.cells() / Size::default().cells()).max(50)
}

/// A game as the search sees it.
struct Track<'a> {
    entry: usize,
    player: &'a str,
    /// For each move, a hash of its seed, number, board and direction.
    steps: Vec<u64>,
    /// The sum of the steps in the window that is being looked at.
    window: u64,
    /// The end of the latest run that was found, so that no run is measured twice.
    measured_to: usize,
    /// The longest run so far, and the entry that it is shared with.
    longest: Option<(Range<usize>, usize)>,
}

pub(super) fn find(entries: &mut [Entry], size: Size) {
    let mut tracks = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if let (Some(game), Some(seed)) = (&entry.findings.game, entry.seed()) {
            tracks.push(Track::new(index, &entry.identity, steps(seed, game)));
        }
    }
    search(&mut tracks, long_run(size));
    let found = Vec::from_iter(tracks.into_iter().filter_map(|it| Some((it.entry, it.longest?))));
    for (index, (run, other)) in found {
        entries[index].findings.shared_run = Some(SharedRun {
            name: entries[other].name.clone(),
            path: entries[other].path.clone(),
            first_move: run.start + 1,
            moves: run.len(),
        });
    }
}

fn steps(seed: u64, game: &Game) -> Vec<u64> {
    let mut steps = Vec::with_capacity(game.moves().len());
    for (before, played) in game.positions_from(0).zip(game.moves()) {
        let mut hasher = DefaultHasher::new();
        (seed, before.moves(), before.board(), played.direction()).hash(&mut hasher);
        steps.push(hasher.finish());
    }
    steps
}

/// Slides a window of `least` moves along all games at once, so no two are compared in vain.
fn search(tracks: &mut [Track], least: usize) {
    tracks.sort_by_key(|track| std::cmp::Reverse(track.steps.len()));
    let mut end = 0;
    while let running @ 2.. = tracks.partition_point(|track| track.steps.len() > end) {
        let tracks = &mut tracks[..running];
        for track in tracks.iter_mut() {
            track.take_in(end, least);
        }
        end += 1;
        if end >= least {
            for (index, partner) in partners(tracks, end) {
                let run = run_around(&tracks[index].steps, &tracks[partner].steps, end - 1);
                let other = tracks[partner].entry;
                tracks[index].note(run, other);
            }
        }
    }
}

/// For each track whose window is news, a track of another player with the same window.
fn partners(tracks: &[Track], end: usize) -> Vec<(usize, usize)> {
    // Of two different players with a window, one is a partner for anyone.
    let mut holders: HashMap<u64, (usize, Option<usize>)> = HashMap::with_capacity(tracks.len());
    for (index, track) in tracks.iter().enumerate() {
        let (first, second) = holders.entry(track.window).or_insert((index, None));
        if second.is_none() && tracks[*first].player != track.player {
            *second = Some(index);
        }
    }
    let mut pairs = Vec::new();
    for (index, track) in tracks.iter().enumerate().filter(|(_, track)| track.measured_to < end) {
        if let (first, Some(second)) = holders[&track.window] {
            pairs.push((index, if tracks[first].player == track.player { second } else { first }));
        }
    }
    pairs
}

/// The steps that two games have in common, without a gap, around the one at `middle`.
fn run_around(one: &[u64], other: &[u64], middle: usize) -> Range<usize> {
    let is_shared = |&step: &usize| one[step] == other[step];
    let before = (0..middle).rev().take_while(is_shared).count();
    let from_there = (middle..one.len().min(other.len())).take_while(is_shared).count();
    middle - before..middle + from_there
}

impl<'a> Track<'a> {
    fn new(entry: usize, player: &'a str, steps: Vec<u64>) -> Track<'a> {
        Track { entry, player, steps, window: 0, measured_to: 0, longest: None }
    }

    /// Moves the window on, so that it ends with this step.
    fn take_in(&mut self, step: usize, width: usize) {
        self.window = self.window.wrapping_add(self.steps[step]);
        if let Some(passed) = step.checked_sub(width) {
            self.window = self.window.wrapping_sub(self.steps[passed]);
        }
    }

    fn note(&mut self, run: Range<usize>, other: usize) {
        self.measured_to = run.end;
        if self.longest.as_ref().is_none_or(|(longest, _)| run.len() > longest.len()) {
            self.longest = Some((run, other));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is a step, and a run is long from four on.
    fn runs(games: &[(&str, &str)]) -> Vec<Option<(Range<usize>, usize)>> {
        let hash = |step: (usize, char)| {
            let mut hasher = DefaultHasher::new();
            step.hash(&mut hasher);
            hasher.finish()
        };
        let mut tracks = Vec::new();
        for (entry, &(player, steps)) in games.iter().enumerate() {
            tracks.push(Track::new(entry, player, steps.char_indices().map(hash).collect()));
        }
        search(&mut tracks, 4);
        tracks.sort_by_key(|track| track.entry);
        tracks.into_iter().map(|track| track.longest).collect()
    }

    #[test]
    fn a_run_is_found_anywhere_once_it_is_long_enough() {
        let found = runs(&[("ann", "xxabcdxx"), ("bob", "yyabcd"), ("cy", "zzabczzz")]);
        assert_eq!(found, [Some((2..6, 1)), Some((2..6, 0)), None]);
    }

    #[test]
    fn each_game_gets_its_longest_run_with_another_player() {
        let found = runs(&[("ann", "abcdxxxxx"), ("bob", "abcdefgy"), ("cy", "abcdefg")]);
        assert_eq!(found, [Some((0..4, 1)), Some((0..7, 2)), Some((0..7, 1))]);
        assert_eq!(runs(&[("ann", "abcdef"), ("ann", "abcdef")]), [None, None]);
    }
}
