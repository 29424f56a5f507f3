//! The player's clock, which runs only while a game in progress is on the screen.

use std::time::Duration;

pub(super) struct Stopwatch {
    before: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn stopped_at(reading: Duration) -> Stopwatch {
        Stopwatch { before: reading, running_since: None }
    }

    pub(super) fn read(&self, now: Duration) -> Duration {
        match self.running_since {
            Some(since) => self.before + now.saturating_sub(since),
            None => self.before,
        }
    }

    pub(super) fn set_running(&mut self, running: bool, now: Duration) {
        self.before = self.read(now);
        self.running_since = running.then_some(now);
    }

    /// How long until the seconds on the screen change.
    pub(super) fn next_second(&self, now: Duration) -> Option<Duration> {
        self.running_since?;
        let fraction = Duration::from_nanos(self.read(now).subsec_nanos().into());
        Some(Duration::from_secs(1) - fraction)
    }
}
