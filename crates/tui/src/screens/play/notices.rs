//! Notes that go away by themselves.

use std::time::Duration;

use crate::line::Line;

/// Long enough for a fast player to read.
const LIFETIME: Duration = Duration::from_secs(4);

/// In the order in which they show. Each kind has one place, so many splits cannot crowd out a win.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Warning,
    Win,
    Record,
    Split,
}

#[derive(Default)]
pub(super) struct Notices([Option<(Line, Duration)>; Kind::Split as usize + 1]);

impl Notices {
    pub(super) fn post(&mut self, kind: Kind, notice: Option<Line>, now: Duration) {
        if let Some(notice) = notice {
            self.0[kind as usize] = Some((notice, now + LIFETIME));
        }
    }

    pub(super) fn expire(&mut self, now: Duration) {
        self.0.iter_mut().for_each(|place| _ = place.take_if(|notice| notice.1 <= now));
    }

    pub(super) fn next_expiry_in(&self, now: Duration) -> Option<Duration> {
        self.0.iter().flatten().map(|notice| notice.1.saturating_sub(now)).min()
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line> {
        self.0.iter().flatten().map(|notice| notice.0.clone())
    }
}
