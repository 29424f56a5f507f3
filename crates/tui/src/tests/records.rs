//! Endings, splits and best times, against a library of games with known times.

use std::fs;
use std::time::Duration;

use twenty48_core::{Direction, Key, RuleSet, Rules, Size, Tile};
use twenty48_replay::{Format, Library, Mark, Recorder, Replay, Setup};

use super::driver::{Driver, Scene, from_board, viewport};
use super::frames::compare;
use super::planted::bare_review;
use crate::input::Press;
use crate::route::Route;
use crate::splits::{reading, time_to};

const ROUND: [Direction; 4] = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
const ONE_FROM_2048: &str = "1024 1024 . ./. . . ./. . . ./. . . .";

/// An unassisted game with times: 668 points in 75 moves.
const CLASSIC_LOSS: &[u8] = include_bytes!("../../../../replays/classic-loss.2048");

/// An unassisted game under the same rules, without times.
fn other_game(seed: u64, rounds: usize) -> String {
    format!("rules: classic\nseed-source: random\nseed: {seed}\nkeys: {}", "asdw".repeat(rounds))
}

fn score_of(text: &str) -> u64 {
    Replay::from_bytes(text.as_bytes()).unwrap().verify().position().score()
}

/// Makes the last move of [`CLASSIC_LOSS`] again.
fn ending(scene: Scene) -> Driver {
    let game = Replay::from_bytes(CLASSIC_LOSS).unwrap().game();
    let mut beginnings = (0..CLASSIC_LOSS.len()).rev().map(|length| &CLASSIC_LOSS[..length]);
    let is_one_short =
        |bytes: &&[u8]| Replay::from_bytes(bytes).is_ok_and(|it| it.game().moves().len() == 74);
    let scene = scene.reviewed(&game, &bare_review(&game, 83.9));
    let path = scene.folder().join("own.2048");
    fs::create_dir_all(scene.folder()).unwrap();
    fs::write(&path, beginnings.find(is_one_short).unwrap()).unwrap();
    let recorder = Recorder::resume(&path, &Library::new(scene.folder())).unwrap();
    let mut driver = scene.open(Route::play(recorder));
    driver.press(Press::Arrow(game.moves()[74].direction())).pass(500);
    driver.expect("Rank").expect("Accuracy 83");
    driver
}

/// On this board, going round the directions makes 2048 with any seed.
fn large_rules() -> Rules {
    Rules::new(RuleSet::Standard, Size::new(8, 8).unwrap())
}

/// Puts a won game in the library. `seconds` is the time that a move takes, by its index.
fn keep_run(scene: &Scene, name: &str, seconds: fn(usize) -> u64) -> Vec<(Tile, Duration)> {
    let mut recorder = Recorder::new(Setup::random(large_rules()));
    let mut directions = ROUND.into_iter().cycle();
    while !recorder.game().position().board().is_won() {
        let pause = Duration::from_secs(seconds(recorder.game().moves().len()));
        recorder.press(Key::Slide(directions.next().unwrap()), Some(recorder.clock() + pause));
    }
    let replay = recorder.finish();
    fs::create_dir_all(scene.folder()).unwrap();
    replay.save_as(Format::Binary, scene.folder().join(name)).unwrap();
    replay.verify().splits().to_vec()
}

/// One run is the first to 128, and the other, after a slow start, to 2048 at once.
fn two_runs() -> (Scene, [String; 2]) {
    let scene = Scene::new();
    let steady = keep_run(&scene, "steady.2048", |_| 1);
    let late = keep_run(&scene, "late.2048", |index| if index == 0 { 300 } else { 0 });
    let first = Tile::from_exponent(7).unwrap();
    (scene, [steady, late].map(|splits| reading(time_to(&splits, first).unwrap())))
}

#[test]
fn a_record_names_what_it_beat_and_a_marked_game_is_not_one_to_beat() {
    let low = other_game(1, 5);
    let marked = format!("hints: 1\n{}", other_game(2, 200));
    assert!(score_of(&low) < 668 && score_of(&marked) > 668);
    let mut game = ending(Scene::new().holding("low.txt", &low).holding("marked.txt", &marked));
    let beaten = format!("Beats {} by {}", score_of(&low), 668 - score_of(&low));
    game.expect("New best score!").expect("Rank 1 of 3").expect(&beaten).expect("Your first 64");
    compare("record", &mut game);
    assert!(!game.type_keys("u").words().contains("Rank"));
}

#[test]
fn a_loss_has_its_rank_and_its_distance_from_the_best_in_every_window() {
    let high = other_game(2, 200);
    let mut game = ending(Scene::new().holding("high.txt", &high));
    let short = format!("{} short of your best", score_of(&high) - 668);
    game.expect("Game over").expect(&short).expect("r review the game");
    for width in (20..200).step_by(3) {
        for height in (7..60).step_by(2) {
            game.stack.context.viewport = viewport(width, height);
            let words = game.words();
            let is_all_there = words.contains("Rank 2 of 2") && words.contains("Accuracy 83");
            assert!(words.contains("Game over"), "{width}x{height}: {words}");
            assert!(is_all_there || width < 70 || height < 14, "{width}x{height}: {words}");
        }
    }
}

#[test]
fn a_win_leaves_the_board_in_its_place_and_its_panel_outlasts_the_next_move() {
    let mut game = Scene::new().play(from_board(ONE_FROM_2048));
    let place = game.find("SCORE");
    game.type_keys("a").pass(500).expect("Rank 1 of 1");
    assert_eq!(game.find("SCORE"), place);
    compare("won", &mut game);
    game.stack.context.viewport = viewport(60, 24);
    game.expect("Keep going for a higher score. 2,048 points. Rank 1 of 1 so far.");
    game.stack.context.viewport = viewport(80, 24);
    assert!(game.type_keys("s").pass(500).words().contains("Rank"));
    assert!(!game.pass(4000).words().contains("Rank"));
}

#[test]
fn a_loss_just_after_a_win_does_not_say_to_keep_going() {
    // Without 4s, the two spawns can only be the 2s that end this game.
    let rules = Rules::default().with_fours(0).unwrap();
    let setup = Setup::seeded(rules, 1).from_board("1024 1024/2 8".parse().unwrap());
    let mut game = Scene::new().play(setup.unwrap());
    game.type_keys("d").expect("Keep going").type_keys("s").pass(500).expect("Game over");
    assert!(!game.words().contains("Keep going"));
}

#[test]
fn a_review_at_a_win_marks_the_game_only_at_the_second_press_in_a_row() {
    for (keys, is_marked) in [("ar", false), ("arfr", false), ("asrr", false), ("arr", true)] {
        let mut game = Scene::new().play(from_board(ONE_FROM_2048));
        game.type_keys(keys);
        let marks = game.stack.finish()[0].0.verify().marks().to_vec();
        assert_eq!(marks.contains(&Mark::Hint), is_marked, "{keys}");
    }
}

#[test]
fn an_ending_on_3x3_does_not_begin_to_solve_it() {
    let mut game = Scene::new().play(from_board("32 32 8/8 16 32/16 8 16"));
    game.type_keys("a").pass(500).expect("Accuracy is in the review");
}

#[test]
fn splits_are_held_against_one_run_and_a_best_time_is_told_at_the_win() {
    let (scene, [_, late_start]) = two_runs();
    let mut game = scene.play(Setup::random(large_rules()));
    game.stack.context.viewport = viewport(200, 50);
    game.expect(&format!("128 next {late_start}"));
    let mut directions = ROUND.into_iter().cycle();
    while !game.words().contains("You win!") {
        game.press(Press::Arrow(directions.next().unwrap()));
        game.stack.context.settings.animation = false;
    }
    game.expect(&format!("Best time to 2048: 0:00.0 (-{late_start})"));
    game.expect(&format!("-{late_start} on your best run"));
}

#[test]
fn best_times_has_the_fastest_game_to_each_tile_beside_the_best_run() {
    let (scene, [steady_start, late_start]) = two_runs();
    let mut times = scene.my_games("Records");
    times.type_keys("ss").expect(&format!("▸ 2048 {late_start} 0:00.0 {late_start}"));
    // From 64 to 128 the late run was the faster, though it came there later.
    times.expect(&format!(" 128 {steady_start} 0:00.0 {late_start}"));
    assert!(!times.words().contains(" 64 "));
    times.press(Press::Enter).expect("Move 0 of");
    Scene::new().stocked().my_games("Records").expect("Best times None yet.");
}

#[test]
fn splits_begin_at_128_name_the_next_one_and_keep_one_form_however_long_they_grow() {
    let scene = Scene::new();
    keep_run(&scene, "late.2048", |index| if index == 0 { 5 } else { 0 });
    let mut game = scene.play(Setup::seeded(large_rules(), 1));
    game.stack.context.viewport = viewport(200, 50);
    game.expect("128 next 0:04.9").type_keys("a").pass(8_000);
    game.type_keys(&"sdwa".repeat(25)).pass(500);
    game.expect(" 128 0:08.0 +0:03.1").pass(3_600_000).type_keys(&"sdwa".repeat(20)).pass(500);
    game.expect(" 128 0:08 +0:03").expect(" 256 1:00:08 +1:00:03");
}
