use super::usual::ESSENTIAL;
use super::*;

/// Such as `up=e down=d`.
fn with(choices: &str) -> Result<Keymap, BadChoice> {
    let choice = |pair: &str| {
        let (action, key) = pair.split_once('=').unwrap();
        KeyChoice { action: action.into(), keys: vec![key.into()] }
    };
    Keymap::with(&choices.split(' ').map(choice).collect::<Vec<_>>())
}

fn action(keymap: &Keymap, scope: Scope, c: char) -> Option<Action> {
    keymap.action(scope, Press::Char(c).into())
}

fn bar(keymap: &Keymap, scope: Scope, state: &[When]) -> String {
    let labels = keymap.bar(scope, state).into_iter().map(|it| format!("{} {}", it.keys, it.does));
    labels.collect::<Vec<_>>().join(", ")
}

#[test]
fn every_usual_key_works_wherever_its_action_is_offered() {
    let keymap = Keymap::default();
    for usual in all_actions() {
        let scopes: Vec<_> = SCOPES.iter().filter(|keys| keys.has(usual.0)).collect();
        assert!(!scopes.is_empty(), "no screen has {usual:?}");
        for keys in scopes {
            for Binding { press, action } in usual_bindings(usual) {
                assert_eq!(
                    keymap.action(keys.scope, press.into()),
                    Some(action),
                    "{:?}",
                    keys.scope
                );
            }
        }
    }
}

#[test]
fn whatever_a_screen_offers_works_there_and_can_be_configured() {
    for keys in SCOPES {
        for &action in keys.offers().chain(keys.bar).flat_map(|offer| offer.actions) {
            assert!(keys.has(action), "{action:?} in {:?}", keys.scope);
            assert!(all_actions().any(|usual| usual.0 == action), "{action:?}");
        }
    }
}

#[test]
fn a_usual_key_has_one_meaning_on_all_screens() {
    // A question names the keys of its answers as it is asked.
    let is_an_answer = |action| {
        matches!(action, Action::Yes | Action::No)
            || matches!(action, Action::ExportAs(_) | Action::ExportPage | Action::ExportPicture(_))
    };
    let usual = all_actions().filter(|&&(action, ..)| !is_an_answer(action));
    let bindings: Vec<_> = usual.flat_map(usual_bindings).collect();
    for (index, binding) in bindings.iter().enumerate() {
        let twin = bindings[..index].iter().find(|other| other.press == binding.press);
        assert_eq!(twin, None, "{binding:?}");
    }
}

#[test]
fn a_players_key_beats_any_other_on_every_screen() {
    let yielding_keys = YIELDING.iter().flat_map(|usual| usual.2);
    // `n` belongs to an essential action too, which cannot be left without a key.
    for key in yielding_keys.filter(|&&key| key != "n") {
        for &(action, name, _) in ESSENTIAL {
            let keymap = with(&format!("{name}={key}")).unwrap();
            for keys in SCOPES.iter().filter(|keys| keys.has(action)) {
                let press = names::parse(key).unwrap();
                assert_eq!(keymap.action(keys.scope, press.into()), Some(action), "{name}={key}");
            }
        }
    }
}

#[test]
fn an_action_whose_key_is_taken_goes_without_until_it_is_given_one() {
    let esdf = with("up=e left=s down=d right=f").unwrap();
    assert_eq!(
        bar(&esdf, Scope::Games, &[When::Paused]),
        "enter watch, p go on, v race, x delete, o compare, c copy, f card, ? help, esc back"
    );
    let help = esdf.help(Scope::Games, &[]);
    assert!(help.contains(&KeyLabel::new(NO_KEY, "export it to the current folder")), "{help:?}");

    let with_export = with("up=e left=s down=d right=f export=o").unwrap();
    assert_eq!(action(&with_export, Scope::Games, 'o'), Some(Action::Export));
}

#[test]
fn a_key_is_given_up_only_on_the_screens_that_need_it() {
    let keymap = with("undo=enter hint=e up=y").unwrap();
    assert_eq!(keymap.action(Scope::Menu, Press::Enter.into()), Some(Action::Open));
    assert_eq!(action(&keymap, Scope::Games, 'e'), Some(Action::Export));
    assert_eq!(keymap.yes_or_no(Scope::YesOrNo), "y/n");
    assert_eq!(with("up=y").unwrap().yes_or_no(Scope::NewGameQuestion), "enter/n");
}

#[test]
fn a_bar_offers_the_keys_that_work() {
    let keymap = with("up=esc hint=left help=right").unwrap();
    assert_eq!(
        bar(&keymap, Scope::NewGame, &[]),
        "↑↓ choose, a d change, → help, enter start, q back"
    );
}

#[test]
fn two_actions_share_a_key_only_if_no_screen_has_both() {
    assert!(with("export=o go-to=o").is_ok());
    let cause = BadBinding::Twice("o".into(), "export", "delete");
    assert_eq!(with("export=o delete=o").unwrap_err(), BadChoice { index: 1, cause });
    assert_eq!(with("export=q").unwrap_err().cause, BadBinding::LastKey("q".into(), "quit"));
}

#[test]
fn a_bound_character_beats_the_key_in_its_place_and_the_keypad() {
    let keymap = with("undo=ц hint=8").unwrap();
    let key =
        Keystroke { press: Press::Char('ц'), us_twin: Some(Press::Char('w')), capital: None };
    assert_eq!(keymap.action(Scope::Play, key), Some(Action::Undo));
    assert_eq!(action(&keymap, Scope::Play, '8'), Some(Action::Hint));
    assert_eq!(action(&keymap, Scope::Play, '2'), Some(Action::Slide(Direction::Down)));
}

#[test]
fn the_printed_choices_give_the_same_keys() {
    let keymap = with("up=e export=s pause=tab quit=p").unwrap();
    let again = Keymap::with(&keymap.choices()).unwrap();
    for keys in SCOPES {
        assert_eq!(again.help(keys.scope, &[]), keymap.help(keys.scope, &[]));
    }
}

#[test]
fn a_choice_that_a_release_took_still_leaves_the_game_its_keys() {
    for choices in ["export=a", "delete=d", "export=e switch=e"] {
        let keymap = with(choices).unwrap();
        assert_eq!(
            keymap.help(Scope::Play, &[])[..4],
            Keymap::default().help(Scope::Play, &[])[..4]
        );
    }
}
