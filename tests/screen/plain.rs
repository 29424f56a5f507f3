//! Playing line by line on a terminal.

use serde_json::json;

use super::session::Session;
use crate::common::{Home, pick};

#[test]
fn a_dumb_terminal_plays_an_unmarked_game_and_ctrl_c_finishes_its_file() {
    let home = Home::new();
    let mut game = Session::shell(&home, "TERM=dumb exec twenty48 play --plain");
    game.expect("Row 4:").send("left\nright\n").expect("Moved right.");
    assert_eq!(home.only_game()["status"], "unclaimed");
    game.send("\x03").end_with(0).expect("Replay:");
    assert!(!game.written.contains(&b'\x1b'));
    assert_eq!(pick(&home.only_game(), "status marks"), json!(["verified", []]));
}

#[test]
fn a_resumed_game_is_marked_by_the_first_move_that_comes_through_a_pipe() {
    let home = Home::new();
    Session::start(&home, "play --plain --seed 42").send("a\ns\nq\n").end_with(0);
    assert!(home.run_with_input(&["resume", "--plain"], b"board\n").out.contains("after 2 moves"));
    assert_eq!(home.only_game()["marks"], json!(["seed"]));

    home.run_with_input(&["resume", "--plain"], b"d\n");
    let path = home.library().remove(0);
    Session::playing(&home, &format!("resume {path:?}"))
        .expect("[engine, seed]")
        .send("wq")
        .end_with(0);
    assert_eq!(
        pick(&home.only_game(), "status moves marks"),
        json!(["verified", 4, ["engine", "seed"]])
    );
}

#[test]
fn the_configuration_gives_the_keys_the_rules_and_the_undo_setting() {
    let home = Home::new();
    let help = |home: &Home| home.run_with_input(&["play", "--plain"], b"help\n").out;
    assert!(help(&home).contains("up or w or k:"));
    home.configure("size = '3x5'\nundo = false\n[keys]\nup = 'z'\nleft = 'q'\nquit = 'x'");
    assert!(help(&home).contains("up or z:"));
    let mut game = Session::start(&home, "play --plain --seed 42");
    game.send("d\nq\nu\n")
        .expect("Moved left.")
        .expect("Undo is turned off")
        .send("x\n")
        .end_with(0);
    assert_eq!(pick(&home.only_game(), "size undos"), json!(["3x5", 0]));
}
