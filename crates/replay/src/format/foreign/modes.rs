//! The modes that an RPL1 game can name. A mode's name begins with its family.

const ORDINARY: [&str; 3] = ["standard", "classic", "board"];

/// These slide, score or edit the board in ways that our rules cannot replay.
const OTHER_GAMES: [&str; 6] = ["obstacle", "stone", "combo", "item", "diag", "fib"];

/// Any other mode that replays has its own spawns or limits, so its scores compare only with its own.
pub(crate) fn is_ordinary(mode: &str) -> bool {
    let family = mode.split('_').next().unwrap_or_default();
    mode.is_empty() || ORDINARY.contains(&family)
}

pub(super) fn is_another_game(mode: &str) -> bool {
    OTHER_GAMES.iter().any(|family| mode.starts_with(family))
}
