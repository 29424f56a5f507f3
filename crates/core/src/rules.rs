//! The named rule sets, and the rules of one game.

use std::fmt;
use std::str::FromStr;

use crate::{Invalid, Size};

/// A way to merge, with a usual chance of a 4. A name never changes its meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RuleSet {
    /// A tile merges once in a move; one spawn in ten is a 4.
    #[default]
    Standard,
    /// A tile merges once in a move; half the spawns are 4s.
    Classic,
    /// A merged tile can merge again in the same move; one spawn in ten is a 4.
    Cascade,
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[RuleSet] = &[Self::Standard, Self::Classic, Self::Cascade];

    /// The usual chance of a 4, in percent.
    pub fn fours(self) -> u8 {
        match self {
            Self::Standard | Self::Cascade => 10,
            Self::Classic => 50,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Classic => "classic",
            Self::Cascade => "cascade",
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for RuleSet {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<RuleSet, Invalid> {
        let named = Self::ALL.iter().find(|set| set.name().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or(Invalid::NoRuleSet)
    }
}

/// A rule set, a size and a chance of a 4. Scores compare only under equal rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    set: RuleSet,
    size: Size,
    fours: u8,
}

impl Rules {
    /// The rule set on that size, with its usual chance of a 4.
    pub fn new(set: RuleSet, size: Size) -> Rules {
        Rules { set, size, fours: set.fours() }
    }

    /// The same rules with another chance of a 4, from 0 to 100 percent.
    pub fn with_fours(self, fours: u8) -> Result<Rules, Invalid> {
        if fours > 100 {
            return Err(Invalid::Fours(fours));
        }
        Ok(Rules { fours, ..self })
    }

    /// The same rule set and chance of a 4 on another size.
    #[must_use]
    pub fn with_size(self, size: Size) -> Rules {
        Rules { size, ..self }
    }

    /// The rule set.
    pub fn set(self) -> RuleSet {
        self.set
    }

    /// The board's size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The chance of a 4, in percent.
    pub fn fours(self) -> u8 {
        self.fours
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::new(RuleSet::default(), Size::default())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rules { set, size, fours } = *self;
        if fours == set.fours() {
            f.pad(&format!("{set} {size}"))
        } else {
            f.pad(&format!("{set} {size}, {fours}% fours"))
        }
    }
}
