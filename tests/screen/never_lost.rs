//! Crashes, signals, locks and full disks.

use std::fs;
use std::io::{Read, Write};
use std::process::Command;

use portable_pty::{PtySize, native_pty_system};
use serde_json::json;

use super::session::{Session, shell_command};
use crate::common::{Home, emulator, frozen, pick};

/// With seed 42, these give 16 points in 8 moves, and the rest of the keys bring that to 84.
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
    Session::start(&home, "").expect("16 points").send("\r").expect("open in another");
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
        "exec prlimit --fsize=50: twenty48 play --seed 42 --record game.2048",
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
    bytes[58] ^= 1;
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
    Session::playing(&home, "play").send("ui").expect("Best first").send("q").end_with(0);
    assert!(!home.path("data").exists());
    Session::start(&home, "resume").end_with(2).expect("no game is unfinished");
}

#[test]
fn a_file_that_is_taken_away_in_mid_game_is_whole_again_without_a_key() {
    for disturbance in ["rm game.2048", "cp game.2048 t; mv t game.2048", "cp backup game.2048"] {
        let home = Home::new();
        let mut game = Session::playing(&home, "play --seed 42 --record game.2048");
        game.send(&FIRST_KEYS[..4]).expect(" 4 0:0");
        home.write("backup", home.read("game.2048"));
        game.send(&FIRST_KEYS[4..]).expect(" 8 0:0");
        let shell =
            Command::new("sh").args(["-c", disturbance]).current_dir(home.path("")).status();
        assert!(shell.unwrap().success());
        // The clock draws a frame each second, and each frame is a reason to look again.
        game.expect_that("whole file", |_| home.verify("game.2048")["moves"] == 8);
        game.send(LATER_KEYS).send("q").end_with(0).expect("Replay: game.2048");
        assert_eq!(pick(&home.verify("game.2048"), "status score"), json!(["verified", 84]));
    }
}

#[test]
fn another_game_copied_over_the_file_is_kept_and_the_new_name_is_told() {
    let home = Home::new();
    let other = fs::read(frozen("classic-loss.2048")).unwrap();
    let mut game = Session::start(&home, "play --seed 42 --record game.2048");
    eight_moves(&mut game);
    home.write("other", &other);
    fs::rename(home.path("other"), home.path("game.2048")).unwrap();
    game.expect("the game is saved as game-2.2048");
    game.send(LATER_KEYS).send("q").end_with(0).expect("Replay: game-2.2048");
    assert_eq!(home.read("game.2048"), other);
    assert_eq!(pick(&home.verify("game-2.2048"), "status score"), json!(["verified", 84]));
}

#[test]
fn the_exit_line_names_no_replay_that_was_deleted_after_its_game_was_left() {
    let home = Home::new();
    let mut game = Session::start(&home, "play --seed 42");
    eight_moves(&mut game).send("m").expect("16 points");
    fs::remove_file(&home.library()[0]).unwrap();
    game.send("q").end_with(0).expect("after 8 moves. Its replay has since been deleted");
}

#[cfg(target_os = "linux")]
#[test]
fn with_a_full_disk_the_menu_warns_and_continues_the_game_in_memory() {
    // With no room at all, and with room for two moves.
    for room in [0, 50] {
        let home = Home::new();
        let line = format!("exec prlimit --fsize={room}: twenty48 play --seed 42");
        let mut game = Session::shell(&home, &line);
        eight_moves(&mut game).send("n").expect("This one is not saved yet").send("m");
        game.expect("▸ Play").expect("Not saved: file too large").expect("16 points");
        game.send("\r").expect(" 8 0:0").send(LATER_KEYS).send("m").expect("84 points");
        let lifted = Command::new("prlimit").args(["--fsize=9999:", "--pid", &game.pid()]).status();
        assert!(lifted.unwrap().success());
        game.expect_that("no warning", |screen| !screen.contents().contains("Not saved"));
        game.expect("84 points").send("\r").expect("i hint").send("q").end_with(0);
        assert_eq!(pick(&home.only_game(), "status score"), json!(["verified", 84]));
    }
}

#[test]
fn play_opens_the_game_that_was_just_left_even_outside_the_library() {
    let home = Home::new();
    Session::playing(&home, "play --seed 7").send("asdq").end_with(0);
    let mut game = Session::start(&home, "play --seed 42 --record game.2048");
    eight_moves(&mut game).send("m").expect("4x4: 16 points").send("\r").expect("seed 42");
    game.send(LATER_KEYS).send("q").end_with(0);
    assert_eq!(home.verify("game.2048")["score"], 84);
}

#[test]
fn a_game_is_resumed_from_standard_input() {
    let home = Home::new();
    let line = format!("printf 'seed: 42\\nkeys: {FIRST_KEYS}' | twenty48 resume -");
    Session::shell(&home, &line).expect("q quit").send(LATER_KEYS).send("q").end_with(0);
    assert_eq!(pick(&home.only_game(), "score marks"), json!([84, ["undo", "seed", "copy"]]));
}
