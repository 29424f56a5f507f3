//! The days of the daily game, and their seeds.

use std::fmt;
use std::str::FromStr;
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// A date in UTC, from 1970 to 9999. Written and parsed as `2027-01-05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(Date);

impl Day {
    /// `None` while the system's clock shows no such date.
    pub fn today() -> Option<Day> {
        Day::at(SystemTime::now())
    }

    /// The day that this moment lies in.
    pub fn at(time: SystemTime) -> Option<Day> {
        Day::of_date(TimeZone::UTC.to_datetime(Timestamp::try_from(time).ok()?).date())
    }

    /// The day whose game has this seed, if there is one.
    pub fn of_seed(seed: u64) -> Option<Day> {
        let year = i16::try_from(seed / 10_000).ok()?;
        Day::of_date(Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?)
    }

    /// The seed of its game: `YYYYMMDD`.
    pub fn seed(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }

    /// The day before.
    pub fn previous(self) -> Option<Day> {
        Day::of_date(self.0.yesterday().ok()?)
    }

    fn of_date(date: Date) -> Option<Day> {
        (date.year() >= 1970).then_some(Day(date))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Day, &'static str> {
        let text = text.trim();
        let date = Date::strptime("%Y-%m-%d", text).or_else(|_| Date::strptime("%Y%m%d", text));
        date.ok()
            .and_then(Day::of_date)
            .ok_or("a date is a day from 1970 on, written as 2027-01-05")
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;

    #[test]
    fn a_day_and_its_seed_give_each_other() {
        let day: Day = "2028-03-01".parse().unwrap();
        assert_eq!((day.seed(), Day::of_seed(20280301)), (20280301, Some(day)));
        assert_eq!(day.previous().unwrap().to_string(), "2028-02-29");
        assert_eq!(["20280301", " 2028-3-1"].map(str::parse), [Ok(day); 2]);
        assert_eq!([42, 20270229, 19691231, u64::MAX].map(Day::of_seed), [None; 4]);
    }

    #[test]
    fn a_day_ends_at_midnight_in_utc() {
        let at = |seconds| Day::at(UNIX_EPOCH + Duration::from_secs(seconds)).unwrap().seed();
        assert_eq!([at(86_399), at(86_400)], [19700101, 19700102]);
    }
}
