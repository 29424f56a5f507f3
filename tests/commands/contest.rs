//! `contest`.

use serde_json::{Value, json};

use crate::common::{Home, KEYS_FOR_84, Run, frozen, pick};

fn enter(home: &Home, file: &str, fields: &str, keys: &str) {
    home.write(&format!("in/{file}"), format!("{fields}\nkeys: {keys}\n"));
}

fn contest(home: &Home, options: &str) -> Run {
    home.run(&Vec::from_iter(["contest", "in"].into_iter().chain(options.split(' '))))
}

fn rows(run: &Run, fields: &str) -> Value {
    run.json().iter().map(|entry| pick(entry, fields)).collect()
}

/// The keys of a game by the engine, which a cheat would pass off as their own.
fn engine_keys(home: &Home, options: &str) -> String {
    let line = format!("autoplay --games 1 --seed 42 --record engine {options}");
    assert_eq!(home.run(&Vec::from_iter(line.split(' '))).code, 0);
    let file = home.path("engine").read_dir().unwrap().next().unwrap().unwrap().path();
    let text = home.run(&["export", file.to_str().unwrap(), "--to", "text"]).out;
    text.split("keys:").nth(1).unwrap().replace("end", "").replace('\n', "")
}

#[test]
fn only_honest_entries_for_the_seed_rank_and_the_others_have_their_cause() {
    let home = Home::new();
    let long = "asdw".repeat(9);
    enter(&home, "ann.txt", "seed: 42", "asdwasdw");
    enter(&home, "b.txt", "seed: 42\nplayer: Bob", "asdwasdwaassdd");
    enter(&home, "c.txt", "seed: 42\nplayer: Cy", "asdwasdw");
    enter(&home, "d.txt", "seed: 42\nplayer: Di", "a");
    for (cause, fields) in [
        ("board", "seed: 42\nboard: 512 512 . ./. . . ./. . . ./. . . ."),
        ("copy", "seed: 42\ncopy: yes"),
        ("engine", "seed: 42\nengine: yes"),
        ("error", "seed: forty-two"),
        ("hint", "seed: 42\nhints: 1"),
        ("mismatch", "seed: 42\nscore: 99999"),
        ("rules", "seed: 42\nfours: 11"),
        ("seed", "seed: 43\nseed-source: random"),
    ] {
        enter(&home, &format!("{cause}.txt"), fields, &long);
    }
    enter(&home, "undo.txt", "seed: 42", KEYS_FOR_84);
    home.write("in/import.vrs", std::fs::read(frozen("classic-loss.vrs")).unwrap());
    home.write("in/notes.md", "Entries close on Friday.");

    let run = contest(&home, "--seed 42 --json");
    assert_eq!((run.code, &*run.err), (2, "1 file skipped as no replay: in/notes.md\n"));
    let entries = run.json();
    let (ranked, set_aside) = entries.split_at(4);
    assert_eq!(
        Value::from_iter(ranked.iter().map(|entry| pick(entry, "rank name player excluded"))),
        json!([
            [1, "Bob", "Bob", null],
            [2, "ann", null, null],
            [2, "Cy", "Cy", null],
            [4, "Di", "Di", null]
        ])
    );
    assert_eq!(set_aside.len(), 10);
    for entry in set_aside {
        assert_eq!(pick(entry, "rank excluded"), json!([null, entry["name"]]));
    }
    for (field, value) in home.verify("in/b.txt").as_object().unwrap() {
        assert_eq!(&ranked[0][field], value, "{field}");
    }
}

#[test]
fn a_players_first_try_counts_by_start_time_and_else_by_file_name_even_if_it_had_help() {
    let home = Home::new();
    enter(&home, "1.txt", "seed: 42\nplayer: Ann Lee", "asdw");
    enter(&home, "2.txt", "seed: 42\nplayer: ann  LEE", "asdwasdw");
    enter(&home, "3.txt", "seed: 42\nplayer: Bob", KEYS_FOR_84);
    enter(&home, "4.txt", "seed: 42\nplayer: Bob", "asdwasdw");
    enter(&home, "5.txt", "seed: 42\nplayer: Cy\nscore: 500", "a");
    enter(&home, "6.txt", "seed: 42\nplayer: Cy", "a");
    assert_eq!(
        rows(&contest(&home, "--seed 42 --json"), "file excluded"),
        json!([
            ["in/1.txt", null],
            ["in/6.txt", null],
            ["in/2.txt", "repeat"],
            ["in/3.txt", "undo"],
            ["in/4.txt", "repeat"],
            ["in/5.txt", "mismatch"],
        ])
    );

    let home = Home::new();
    for (file, keys) in [("z-early.2048", 2), ("a-late.2048", 4)] {
        home.write(&format!("in/{file}"), timed_game("Di", keys));
    }
    enter(&home, "0-untimed.txt", "seed: 42\nplayer: Di", "asdwasdw");
    assert_eq!(
        rows(&contest(&home, "--seed 42 --json"), "file rank"),
        json!([["in/z-early.2048", 1], ["in/0-untimed.txt", null], ["in/a-late.2048", null]])
    );
}

/// A binary replay that starts later than any made before it.
fn timed_game(player: &str, keys: usize) -> Vec<u8> {
    use twenty48_core::{Direction, Key, Rules};
    use twenty48_replay::{Format, Recorder, Setup};

    let called = std::time::SystemTime::now();
    let begin = || Recorder::new(Setup::seeded(Rules::default(), 42).played_by(player).unwrap());
    let mut recorder = std::iter::repeat_with(begin)
        .find(|recorder| recorder.replay().verify().started() > Some(called))
        .unwrap();
    for &direction in &Direction::ALL[..keys] {
        recorder.press(Key::Slide(direction), None);
    }
    let mut file = Vec::new();
    recorder.finish().export(Format::Binary, &mut file).unwrap();
    file
}

#[test]
fn a_run_of_days_has_ranks_for_each_and_totals_by_player() {
    let home = Home::new();
    for (file, seed, turns) in [
        ("mon/ann.txt", 20270131, 3),
        ("mon/bob.txt", 20270131, 6),
        ("tue/Ann.txt", 20270201, 8),
        ("tue/cy.txt", 20270150, 9),
        ("wed/bob.txt", 20270202, 9),
    ] {
        enter(&home, file, &format!("seed: {seed}"), &"asdw".repeat(turns));
    }
    let run = contest(&home, "--daily 2027-01-31..2027-02-01 --json");
    let score = |file: &str| home.verify(format!("in/{file}"))["score"].as_u64().unwrap();
    let of_ann = score("mon/ann.txt") + score("tue/Ann.txt");
    let of_bob = score("mon/bob.txt");
    assert_eq!(
        rows(&run, "name rank total total_rank excluded"),
        json!([
            ["bob", 1, of_bob, 2, null],
            ["ann", 2, of_ann, 1, null],
            ["Ann", 1, of_ann, 1, null],
            ["cy", null, null, null, "seed"],
            ["bob", null, of_bob, 2, "seed"],
        ])
    );
    let text = contest(&home, "--daily 2027-01-31..2027-02-01").out;
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let totals =
        format!("Totals, standard 4x4 Rank Player Total Days 1 ann {of_ann} 2 2 bob {of_bob} 1");
    assert!(words.starts_with(&totals), "{text}");
    assert!(text.contains("seed: it plays the daily game of 2027-02-02"), "{text}");
}

#[test]
fn a_contest_on_a_set_board_takes_only_games_from_it() {
    let home = Home::new();
    enter(&home, "a.txt", "seed: 5\nrules: cascade\nboard: 8 8 ./. . .", "a");
    enter(&home, "b.txt", "seed: 5\nrules: cascade\nboard: 64 64 ./. . .", "a");
    enter(&home, "c.txt", "seed: 5\nrules: cascade\nsize: 2x3", "a");
    let run = contest(&home, "--seed 5 --rules cascade --board 8,8,0/0,0,0 --json");
    assert_eq!(run.column("excluded"), json!([null, "board", "rules"]));
}

#[test]
fn engine_moves_and_copied_moves_are_pointed_out_and_still_rank() {
    let home = Home::new();
    let keys = engine_keys(&home, "--max-moves 300");
    enter(&home, "cheat.txt", "seed: 42", &keys);
    enter(&home, "copier.txt", "seed: 42", &format!("{}{}", &keys[..120], "asdw".repeat(99)));
    enter(&home, "follower.txt", "seed: 42", &format!("{}{}", &keys[..20], "sadw".repeat(99)));
    let run = contest(&home, "--seed 42 --json");
    let entry = |name| run.json().into_iter().find(|entry| entry["name"] == name).unwrap();
    assert_eq!(entry("cheat")["doubts"], json!(["engine", "copy"]));
    assert_eq!(entry("follower")["doubts"], json!([]));
    let shared = &entry("copier")["shared_run"];
    assert_eq!(pick(shared, "file first_move"), json!(["in/cheat.txt", 1]));
    assert!((120..140).contains(&shared["moves"].as_u64().unwrap()), "{shared}");
    assert_eq!((run.code, run.column("rank")), (0, json!([1, 2, 3])));
    let text = contest(&home, "--seed 42").out;
    assert!(text.contains("not verdicts") && text.contains("(100%) are the engine's"), "{text}");
}

#[test]
fn names_stay_text_in_every_format() {
    let home = Home::new();
    enter(&home, "a.txt", "seed: 42\nplayer: =SUM(A1)|<b>*x*", "asdwasdw");
    enter(&home, "\x1b[2J\n@b.txt", "seed: 42", "a");
    for (format, first, second) in [
        ("--jobs=1", "=SUM(A1)|<b>*x*", r"\u{1b}[2J\n@b"),
        ("--csv", "1,\"'=SUM(A1)|<b>*x*\",", r#"2,"\u{1b}[2J\n@b","#),
        ("--markdown", r"| =SUM(A1)\|&lt;b&gt;\*x\* |", r"| \\u\{1b\}\[2J\\n\@b |"),
        ("--json", "\"=SUM(A1)|<b>*x*\"", r"\u001b[2J\n@b"),
    ] {
        let out = contest(&home, &format!("--seed 42 {format}")).out;
        assert!(out.contains(first) && out.contains(second) && !out.contains('\x1b'), "{out}");
    }
}

#[test]
fn wrong_usage_is_refused_with_its_cause() {
    let home = Home::new();
    home.write("in/notes.md", "");
    for (options, cause) in [
        ("--json", "--seed"),
        ("--seed 1 --daily today", "cannot be used with"),
        ("--seed 1 --csv --json", "cannot be used with"),
        ("--daily 2027-02-30", "written as 2027-01-05"),
        ("--daily 05/01/2027", "written as 2027-01-05"),
        ("--daily 2027-01-05..2027-01-04", "the earlier date comes first"),
    ] {
        contest(&home, options).assert_refused(cause);
    }
    let empty = contest(&home, "--seed 1");
    assert!(empty.code == 2 && empty.err.contains("no entry to rank"), "{empty:?}");
}

#[test]
fn a_retry_a_race_and_a_game_of_the_wrong_day_are_set_aside_by_what_they_say() {
    let home = Home::new();
    let race = "came-from: race after move 0 of seed 20270105 with score 900";
    for (file, fields) in [
        ("a-again.txt", "player: Ann\nretry: yes"),
        ("b-first.txt", "player: Ann"),
        ("c.txt", race),
        ("d.txt", "started: 2026-12-06T12:00:00Z"),
        ("e.txt", "started: 2027-01-06T11:00:00Z"),
    ] {
        enter(&home, file, &format!("seed: 20270105\n{fields}"), "asdwasdw");
    }
    assert_eq!(
        rows(&contest(&home, "--daily 2027-01-05 --json"), "name excluded"),
        json!([["Ann", null], ["e", null], ["Ann", "retry"], ["c", "race"], ["d", "day"]])
    );
    let on_a_seed = contest(&home, "--seed 20270105 --json");
    assert_eq!(on_a_seed.column("excluded"), json!([null, null, null, "retry", "race"]));
}

#[test]
fn a_nameless_entry_in_a_folder_of_its_own_goes_by_that_folder() {
    let names = |files: &[(&str, u64)], paths: &[&str]| {
        let home = Home::new();
        for (file, day) in files {
            enter(&home, file, &format!("seed: {}", 20270100 + day), "asdw");
        }
        let days = ["contest", "--json", "--daily", "2027-01-01..2027-01-02"];
        rows(&home.run(&[&days, paths].concat()), "name excluded")
    };
    let two = [("a/game.txt", 1), ("b/game.txt", 1)];
    for paths in [&["in"][..], &["in/a", "in/b"], &["in/a/game.txt", "in/b/game.txt"]] {
        assert_eq!(names(&two, paths), json!([["a", null], ["b", null]]), "{paths:?}");
    }
    assert_eq!(names(&[("ann.txt", 1)], &["in"]), json!([["ann", null]]));
    assert_eq!(
        names(&[("a/mon.txt", 1), ("a/tue.txt", 2), ("b/x.txt", 2), ("cy.txt", 2)], &["in"]),
        json!([["a", null], ["a", null], ["b", null], ["cy", null]])
    );
    assert_eq!(
        names(&[("a/game.txt", 1), ("a/game2.txt", 1), ("b/game.txt", 1)], &["in"]),
        json!([["a", null], ["b", null], ["a", "repeat"]])
    );
}

#[test]
fn a_saved_chat_gives_an_entry_for_each_replay_in_it() {
    let home = Home::new();
    let post =
        |fields, keys| format!("mine:\ntwenty48 replay 1\nseed: 42\n{fields}keys:\n{keys}\nend\n");
    let posts = [post("player: Ann\n", "asdwasdwasdw"), post("", "asdwasdw"), post("", "a")];
    home.write("in/chat.txt", posts.concat());
    let run = contest(&home, "--seed 42 --json");
    assert_eq!(
        rows(&run, "rank name file line"),
        json!([
            [1, "Ann", "in/chat.txt", 2],
            [2, "chat:9", "in/chat.txt", 9],
            [3, "chat:15", "in/chat.txt", 15]
        ])
    );
    assert_eq!(run.code, 0);
}

#[test]
fn a_clubs_folder_needs_no_seed_and_its_page_keeps_names_as_text() {
    let home = Home::new();
    enter(&home, "x.txt", "seed: 42", "asd");
    home.run(&["contest", "in"]).assert_refused("--seed or --daily");

    let today = format!("seed: {}", twenty48_replay::Day::today().unwrap().seed());
    enter(&home, "<b>Ann/day.txt", &today, "asdwasdwaassdd");
    enter(&home, "Bob/day.txt", &today, "asd");
    enter(&home, "Bob/best.txt", "seed: 7\nseed-source: random", &"asdw".repeat(9));
    enter(&home, "Eve/day.txt", &format!("{today}\nplayer: Bob"), &"asdw".repeat(9));
    let ranks = rows(&contest(&home, "--json"), "rank name excluded");
    assert_eq!(ranks, json!([[1, "<b>Ann", null], [2, "Bob", null], [null, "Eve", "name"]]));

    let page = contest(&home, "--html").out;
    assert!(page.contains("<td>&lt;b&gt;Ann</td>") && !page.contains("<b>"), "{page}");
    assert!(page.split("All-time bests").nth(1).unwrap().contains("Bob/best.txt"), "{page}");
}

#[test]
fn a_missing_folder_is_named_before_a_missing_seed() {
    let home = Home::new();
    home.run(&["contest", "shared/clb"]).assert_refused("shared/clb: ");
    enter(&home, "ann.txt", "seed: 42", "asdw");
    home.run(&["contest", "in"]).assert_refused("--seed or --daily is required");
}

#[test]
fn the_causes_stand_in_one_column_behind_long_paths() {
    let home = Home::new();
    enter(&home, "ann.txt", "seed: 43", "asdw");
    enter(&home, &format!("{}.txt", "long".repeat(20)), "seed: 44\nplayer: Bob", "asdw");
    let out = contest(&home, "--seed 42").out;
    let places =
        Vec::from_iter(out.lines().filter_map(|it| it.find("Cause").or(it.find("seed: "))));
    assert_eq!(places, [places[0]; 3], "{out}");
}
