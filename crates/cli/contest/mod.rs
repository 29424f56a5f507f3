//! A contest: which entries count, how they rank, and what is remarkable about them.

mod agreement;
mod entry;
mod ranking;
pub(crate) mod report;
mod shared_runs;
mod terms;

use std::convert::Infallible;
use std::path::Path;

use twenty48_solver::{Effort, Engine};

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
    pub(crate) fn new(terms: Terms, inputs: &'a [Input], jobs: usize) -> Standings<'a> {
        let progress = Progress::new(inputs.len(), "entries");
        let mut entries = Vec::new();
        let mut skipped = Vec::new();
        let judge = |index: usize| {
            let input = &inputs[index];
            let read = input.read().ok_or(input.path())?;
            let mut entry = Entry::new(input.path(), read, &terms);
            if let Some(game) = entry.game.as_ref().filter(|_| entry.excluded.is_none()) {
                let engine = Engine::new(terms.rules, Effort::Fast);
                entry.agreement = Some(Agreement::of(game, engine));
            }
            Ok(entry)
        };
        let Ok(()) = parallel::in_order(inputs.len(), jobs, judge, |judged| {
            progress.advance(1);
            match judged {
                Ok(entry) => entries.push(entry),
                Err(path) => skipped.push(path),
            }
            Ok::<(), Infallible>(())
        });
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
