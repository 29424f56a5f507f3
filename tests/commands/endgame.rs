//! `twenty48 endgame`, and the endgames in `analyze`. The figures are an independent program's.

use serde_json::{Value, json};

use crate::common::{Home, pick};

const PERIMETER: &str = "16384 8192 4096 16/2048 1024 512 8/256 128 8 ./4 2 2 2";

fn solve(home: &Home, args: &[&str]) -> Value {
    home.run(&[&["endgame", "--json"], args].concat()).json().remove(0)
}

fn chance(answer: &Value, direction: &str) -> String {
    format!("{:.4}", answer["directions"][direction]["chance"].as_f64().unwrap())
}

#[test]
fn it_says_which_target_it_took_and_gives_the_engines_chance_beside_its_own() {
    let out = Home::new().run(&["endgame", PERIMETER]).out;
    assert!(out.contains("The target is 128, with 8 large tiles locked.\n"), "{out}");
    assert!(out.contains("without moving the large tiles: up 78.9%, left 76.6%, down 76.3%\n"));
    assert!(out.contains("The engine may move them. Its chance of 32768: "));
}

#[test]
fn the_json_has_each_direction_and_marks_those_that_shift() {
    let answer = solve(&Home::new(), &[PERIMETER]);
    assert_eq!(pick(&answer, "target locked best"), json!([128, [0, 1, 2, 4, 5, 6, 8, 9], "up"]));
    assert_eq!(["up", "left"].map(|to| chance(&answer, to)), ["0.7895", "0.7661"]);
    assert_eq!(answer["directions"]["right"], json!({"chance": 0.0, "shifts": true}));
    assert_eq!(answer["directions"]["up"]["shifts"], false);
}

#[test]
fn the_target_the_locked_tiles_and_the_chance_of_a_4_can_be_chosen() {
    let board = "4096 2048 1024 512/16 64 128 256/4 2 . ./. . . .";
    let answer = solve(&Home::new(), &[board, "--target", "32", "--locked", "8", "--fours", "37"]);
    assert_eq!(answer["locked"], json!([0, 1, 2, 3, 4, 5, 6, 7]));
    assert_eq!(chance(&answer, "right"), "0.9802");
    assert_eq!(answer["directions"]["up"], Value::Null);
}

#[test]
fn a_trainers_code_needs_a_target_and_its_locked_tiles_do_not_merge() {
    let home = Home::new();
    home.run(&["endgame", "fff4fff3ff302111"]).assert_refused("--target");
    assert_eq!(chance(&solve(&home, &["fff4fff3ff302111", "--target", "128"]), "up"), "0.7895");
    assert!(!home.run(&["endgame", "fff4fff3ff302111", "--target", "128"]).out.contains("engine"));
}

#[test]
fn one_table_serves_a_mirror_image_and_a_cache_that_cannot_be_written_costs_only_a_warning() {
    let home = Home::new();
    solve(&home, &[PERIMETER]);
    let mirrored = solve(&home, &["16 4096 8192 16384/8 512 1024 2048/. 8 128 256/2 2 2 4"]);
    assert_eq!(chance(&mirrored, "right"), "0.7661");
    assert_eq!(twenty48_replay::files_under(&home.path(".cache")).len(), 1);

    let home = Home::new();
    home.write(".cache", "");
    let run = home.run(&["endgame", PERIMETER]);
    assert!(run.code == 0 && run.out.contains("up 78.9%") && run.err.contains("cannot be kept"));
}

#[test]
fn what_is_too_large_is_refused_with_what_could_be_solved() {
    let home = Home::new();
    let row = "4096 2048 1024 512/. . . ./. . . ./. . 2 2";
    home.run(&["endgame", row]).assert_refused("a target of 32 could be solved");
    home.run(&["endgame", "2 2/. ."]).assert_refused("4x4");
    home.run(&["endgame", row, "--target", "100"]).assert_refused("a power of two");
}

#[test]
fn a_review_gives_an_endgames_exact_fit() {
    let home = Home::new();
    // The first move gives up 2.6 points, and the others are the table's best.
    home.write("game.txt", format!("seed: 3\nboard: {PERIMETER}\nkeys: sasaaassasas"));
    let found = &home.run(&["analyze", "--json", "game.txt"]).json()[0]["endgames"][0];
    assert_eq!(pick(found, "target first_move last_move end"), json!([128, 1, 12, "open"]));
    assert_eq!(
        format!("{:.4} {:.3}", found["chance"].as_f64().unwrap(), found["fit"].as_f64().unwrap()),
        "0.7895 0.966"
    );
    assert!(home.run(&["analyze", "game.txt"]).out.contains("1 to 12"));
}
