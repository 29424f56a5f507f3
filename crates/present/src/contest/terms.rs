//! What a contest is played on.

use std::str::FromStr;

use twenty48_core::{Board, Rules};
use twenty48_replay::{BadDay, Day};

/// The games that a contest asks for.
pub struct Terms {
    /// A round is played on each.
    pub seeds: Seeds,
    /// The same for every round.
    pub rules: Rules,
    /// The set position that every game must start from.
    pub board: Option<Board>,
}

/// The seeds of a contest.
#[derive(Clone, Copy)]
pub enum Seeds {
    /// One that the organiser chose.
    One(u64),
    /// Those of the daily games.
    Daily(Days),
}

/// A run of days, both ends included.
#[derive(Clone, Copy)]
pub struct Days {
    first: Day,
    last: Day,
}

/// The text names no [`Days`].
#[derive(Debug, thiserror::Error)]
pub enum BadDays {
    /// One of its dates is none.
    #[error("{0}")]
    Day(BadDay),
    /// It says `today`.
    #[error("the system's clock shows no usable date")]
    NoToday,
    /// It ends before it begins.
    #[error("the earlier date comes first")]
    Reversed,
}

impl Seeds {
    pub(crate) fn has(self, seed: u64) -> bool {
        match self {
            Seeds::One(only) => seed == only,
            Seeds::Daily(Days { first, last }) => {
                Day::of_seed(seed).is_some_and(|day| (first..=last).contains(&day))
            }
        }
    }

    /// Whether there are rounds to add up.
    pub fn are_several(self) -> bool {
        matches!(self, Seeds::Daily(days) if days.first != days.last)
    }

    /// A seed as the players of this contest know it.
    pub fn name(self, seed: u64) -> String {
        match (self, Day::of_seed(seed)) {
            (Seeds::Daily(_), Some(day)) => format!("the daily game of {day}"),
            _ => format!("seed {seed}"),
        }
    }
}

impl Days {
    /// That day alone.
    pub fn only(day: Day) -> Days {
        Days { first: day, last: day }
    }

    /// From Monday up to that day.
    pub fn week_to(day: Day) -> Days {
        Days { first: day.monday(), last: day }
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
