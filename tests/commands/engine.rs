//! `hint` and `autoplay`.

use serde_json::json;

use crate::common::{Home, pick};

/// Right can be survived; down loses whatever spawns.
pub(crate) const KNIFE_EDGE: &str = "1024 512 256 128/8 16 32 64/4 64 128 16/64 128 32 .";

#[test]
fn a_hint_rates_each_direction_and_marks_the_best() {
    let home = Home::new();
    let hint = home.run(&["hint", KNIFE_EDGE, "--json"]).json().remove(0);
    assert_eq!(hint["best"], "right");
    assert_eq!(
        (&hint["directions"]["down"]["risk"], &hint["directions"]["up"]),
        (&json!(1.0), &json!(null))
    );
    let words = home.run(&["hint", KNIFE_EDGE]).out;
    let chance = 100.0 * hint["directions"]["right"]["chance"].as_f64().unwrap();
    assert!(words.contains(&format!("\n2048: right {chance:.0}%, down 0%\n")), "{words}");
    assert_eq!((&hint["goal"], &hint["directions"]["down"]["chance"]), (&json!(2048), &json!(0.0)));
}

#[test]
fn a_hint_says_when_a_board_is_all_but_lost_or_safe_and_when_it_has_no_chances() {
    let home = Home::new();
    for (args, words) in [
        (&["16384 8192 4096 2048/8 32 512 1024/4 16 64 8/. 32 128 16"][..], "All but lost"),
        (&["256 4096 64 1024/2048 . . 128/. . 8192 32/512 . . 2"], "makes 16384 after each move"),
        (
            &["256 4096 64 1024/2048 . . 128/. . 8192 32/512 . . 2", "--rules", "classic"],
            "Rough order: ",
        ),
        (&["64 8 . ./2 . . ./. . . ./. . . 2"], "whatever is played"),
        (&["64 8 . . ./2 . . . ./. . . . 2"], "Rough order: "),
        (&["64 8 . ./2 . . ./. . . ./. . . 2", "--fours", "30"], "Rough order: "),
    ] {
        let out = home.run(&[&["hint"], args].concat()).out;
        assert!(out.contains(words), "{out}");
        let hint = home.run(&[&["hint", "--json"], args].concat()).json().remove(0);
        let nulls = [&hint["goal"], &hint["directions"]["down"]["chance"]].map(|it| it.is_null());
        assert_eq!(nulls, [words.starts_with("Rough"); 2], "{hint}");
    }
}

#[test]
fn a_finished_position_has_no_best_move_and_a_malformed_one_is_refused() {
    let home = Home::new();
    let run = home.run(&["hint", "2 4/4 2", "--json"]);
    assert_eq!((run.code, run.column("best")), (0, json!([null])));
    assert!(home.run(&["hint", "2 4/4 2"]).out.contains("No move exists"));
    home.run(&["hint", "2 3/. ."]).assert_refused("\"3\" is no tile");
    home.run(&["hint", "2 2/."]).assert_refused("row 2");
}

#[test]
fn autoplay_repeats_itself_and_its_replays_verify_as_engine_play() {
    let home = Home::new();
    let args = [
        "autoplay",
        "--games",
        "3",
        "--seed",
        "7",
        "--effort",
        "fast",
        "--max-moves",
        "150",
        "--json",
    ];
    let played = home.run(&[&args[..], &["--record", "games", "--jobs", "3"]].concat());
    assert_eq!(played.out, home.run(&[&args[..], &["--jobs", "1"]].concat()).out);
    assert_eq!(
        (played.column("seed"), played.column("moves")),
        (json!(["7", "8", "9"]), json!([150, 150, 150]))
    );

    let verified = home.run(&["verify", "games", "--json"]);
    assert_eq!(verified.column("claimed_score"), played.column("score"));
    assert_eq!(pick(&verified.json()[0], "status marks"), json!(["verified", ["engine", "seed"]]));
    home.run(&[&args[..], &["--record", "games"]].concat()).assert_refused("already exists");
}

#[test]
fn the_autoplay_table_gives_the_mean_of_its_games() {
    let home = Home::new();
    let args = ["autoplay", "--games", "2", "--size", "2x3", "--rules", "cascade"];
    let games = home.run(&[&args[..], &["--json"]].concat()).json();
    let mean = games.iter().map(|game| game["score"].as_u64().unwrap()).sum::<u64>() / 2;
    assert!(home.run(&args).out.contains(&format!("Mean score  {mean} (standard error")));
}

#[test]
fn a_hint_on_a_small_board_is_exact_and_says_so() {
    let home = Home::new();
    // Either slide is followed by a spawn that ends the game, unless it is a 4 beside the 4.
    let hint = home.run(&["hint", "16 8/4 .", "--json"]).json().remove(0);
    assert_eq!(pick(&hint, "exact best"), json!([true, "right"]));
    assert_eq!(hint["directions"]["down"]["expected"], 0.0);
    assert!(hint["directions"]["right"]["expected"].as_f64() > Some(0.8), "{hint}");
    assert!(home.run(&["hint", "16 8/4 ."]).out.contains("Exact: "));

    let searched = home.run(&["hint", "16 8/4 .", "--json", "--effort", "fast"]).json().remove(0);
    assert_eq!(searched["exact"], false);
    assert_eq!(searched["directions"]["down"].get("expected"), Some(&json!(null)));
}

#[test]
fn the_fast_engine_leaves_3x3_unsolved() {
    let home = Home::new();
    let hint = home.run(&["hint", "2 4 ./. . ./. . 2", "--json", "--effort", "fast"]);
    assert_eq!(hint.column("exact"), json!([false]));
    assert!(!home.path(".cache").exists());
}

#[test]
fn boards_on_standard_input_are_rated_in_order_and_a_bad_one_keeps_its_place() {
    let home = Home::new();
    let boards = format!("\u{feff}{KNIFE_EDGE}\r\n16 8\r\n4 .\r\n\r\n2 3/. .\r\n2 4/4 2");
    let run = home.run_with_input(&["hint", "-", "--json"], boards.as_bytes());
    run.assert_refused("line 5: \"3\" is no tile");
    assert_eq!(run.column("best"), json!(["right", "right", null, null]));
    assert_eq!(run.json()[0], home.run(&["hint", KNIFE_EDGE, "--json"]).json()[0]);
    assert!(run.json()[2]["error"].is_string());
    home.run_with_input(&["hint", "-"], b"\n\n").assert_refused("no board");
}
