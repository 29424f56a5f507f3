//! Crashes, signals, locks and full disks.

use std::fs;
use std::io::{Read, Write};
use std::process::Command;

use portable_pty::{PtySize, native_pty_system};
use serde_json::json;

use super::session::{Session, shell_command};
use crate::common::{Home, emulator, pick};

/// With seed 42, these give 20 points in 8 moves, and the rest of the keys bring that to 84.
const FIRST_KEYS: &str = "asdwasdw";
const LATER_KEYS: &str = "aassdduasd";

fn eight_moves(session: &mut Session) -> &mut Session {
    session.expect("q quit").send(FIRST_KEYS).expect(" 8 0:0")
}

#[test]
fn after_kill_9_the_game_resumes_with_the_same_spawns_and_the_same_clock() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --seed 42");
    game.send("a").expect(" 1 0:02").send(&FIRST_KEYS[1..]).expect(" 8 0:0").signal("KILL").end();
    assert_eq!(pick(&home.only_game(), "status moves"), json!(["unclaimed", 8]));
    let recorded = home.read(&home.library()[0]);

    let mut game = Session::playing(&home, "resume");
    assert!(
        !game.screen().contents().contains("0:00") && !game.screen().contents().contains("0:01")
    );
    game.send(LATER_KEYS).send("q").end_with(0);
    assert_eq!(pick(&home.only_game(), "status score"), json!(["verified", 84]));
    assert!(home.read(&home.library()[0]).starts_with(&recorded));
}

#[test]
fn every_signal_that_can_be_caught_ends_with_a_claim_and_a_restored_terminal() {
    for way in ["HUP", "TERM", "INT", "QUIT", "\x03", "\x1c"] {
        let home = Home::new();
        let mut game = Session::start(&home, "play --seed 42");
        eight_moves(&mut game).send("?").expect("How to play");
        if way.len() == 1 { game.send(way) } else { game.signal(way) }
            .end_with(0)
            .expect("after 8 moves");
        assert_eq!(pick(&home.only_game(), "status moves"), json!(["verified", 8]));
    }
}

#[test]
fn a_closed_terminal_ends_the_game_even_when_no_signal_comes() {
    let home = Home::new();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = shell_command(&home, "exec twenty48 play --seed 42 --theme ansi");
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut reader = pty.master.try_clone_reader().unwrap();
    let mut keyboard = pty.master.take_writer().unwrap();
    drop(pty.slave);
    let mut parser = emulator(80, 24);
    let mut byte = [0];
    for (shown, keys) in [("quit", FIRST_KEYS), ("Moves: 8", "")] {
        while !parser.screen().contents().contains(shown) {
            reader.read_exact(&mut byte).unwrap();
            parser.process(&byte);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    drop((reader, keyboard, pty.master));
    assert!(child.wait().unwrap().success());
    assert_eq!(pick(&home.only_game(), "status moves"), json!(["verified", 8]));
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let home = Home::new();
    let mut game =
        Session::shell(&home, "set -m; twenty48 play --seed 42; echo stopped; read line; fg");
    eight_moves(&mut game).send("\x1a").expect("stopped").assert_restored();
    game.send("\n").expect(" 8 0:0").send(LATER_KEYS.replace('a', "\x1b[D")).send("q").end_with(0);
    assert_eq!(home.only_game()["score"], 84);
}

#[test]
fn a_second_copy_is_told_that_the_game_is_open() {
    let home = Home::new();
    let mut first = Session::start(&home, "play --seed 42");
    eight_moves(&mut first);
    Session::start(&home, "resume").end_with(2).expect("this game is open in another twenty48");
    Session::start(&home, "").expect("after 8 moves").send("\r").expect("open in another");
    first.send(LATER_KEYS).send("q").end_with(0);
    assert_eq!(pick(&home.only_game(), "status score"), json!(["verified", 84]));
}

#[test]
fn a_library_that_cannot_be_made_shows_a_warning_and_is_tried_again() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut game = Session::start(&home, "play --seed 42");
    eight_moves(&mut game).expect("Not saved: not a directory");
    fs::remove_file(home.path("data")).unwrap();
    game.expect_that("no warning", |screen| !screen.contents().contains("Not saved"))
        .signal("KILL")
        .end();
    assert_eq!(home.only_game()["moves"], 8);
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_fails_halfway_is_made_up_for_when_there_is_room() {
    let home = Home::new();
    // The limit falls inside the third key's record.
    let mut game = Session::shell(
        &home,
        "exec prlimit --fsize=61: twenty48 play --seed 42 --record game.2048",
    );
    eight_moves(&mut game).expect("Not saved: file too large");
    assert_eq!(home.verify("game.2048")["moves"], 2);
    assert!(
        Command::new("prlimit")
            .args(["--fsize=9999:", "--pid", &game.pid()])
            .status()
            .unwrap()
            .success()
    );
    game.send(LATER_KEYS).send("q").end_with(0);
    assert_eq!(pick(&home.verify("game.2048"), "status score"), json!(["verified", 84]));
}

#[test]
fn a_game_that_could_never_be_saved_is_printed_and_can_be_resumed_from_that() {
    let home = Home::new();
    let mut game = Session::shell(&home, "ulimit -f 0; exec twenty48 play --seed 42");
    eight_moves(&mut game).send("m").expect("New game").send("q").end_with(2).expect("not saved");
    assert!(home.library().is_empty());
    home.write("copied.txt", game.screen().contents());
    Session::playing(&home, "resume copied.txt").send(LATER_KEYS).send("q").end_with(0);
    assert_eq!(pick(&home.only_game(), "status score"), json!(["verified", 84]));
}

#[test]
fn nothing_is_overwritten_and_a_damaged_game_is_left_as_it_is() {
    let home = Home::new();
    Session::playing(&home, "play --seed 42 --record game.2048")
        .send(FIRST_KEYS)
        .send("q")
        .end_with(0);
    let mut bytes = home.read("game.2048");
    bytes[70] ^= 1;
    home.write("game.2048", &bytes);
    Session::start(&home, "play --record game.2048").end_with(2).expect("already exists");
    Session::start(&home, "play --record nowhere/game.2048").end_with(2).expect("no such file");
    Session::start(&home, "resume game.2048").end_with(2).expect("damaged at move 5");
    Session::start(&home, "replay game.2048")
        .expect("damaged at move 5")
        .expect("Move 4 of 4")
        .send("q")
        .end_with(2);
    assert_eq!(home.read("game.2048"), bytes);
}

#[test]
fn a_game_with_no_moves_leaves_nothing() {
    let home = Home::new();
    Session::playing(&home, "play").send("ui").expect("best:").send("q").end_with(0);
    assert!(!home.path("data").exists());
    Session::start(&home, "resume").end_with(2).expect("no game is unfinished");
}
