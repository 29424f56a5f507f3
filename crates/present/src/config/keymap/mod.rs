//! Which key stands for which action on each screen, and how key bars and the help say so.

mod action;
mod choices;
mod label;
mod names;
mod offers;
mod press;
mod released;
#[cfg(test)]
mod tests;
mod usual;

use twenty48_core::Direction;

pub use self::action::{Action, Scope, When};
pub use self::choices::{BadBinding, BadChoice, KeyChoice};
use self::choices::{Binding, all_actions, clash, firm_bindings, usual_bindings};
pub use self::label::KeyLabel;
pub use self::names::arrow;
use self::offers::{Offer, SCOPES, ScopeKeys};
pub use self::press::{Keystroke, Press, lower_case};
use self::usual::{Usual, YIELDING};

/// The arrows of the keypad, as they come with NumLock on.
const KEYPAD: [(char, Direction); 4] =
    [('8', Direction::Up), ('4', Direction::Left), ('2', Direction::Down), ('6', Direction::Right)];

const NO_KEY: &str = "(no key)";

/// The keys of every screen.
#[derive(Clone, Debug)]
pub struct Keymap {
    firm: Vec<Binding>,
    /// The actions that keep their usual keys, as far as the firm bindings leave them.
    yielding: Vec<&'static Usual>,
    /// What is in force in each of [`SCOPES`], with no key twice.
    scopes: Vec<Vec<Binding>>,
}

impl Default for Keymap {
    fn default() -> Keymap {
        Keymap::with(&[]).expect("the usual keys do not clash")
    }
}

impl Keymap {
    /// The usual keys, with those of the named actions replaced.
    pub fn with(choices: &[KeyChoice]) -> Result<Keymap, BadChoice> {
        let firm = firm_bindings(choices)?;
        let is_chosen = |name| choices.iter().any(|choice| choice.action == name);
        let yielding = Vec::from_iter(YIELDING.iter().filter(|&&(_, name, _)| !is_chosen(name)));
        // Actions that may share a key can meet on a newer screen, where the player's idea wins.
        let usual = Vec::from_iter(all_actions().flat_map(usual_bindings));
        let mut by_precedence = firm.clone();
        let is_usual = |action| firm.iter().all(|it| it.action != action || usual.contains(it));
        // Export has come to the game itself, whose keys it must not take.
        by_precedence.sort_by_key(|it| (it.action == Action::Export, is_usual(it.action)));
        for to in Direction::ALL {
            by_precedence.push(Binding { press: Press::Arrow(to), action: Action::Slide(to) });
        }
        by_precedence.extend(yielding.iter().copied().flat_map(usual_bindings));
        let scopes = SCOPES.iter().map(|scope| in_force(scope, &by_precedence)).collect();
        Ok(Keymap { firm, yielding, scopes })
    }

    /// The choices that give this keymap again.
    pub fn choices(&self) -> Vec<KeyChoice> {
        let mut choices = Vec::new();
        for &(action, name, _) in all_actions() {
            let own = self.firm.iter().filter(|binding| binding.action == action);
            let keys: Vec<_> = own.map(|binding| names::written(binding.press)).collect();
            // An essential action may be left with its arrow alone, which is no choice.
            let is_taken_away = YIELDING.iter().any(|usual| usual.0 == action)
                && self.yielding.iter().all(|usual| usual.0 != action);
            if !keys.is_empty() || is_taken_away {
                choices.push(KeyChoice { action: name.into(), keys });
            }
        }
        choices
    }

    /// The other actions, each with those of its usual keys that no choice has taken.
    pub fn unchosen(&self) -> Vec<KeyChoice> {
        let mut unchosen = Vec::new();
        for &usual in &self.yielding {
            let mut left = usual_bindings(usual);
            left.retain(|&binding| clash(&self.firm, binding).is_none());
            let keys = left.iter().map(|binding| names::written(binding.press)).collect();
            unchosen.push(KeyChoice { action: usual.1.into(), keys });
        }
        unchosen
    }

    /// The first of `keys` that the action could get without any other losing it.
    pub fn free_key(&self, action: Action, keys: &[&'static str]) -> Option<&'static str> {
        keys.iter().copied().find(|key| {
            let press = names::parse(key).expect("only real keys are asked for");
            let mut scopes = SCOPES.iter().filter(|scope| scope.has(action));
            clash(&self.firm, Binding { press, action }).is_none()
                && scopes.all(|scope| self.action(scope.scope, press.into()).is_none())
        })
    }

    /// A key counts as what it typed, and failing that as the key in its place or on the keypad.
    pub fn action(&self, scope: Scope, key: Keystroke) -> Option<Action> {
        let bindings = &self.scopes[index_of(scope)];
        for press in [Some(key.press), key.us_twin].into_iter().flatten() {
            if let Some(binding) = bindings.iter().find(|binding| binding.press == press) {
                return Some(binding.action);
            }
        }
        let &(_, to) = KEYPAD.iter().find(|&&(digit, _)| Press::Char(digit) == key.press)?;
        let is_taken = self.firm.iter().any(|binding| binding.press == key.press);
        if is_taken || !Keymap::has(scope, Action::Slide(to)) {
            return None;
        }
        Some(Action::Slide(to))
    }

    /// Whether the action works there, with a key or without.
    pub fn has(scope: Scope, action: Action) -> bool {
        SCOPES[index_of(scope)].has(action)
    }

    /// The key bar of a screen in this state. An action without a key is left out.
    pub fn bar(&self, scope: Scope, state: &[When]) -> Vec<KeyLabel> {
        let mut bar = Vec::new();
        for offer in SCOPES[index_of(scope)].bar.iter().filter(|offer| offer.holds(state)) {
            let keys = self.short_label(scope, offer.actions);
            if !keys.is_empty() {
                let press = match offer.actions {
                    &[only] => self.first_press(scope, only),
                    _ => None,
                };
                bar.push(KeyLabel { keys, does: offer.words, press });
            }
        }
        bar
    }

    /// Every key of a screen, with what it does.
    pub fn help(&self, scope: Scope, state: &[When]) -> Vec<KeyLabel> {
        let all_keys = |&action: &Action| {
            let keys: Vec<_> = self.keys(scope, action).map(names::shown).collect();
            if keys.is_empty() { NO_KEY.into() } else { keys.join(" ") }
        };
        let mut rows = Vec::new();
        for offer in SCOPES[index_of(scope)].offers().filter(|offer| offer.holds(state)) {
            let keys: Vec<_> = offer.actions.iter().map(all_keys).collect();
            rows.push(KeyLabel::new(keys.join(" / "), offer.words));
        }
        rows
    }

    /// `None` if the action has no key there.
    pub fn label(&self, scope: Scope, action: Action, does: &'static str) -> Option<KeyLabel> {
        let press = self.first_press(scope, action)?;
        Some(KeyLabel::new(names::shown(press), does).pressing(press))
    }

    /// The keys that answer a question, such as `y/n`.
    pub fn yes_or_no(&self, scope: Scope) -> String {
        let key = |action| self.first_key(scope, action).unwrap_or(NO_KEY.into());
        format!("{}/{}", key(Action::Yes), key(Action::No))
    }

    fn keys(&self, scope: Scope, action: Action) -> impl Iterator<Item = Press> {
        let bindings = self.scopes[index_of(scope)].iter();
        bindings.filter(move |binding| binding.action == action).map(|binding| binding.press)
    }

    /// The key to name for an action there.
    pub fn first_key(&self, scope: Scope, action: Action) -> Option<String> {
        self.first_press(scope, action).map(names::shown)
    }

    fn first_press(&self, scope: Scope, action: Action) -> Option<Press> {
        self.keys(scope, action).next().or_else(|| self.first_press(scope, action.stand_in()?))
    }

    /// One key for each action, and the arrows for directions as long as they have theirs.
    fn short_label(&self, scope: Scope, actions: &[Action]) -> String {
        let mut arrows = Vec::new();
        for &action in actions {
            if let Action::Slide(to) = action
                && self.keys(scope, action).any(|press| press == Press::Arrow(to))
            {
                arrows.push(arrow(to));
            }
        }
        let keys: Vec<_> =
            actions.iter().filter_map(|&action| self.first_key(scope, action)).collect();
        if arrows.len() < actions.len() {
            keys.join(" ")
        } else if arrows.len() == Direction::ALL.len() {
            format!("arrows/{}", keys.concat())
        } else {
            String::from_iter(arrows)
        }
    }
}

impl Offer {
    fn holds(&self, state: &[When]) -> bool {
        self.when.iter().flatten().all(|when| state.contains(when))
    }
}

/// The bindings of a scope's actions. Of two for one key, the earlier wins.
fn in_force(scope: &ScopeKeys, by_precedence: &[Binding]) -> Vec<Binding> {
    let mut bindings: Vec<Binding> = Vec::new();
    for &binding in by_precedence {
        if scope.has(binding.action) && bindings.iter().all(|other| other.press != binding.press) {
            bindings.push(binding);
        }
    }
    bindings
}

fn index_of(scope: Scope) -> usize {
    SCOPES.iter().position(|keys| keys.scope == scope).expect("every scope is in the table")
}
