//! Nothing that twenty48 itself offers lets an assisted game rank as clean.

use serde_json::json;

use super::library::{open, stock};
use super::session::{Session, text};
use crate::common::{Home, frozen};

const WARNING: &str = "Help marks your unfinished game";

/// Leaves a game with a random seed in the library, on a board too large for these tests to fill.
fn unfinished_game(home: &Home) -> String {
    Session::playing(home, "play --size 8x8").send("asdwasdwq").end_with(0);
    home.library()[0].to_str().unwrap().into()
}

#[test]
fn an_export_that_is_resumed_again_and_again_gives_no_clean_row() {
    let home = Home::new();
    let game = unfinished_game(&home);
    home.run(&["export", &game, "--to", "text", "-o", "game.txt"]);
    for keys in ["adad", "swsw"] {
        Session::playing(&home, "resume game.txt")
            .expect("[copy]")
            .send(keys)
            .send("q")
            .end_with(0);
    }
    assert_eq!(home.run(&["scores", "--json"]).column("marks"), json!([["copy"], ["copy"]]));
    open(&home, "My games")
        .expect("2 games")
        .send("*")
        .expect("3 games")
        .expect("unfinished copy")
        .expect("backup");
}

#[test]
fn a_friends_replay_does_not_become_the_best_score() {
    let home = Home::new();
    let friend = format!("size: 8x8\nseed: 5\nseed-source: random\nkeys: {}", "asdw".repeat(200));
    home.write("friend.txt", friend);
    Session::playing(&home, "resume friend.txt").send("asq").end_with(0);
    home.write(
        "data/twenty48/replays/own.txt",
        "size: 8x8\nseed: 42\nseed-source: random\nkeys: asdwasdwasdw",
    );
    let own = home.verify("data/twenty48/replays/own.txt")["score"].clone();
    Session::playing(&home, "play --size 8x8").expect(&format!("TIME 0 {own} 0"));
}

#[test]
fn of_two_copies_of_a_file_the_later_is_marked_on_every_screen() {
    let home = Home::new();
    let game = unfinished_game(&home);
    home.write("data/twenty48/replays/twin.2048", home.read(&game));
    Session::playing(&home, "resume data/twenty48/replays/twin.2048").send("adadq").end_with(0);
    let mut later = Session::playing(&home, &format!("resume {game}"));
    later.send("swsw").expect("[copy]").send("q").end_with(0);

    let scores = home.run(&["scores", "--json"]);
    assert_eq!(scores.column("marks"), json!([[], ["copy"]]));
    assert_eq!(scores.json()[1]["file"], game);
    open(&home, "My games > Records").expect("High scores").expect("copy");
    open(&home, "My games > Progress").expect("Left out: 1 assisted game, and 1 given up");
}

#[test]
fn the_engines_help_with_an_unfinished_game_marks_it_after_a_yes() {
    for (request, help) in [("r", "Review"), ("}", "Review"), ("$pi", "Best first")] {
        let home = Home::new();
        unfinished_game(&home);
        let mut list = open(&home, "My games");
        list.expect("1 game").send("\r").expect("esc back").send(request).expect(WARNING).send("n");
        list.expect_that("no warning", |screen| !text(screen).contains(WARNING));
        assert!(!text(list.screen()).contains(help));
        assert_eq!(home.only_game()["marks"], json!([]));

        list.send(&request[request.len() - 1..]).expect(WARNING).send("y").expect(help);
        assert_eq!(home.only_game()["marks"], json!(["hint"]));
        assert_eq!(home.only_game()["status"], "verified");
    }
}

#[test]
fn a_review_from_a_list_marks_an_unfinished_game_only_after_a_yes() {
    let home = Home::new();
    unfinished_game(&home);
    let mut list = open(&home, "My games");
    list.expect("1 game").send("r").expect(WARNING).send("nq").expect("1 game");
    assert_eq!(home.only_game()["marks"], json!([]));
    list.send("r").expect(WARNING).send("y").expect("Review").send("q").expect("unfinished hint");
}

#[test]
fn the_review_of_an_export_marks_the_game_that_it_came_from() {
    let home = Home::new();
    let game = unfinished_game(&home);
    home.run(&["export", &game, "--to", "text", "-o", "game.txt"]);
    let mut viewer = Session::start(&home, "replay game.txt");
    viewer.expect("esc back").send("r").expect(WARNING).send("y").expect("Review");
    assert_eq!(home.only_game()["marks"], json!(["hint"]));
}

#[test]
fn a_game_that_is_open_elsewhere_gets_no_help_and_other_games_need_no_question() {
    let home = Home::new();
    let game = unfinished_game(&home);
    let _open = Session::playing(&home, "resume");
    let mut viewer = Session::start(&home, &format!("replay {game}"));
    viewer.expect("esc back").send("r").expect(WARNING).send("y");
    viewer.expect("cannot be marked: this game is open in another");
    assert!(!text(viewer.screen()).contains("Review"));

    stock(&home, &["classic-loss.2048"]);
    for name in ["classic-loss.2048", "killed-8x8.2048"] {
        let mut viewer = Session::start(&home, &format!("replay '{}'", frozen(name)));
        viewer.expect("esc back").send("r").expect("Review");
    }
}

#[test]
fn a_review_from_the_classic_ending_of_an_unfinished_game_marks_it() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --theme classic");
    game.send("asdwqr").expect("A review marks this unfinished game");
    assert_eq!(home.only_game()["marks"], json!([]));
    game.send("r").expect("Review");
    assert_eq!(home.only_game()["marks"], json!(["hint"]));
}

#[test]
fn progress_leaves_out_assisted_games_and_those_given_up_and_says_so() {
    let home = Home::new();
    let game = |seed: usize, fields: &str, keys: &str| {
        let replay =
            format!("rules: classic\nseed-source: random\nseed: {seed}\n{fields}\nkeys: {keys}");
        home.write(&format!("data/twenty48/replays/{seed}.txt"), replay);
    };
    stock(&home, &["classic-loss.2048"]);
    (0..60).for_each(|seed| game(seed, "", "asd"));
    game(60, "hints: 1", "asdwasdw");
    let mut progress = open(&home, "My games > Progress");
    progress.expect("Games 1 Made 2048 0% Highest 668 Mean 668");
    progress.expect("Left out: 1 assisted game, and 60 given up within 50 moves").send("*");
    progress.expect("Games 62").expect("668 │");
}

#[test]
fn a_rating_through_a_verse_export_marks_the_game() {
    let home = Home::new();
    Session::playing(&home, "play").send("asdwasdwq").end_with(0);
    home.run(&["export", home.library()[0].to_str().unwrap(), "--to", "verse", "-o", "game.vrs"]);
    let mut viewer = Session::start(&home, "replay game.vrs");
    viewer.expect("esc back").send("$i").expect(WARNING).send("y").expect("Best first");
    assert_eq!(home.only_game()["marks"], json!(["hint"]));
}

#[test]
fn a_hint_on_the_analysis_board_some_moves_later_marks_the_game() {
    let home = Home::new();
    let game = unfinished_game(&home);
    let mut viewer = Session::start(&home, &format!("replay {game}"));
    viewer.expect("esc back").send("$p").expect("Analysis board").send("adsw");
    viewer.send("i").expect(WARNING).send("y").expect("Rough order");
    assert_eq!(home.verify(&game)["marks"], json!(["hint"]));
}
