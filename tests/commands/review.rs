//! `analyze`.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::engine::KNIFE_EDGE;
use crate::common::{Home, pick};

fn case(name: &str) -> String {
    format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn analysis(file: &str) -> Value {
    Home::new().run(&["analyze", file, "--json"]).json().remove(0)
}

fn list<'a>(review: &'a Value, name: &str) -> &'a [Value] {
    review[name].as_array().unwrap()
}

#[track_caller]
fn at<'a>(review: &'a Value, name: &str, number: u64) -> &'a Value {
    let found = list(review, name).iter().find(|mistake| mistake["move"] == number);
    found.unwrap_or_else(|| panic!("no move {number} in {}", review[name]))
}

#[test]
fn analysis_names_the_blunder_that_lost_the_game() {
    let home = Home::new();
    let game = format!("board: {KNIFE_EDGE}\nseed: 1\nkeys: s");
    let review = home.run_with_input(&["analyze", "-", "--json"], game.as_bytes()).json().remove(0);
    assert_eq!(
        pick(&review["mistakes"][0], "move played best severity goal played_chance loss"),
        json!([1, "down", "right", "blunder", 2048, 0.0, null])
    );
    assert_eq!(pick(&review["turning_point"], "move bad_luck"), json!([1, false]));
    let report = home.run_with_input(&["analyze", "-"], game.as_bytes()).out;
    for words in ["Lost at move 1 by a mistake", "sliding right was better", " 1024  512  256"] {
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn a_review_has_one_list_one_measure_and_no_sentence_twice() {
    for name in ["two-answers", "wrong-reason", "luck-16000", "moment-equal-points", "drill-equal"]
    {
        let review = analysis(&case(&format!("{name}.txt")));
        assert_eq!(pick(&review, "points_lost luck"), json!([null, null]));
        assert!((0.0..=100.0).contains(&review["luck_rank"].as_f64().unwrap()));
        let is_a_chance = |value: &Value| (0.0..=1.0).contains(&value.as_f64().unwrap());
        assert!(list(&review, "graph").iter().all(is_a_chance), "{name}");
        let mut said = HashSet::new();
        for moment in list(&review, "moments") {
            assert!(list(&review, "mistakes").contains(moment), "{name}: {moment}");
            assert!(said.insert(&moment["reason"]) && said.insert(&moment["cost"]), "{name}");
        }
        for mistake in list(&review, "mistakes") {
            let figures = mistake["cost"].as_str().unwrap().split_once(": ").unwrap().1;
            let (best, played) = figures.split_once(" → ").unwrap();
            assert_ne!(best, played, "{name}");
        }
    }
}

#[test]
fn the_advice_is_not_the_riskier_move() {
    assert_eq!(at(&analysis(&case("two-answers.txt")), "mistakes", 537)["best"], "down");
}

#[test]
fn the_reason_is_what_happens_to_the_large_tiles() {
    let review = analysis(&case("wrong-reason.txt"));
    let reason = &at(&review, "moments", 490)["reason"];
    assert_eq!(reason, "lifts the 512 and other large tiles off their wall");
    let review = analysis(&case("filler.txt"));
    assert_eq!(at(&review, "moments", 965)["reason"], "takes the 1024 out of its corner");
    assert!(list(&review, "moments").len() <= 2);
}

#[test]
fn an_idea_that_is_missed_again_and_again_is_told_once() {
    let review = analysis(&case("one-lesson.txt"));
    let is_in_the_episode =
        |moment: &&Value| (500..=551).contains(&moment["move"].as_u64().unwrap());
    let told: Vec<_> = list(&review, "moments").iter().filter(is_in_the_episode).collect();
    let [moment] = told[..] else { panic!("{told:?}") };
    assert!(moment["best"] == "up" && list(moment, "repeats").len() >= 10, "{moment}");
}

#[test]
fn random_keys_are_told_to_pick_a_corner() {
    let review = analysis(&case("luck-16000.txt"));
    let [habit] = list(&review, "habits") else { panic!("{}", review["habits"]) };
    assert!(habit.as_str().unwrap().starts_with("Pick a corner"));
}

#[test]
fn a_game_without_a_move_has_no_accuracy() {
    let home = Home::new();
    let run = |flags: &[&str]| home.run_with_input(flags, b"seed: 1\nkeys:\n");
    assert_eq!(run(&["analyze", "-", "--json"]).column("accuracy"), json!([null]));
    assert!(run(&["analyze", "-"]).out.contains("No accuracy"));
}

#[test]
fn the_engines_game_has_next_to_nothing_to_teach_and_a_row_for_each_goal() {
    let args = ["analyze", &case("engine-game.2048"), "--json"];
    let review = Home::new().run(&args).json().remove(0);
    assert!(list(&review, "mistakes").len() <= 2, "{}", review["mistakes"]);
    assert!(list(&review, "habits").is_empty() && review["accuracy"].as_f64() > Some(95.0));
    let stages = list(&review, "stages");
    assert_eq!(Vec::from_iter(stages[..4].iter().map(|it| &it["goal"])), [1024, 2048, 1024, 4096]);
    for pair in stages.windows(2) {
        assert_eq!(pair[0]["last_move"].as_u64().unwrap() + 1, pair[1]["first_move"]);
        assert_eq!(pair[0]["made"], true);
    }
}

#[test]
#[ignore = "needs other people's games; set TWENTY48_GAMES to their folder"]
fn the_strong_game_was_lost_on_a_board_that_play_outs_still_win() {
    let review = analysis(&(std::env::var("TWENTY48_GAMES").unwrap() + "/verse-old-4x4.txt"));
    // From the board before this move, the engine makes 16384 in about five games of six.
    assert_eq!(review["turning_point"]["move"], 22_281);
    let chance = review["graph"][22_280].as_f64().unwrap();
    assert!((0.75..0.9).contains(&chance), "{chance}");
    assert!(list(&review, "mistakes").len() < 30 && review["points_lost"].is_null());
}

#[test]
fn a_move_that_is_as_good_as_the_best_is_no_mistake_to_drill() {
    let review = analysis(&case("drill-equal.txt"));
    assert!(list(&review, "mistakes").iter().all(|mistake| mistake["move"] != 1005));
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
    let tenths = |number: &Value| (10.0 * number.as_f64().unwrap()).round();
    assert_eq!([tenths(&review["points_lost"]), tenths(&review["luck"])], [3054.0, 28908.0]);
    let mistakes = review["mistakes"].as_array().unwrap();
    let moves: Vec<_> = mistakes.iter().map(|mistake| mistake["move"].as_u64().unwrap()).collect();
    assert_eq!(moves, [37, 41, 81, 91, 133, 174, 178, 247, 250, 253]);
    assert_eq!(tenths(&mistakes[3]["loss"]), 528.0);
}
