//! The system's date and time, which may be absurd.

use std::time::SystemTime;

use jiff::Timestamp;

/// `None` while the system's clock shows a time before 1970 or after 9999.
pub(crate) fn now() -> Option<Timestamp> {
    believable(SystemTime::now())
}

/// As [`now`], in milliseconds since 1970.
pub(crate) fn millis_now() -> Option<u64> {
    now()?.as_millisecond().try_into().ok()
}

/// The date in UTC as the number `YYYYMMDD`; `None` while the system's clock shows no such date.
pub fn daily_seed() -> Option<u64> {
    now()?.strftime("%Y%m%d").to_string().parse().ok()
}

fn believable(time: SystemTime) -> Option<Timestamp> {
    // `Timestamp::now` panics where this fails.
    Timestamp::try_from(time).ok().filter(|&time| time >= Timestamp::UNIX_EPOCH)
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;

    #[test]
    fn only_the_years_from_1970_to_9999_are_believed() {
        let years = |count: u64| Duration::from_secs(count * 365 * 86_400);
        assert_eq!(believable(UNIX_EPOCH + years(1)).unwrap().to_string(), "1971-01-01T00:00:00Z");
        assert_eq!(believable(UNIX_EPOCH + years(9000)), None);
        assert_eq!(believable(UNIX_EPOCH - years(1)), None);
    }
}
