//! The player's place in a club race, from the wait for its start to their result.

use std::time::Duration;

use twenty48_present::club::{Progress, RaceNote, Racer};

use crate::context::Context;
use crate::text::{Text, Tone};

/// The time between two signs of life, without which the others take the player for silent.
const HEARTBEAT: Duration = Duration::from_secs(4);

pub(crate) struct Seat {
    pub(crate) note: RaceNote,
    posted: Duration,
}

impl Seat {
    pub(crate) fn take(note: RaceNote, context: &Context) -> Seat {
        let mut seat = Seat { note, posted: context.now };
        seat.post(context);
        seat
    }

    /// Tells the others of the note as it is now.
    pub(crate) fn post(&mut self, context: &Context) {
        self.posted = context.now;
        if let Some(publisher) = &context.publisher {
            publisher.post(&self.note);
        }
    }

    pub(crate) fn keep(&mut self, context: &Context) {
        if context.now >= self.posted + HEARTBEAT {
            self.post(context);
        }
    }

    pub(crate) fn give_up(mut self, context: &Context) {
        self.note.has_left = true;
        self.post(context);
    }
}

pub(crate) fn progress(racer: &Racer) -> Text {
    let tone = match racer.progress {
        Progress::Finished(_) => Tone::Good,
        Progress::Ready | Progress::Playing => Tone::Plain,
        Progress::Silent | Progress::SetAside => Tone::Accent,
        Progress::Stuck | Progress::Quit => Tone::Faint,
    };
    Text::new(tone, racer.progress.to_string())
}

/// What to say while the club does not get the player's games.
pub(crate) fn trouble(context: &Context) -> Option<Text> {
    let trouble = context.publisher.as_ref()?.trouble()?;
    Some(Text::new(Tone::Bad, trouble.consequence()))
}
