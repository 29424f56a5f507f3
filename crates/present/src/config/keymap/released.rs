//! Which actions shared a screen in release 0.1.0.
//!
//! That decided which keys a configuration could give twice, and which usual keys a choice took
//! away. So it holds for these actions for ever, whatever screens they have come to share since.

const SCREENS: [&str; 10] = [
    "up down new help quit open first last page-up page-down pause",
    "up left down right undo hint review new menu help quit retry restart compare copy copy-card",
    "up left down right undo hint review new menu help quit back retry restart copy copy-card",
    "up left down right undo hint review menu help quit open yes no retry",
    "up left down right hint review menu help quit open back first last page-up page-down pause \
     faster slower switch go-to previous-tile next-tile previous-mistake next-mistake \
     previous-moment next-moment play-on copy",
    "up left down right hint menu help quit open back first last pause go-to previous-mistake \
     next-mistake previous-moment next-moment play-on retry copy",
    "up left down right hint review menu help quit back first last pause go-to previous-mistake \
     next-mistake previous-moment next-moment play-on retry copy",
    "up left down right menu help quit open back first last page-up page-down retry copy copy-card",
    "up down review menu help quit open back first last page-up page-down export delete play-on \
     race compare copy copy-card",
    "menu quit back export-text export-binary export-verse export-cast export-html",
];

/// `None` if either action is newer.
pub(super) fn met(one: &str, other: &str) -> Option<bool> {
    let has = |screen: &str, action| screen.split(' ').any(|name| name == action);
    let is_released = |action| SCREENS.iter().any(|screen| has(screen, action));
    if !is_released(one) || !is_released(other) {
        return None;
    }
    Some(SCREENS.iter().any(|screen| has(screen, one) && has(screen, other)))
}

#[cfg(test)]
#[test]
fn every_released_action_keeps_its_name() {
    for name in SCREENS.iter().flat_map(|screen| screen.split(' ')) {
        assert!(super::all_actions().any(|usual| usual.1 == name), "{name}");
    }
}
