//! A key and what it does, for a key bar or the help.

use super::Press;

/// One entry of a key bar or of the help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLabel {
    /// As the player reads them.
    pub keys: String,
    /// What they do.
    pub does: &'static str,
    /// The key that a click on the label presses.
    pub press: Option<Press>,
}

impl KeyLabel {
    /// A label on which a click does nothing.
    pub fn new(keys: impl Into<String>, does: &'static str) -> KeyLabel {
        KeyLabel { keys: keys.into(), does, press: None }
    }

    /// The keys of a text field, with what Enter and Esc do there.
    pub fn of_field(enter: &'static str, escape: &'static str) -> Vec<KeyLabel> {
        vec![
            KeyLabel::new("del", "clear").pressing(Press::Delete),
            KeyLabel::new("enter", enter).pressing(Press::Enter),
            KeyLabel::new("esc", escape).pressing(Press::Escape),
        ]
    }

    /// The same label, on which a click presses this key.
    #[must_use]
    pub fn pressing(self, press: Press) -> KeyLabel {
        KeyLabel { press: Some(press), ..self }
    }
}
