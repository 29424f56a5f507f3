//! Leaving a club, with one's files or without.

use twenty48_present::club::ClubFolder;
use twenty48_present::config::Value;

use crate::context::Context;
use crate::input::Event;
use crate::job::Job;
use crate::keymap::{Action, Scope};
use crate::text::{KeyLabel, Text, Tone};

pub(super) enum Leaving {
    Asked,
    AskedOfFiles,
    /// Its result is what went wrong, in words.
    UnderWay(Job<Option<String>>),
    Failed(String),
}

impl Leaving {
    /// `None` if the player stays after all.
    pub(super) fn after(self, event: &Event, context: &mut Context) -> Option<Leaving> {
        // Esc is a no as well, and a no to the second question leaves.
        if context.action(Scope::Club, event).is_some_and(Action::leaves) {
            return None;
        }
        match (self, context.action(Scope::YesOrNo, event)) {
            (Leaving::Asked, Some(Action::Yes)) => Some(Leaving::AskedOfFiles),
            (Leaving::AskedOfFiles, Some(answer @ (Action::Yes | Action::No))) => {
                Some(leave(answer == Action::Yes, context))
            }
            _ => None,
        }
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self, Leaving::Asked | Leaving::AskedOfFiles)
    }

    /// While it asks.
    pub(super) fn keys(&self, context: &Context) -> Vec<KeyLabel> {
        let mut keys = context.bar(Scope::YesOrNo, &[]);
        if matches!(self, Leaving::AskedOfFiles) {
            keys.extend(context.settings.keymap.label(Scope::Club, Action::Back, "stay a member"));
        }
        keys
    }

    /// Says if all is done, and went well.
    pub(super) fn update(&mut self) -> bool {
        let Leaving::UnderWay(job) = self else { return false };
        match job.take() {
            Some(None) => return true,
            Some(Some(cause)) => *self = Leaving::Failed(cause),
            None => {}
        }
        false
    }

    pub(super) fn note(&self, context: &Context) -> Text {
        let keys = context.settings.keymap.yes_or_no(Scope::YesOrNo);
        match self {
            Leaving::Asked => Text::new(Tone::Accent, format!("Leave the club? {keys}")),
            Leaving::AskedOfFiles => Text::new(
                Tone::Accent,
                format!("Take your games out of its folder? Your library keeps them. {keys}"),
            ),
            Leaving::UnderWay(_) => Text::new(Tone::Faint, "Leaving..."),
            Leaving::Failed(cause) => Text::new(Tone::Bad, cause),
        }
    }
}

fn leave(takes_files: bool, context: &mut Context) -> Leaving {
    if let Err(error) = context.stores.config.set("club", &Value::from("")) {
        return Leaving::Failed(format!("You are still a member. {error}"));
    }
    context.settings.club = ClubFolder::default();
    let publisher = context.publisher.take();
    Leaving::UnderWay(context.start_job(move |post| {
        let trouble = publisher.and_then(|publisher| publisher.leave(takes_files).err());
        post.send(trouble.map(|cause| format!("You have left, but your games stay: {cause}.")));
    }))
}
