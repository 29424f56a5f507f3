//! `verify`, and how every command treats bad input.

use std::fs;

use serde_json::json;

use crate::common::{Home, KEYS_FOR_84, frozen, pick};

fn claiming(score: u64) -> String {
    format!("twenty48 replay 1\nseed: 42\nscore: {score}\nkeys: {KEYS_FOR_84}\n")
}

#[test]
fn every_frozen_replay_gives_its_result() {
    let run = Home::new().run(&["verify", "--json", &frozen("")]);
    assert_eq!(
        run.out.replace(&frozen(""), ""),
        fs::read_to_string(frozen("expected.jsonl")).unwrap()
    );
    assert_eq!(run.code, 0);
}

#[test]
fn a_wrong_claim_says_what_was_claimed_and_what_the_keys_give() {
    let run = Home::new().run_with_input(&["verify", "-"], claiming(9000).as_bytes());
    assert_eq!(
        (run.code, &*run.out),
        (1, "-: mismatch: the file claims 9000, but the keys give 84\n")
    );
}

#[test]
fn a_further_claim_is_checked_beside_the_files_own() {
    let unclaimed = claiming(0).replace("score: 0\n", "");
    for (text, score, expected) in [
        (&unclaimed, "84", json!(["verified", 84])),
        (&claiming(84), "80", json!(["mismatch", 80])),
        (&claiming(80), "84", json!(["mismatch", 80])),
    ] {
        let run = Home::new()
            .run_with_input(&["verify", "-", "--json", "--score", score], text.as_bytes());
        assert_eq!(pick(&run.json()[0], "status claimed_score"), expected);
    }
}

#[test]
fn one_bad_file_never_stops_the_rest_and_an_error_outranks_a_mismatch() {
    let home = Home::new();
    home.write("entries/a.txt", claiming(85));
    home.write("entries/b/empty.2048", "");
    home.write("entries/b/illegal.txt", "replay_ $/");
    home.write("entries/c.txt", claiming(84));
    home.write("entries/README", "Entries for the cup.");
    let run = home.run(&["verify", "--json", "missing", "entries", "entries/README"]);
    assert_eq!(
        run.column("status"),
        json!(["error", "mismatch", "error", "illegal", "verified", "error"])
    );
    assert_eq!(
        run.err,
        "7 files: 1 verified, 1 mismatch, 1 illegal, 3 error, 1 skipped as no replay\n"
    );
    assert_eq!(run.code, 2);
    assert_eq!(home.run(&["verify", "entries/b/illegal.txt", "entries/c.txt"]).code, 1);

    let fields =
        |index: usize| run.json()[index].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(fields(0), fields(4));
    assert_eq!(
        pick(&run.json()[0], "message score marks"),
        json!(["no such file or directory", null, null])
    );
}

#[test]
fn many_jobs_print_what_one_does() {
    let home = Home::new();
    for seed in 0..300 {
        home.write(
            &format!("games/{seed}"),
            format!("seed: {seed}\nkeys: {}", "asdw".repeat(seed % 50)),
        );
    }
    let [one, five] =
        ["1", "5"].map(|jobs| home.run(&["verify", "games", "--json", "--jobs", jobs]).out);
    assert_eq!((one.lines().count(), &one), (300, &five));
}

#[test]
fn bad_input_gets_one_line_and_exit_code_2() {
    let home = Home::new();
    let game = fs::read(frozen("classic-loss.2048")).unwrap();
    home.write("empty", "");
    home.write("newer", [&game[..8], &[2, 0], &game[10..]].concat());
    home.write("damaged", [&game[..91], b"oops", &game[95..]].concat());
    for (args, cause) in [
        ("replay missing", "missing: no such file"),
        ("export empty --to text", "the file is empty"),
        ("analyze newer", "format version 2 is newer"),
        ("export damaged --to text", "damaged at move 11; moves 1-10 can still be watched"),
        ("replay damaged", "damaged at move 11"),
        ("replay empty --speed 0", "from 0.25 up"),
        ("play --size 9x9", "2 to 8 rows"),
        ("play --rules chess", "standard, classic, cascade"),
        ("play --fours 101", "101"),
        ("play --seed 1 --daily", "cannot be used with"),
        ("verify --jobs 0 empty", "--jobs"),
        ("verify", "<PATH>"),
        ("verfy", "verify"),
    ] {
        home.run(&args.split(' ').collect::<Vec<_>>()).assert_refused(cause);
    }
    assert!(home.run(&["replay", "damaged"]).out.contains("Move 10: "));
}

#[test]
fn without_a_terminal_no_game_starts_and_no_file_is_made() {
    let home = Home::new();
    let cause = if cfg!(feature = "tui") { "needs a terminal" } else { "has no screen" };
    home.run(&["play", "--record", "game.2048"]).assert_refused(cause);
    assert!(!home.path("game.2048").exists());
}

#[test]
fn a_file_name_never_reaches_the_terminal_as_control_codes() {
    let home = Home::new();
    let name = "a\x1b[2J\u{9b}\n.txt";
    home.write(name, claiming(84));
    for command in ["verify", "scores", "analyze"] {
        let out = home.run(&[command, name]).out;
        assert!(
            out.contains(r"a\u{1b}[2J\u{9b}\n.txt") && !out.contains(['\x1b', '\u{9b}']),
            "{out}"
        );
    }
    let run = home.run(&["verify", "--json", name]);
    assert!(run.column("file") == json!([name]) && !run.out.contains('\u{9b}'));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = Home::new();
    let game = frozen("standard-win.2048");
    for args in
        [&["replay", &game][..], &["verify", &game], &["export", &game, "--to", "cast"], &["man"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(args).stdout(writer).output().unwrap();
        assert!(
            output.status.success()
                && !String::from_utf8_lossy(&output.stderr).contains("twenty48:"),
            "{output:?}"
        );
    }
}
