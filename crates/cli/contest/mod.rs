//! A contest from the command line: its entries, and what is remarkable about them.

mod agreement;
mod names;
pub(crate) mod report;
mod shared_runs;

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;

use twenty48_core::Game;
use twenty48_present::club::{Club, read_game};
use twenty48_present::contest::{self, Terms, Total};
use twenty48_replay::{ReadError, Replay, Verdict};

use self::agreement::Agreement;
use self::shared_runs::SharedRun;
use crate::failure::Exit;
use crate::inputs::Input;
use crate::parallel;
use crate::progress::Progress;

type Entry = contest::Entry<Findings>;

/// What is worth a look in an entry.
#[derive(Default)]
struct Findings {
    /// Only for a true try.
    game: Option<Game>,
    /// Only for an entry that counts.
    agreement: Option<Agreement>,
    shared_run: Option<SharedRun>,
}

impl Findings {
    fn of(entry: &Entry, replay: Option<&Replay>) -> Findings {
        let game = replay.filter(|_| entry.is_a_try).map(Replay::game);
        let agreement = game.as_ref().filter(|_| entry.excluded.is_none()).map(Agreement::of);
        Findings { game, agreement, shared_run: None }
    }

    /// The agreement with the engine, if it is far more than people have.
    fn remarkable_agreement(&self) -> Option<Agreement> {
        self.agreement.filter(|agreement| agreement.is_remarkable())
    }

    fn doubts(&self) -> Vec<&'static str> {
        let engine = self.remarkable_agreement().map(|_| "engine");
        let copy = self.shared_run.as_ref().map(|_| "copy");
        engine.into_iter().chain(copy).collect()
    }
}

pub(crate) struct Standings {
    terms: Terms,
    /// By seed and rank, and then those that are set aside.
    entries: Vec<Entry>,
    /// The best first.
    totals: Vec<Total>,
    /// Those of a club's members, if they are asked for.
    pub(crate) bests: Vec<contest::Entry>,
    /// The files in folders that are no replays.
    pub(crate) skipped: Vec<PathBuf>,
}

impl Standings {
    /// Of files, and of the files in folders.
    pub(crate) fn of_paths(terms: Terms, paths: &[PathBuf], jobs: usize) -> Standings {
        let inputs = Input::all(paths.to_vec());
        let found = each(&inputs, jobs, |input| entries_of(input, &terms));
        let empty = inputs.iter().zip(&found).filter(|(_, entries)| entries.is_empty());
        let skipped = empty.map(|(input, _)| input.path().into()).collect();
        let mut entries = Vec::from_iter(found.into_iter().flatten());
        names::give(&mut entries, paths);
        Standings::new(terms, entries, skipped)
    }

    /// Of the very entries that the club's screen ranks.
    pub(crate) fn of_club(terms: Terms, club: &Club, jobs: usize) -> Standings {
        let mut entries: Vec<Entry> = club.entries(&terms);
        let examine = |entry: &Entry| Findings::of(entry, read_game(&entry.path).ok().as_ref());
        for (findings, entry) in each(&entries, jobs, examine).into_iter().zip(&mut entries) {
            entry.findings = findings;
        }
        let skipped = club.members.iter().flat_map(|member| member.skipped.clone()).collect();
        Standings::new(terms, entries, skipped)
    }

    fn new(terms: Terms, mut entries: Vec<Entry>, skipped: Vec<PathBuf>) -> Standings {
        contest::rank(&mut entries);
        for repeat in entries.iter_mut().filter(|entry| entry.excluded.is_some()) {
            repeat.findings.agreement = None;
        }
        shared_runs::find(&mut entries, terms.rules.size());
        Standings { totals: contest::totals(&entries), terms, entries, bests: Vec::new(), skipped }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.bests.is_empty()
    }

    /// As for `verify`.
    pub(crate) fn exit(&self) -> Exit {
        let exits = self.entries.iter().map(|entry| Exit::from(entry.verdict.status()));
        exits.max().unwrap_or(Exit::Done)
    }
}

/// On `jobs` threads, under a progress bar.
fn each<T: Sync, U: Send>(items: &[T], jobs: usize, work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let progress = Progress::new(items.len(), "entries");
    let mut results = Vec::new();
    let take = |result| {
        progress.advance(1);
        results.push(result);
        Ok::<(), Infallible>(())
    };
    let Ok(()) = parallel::in_order(items.len(), jobs, |index| work(&items[index]), take);
    results
}

/// One for each replay in the file.
fn entries_of(input: &Input, terms: &Terms) -> Vec<Entry> {
    let reads = input.read_all();
    let has_several = reads.len() > 1;
    let entry = |(line, read): (usize, Result<Replay, ReadError>)| {
        let (game, replay) = match read {
            Ok(replay) => (Ok(replay.verify()), Some(replay)),
            Err(error) => (Err(error), None),
        };
        let verdict = Arc::new(Verdict::new(game, None));
        let entry = Entry::new(input.path().into(), has_several.then_some(line), verdict, terms);
        Entry { findings: Findings::of(&entry, replay.as_ref()), ..entry }
    };
    reads.into_iter().map(entry).collect()
}
