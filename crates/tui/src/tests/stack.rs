//! The way from screen to screen, and what goes on under the top one.

use std::fs;
use std::time::Duration;

use twenty48_core::{Direction, RuleSet, Rules, Size};
use twenty48_present::Endings;
use twenty48_replay::{Mark, Replay, Setup};

use super::driver::{Scene, from_board, seed_42};
use crate::input::{Event, Press};
use crate::route::Route;

const SENTENCE: &str = "what a sad day, you said: quit\n";

#[test]
fn a_failed_save_is_retried_under_the_help_and_under_a_review() {
    for (board, keys) in [("2 2 . ./. . . .", "a?"), ("32 32/8 16", "ar?")] {
        let scene = Scene::new();
        let folder = scene.folder();
        fs::write(&folder, "a file where the folder should be").unwrap();
        let mut driver = scene.play(from_board(board));
        driver.type_keys(keys).expect("any key back");
        assert_eq!(driver.stack.patience(), Some(Duration::from_secs(1)));

        fs::remove_file(&folder).unwrap();
        driver.pass(1000);
        let file = fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
        assert_eq!(Replay::open(file.path()).unwrap().game().moves().len(), 1);
    }
}

#[test]
fn clock_and_playback_stand_still_under_the_help() {
    let mut game = Scene::new().play(seed_42());
    game.type_keys("a").pass(3000).type_keys("?").pass(60_000).type_keys(" ").pass(2000);
    game.expect(" 1 0:05");

    let replay = Replay::from_bytes(b"seed: 42\nkeys: asdwasdw");
    let mut viewer = Scene::new().open(Route::watch(replay).unwrap());
    viewer.pass(1000).expect("Move 2 of").type_keys("?").pass(60_000).type_keys(" ");
    viewer.pass(200).expect("Move 3 of");
}

#[test]
fn a_game_under_other_screens_is_closed_with_its_claim() {
    let mut driver = Scene::new().play(from_board("32 32/8 16"));
    driver.type_keys("ar0p").expect("Analysis board").type_keys("dqqq");
    assert!(driver.stack.is_empty());
    let games = driver.stack.finish();
    let claims: Vec<_> = games.iter().map(|(replay, _)| replay.verify().claim()).collect();
    assert_eq!(claims, [Some(64)]);
    assert!(games.iter().all(|(_, file)| matches!(file, Ok(Some(_)))));
}

#[test]
fn endings_that_wait_for_a_key_go_with_any_theme() {
    let mut scene = Scene::new();
    scene.settings.theme.endings = Endings::WaitForKey;
    let mut driver = scene.play(from_board("32 32/8 16"));
    driver.type_keys("a").pass(500).expect("SCORE").expect("You lose! Enter any key to quit.");
    assert!(!driver.type_keys("s").pass(600).stack.is_empty(), "a move so soon is no answer");
    assert!(driver.type_keys("s").pass(0).stack.is_empty());
}

#[test]
fn a_paste_or_the_wheel_answers_no_question_and_ends_nothing() {
    let strays = [Event::Paste(Some("y".into())), Event::Paste(None), Event::Wheel(Direction::Up)];
    for stray in strays {
        let mut game = Scene::new().play(seed_42());
        game.type_keys("n").send(stray.clone()).expect("y/n").expect("seed 42");
        game.type_keys("?").send(stray.clone()).expect("How to play");

        let mut ending = Scene::new().theme("classic").play(seed_42());
        assert!(!ending.type_keys("q").send(stray.clone()).pass(5000).stack.is_empty());

        let mut list = Scene::new().stocked().open(Route::my_games());
        list.expect("4 games").type_keys("x").send(stray).expect("4 games");
    }
}

#[test]
fn in_the_menu_a_paste_is_a_seed_a_board_or_a_replay() {
    let menu = || Scene::new().open(Route::Menu);
    menu().paste("seed 77\n").expect("Seed ◂ 77 ▸").press(Press::Enter).expect("seed 77 [seed]");
    menu().paste("2 . 64/. . .").expect("Analysis board standard 2x3");
    let mut replay = menu();
    replay.paste("seed: 42\nkeys: asdw\n").expect("Race it").type_keys("s").press(Press::Enter);
    replay.expect("Move 0 of 4").type_keys("qq").expect("New game");
    menu().paste(SENTENCE).expect("Pasted text: no seed, board or replay");
    menu().send(Event::Paste(None)).expect("Pasted text: longer than 16 MiB");
}

#[test]
fn in_the_viewer_a_paste_is_only_ever_a_move_number() {
    let replay = Replay::from_bytes(b"seed: 42\nkeys: asdwasdwaassddasd");
    let mut viewer = Scene::new().open(Route::watch(replay).unwrap());
    viewer.type_keys("0").paste(SENTENCE).expect("Move 0 of");
    viewer.type_keys("g").paste(SENTENCE).paste("12\n").press(Press::Enter).expect("Move 12 of");
}

#[test]
fn with_esdf_e_moves_up_in_my_games() {
    let esdf = [("up", "e"), ("left", "s"), ("down", "d"), ("right", "f")];
    let mut list = Scene::new().keys(&esdf).stocked().open(Route::my_games());
    list.expect("4 games").type_keys("ddde").expect("▸classic.txt").expect("x delete o compare");
}

#[test]
fn with_quit_on_p_the_viewer_leaves_by_it_and_offers_no_analysis() {
    let replay = Replay::from_bytes(b"seed: 42\nkeys: asdw");
    let mut viewer = Scene::new().keys(&[("quit", "p")]).open(Route::watch(replay).unwrap());
    viewer.expect("r review i hint c copy ? help esc back");
    assert!(viewer.type_keys("p").stack.is_empty());
}

#[test]
fn a_deleted_file_is_written_again_within_a_second_even_under_the_help() {
    let scene = Scene::new();
    let folder = scene.folder();
    let mut driver = scene.play(seed_42());
    driver.type_keys("asd?").expect("any key back");
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(driver.stack.patience(), Some(Duration::from_secs(1)));
    driver.pass(1000);
    let file = fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
    assert_eq!(Replay::open(file.path()).unwrap().game().moves().len(), 3);
}

#[test]
fn a_random_seed_shows_only_once_the_game_is_over() {
    let setup = Setup::random(Default::default()).from_board("32 32/8 16".parse().unwrap());
    let mut driver = Scene::new().play(setup.unwrap());
    assert!(!driver.expect("standard 2x2 [board]").words().contains("seed"));
    driver.type_keys("a").pass(500).expect("standard 2x2 seed ");

    let unfinished = Replay::from_bytes(b"seed: 4242\nseed-source: random\nkeys: asdw");
    let mut viewer = Scene::new().open(Route::watch(unfinished).unwrap());
    assert!(!viewer.expect("Move 0 of 4").words().contains("4242"));
}

#[test]
fn a_finished_game_gives_way_to_a_new_one_or_to_its_own_seed_without_a_question() {
    let finished = || {
        let mut game = Scene::new().play(Setup::random(two_by_two()));
        game.type_keys(&"asdw".repeat(50)).pass(500).expect("Game over");
        game
    };
    for (key, is_same_seed) in [("n", false), ("t", true)] {
        let mut game = finished();
        game.type_keys(key);
        let games = game.stack.finish();
        assert_eq!((games.len(), games[0].0.seed() == games[1].0.seed()), (2, is_same_seed));
    }
}

#[test]
fn a_restart_needs_a_key_asks_nothing_and_keeps_only_a_chosen_seed() {
    for (setup, is_same_seed) in [(seed_42(), true), (Setup::random(Rules::default()), false)] {
        let mut game = Scene::new().keys(&[("restart", "z")]).play(setup);
        game.type_keys("asdtz");
        let games = game.stack.finish();
        assert_eq!((games.len(), games[0].0.seed() == games[1].0.seed()), (2, is_same_seed));
        assert!(matches!(games[0].1, Ok(Some(_))), "the game that was left is saved");
    }
    Scene::new().play(seed_42()).type_keys("?").expect("(no key) restart at once");
}

#[test]
fn a_hint_that_is_turned_off_marks_nothing() {
    let mut scene = Scene::new();
    scene.settings.hints = false;
    let mut game = scene.play(seed_42());
    game.type_keys("ai").expect("Hints are turned off").expect("u undo n new");
    assert_eq!(game.stack.finish()[0].0.verify().marks(), [Mark::Seed]);
}

fn two_by_two() -> Rules {
    Rules::new(RuleSet::Standard, Size::new(2, 2).unwrap())
}
