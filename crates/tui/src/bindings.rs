//! Which key stands for which action.

use twenty48_core::Direction::{self, Down, Left, Right, Up};
use twenty48_present::quoted;

use crate::terminal::Press;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Slide(Direction),
    Undo,
    Hint,
    Review,
    NewGame,
    Menu,
    Help,
    Quit,
}

/// Each action's name in the configuration file, and its usual keys.
const ACTIONS: [(&str, Action, &str); 11] = [
    ("up", Action::Slide(Up), "wk"),
    ("left", Action::Slide(Left), "ah"),
    ("down", Action::Slide(Down), "sj"),
    ("right", Action::Slide(Right), "dl"),
    ("undo", Action::Undo, "u"),
    ("hint", Action::Hint, "i"),
    ("review", Action::Review, "r"),
    ("new", Action::NewGame, "n"),
    ("menu", Action::Menu, "m"),
    ("help", Action::Help, "?"),
    ("quit", Action::Quit, "q"),
];

const NAMED_KEYS: [(&str, Press); 9] = [
    ("up", Press::Arrow(Up)),
    ("left", Press::Arrow(Left)),
    ("down", Press::Arrow(Down)),
    ("right", Press::Arrow(Right)),
    ("space", Press::Char(' ')),
    ("tab", Press::Char('\t')),
    ("enter", Press::Enter),
    ("backspace", Press::Backspace),
    ("esc", Press::Escape),
];

/// The keys of the game. An arrow slides its own way unless it is bound to something else.
#[derive(Clone, Debug)]
pub struct Bindings(Vec<(Press, Action)>);

impl Default for Bindings {
    fn default() -> Bindings {
        let bind = |&(_, action, keys): &(_, Action, &'static str)| {
            keys.chars().map(move |key| (Press::Char(key), action))
        };
        Bindings(ACTIONS.iter().flat_map(bind).collect())
    }
}

impl Bindings {
    /// The usual keys, with those of the named actions replaced.
    /// An error has the index of the entry at fault, and the cause.
    pub fn with(entries: &[(String, Vec<String>)]) -> Result<Bindings, (usize, String)> {
        let mut chosen: Vec<(Press, Action, usize)> = Vec::new();
        for (index, (name, keys)) in entries.iter().enumerate() {
            let action = parse_action(name).map_err(|cause| (index, cause))?;
            if keys.is_empty() {
                return Err((index, format!("{name} needs at least one key")));
            }
            for key in keys {
                let press = parse_key(key).map_err(|cause| (index, cause))?;
                if let Some(&(.., other)) = chosen.iter().find(|c| c.0 == press && c.1 != action) {
                    let (key, other) = (quoted(key), &entries[other].0);
                    return Err((index, format!("{key} is bound to both {other} and {name}")));
                }
                chosen.push((press, action, index));
            }
        }
        let usual = Bindings::default().0;
        let is_free = |&(press, action): &_| chosen.iter().all(|c| c.0 != press && c.1 != action);
        let own = chosen.iter().map(|&(press, action, _)| (press, action));
        let bindings = Bindings(own.chain(usual.iter().copied().filter(is_free)).collect());
        for &(press, _, index) in &chosen {
            let robbed = usual.iter().find(|usual| usual.0 == press).map(|usual| usual.1);
            if let Some((name, ..)) = ACTIONS.iter().find(|action| Some(action.1) == robbed)
                && robbed.is_some_and(|action| bindings.keys(action).is_empty())
            {
                let key = quoted(&key_name(press));
                return Err((index, format!("{key} is the key of {name}; give {name} another")));
            }
        }
        Ok(bindings)
    }

    /// Every action with its keys, in the form that [`Bindings::with`] takes.
    pub fn entries(&self) -> Vec<(String, Vec<String>)> {
        let keys = |action| self.0.iter().filter(move |binding| binding.1 == action);
        let entry = |&(name, action, _): &(&str, _, _)| {
            (name.into(), keys(action).map(|binding| key_name(binding.0)).collect::<Vec<_>>())
        };
        ACTIONS.iter().map(entry).filter(|entry| !entry.1.is_empty()).collect()
    }

    pub(crate) fn action(&self, press: Press) -> Option<Action> {
        let bound = self.0.iter().find(|binding| binding.0 == press).map(|binding| binding.1);
        match press {
            Press::Arrow(direction) => bound.or(Some(Action::Slide(direction))),
            _ => bound,
        }
    }

    /// The names of an action's keys, its arrow last.
    pub(crate) fn keys(&self, action: Action) -> Vec<String> {
        let letters =
            self.0.iter().map(|binding| binding.0).filter(|p| !matches!(p, Press::Arrow(_)));
        let presses = letters.chain(Direction::ALL.map(Press::Arrow));
        let name = |press| match press {
            Press::Arrow(direction) => crate::line::arrow(direction).into(),
            _ => key_name(press),
        };
        presses.filter(|&press| self.action(press) == Some(action)).map(name).collect()
    }

    pub(crate) fn key(&self, action: Action) -> String {
        self.keys(action).into_iter().next().unwrap_or_default()
    }
}

fn parse_action(name: &str) -> Result<Action, String> {
    ACTIONS.iter().find(|action| action.0 == name).map(|action| action.1).ok_or_else(|| {
        let names = ACTIONS.map(|action| action.0).join(", ");
        format!("unknown action {}; the actions are {names}", quoted(name))
    })
}

fn parse_key(key: &str) -> Result<Press, String> {
    let named = NAMED_KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
    match (named, &key.chars().collect::<Vec<_>>()[..]) {
        (Some(&(_, press)), _) => Ok(press),
        (None, &[c]) if !c.is_control() => Ok(Press::typed(c)),
        _ => {
            let names = NAMED_KEYS.map(|key| key.0).join(", ");
            Err(format!("{} is no key; use one character, or {names}", quoted(key)))
        }
    }
}

fn key_name(press: Press) -> String {
    match (press, NAMED_KEYS.iter().find(|key| key.1 == press)) {
        (_, Some((name, _))) => (*name).into(),
        (Press::Char(c), _) => c.into(),
        _ => String::new(),
    }
}
