//! How the tries at one endgame went.

use std::fmt;

use super::{Series, Try};

/// So many tries make up "lately".
const LATELY: usize = 10;

/// The tries of one series that came to an end. It shows as `made 3 of 10`.
#[derive(Debug)]
pub struct Tally<'a>(Vec<&'a Try>);

impl<'a> Tally<'a> {
    /// Of the tries in a log.
    pub fn of(tries: &'a [Try], series: &Series) -> Tally<'a> {
        Tally(tries.iter().filter(|one| one.series == *series && one.made.is_some()).collect())
    }

    /// Whether there is no try.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The oldest first.
    pub fn fits(&self) -> impl Iterator<Item = f64> {
        self.0.iter().map(|one| one.fit)
    }

    /// `Of the last 10: 7; before: 12 of 30.` `None` until there are more than those.
    pub fn lately(&self) -> Option<String> {
        let (before, last) =
            self.0.split_at(self.0.len().checked_sub(LATELY).filter(|&it| it > 0)?);
        let [lately, earlier] = [last, before].map(made);
        Some(format!("Of the last {LATELY}: {lately}; before: {earlier} of {}.", before.len()))
    }
}

impl fmt::Display for Tally<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "made {} of {}", made(&self.0), self.0.len())
    }
}

fn made(tries: &[&Try]) -> usize {
    tries.iter().filter(|one| one.made == Some(true)).count()
}
