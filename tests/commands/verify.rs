//! `verify`, and how every command treats bad input.

use std::fs;

use serde_json::json;

use crate::common::{Home, KEYS_FOR_84, case, frozen, pick};

fn claiming(score: u64) -> String {
    format!("twenty48 replay 1\nseed: 42\nscore: {score}\nkeys: {KEYS_FOR_84}\n")
}

#[test]
fn every_frozen_replay_gives_its_result() {
    let run = Home::new().run(&["verify", "--json", &frozen("")]);
    let printed = run.out.replace(&frozen(""), "");
    let expected = fs::read_to_string(frozen("expected.jsonl")).unwrap();
    assert_eq!(printed.lines().count(), expected.lines().count());
    // A line holds the fields of its day, and later ones are printed after them.
    for (printed, expected) in printed.lines().zip(expected.lines()) {
        assert!(printed.starts_with(expected.trim_end_matches('}')), "{printed}\n{expected}");
    }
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
    home.write("newer", [&game[..8], &[3, 0], &game[10..]].concat());
    home.write("damaged", [&game[..91], b"oops", &game[95..]].concat());
    for (args, cause) in [
        ("replay missing", "missing: no such file"),
        ("export empty --to text", "the file is empty"),
        ("analyze newer", "format version 3 is newer"),
        ("export damaged --to text", "damaged at move 11; moves 1-10 can still be watched"),
        ("replay damaged", "damaged at move 11"),
        ("replay empty --speed 0", "from 0.25 up"),
        ("play --size 9x9", "2 to 8 rows"),
        ("play --rules chess", "standard, classic, cascade"),
        ("play --seed pizza", "a seed is a whole number from 0 to 18446744073709551615"),
        ("play --seed -1", "a seed is a whole number"),
        ("autoplay --seed 1.5", "a seed is a whole number"),
        ("scores --top ten", "a whole number is expected"),
        ("verify empty --score 99999999999999999999", "too large"),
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

#[test]
fn a_closed_pipe_hides_no_false_claim() {
    let home = Home::new();
    for number in 0..2000 {
        home.write(&format!("entries/{number:04}"), claiming(84));
    }
    home.write("entries/last", claiming(9000));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = home.command(&["verify", "entries"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(1), &b""[..]));
}

#[test]
fn replays_from_a_chat_give_their_games() {
    for name in ["smart-quoted", "verse-fenced", "verse-after-text", "verse-wrapped"] {
        let game = Home::new().verify(case(&format!("{name}.txt")));
        assert_eq!(pick(&game, "score moves"), json!([84, 16]), "{name}");
    }
}

#[test]
fn what_cannot_be_trusted_is_refused_with_its_cause() {
    for (name, status, cause) in [
        ("two-games-chat", "error", "a second replay"),
        ("cut-paste", "mismatch", "the text seems cut off"),
        (
            "rpl1-obstacle",
            "error",
            "\"obstacle_4x4_pow2_no_undo\" has rules that twenty48 does not",
        ),
        ("rpl1-combo", "error", "\"combo_4x4_pow2_no_undo\" has rules that twenty48 does not"),
        ("rpl1-exact-spawn", "error", "new tiles other than 2 and 4"),
    ] {
        let verdict = Home::new().verify(case(&format!("{name}.txt")));
        assert_eq!(verdict["status"], status, "{name}");
        assert!(verdict["message"].as_str().unwrap().contains(cause), "{verdict}");
    }
}

#[test]
fn in_a_folder_notes_are_skipped_and_a_dangling_replay_is_an_error() {
    let home = Home::new();
    home.write("entries/game.txt", claiming(84));
    home.write("entries/note.txt", "replay 12 was the best");
    home.write("entries/results.txt", "4x4-cup_results:\n1. Ann\n");
    home.write("entries/blank.bin", [0; 26]);
    home.write("entries/program", [&b"\x7fELF\x02\x01\x01"[..], &[0; 32]].concat());
    std::os::unix::fs::symlink("nowhere", home.path("entries/link")).unwrap();
    let run = home.run(&["verify", "entries"]);
    assert_eq!((run.code, &*run.err), (0, "5 files: 1 verified, 4 skipped as no replay\n"));

    std::os::unix::fs::symlink("nowhere", home.path("entries/x.2048")).unwrap();
    let run = home.run(&["verify", "entries"]);
    assert!(run.code == 2 && run.out.contains("x.2048: error: no such file"), "{run:?}");
}
