//! `autoplay --bot`.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::common::{Home, ROOT, pick};

/// A shell function that answers the line in `$1` with its first legal direction.
const ANSWER: &str = r#"answer() { legal=${1#*\"legal\":?\"}; echo "${legal%%\"*}"; }"#;

fn bot(script: &str) -> String {
    format!("{ANSWER}; {script}")
}

#[test]
fn the_ten_line_bot_in_the_manual_plays_marked_games_that_verify() {
    let home = Home::new();
    let manual = std::fs::read_to_string(format!("{ROOT}/docs/bots.md")).unwrap();
    let source = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(source.lines().count(), 10);
    home.write("bot.py", source);
    let args = ["autoplay", "--games", "3", "--seed", "7", "--bot", "python3 bot.py"];

    let played =
        home.run(&[&args[..], &["--json", "--record", "games", "--player", "Py"]].concat());
    assert_eq!((played.code, played.column("seed")), (0, json!(["7", "8", "9"])), "{played:?}");
    for game in played.json() {
        let file = format!("games/standard-4x4-bot-{}.2048", game["seed"].as_str().unwrap());
        assert_eq!(
            pick(&home.verify(file), "status score over marks player"),
            json!(["verified", game["score"], true, ["engine", "seed"], "Py"])
        );
    }
    let table = home.run(&args).out;
    assert!(
        table.starts_with("3 games, standard 4x4, bot \"python3 bot.py\"\nMean score"),
        "{table}"
    );
}

#[test]
fn one_bot_is_kept_for_all_games_of_a_job_and_is_told_only_the_position() {
    let home = Home::new();
    let script = r#"echo started >>log; while read -r line; do echo "$line" >>log; answer "$line"; done; echo ended >>log"#;
    let args = "autoplay --games 2 --jobs 1 --max-moves 2 --bot";
    let board = ["--board", "2 2/. ."];
    let run = home.run(&[&Vec::from_iter(args.split(' '))[..], &[&bot(script)], &board].concat());
    assert_eq!(run.code, 0, "{run:?}");

    let log = String::from_utf8(home.read("log")).unwrap();
    let ["started", first, second, third, _, "ended"] = Vec::from_iter(log.lines())[..] else {
        panic!("{log}")
    };
    let opening = r#"{"board":[[2,2],[0,0]],"score":0,"moves":0,"legal":["left","down","right"]}"#;
    assert_eq!([first, third], [opening; 2]);
    let second: Value = serde_json::from_str(second).unwrap();
    assert_eq!(pick(&second, "score moves"), json!([4, 1]));
}

#[test]
fn a_bot_that_fails_ends_the_run_with_the_cause_and_leaves_no_empty_game() {
    for (script, patience, cause) in [
        ("exit 3", "60", "seed 1, move 1: the bot exited with code 3"),
        ("printf 'hop\\033[2J\\n'", "60", r#"answered "hop\u{1b}[2J""#),
        ("echo up", "60", "answered \"up\", but the legal directions are left, down, right"),
        ("yes | tr -d '\\n'", "60", "answered \"yyyy"),
        // The output of the run ends only once both of these have been killed.
        ("sleep 600 & sleep 600", "0.05", "silent for 0.05 s"),
    ] {
        let home = Home::new();
        let options = ["--bot-timeout", patience, "--board", "2 2/. .", "--record", "games"];
        let run = home.run(&[&["autoplay", "--jobs", "1", "--bot", script], &options[..]].concat());
        run.assert_refused(cause);
        assert_eq!(home.path("games").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn the_games_before_a_failure_are_kept_and_summarised() {
    let home = Home::new();
    let script = bot(r#"for move in 1 2 3 4 5 6 7; do read -r line; answer "$line"; done"#);
    let options = ["--jobs", "1", "--max-moves", "3", "--record", "games"];
    let run = home.run(&[&["autoplay", "--bot", &script], &options[..]].concat());
    run.assert_refused("seed 3, move 2: the bot exited with code 0");
    assert!(run.out.starts_with("2 games, "), "{run:?}");
    assert_eq!(home.run(&["verify", "games", "--json"]).column("moves"), json!([3, 3, 1]));
}

#[test]
fn ctrl_c_ends_a_bot_that_is_stuck() {
    let home = Home::new();
    let args =
        ["autoplay", "--jobs", "1", "--bot-timeout", "600", "--bot", "echo up >&2; sleep 600"];
    let mut run = home.command(&args).spawn().unwrap();
    let mut messages = BufReader::new(run.stderr.take().unwrap());
    messages.read_line(&mut String::new()).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]).status().unwrap();
    // The bot holds this pipe open for as long as it lives.
    messages.read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(run.wait().unwrap().signal(), Some(2));
}
