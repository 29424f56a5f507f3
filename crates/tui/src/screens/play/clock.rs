//! The player's clock, which runs only while a game in progress is on the screen.

use std::time::Duration;

pub(super) struct Clock {
    before: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub(super) fn stopped_at(reading: Duration) -> Clock {
        Clock { before: reading, running_since: None }
    }

    pub(super) fn read(&self, now: Duration) -> Duration {
        self.before + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub(super) fn set_running(&mut self, running: bool, now: Duration) {
        *self = Clock { before: self.read(now), running_since: running.then_some(now) };
    }

    /// How long until the seconds on the screen change.
    pub(super) fn next_second(&self, now: Duration) -> Option<Duration> {
        let fraction = Duration::from_nanos(self.read(now).subsec_nanos().into());
        self.running_since.map(|_| Duration::from_secs(1) - fraction)
    }
}
