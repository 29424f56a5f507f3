//! The levels of effort, and what each may spend.

use std::fmt;
use std::str::FromStr;

/// How hard the engine thinks. Effort is counted in boards, not time, so that results repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Effort {
    /// For playing many games.
    Fast,
    /// For hints and reviews.
    #[default]
    Normal,
    /// The strongest play that still answers without a noticeable wait.
    Deep,
}

/// What one search may spend.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// Boards to visit when the position is dangerous; a calm one gets a part of this.
    pub(crate) boards: u64,
    /// The same for a network's search, which gains more from depth.
    pub(crate) network_boards: u64,
    /// Moves to look ahead for the risk.
    pub(crate) horizon: u8,
}

impl Effort {
    /// Every level, weakest first.
    pub const ALL: &[Effort] = &[Self::Fast, Self::Normal, Self::Deep];

    pub(crate) fn budget(self) -> Budget {
        match self {
            Self::Fast => Budget { boards: 10_000, network_boards: 10_000, horizon: 3 },
            Self::Normal => Budget { boards: 80_000, network_boards: 240_000, horizon: 5 },
            Self::Deep => Budget { boards: 1_000_000, network_boards: 1_800_000, horizon: 7 },
        }
    }

    /// Whether small boards are solved rather than searched.
    pub(crate) fn is_exact(self) -> bool {
        self != Self::Fast
    }

    fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Normal => "normal",
            Self::Deep => "deep",
        }
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Effort {
    type Err = UnknownEffort;

    fn from_str(text: &str) -> Result<Effort, UnknownEffort> {
        let is_named = |effort: &Effort| effort.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(is_named).ok_or(UnknownEffort)
    }
}

/// A name that is no level of effort. The message lists the levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels of effort are {}", level_names())]
pub struct UnknownEffort;

fn level_names() -> String {
    Effort::ALL.iter().map(|effort| effort.name()).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_read_in_any_letter_case() {
        for &effort in Effort::ALL {
            assert_eq!(effort.to_string().to_uppercase().parse(), Ok(effort));
        }
    }

    #[test]
    fn an_unknown_level_lists_the_known_ones() {
        let message = "hard".parse::<Effort>().unwrap_err().to_string();
        assert_eq!(message, "the levels of effort are fast, normal, deep");
    }
}
