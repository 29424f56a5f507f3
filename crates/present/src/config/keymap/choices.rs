//! The player's own bindings: checking them, and laying them over the usual ones.

use super::action::Action;
use super::offers::meet;
use super::usual::{ESSENTIAL, Usual, YIELDING};
use super::{Press, names, released};
use crate::quoted;

/// An action and its keys, by their names in the configuration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyChoice {
    /// Such as `undo`.
    pub action: String,
    /// Such as `u` and `backspace`.
    pub keys: Vec<String>,
}

/// Why a list of [`KeyChoice`] will not do.
#[derive(Debug, PartialEq, Eq)]
pub struct BadChoice {
    /// Which of the list is at fault.
    pub index: usize,
    /// What is wrong with it.
    pub cause: BadBinding,
}

/// What is wrong with the keys of one action.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBinding {
    /// No action has this name.
    #[error("unknown action {}; the actions are {}", quoted(.0), action_names())]
    UnknownAction(String),
    /// No key has this name.
    #[error("{} is no key; use one character, or {}", quoted(.0), names::all())]
    NoKey(String),
    /// This essential action was given no key.
    #[error("{0} needs at least one key")]
    Keyless(&'static str),
    /// This key was the last of that essential action.
    #[error("{key} is the key of {1}; give {1} another", key = quoted(.0))]
    LastKey(String, &'static str),
    /// This key has two meanings on one screen.
    #[error("{key} is bound to both {1} and {2}", key = quoted(.0))]
    Twice(String, &'static str, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Binding {
    pub(super) press: Press,
    pub(super) action: Action,
}

/// The bindings that never yield: the player's, and what those leave of the essential actions'.
pub(super) fn firm_bindings(choices: &[KeyChoice]) -> Result<Vec<Binding>, BadChoice> {
    let mut chosen = Vec::new();
    let mut index_of_chosen = Vec::new();
    for (index, choice) in choices.iter().enumerate() {
        add(choice, &mut chosen).map_err(|cause| BadChoice { index, cause })?;
        index_of_chosen.resize(chosen.len(), index);
    }

    let mut firm = chosen.clone();
    for usual @ &(action, name, _) in ESSENTIAL {
        if chosen.iter().any(|binding| binding.action == action) {
            continue;
        }
        let keys = usual_bindings(usual);
        firm.extend(keys.iter().filter(|&&binding| clash(&chosen, binding).is_none()));
        let has_arrow = match action {
            Action::Slide(to) => {
                clash(&chosen, Binding { press: Press::Arrow(to), action }).is_none()
            }
            _ => false,
        };
        let has_key = has_arrow || firm.iter().any(|binding| binding.action == action);
        if !has_key && let Some(taker) = clash(&chosen, keys[0]) {
            let cause = BadBinding::LastKey(names::written(keys[0].press), name);
            return Err(BadChoice { index: index_of_chosen[taker], cause });
        }
    }
    Ok(firm)
}

fn add(choice: &KeyChoice, chosen: &mut Vec<Binding>) -> Result<(), BadBinding> {
    let Some(&(action, name, _)) = all_actions().find(|(_, name, _)| *name == choice.action) else {
        return Err(BadBinding::UnknownAction(choice.action.clone()));
    };
    if choice.keys.is_empty() && ESSENTIAL.iter().any(|usual| usual.0 == action) {
        return Err(BadBinding::Keyless(name));
    }
    for key in &choice.keys {
        let binding = Binding { press: names::parse(key)?, action };
        if let Some(taker) = clash(chosen, binding) {
            let other = name_of(chosen[taker].action);
            return Err(BadBinding::Twice(key.clone(), other, name));
        }
        if !chosen.contains(&binding) {
            chosen.push(binding);
        }
    }
    Ok(())
}

/// Which of `bindings` gives the wanted key another meaning on some screen of the wanted action.
pub(super) fn clash(bindings: &[Binding], wanted: Binding) -> Option<usize> {
    bindings.iter().position(|other| {
        other.press == wanted.press
            && other.action != wanted.action
            && released::met(name_of(other.action), name_of(wanted.action))
                .unwrap_or_else(|| meet(other.action, wanted.action))
    })
}

pub(super) fn all_actions() -> impl Iterator<Item = &'static Usual> {
    ESSENTIAL.iter().chain(YIELDING)
}

pub(super) fn usual_bindings(&(action, _, keys): &Usual) -> Vec<Binding> {
    let press = |key| names::parse(key).expect("the table names only real keys");
    keys.iter().map(|key| Binding { press: press(key), action }).collect()
}

fn action_names() -> String {
    Vec::from_iter(all_actions().map(|&(_, name, _)| name)).join(", ")
}

fn name_of(action: Action) -> &'static str {
    let usual = all_actions().find(|&&(other, ..)| other == action);
    usual.expect("every action is in the table").1
}
