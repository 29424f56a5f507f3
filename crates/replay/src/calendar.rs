//! The days of the daily game, and the system's date and time, which may be absurd.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{TimeZone, offset};

/// In hours from UTC: the first and the last time zone to reach a date.
const OUTERMOST_ZONES: [i8; 2] = [14, -12];

/// A date from 1970 to 9999. Written and parsed as `2027-01-05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(Date);

/// The text is no [`Day`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is a day from 1970 on, written as 2027-01-05")]
pub struct BadDay;

/// The date of one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    /// Where the player is. Its game is today's.
    pub here: Day,
    /// Release 0.1.0 went by this one, and so do the streaks that were played with it.
    pub in_utc: Day,
}

impl Today {
    /// `None` while the system's clock shows no usable date.
    pub fn now() -> Option<Today> {
        let now = now()?;
        Some(Today {
            here: Day::at(now, &TimeZone::system())?,
            in_utc: Day::at(now, &TimeZone::UTC)?,
        })
    }
}

impl Day {
    /// The player's date; `None` while the system's clock shows no usable one.
    pub fn today() -> Option<Day> {
        Some(Today::now()?.here)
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

    /// The day after.
    pub fn next(self) -> Option<Day> {
        Day::of_date(self.0.tomorrow().ok()?)
    }

    /// The day on which its week began.
    pub fn monday(self) -> Day {
        let days_since = self.0.weekday().to_monday_zero_offset();
        (0..days_since).fold(self, |day, _| day.previous().unwrap_or(day))
    }

    /// Whether this date is over everywhere on earth at that moment.
    pub fn has_ended(self, time: SystemTime) -> bool {
        let [_, last_zone] = OUTERMOST_ZONES;
        believable(time).is_some_and(|time| offset(last_zone).to_datetime(time).date() > self.0)
    }

    /// Whether this is the date anywhere on earth at that moment.
    pub(crate) fn is_current_somewhere(self, time: SystemTime) -> bool {
        let Some(time) = believable(time) else { return false };
        let [latest, earliest] =
            OUTERMOST_ZONES.map(|hours| offset(hours).to_datetime(time).date());
        (earliest..=latest).contains(&self.0)
    }

    fn at(time: Timestamp, zone: &TimeZone) -> Option<Day> {
        Day::of_date(zone.to_datetime(time).date())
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
    type Err = BadDay;

    fn from_str(text: &str) -> Result<Day, BadDay> {
        let text = text.trim();
        let date = Date::strptime("%Y-%m-%d", text).or_else(|_| Date::strptime("%Y%m%d", text));
        date.ok().and_then(Day::of_date).ok_or(BadDay)
    }
}

/// `None` while the system's clock shows a time before 1970 or after 9999.
pub(crate) fn now() -> Option<Timestamp> {
    believable(SystemTime::now())
}

/// As [`now`], in milliseconds since 1970.
pub(crate) fn millis_now() -> Option<u64> {
    now()?.as_millisecond().try_into().ok()
}

/// As [`millis_now`], but never the same twice, since a start time tells games apart.
pub(crate) fn new_start() -> Option<u64> {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = millis_now()?;
    // A clock that has been set back is believed.
    let next = |last: u64| if (now..now + 1000).contains(&last) { last + 1 } else { now };
    Some(next(LAST.update(Ordering::Relaxed, Ordering::Relaxed, next)))
}

/// The moment that lies so many milliseconds after 1970 began.
pub(crate) fn moment(millis: u64) -> Option<SystemTime> {
    UNIX_EPOCH.checked_add(Duration::from_millis(millis))
}

pub(crate) fn believable(time: SystemTime) -> Option<Timestamp> {
    // `Timestamp::now` panics where this fails.
    Timestamp::try_from(time).ok().filter(|&time| time >= Timestamp::UNIX_EPOCH)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(text: &str) -> Timestamp {
        text.parse().unwrap()
    }

    #[test]
    fn only_the_years_from_1970_to_9999_are_believed() {
        let years = |count: u64| Duration::from_secs(count * 365 * 86_400);
        assert_eq!(believable(UNIX_EPOCH + years(1)).unwrap().to_string(), "1971-01-01T00:00:00Z");
        assert_eq!(believable(UNIX_EPOCH + years(9000)), None);
        assert_eq!(believable(UNIX_EPOCH - years(1)), None);
    }

    #[test]
    fn a_day_and_its_seed_give_each_other() {
        let day: Day = "2028-03-01".parse().unwrap();
        assert_eq!((day.seed(), Day::of_seed(20280301)), (20280301, Some(day)));
        assert_eq!([day.monday(), day.monday().monday()].map(Day::seed), [20280228; 2]);
        assert_eq!(day.previous().unwrap().to_string(), "2028-02-29");
        assert_eq!(["20280301", " 2028-3-1"].map(str::parse), [Ok(day); 2]);
        assert_eq!([42, 20270229, 19691231, u64::MAX].map(Day::of_seed), [None; 4]);
    }

    #[test]
    fn a_monday_afternoon_and_a_tuesday_evening_in_los_angeles_are_days_on_end() {
        let zone = TimeZone::fixed(offset(-8));
        let moments = ["2027-01-04T15:00-08:00", "2027-01-05T19:00-08:00"];
        let seeds = moments.map(|moment| Day::at(time(moment), &zone).unwrap().seed());
        assert_eq!(seeds, [20270104, 20270105]);
    }

    #[test]
    fn a_date_is_current_somewhere_for_fifty_hours() {
        let day = Day::of_seed(20270105).unwrap();
        let moments = ["04T09:59:59", "04T10:00:00", "06T11:59:59", "06T12:00:00"];
        let is_current = |text| {
            let millis = time(&format!("2027-01-{text}Z")).as_millisecond();
            day.is_current_somewhere(moment(millis as u64).unwrap())
        };
        assert_eq!(moments.map(is_current), [false, true, true, false]);
    }
}
