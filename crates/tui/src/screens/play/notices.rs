//! Notes that go away by themselves.

use std::time::Duration;

use crate::text::Text;

/// Long enough for a fast player to read.
const LIFETIME: Duration = Duration::from_secs(4);

/// In the order in which they show. Each has one place, so many splits cannot crowd out a win.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    Warning,
    Win,
    Record,
    Split,
}

struct Notice {
    text: Text,
    until: Duration,
}

#[derive(Default)]
pub(super) struct Notices([Option<Notice>; Topic::Split as usize + 1]);

impl Notices {
    pub(super) fn post(&mut self, topic: Topic, text: Text, now: Duration) {
        self.0[topic as usize] = Some(Notice { text, until: now + LIFETIME });
    }

    pub(super) fn has(&self, topic: Topic) -> bool {
        self.0[topic as usize].is_some()
    }

    pub(super) fn withdraw(&mut self, topic: Topic) {
        self.0[topic as usize] = None;
    }

    pub(super) fn expire(&mut self, now: Duration) {
        for place in &mut self.0 {
            place.take_if(|notice| notice.until <= now);
        }
    }

    pub(super) fn next_expiry_in(&self, now: Duration) -> Option<Duration> {
        self.0.iter().flatten().map(|notice| notice.until.saturating_sub(now)).min()
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = Text> {
        self.0.iter().flatten().map(|notice| notice.text.clone())
    }
}
