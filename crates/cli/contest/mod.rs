//! A contest: which entries count, how they rank, and what is remarkable about them.

mod agreement;
mod entry;
mod names;
mod ranking;
pub(crate) mod report;
mod shared_runs;
mod terms;

use std::convert::Infallible;
use std::path::{Path, PathBuf};

use self::agreement::Agreement;
use self::entry::Entry;
use self::ranking::Total;
pub(crate) use self::terms::{Days, Seeds, Terms};
use crate::failure::Exit;
use crate::inputs::Input;
use crate::parallel;
use crate::progress::Progress;

pub(crate) struct Standings<'a> {
    terms: Terms,
    /// By seed and rank, and then those that are set aside.
    entries: Vec<Entry<'a>>,
    /// The best first.
    totals: Vec<Total>,
    /// The files in folders that are no replays.
    pub(crate) skipped: Vec<&'a Path>,
}

impl<'a> Standings<'a> {
    /// `given` are the paths that the `inputs` were found under.
    pub(crate) fn new(
        terms: Terms,
        given: &[PathBuf],
        inputs: &'a [Input],
        jobs: usize,
    ) -> Standings<'a> {
        let progress = Progress::new(inputs.len(), "entries");
        let mut entries = Vec::new();
        let mut skipped = Vec::new();
        let judge = |index: usize| (inputs[index].path(), entries_of(&inputs[index], &terms));
        let Ok(()) = parallel::in_order(inputs.len(), jobs, judge, |(path, found)| {
            progress.advance(1);
            if found.is_empty() {
                skipped.push(path);
            }
            entries.extend(found);
            Ok::<(), Infallible>(())
        });
        names::give(&mut entries, given);
        ranking::set_repeats_aside(&mut entries);
        ranking::rank(&mut entries);
        shared_runs::find(&mut entries, terms.rules.size());
        Standings { totals: ranking::totals(&entries), terms, entries, skipped }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// As for `verify`.
    pub(crate) fn exit(&self) -> Exit {
        let exits = self.entries.iter().map(|entry| Exit::from(entry.verdict.status()));
        exits.max().unwrap_or(Exit::Done)
    }
}

/// One for each replay in the file.
fn entries_of<'a>(input: &'a Input, terms: &Terms) -> Vec<Entry<'a>> {
    let reads = input.read_all();
    let has_several = reads.len() > 1;
    let mut entries = Vec::new();
    for (line, read) in reads {
        let mut entry = Entry::new(input.path(), has_several.then_some(line), read, terms);
        if let Some(game) = entry.game.as_ref().filter(|_| entry.excluded.is_none()) {
            entry.agreement = Some(Agreement::of(game));
        }
        entries.push(entry);
    }
    entries
}
