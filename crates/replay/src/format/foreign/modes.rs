//! The modes that an RPL1 game can name. A mode's name begins with its family.

const ORDINARY: [&str; 3] = ["standard", "classic", "board"];

/// These slide and score as usual, but have their own spawns or limits, so that their scores
/// compare only with their own.
const RESTRICTED: [&str; 4] = ["dirlock", "limit", "timed", "spawn"];

pub(crate) fn is_ordinary(mode: &str) -> bool {
    let family = mode.split('_').next().unwrap_or_default();
    mode.is_empty() || ORDINARY.contains(&family)
}

/// Any other mode may merge or score in its own way, as `capped` and `combo` do, and its moves
/// can still look legal. So only a known one is played.
pub(super) fn has_our_rules(mode: &str) -> bool {
    is_ordinary(mode) || RESTRICTED.iter().any(|family| mode.starts_with(family))
}
