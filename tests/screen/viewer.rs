//! The viewer and the review.

use serde_json::json;

use super::session::{DOWN, LEFT, RIGHT, Session, UP};
use crate::common::{Home, frozen, pick};

fn paused(home: &Home, name: &str) -> Session {
    let mut viewer = Session::start(home, &format!("replay '{}'", frozen(name)));
    viewer.expect("esc back").send("0").expect("paused");
    viewer
}

#[test]
fn the_viewer_steps_seeks_and_changes_speed() {
    let home = Home::new();
    let mut viewer = paused(&home, "standard-win.2048");
    viewer.expect("Move 0 of 1,100").send([RIGHT, RIGHT, RIGHT, LEFT].concat()).expect("Move 2 of");
    viewer
        .send("g7500\x7f\r")
        .expect("Move 750 of")
        .send("\x1b[F")
        .expect("Move 1,100 of")
        .expect("22,332");
    viewer.send(".").expect("No later top tile").send(",").expect(" 2048 ").expect(" +2");
    viewer.send(DOWN.repeat(3)).expect("0.25x even").send(UP.repeat(20)).expect("max even");
    viewer.send("\x1b[H ").expect("The recording ends here").send("q").end_with(0);
}

#[test]
fn undos_are_steps_of_their_own() {
    let home = Home::new();
    let mut viewer = paused(&home, "cascade-3x5-undo.2048");
    viewer.expect("1x real").send("\t").expect("1x even").expect("─u─");
    viewer.send(RIGHT.repeat(8)).expect("Move 8 of").send(RIGHT).expect("Undo Move 7 of");
}

#[test]
fn analysing_a_position_saves_nothing_and_leaves_the_original() {
    let home = Home::new();
    let original = std::fs::read(frozen("classic-loss.vrs")).unwrap();
    home.write("import.vrs", &original);
    let mut viewer = Session::start(&home, "replay import.vrs");
    viewer.expect("[import]").send("$p").expect("step back first").send("g40\rp");
    viewer.expect("Analysis board").send("asdwq").expect("Move 40 of").send("q").end_with(0);
    assert_eq!((home.library().len(), home.read("import.vrs")), (0, original));
}

#[test]
fn a_replay_on_standard_input_opens_the_viewer_too() {
    let home = Home::new();
    let mut viewer =
        Session::shell(&home, "printf 'seed: 42\\nscore: 5\\nkeys: as' | twenty48 replay -");
    viewer.expect("The file claims 5, but its keys give").send("q").end_with(0);
}

#[test]
fn one_key_reviews_a_lost_game_and_the_blunder_can_be_played_again() {
    let home = Home::new();
    let mut game = Session::playing(
        &home,
        "play --board '1024 512 256 128/8 16 32 64/4 64 128 16/64 128 32 .'",
    );
    game.send("s")
        .expect("Game over")
        .send("r")
        .expect("Accuracy")
        .expect("▸1 move 1 Sliding down");
    game.send("\r").expect("Played: ↓ down").expect("Better: → right").expect("100%.");
    game.send("q").expect("Game over").send("r").expect("Key moments");
    game.send("{p").expect("Analysis board").send("dm").expect("Key moment 1 of 1");
    game.send("qq").end_with(0);
    assert_eq!(pick(&home.only_game(), "status moves"), json!(["verified", 1]));
}

#[test]
fn any_position_can_be_rated_and_copied() {
    let home = Home::new();
    home.write("game.txt", "board: 32 32 ./8 16 2\nseed: 1\nkeys: a");
    let mut viewer = Session::start(&home, "replay game.txt");
    viewer
        .expect("esc back")
        .send("0i")
        .expect("Points to come: left")
        .send("c")
        .expect("it may refuse. 32 32 ./8 16 2");
    let written = String::from_utf8_lossy(&viewer.written);
    assert!(written.contains("\x1b]52;c;MzIgMzIgLi84IDE2IDI=\x07"), "{written:?}");
}
