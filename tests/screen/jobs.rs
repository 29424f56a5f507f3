//! Job control and completion, in an interactive shell.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use super::session::Session;
use crate::common::{Home, pick};

/// Before its first answer it says so, and waits for a line in the pipe `go`.
const HELD_BOT: &str = r#"echo thinking >&2; read go <go
while read -r line; do legal=${line#*\"legal\":?\"}; echo "${legal%%\"*}"; done"#;

fn bash(home: &Home) -> Session {
    let mut shell = Session::shell(home, "PS1='ready> ' exec bash --norc -b");
    shell.expect("ready>");
    shell
}

/// Waits until the shell's only job has ended.
fn wait_for_job(shell: &mut Session) {
    shell
        .send("while kill -0 %1; do sleep 0.05; done 2>&-; echo job $((6 * 7))\n")
        .expect("job 42");
}

#[test]
fn a_stopped_game_that_is_killed_saves_and_ends() {
    for (flag, keys, moved) in [("", "as", " 2 0:0"), ("--plain", "a\ns\n", "Moved down")] {
        for before in ["", "bg; "] {
            let home = Home::new();
            let mut shell = bash(&home);
            shell.send(format!("$GAME play --seed 42 {flag}\n"));
            shell.expect(if flag.is_empty() { "q quit" } else { "Row 4" });
            shell.send(keys).expect(moved).send("\x1a").expect("Stopped");
            wait_for_job(shell.send(format!("{before}kill %1\n")));
            assert_eq!(pick(&home.only_game(), "status moves"), json!(["verified", 2]));
        }
    }
}

#[test]
fn a_game_goes_on_after_bg_and_fg() {
    let home = Home::new();
    let mut shell = bash(&home);
    shell.send("$GAME play --seed 42\n").expect("q quit").send("a\x1a").expect("Stopped");
    shell.send("clear; bg\n").expect("42 &").expect("Stopped");
    shell.send("fg\n").expect("q quit").send("sq").expect("Replay:");
    assert_eq!(home.only_game()["moves"], 2);
}

/// The pause here is the input under test, and no wait for the screen.
#[test]
fn the_clock_of_a_plain_game_stands_still_during_ctrl_z() {
    let home = Home::new();
    let mut shell = bash(&home);
    shell.send("$GAME play --plain --seed 42\n").expect("Row 4").send("a\n").expect("Moved left");
    shell.send("score\n").expect("after 1 move").send("\x1a").expect("Stopped");
    sleep(Duration::from_millis(3200));
    shell.send("clear; fg\ns\nscore\n").expect("after 2 moves, time");
    let screen = shell.screen().contents();
    assert!(
        screen.contains("2 moves, time 0:00") || screen.contains("2 moves, time 0:01"),
        "{screen}"
    );
}

fn with_held_bot() -> (Home, Session) {
    let home = Home::new();
    home.write("bot", HELD_BOT);
    let mut shell = bash(&home);
    shell.send("mkfifo go; run='autoplay --games 1 --max-moves 5 --json'\n");
    (home, shell)
}

#[test]
fn the_time_after_ctrl_z_is_not_held_against_a_bot() {
    let (_home, mut shell) = with_held_bot();
    shell
        .send("$GAME $run --bot-timeout 2 --bot 'sh bot'\n")
        .expect("thinking")
        .send("\x1a")
        .expect("Stopped");
    shell.send("(sleep 2.5; echo >go) & sleep 2.2; fg %1\n").expect("\"moves\":5");
}

#[test]
fn a_run_under_nohup_outlives_a_hang_up() {
    let (home, mut shell) = with_held_bot();
    shell.send("nohup $GAME $run --bot 'sh bot' 2> >(cat) >out &\n").expect("thinking");
    wait_for_job(shell.send("kill -HUP %1; echo >go\n"));
    assert!(fs::read_to_string(home.path("out")).unwrap().contains("\"moves\":5"));
}

#[test]
fn a_bot_that_reads_the_terminal_is_told_so_at_once() {
    let args = "autoplay --games 1 --bot-timeout 600 --bot 'head -1 /dev/tty; exit'";
    Session::start(&Home::new(), args).end_with(2).expect("stopped for using the terminal");
}

#[test]
fn bash_completes_a_name_with_a_space_and_a_bot() {
    let home = Home::new();
    home.write("my game.2048", "");
    home.write("games/one.2048", "");
    home.write("bot.py", "");
    let mut shell = bash(&home);
    shell.send("source <($GAME completions bash)\n");
    for (typed, completed) in [
        ("play --against my", "play --against my\\ game.2048"),
        ("play --against my\\ g", "play --against my\\ game.2048"),
        ("verify my", "verify my\\ game.2048"),
        ("autoplay --record ga", "autoplay --record games/"),
        ("autoplay --bot ./bo", "autoplay --bot ./bot.py"),
    ] {
        shell.send(format!("twenty48 {typed}\t")).expect(completed);
        shell
            .send("\x15clear\n")
            .expect_that("a clear screen", |it| it.contents().trim() == "ready>");
    }
}
