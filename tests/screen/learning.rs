//! Drills, the analysis board, endgames, and the progress that My games shows.

use std::fs;

use serde_json::{Value, json};

use super::library::open;
use super::session::{DOWN, LEFT, RIGHT, Session, UP, text};
use crate::common::Home;

/// A lost game on a solved board, by a player who goes round the four directions.
fn lost_game(seed: u64) -> String {
    format!("size: 2x3\nseed-source: random\nseed: {seed}\nkeys: {}", "asdw".repeat(100))
}

fn stock(home: &Home, games: u64) {
    for seed in 1..=games {
        home.write(&format!("data/twenty48/replays/{seed}.txt"), lost_game(seed));
    }
}

fn analysis(home: &Home, file: &str) -> Value {
    home.run(&["analyze", "--json", file]).json().remove(0)
}

fn key(direction: &Value) -> &'static str {
    match direction.as_str().unwrap() {
        "up" => UP,
        "left" => LEFT,
        "down" => DOWN,
        _ => RIGHT,
    }
}

fn question(moment: &Value) -> String {
    format!("Move {} of the game", moment["move"])
}

#[test]
fn the_review_agrees_with_analyze_and_its_moments_can_be_tried_again() {
    let home = Home::new();
    home.write("game.txt", lost_game(1));
    let analysis = analysis(&home, "game.txt");
    let moments = analysis["moments"].as_array().unwrap();
    let mut viewer = Session::start(&home, "replay game.txt");
    viewer.expect("esc back").send("r");
    viewer
        .expect(&format!("Accuracy {}", analysis["accuracy"].as_f64().unwrap().floor()))
        .send("t");
    for moment in moments {
        viewer.expect(&question(moment)).send(key(&moment["best"])).expect("Correct.").send("\r");
    }
    viewer.expect(&format!("{0} of {0} right", moments.len())).send("qq").end_with(0);
    assert!(moments.len() >= 2 && home.library().is_empty());
}

#[test]
fn a_missed_drill_comes_first_in_the_next_sitting() {
    let home = Home::new();
    stock(&home, 1);
    let file = "data/twenty48/replays/1.txt";
    let moments = &analysis(&home, file)["moments"];
    let mut drill = Session::start(&home, "drill");
    drill
        .expect(&question(&moments[0]))
        .send(key(&moments[0]["best"]))
        .expect("Correct.")
        .send("\r");
    drill.expect(&question(&moments[1])).send(key(&moments[1]["played"])).expect("Not that one.");
    drill.send("q").end_with(0);

    // The answers outlive the cache.
    fs::remove_dir_all(home.path(".cache")).unwrap();
    for line in [
        "twenty48 drill".into(),
        format!("twenty48 drill {file}"),
        format!("twenty48 drill - <{file}"),
    ] {
        Session::shell(&home, &line).expect(&question(&moments[1])).send("q").end_with(0);
    }
    assert_eq!(home.library().len(), 1);
}

#[test]
fn a_drill_says_why_it_has_nothing_to_ask() {
    let home = Home::new();
    Session::start(&home, "drill").expect("No games yet.").send("q").end_with(0);
    home.write("unplayed.txt", "size: 2x3\nseed: 1\nkeys:\n");
    Session::start(&home, "drill unplayed.txt")
        .expect("No position with a clear answer in 1 game.");
    home.run(&["drill", "missing.txt"]).assert_refused("missing.txt");
    home.run(&["drill"]).assert_refused("terminal");
}

#[test]
fn a_newcomer_is_offered_a_lesson_which_leaves_nothing_in_the_library() {
    let home = Home::new();
    let mut lesson = Session::playing(&home, "");
    lesson.expect("New to 2048?").send("b").expect("Slide left").send("w").expect("✗ The 2s lie");
    lesson.send("\ra").expect("✓ They made a 4.").send("\rs\r").expect("Lesson 2 of 7");
    lesson.send("\x1b").expect("▸ Play").send("q").end_with(0);
    assert!(!home.path("data/twenty48/replays").exists());
}

#[test]
fn the_analysis_board_saves_nothing_and_a_released_practice_stays_out_of_the_records() {
    let home = Home::new();
    Session::playing(&home, "play --size 5x5").send("asdwq").end_with(0);
    let practice = "came-from: practice of a set board\nboard: 64 64 ./. . .\nseed: 1\nkeys: a";
    home.write("data/twenty48/replays/practice.txt", practice);

    let mut typed = open(&home, "Learn > Analysis");
    typed.expect("type its tile").send("512 512\r").expect("goal 1024");
    typed.send("a").expect("made 1 of 1").send("\x03").end_with(0);
    let mut pasted = Session::playing(&home, "");
    pasted.send("\x1b[200~32 32 ./. . .\x1b[201~").expect("goal 64").send("aq").expect("▸ Play");
    pasted.expect("standard 5x5:").send("q").end_with(0);
    assert_eq!(home.library().len(), 2);

    Session::playing(&home, "resume").expect("standard 5x5").send("q").end_with(0);
    assert_eq!(home.run(&["scores", "--json"]).column("size"), json!(["5x5"]));
    for (tab, title) in [("Records", "High scores"), ("Progress", "Totals")] {
        let mut screen = open(&home, &format!("My games > {tab}"));
        screen.expect(&format!("{title} standard 5x5")).expect("esc back");
        assert!(!text(screen.screen()).contains("1 of 2"));
    }
}

#[test]
fn a_game_from_the_board_flag_can_be_tried_again_at_once() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --board '64 64 ./. . .'");
    game.send("a").expect("128").send("tsq").end_with(0);
    assert_eq!(
        home.run(&["verify", "--json", "data"]).column("marks"),
        json!([["board"], ["board"]])
    );
}

#[test]
fn the_tally_of_an_endgame_outlives_the_sitting_and_the_cache() {
    let home = Home::new();
    let board = "16384 8192 4096 64/2048 1024 512 64/256 128 16 4/8 8 32 2";
    let mut endgames = open(&home, "Learn > Endgames");
    endgames.expect("Formation").send(format!("\x1b[200~{board}\x1b[201~\r")).expect("Make 128");
    endgames.send(UP).expect("Made, with a fit of 1.00").send("\x03").end_with(0);
    fs::remove_dir_all(home.path(".cache")).unwrap();
    let mut later = open(&home, "Learn > Endgames");
    later.expect("No tries at this one").send(LEFT).expect("your own").expect("You made 1 of 1.");
}

#[test]
fn progress_fills_the_cache_and_gives_the_same_accuracy_when_that_is_damaged() {
    let home = Home::new();
    stock(&home, 3);
    let analyses = home.run(&["analyze", "--json", "data/twenty48/replays"]).json();
    let sum: f64 = analyses.iter().filter_map(|game| game["accuracy"].as_f64()).sum();
    let row = format!("Accuracy {} –", (sum / 3.0).floor());
    open(&home, "My games > Progress").expect("Made 64").expect(&row).send("qq").end_with(0);

    let files = twenty48_replay::files_under(&home.path(".cache/twenty48/reviews"));
    assert_eq!(files.len(), 3);
    let whole = fs::read(&files[0]).unwrap();
    fs::write(&files[0], &whole[..whole.len() / 2]).unwrap();
    fs::write(&files[1], &whole).unwrap();
    open(&home, "My games > Progress").expect(&row).send("qq").end_with(0);
    assert_eq!(fs::read(&files[0]).unwrap(), whole);
}

#[test]
fn the_charts_of_progress_have_dates() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --size 2x2");
    game.send("asdw".repeat(40)).expect("Game over").send("q").end_with(0);
    let mut games = open(&home, "My games > Records");
    let words = text(games.expect("High scores").expect("esc back").screen());
    let is_a_date = |word: &&str| word.parse::<jiff::civil::Date>().is_ok();
    let date = words.split(' ').find(is_a_date).unwrap();
    open(&home, "My games > Progress").expect(&format!("{date} {date}"));
}
