//! The door for help, retries on a screen, and the turn of the day.

use std::fs;

use twenty48_core::{Board, Direction, Key, Rules};
use twenty48_present::{GhostCache, Today};
use twenty48_replay::{Format, Library, Mark, Recorder, Replay, Setup};

use super::driver::{Driver, Scene, seed_42, today};
use crate::input::{Event, Press};
use crate::route::{Drills, Route};

const WARNING: &str = "Help marks your unfinished game";

fn read(text: &str) -> Replay {
    Replay::from_bytes(text.as_bytes()).unwrap()
}

/// Puts an unfinished game in the library.
fn keep(scene: &Scene, setup: Setup, moves: usize) -> Replay {
    let mut recorder = Recorder::in_library(setup, &Library::new(scene.folder()));
    let mut directions = Direction::ALL.into_iter().cycle();
    while recorder.game().moves().len() < moves {
        recorder.press(Key::Slide(directions.next().unwrap()), None);
    }
    recorder.finish()
}

fn marks_of_the_oldest(driver: &Driver) -> Vec<Mark> {
    let (_, game) = driver.stack.context.library.compared_games(|| true).pop().unwrap();
    game.unwrap().marks().to_vec()
}

fn last_board(game: &Replay) -> Board {
    *game.game().position().board()
}

#[test]
fn the_engine_playing_from_a_board_and_a_drill_of_a_game_wait_for_a_yes() {
    let demo = |game: Replay| Route::Demo(seed_42().from_board(last_board(&game)).unwrap());
    let drill = |game: Replay| Route::Drill(Drills::OfGame(Box::new(game)));
    for route in [demo as fn(Replay) -> Route, drill] {
        let scene = Scene::new();
        let game = keep(&scene, Setup::random(Rules::default()), 20);
        let mut screen = scene.open(route(game));
        screen.expect(WARNING).pass(5000);
        assert_eq!(screen.stack.context.library.games().count(), 1, "the engine has not moved");
        assert_eq!(marks_of_the_oldest(&screen), []);
        screen.type_keys("y");
        assert_eq!(marks_of_the_oldest(&screen), [Mark::Hint]);
    }
}

#[test]
fn reaching_the_board_of_an_unfinished_game_by_choosing_a_tile_needs_a_yes_too() {
    let scene = Scene::new();
    let latest = "2 4 8 16/32 64 128 256/. . . ./. . . 4".parse().unwrap();
    let setup = seed_42().from_board(latest).unwrap();
    let mut recorder = Recorder::in_library(setup, &Library::new(scene.folder()));
    recorder.press(Key::Slide(Direction::Left), None);
    let reached = last_board(&recorder.finish());
    let other = "2 4 8 16/32 64 128 256/. . . ./. 2 2 .";
    let mut analysis = super::analysis::without_fours(scene, other);
    analysis.type_keys("a\t").type_keys("sddda").press(Press::Enter).type_keys("c");
    assert_eq!(analysis.copied(), Some(reached.to_string()));
    analysis.type_keys("i").expect(WARNING).type_keys("y").expect("Best first");
    assert!(marks_of_the_oldest(&analysis).contains(&Mark::Hint));
}

#[test]
fn a_typed_board_of_an_unfinished_game_gets_no_hint_without_a_yes() {
    let scene = Scene::new();
    let board = last_board(&keep(&scene, Setup::random(Rules::default()), 20));
    let mut analysis = scene.open(Route::Analysis(None));
    analysis.type_keys(&board.to_string()).press(Press::Enter).type_keys("i").expect(WARNING);
    assert!(!analysis.type_keys("n").pass(1000).words().contains("Best first"));
    assert_eq!(marks_of_the_oldest(&analysis), []);
    analysis.type_keys("i").expect(WARNING).type_keys("y").expect("Best first");
    assert_eq!(marks_of_the_oldest(&analysis), [Mark::Hint]);
}

#[test]
fn drills_leave_out_an_unfinished_games_export_in_another_format() {
    let scene = Scene::new();
    let game = keep(&scene, Setup::random(Rules::default()), 20);
    game.save_as(Format::Verse, scene.folder().join("export.vrs")).unwrap();
    let reviews = scene.stores.reviews.clone();
    let effort = scene.settings.effort;
    let mut drills = scene.open(Route::drills());
    drills.expect("No position with a clear answer");
    let export = Replay::open(drills.stack.context.library.folder().join("export.vrs")).unwrap();
    assert!(reviews.kept(&export.game(), effort).is_none());
}

#[test]
fn the_replay_of_an_unfinished_game_on_a_random_seed_is_copied_only_after_a_yes() {
    let scene = Scene::new();
    keep(&scene, Setup::random(Rules::default()), 5);
    let mut list = scene.open(Route::my_games());
    list.expect("1 game").type_keys("c").expect("The replay tells the seed").type_keys("n");
    assert_eq!(list.copied(), None);
    list.type_keys("cy").expect("Copied the replay.");
}

#[test]
fn the_replay_and_the_card_of_a_retry_say_that_it_is_one() {
    let scene = Scene::new();
    let setup = seed_42().from_board("32 32/8 16".parse().unwrap()).unwrap();
    keep(&scene, setup.clone(), 1);
    let mut game = scene.play(setup);
    for (keys, words) in [("ac", "\nretry: yes\n"), ("f", "retry]")] {
        let copied = game.type_keys(keys).copied().unwrap();
        assert!(copied.contains(words), "{copied}");
    }
}

#[test]
fn enter_just_after_midnight_does_what_the_screen_says() {
    for is_redrawn in [false, true] {
        let scene = Scene::new();
        keep(&scene, Setup::seeded(Rules::default(), 20270105), 5);
        let mut daily = scene.open(Route::daily());
        daily.expect("go on").stack.context.today = Some(today("2027-01-06"));
        if is_redrawn {
            daily.expect("2027-01-06 not played yet").expect("go on");
        }
        daily.stack.handle(&Event::Key(Press::Enter.into()));
        daily.expect("seed 20270105");
        assert_eq!(daily.stack.finish()[0].0.game().moves().len(), 5);
    }
}

#[test]
fn a_streak_that_was_played_by_the_date_in_utc_is_as_long_in_every_time_zone() {
    // West of UTC its last day may be tomorrow, and east of it the day before yesterday.
    for (here, in_utc) in [("2027-01-03", "2027-01-04"), ("2027-01-06", "2027-01-05")] {
        let mut scene = Scene::new();
        for day in 2..=4 {
            let text = format!("seed: 2027010{day}\nstarted: 2027-01-0{day}T01:00:00Z\nkeys: ad");
            scene = scene.holding(&format!("{day}.txt"), &text);
        }
        let mut daily = scene.open(Route::daily());
        daily.stack.context.today = Some(Today { here: today(here).here, ..today(in_utc) });
        daily.expect("Streak: 3 days.");
    }
}

#[test]
fn a_resumed_race_has_its_own_ghost_though_another_has_the_same_seed_and_score() {
    let cache = tempfile::tempdir().unwrap();
    let mut races = Vec::new();
    for name in ["Ann", "Bob"] {
        let mut scene = Scene::new();
        scene.stores.ghosts = GhostCache::new(cache.path());
        let mut race = scene.open(Route::Menu);
        race.paste(&format!("seed: 42\nplayer: {name}\nkeys: asdwasdw")).press(Press::Enter);
        race.type_keys("ad").expect(&format!("{name} had"));
        let file = cache.path().join(name);
        fs::copy(race.stack.context.library.games().next().unwrap().0, &file).unwrap();
        races.push((name, file));
    }
    for (name, file) in races {
        let mut scene = Scene::new();
        scene.stores.ghosts = GhostCache::new(cache.path());
        let recorder = Recorder::resume(file, &Library::new(scene.folder())).unwrap();
        scene.open(Route::play(recorder)).expect(&format!("{name} had"));
    }
}

#[test]
fn a_retry_that_an_earlier_release_stored_is_shared_as_one() {
    let game = |minute| format!("seed: 42\nstarted: 2027-01-05T10:0{minute}:00Z\nkeys: asdw");
    let scene = Scene::new().holding("first.txt", &game(0)).holding("second.txt", &game(1));
    let mut list = scene.open(Route::my_games());
    list.expect("second.txt").type_keys("c");
    let copied = read(&list.copied().unwrap());
    assert_eq!(copied.verify().marks(), [Mark::Seed, Mark::Retry]);
}
