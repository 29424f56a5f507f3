//! `hint`, `analyze` and `autoplay`.

use serde_json::json;

use crate::common::{Home, pick};

/// Right can be survived; down loses whatever spawns.
const KNIFE_EDGE: &str = "1024 512 256 128/8 16 32 64/4 64 128 16/64 128 32 .";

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
    assert!(
        words.lines().any(|line| line.starts_with("right") && line.ends_with("best")),
        "{words}"
    );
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
fn analysis_names_the_blunder_that_lost_the_game() {
    let (home, game) = (Home::new(), format!("board: {KNIFE_EDGE}\nseed: 1\nkeys: s"));
    let review = home.run_with_input(&["analyze", "-", "--json"], game.as_bytes()).json().remove(0);
    assert_eq!(
        pick(&review["mistakes"][0], "move played best severity"),
        json!([1, "down", "right", "blunder"])
    );
    assert_eq!(pick(&review["turning_point"], "move bad_luck"), json!([1, false]));
    let report = home.run_with_input(&["analyze", "-"], game.as_bytes()).out;
    assert!(
        report.contains("played down, better right") && report.contains(" 1024  512  256  128"),
        "{report}"
    );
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
    let (home, args) =
        (Home::new(), ["autoplay", "--games", "2", "--size", "2x3", "--rules", "cascade"]);
    let games = home.run(&[&args[..], &["--json"]].concat()).json();
    let mean = games.iter().map(|game| game["score"].as_u64().unwrap()).sum::<u64>() / 2;
    assert!(home.run(&args).out.contains(&format!("Mean score  {mean} (standard error")));
}
