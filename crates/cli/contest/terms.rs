//! What a contest is played on.

use std::fmt;
use std::str::FromStr;

use twenty48_core::{Board, Rules};
use twenty48_replay::{BadDay, Day};

pub(crate) struct Terms {
    pub(crate) seeds: Seeds,
    pub(crate) rules: Rules,
    /// The set position that every game must start from.
    pub(crate) board: Option<Board>,
}

#[derive(Clone, Copy)]
pub(crate) enum Seeds {
    One(u64),
    Daily(Days),
}

/// A run of days, both ends included.
#[derive(Clone, Copy)]
pub(crate) struct Days {
    first: Day,
    last: Day,
}

#[derive(Debug)]
pub(crate) enum BadDays {
    Day(BadDay),
    NoToday,
    Reversed,
}

impl fmt::Display for BadDays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BadDays::Day(cause) => cause.fmt(f),
            BadDays::NoToday => f.write_str("the system's clock shows no usable date"),
            BadDays::Reversed => f.write_str("the earlier date comes first"),
        }
    }
}

impl std::error::Error for BadDays {}

impl Seeds {
    pub(super) fn has(self, seed: u64) -> bool {
        match self {
            Seeds::One(only) => seed == only,
            Seeds::Daily(Days { first, last }) => {
                Day::of_seed(seed).is_some_and(|day| (first..=last).contains(&day))
            }
        }
    }

    pub(super) fn are_several(self) -> bool {
        matches!(self, Seeds::Daily(days) if days.first != days.last)
    }

    /// A seed as the players of this contest know it.
    pub(super) fn name(self, seed: u64) -> String {
        match (self, Day::of_seed(seed)) {
            (Seeds::Daily(_), Some(day)) => format!("the daily game of {day}"),
            _ => format!("seed {seed}"),
        }
    }
}

impl FromStr for Days {
    type Err = BadDays;

    fn from_str(text: &str) -> Result<Days, BadDays> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let days = Days { first: day(first)?, last: day(last)? };
        if days.first > days.last {
            return Err(BadDays::Reversed);
        }
        Ok(days)
    }
}

fn day(text: &str) -> Result<Day, BadDays> {
    if text.eq_ignore_ascii_case("today") {
        return Day::today().ok_or(BadDays::NoToday);
    }
    text.parse().map_err(BadDays::Day)
}
