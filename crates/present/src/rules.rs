//! The rules of a game whose rule set or size is chosen over the configured ones.

use twenty48_core::{RuleSet, Rules, Size};

/// The `usual` rules with this set and size. A configured chance of a 4 belongs to the configured
/// rule set, so another set brings its own.
pub fn varied_rules(usual: Rules, set: RuleSet, size: Size) -> Rules {
    let rules = Rules::new(set, size);
    if set != usual.set() {
        return rules;
    }
    rules.with_fours(usual.fours()).expect("the usual rules have a legal chance")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_configured_chance_of_a_4_stays_with_its_rule_set() {
        let usual = Rules::default().with_fours(25).unwrap();
        let size = Size::new(5, 5).unwrap();
        assert_eq!(varied_rules(usual, RuleSet::Standard, size).fours(), 25);
        assert_eq!(varied_rules(usual, RuleSet::Classic, size).fours(), 50);
    }
}
