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
    let home = Home::new();
    let game = format!("board: {KNIFE_EDGE}\nseed: 1\nkeys: s");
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
fn analysis_takes_folders_and_goes_on_after_a_file_that_it_cannot_read() {
    let home = Home::new();
    let played = home.run(&[
        "autoplay",
        "--games=2",
        "--size=2x2",
        "--effort=fast",
        "--record=games",
        "--json",
    ]);
    std::fs::write(home.path("games/notes.md"), "no replay").unwrap();
    let run = home.run(&["analyze", "missing.2048", "games", "--json"]);
    run.assert_refused("missing.2048");
    assert_eq!(run.column("score"), played.column("score"));
    for review in run.json() {
        let graph = review["graph"].as_array().unwrap();
        assert_eq!(graph.len() as u64, review["moves"].as_u64().unwrap() + 1);
        assert_eq!(graph.last().unwrap().as_f64(), review["score"].as_f64());
    }
    std::fs::create_dir(home.path("empty")).unwrap();
    home.run(&["analyze", "empty"]).assert_refused("no replay to review");
}

#[test]
#[ignore = "needs other people's games; set TWENTY48_GAMES to their folder"]
fn the_story_of_a_casual_game_has_the_move_that_gave_up_the_corner() {
    let game = std::env::var("TWENTY48_GAMES").unwrap() + "/../cases/casual-corner.txt";
    let review = Home::new().run(&["analyze", &game, "--json"]).json().remove(0);
    let moment = review["moments"].as_array().unwrap().iter().find(|moment| moment["move"] == 415);
    assert_eq!(
        pick(moment.unwrap(), "played reason"),
        json!(["up", "takes the 512 out of its corner"])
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
    assert!(home.run(&["hint", "16 8/4 ."]).out.contains("This is exact"));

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

#[test]
fn perfect_play_gets_an_exact_review_without_a_mistake() {
    let home = Home::new();
    let played = home.run(&["autoplay", "--games=1", "--size=2x3", "--record=games", "--json"]);
    assert_eq!(played.column("exact"), json!([true]));
    let review = home.run(&["analyze", "games/standard-2x3-normal-1.2048", "--json"]);
    assert_eq!(pick(&review.json()[0], "exact points_lost mistakes"), json!([true, 0.0, []]));
}

#[test]
#[ignore = "needs other people's games; set TWENTY48_GAMES to their folder"]
fn the_real_2x4_game_has_its_known_errors() {
    let game = std::env::var("TWENTY48_GAMES").unwrap() + "/verse-2x4.vrs";
    let review = Home::new().run(&["analyze", &game, "--json"]).json().remove(0);
    let tenths = |number: &serde_json::Value| (10.0 * number.as_f64().unwrap()).round();
    assert_eq!([tenths(&review["points_lost"]), tenths(&review["luck"])], [3054.0, 28908.0]);
    let mistakes = review["mistakes"].as_array().unwrap();
    let moves: Vec<_> = mistakes.iter().map(|mistake| mistake["move"].as_u64().unwrap()).collect();
    assert_eq!(moves, [37, 41, 81, 91, 133, 174, 178, 247, 250, 253]);
    assert_eq!(tenths(&mistakes[3]["loss"]), 528.0);
}
