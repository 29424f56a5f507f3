//! The one rule: a game that is played after another on its seed and rules began is a retry.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::library::open;
use super::session::Session;
use crate::common::{Home, pick};

const LIBRARY: &str = "data/twenty48/replays";
const WARNING: &str = "Help marks your unfinished game";

/// The date in UTC stays current somewhere for half a day more, so no test minds midnight.
fn todays_seed() -> String {
    jiff::Timestamp::now().strftime("%Y%m%d").to_string()
}

fn daily() -> String {
    format!("play --seed {}", todays_seed())
}

/// Returns the file that is new in the library afterwards.
fn play(home: &Home, command: &str, keys: &str) -> PathBuf {
    let before = home.library();
    Session::playing(home, command).send(keys).send("q").end_with(0);
    home.library().into_iter().find(|path| !before.contains(path)).unwrap()
}

fn marks(home: &Home, path: &Path) -> Value {
    home.verify(path)["marks"].clone()
}

fn cause_in_a_contest(home: &Home, path: &str) -> Value {
    let run = home.run(&["contest", path, "--daily", &todays_seed(), "--json"]);
    run.json()[0]["excluded"].clone()
}

#[test]
fn a_daily_first_try_is_a_new_best_in_records_and_progress() {
    let home = Home::new();
    let worse = "size: 2x3\nseed: 5\nseed-source: random\nkeys: a";
    home.write(&format!("{LIBRARY}/worse.txt"), worse);
    let mut game = Session::playing(&home, &format!("{} --size 2x3", daily()));
    game.expect("daily, first try").send("asdw".repeat(99));
    game.expect("New best score!").expect("Rank 1 of 2").send("q").end_with(0);

    let scores = home.run(&["scores", "--json"]);
    assert_eq!(scores.column("seed"), json!([todays_seed(), "5"]));
    let best = &scores.json()[0]["score"];
    open(&home, "My games > Records").expect(&format!("▸ 1 {best} ")).expect("daily");
    open(&home, "My games > Progress").expect("Games 1").expect(&format!("Highest {best} "));
    open(&home, "My games > Records").expect("Best times");
}

#[test]
fn a_first_try_that_goes_on_after_a_retry_began_is_a_retry_too() {
    let home = Home::new();
    let first = play(&home, &daily(), "ad");
    let mut retry = Session::playing(&home, &daily());
    retry.expect("daily, a retry").expect("If the first try goes on after it");
    retry.send("adi").expect("Best first").send("q").end_with(0);
    let retry = home.library().into_iter().find(|path| *path != first).unwrap();
    assert_eq!(marks(&home, &retry), json!(["hint", "seed", "retry"]));

    let resume = format!("resume {first:?}");
    Session::playing(&home, &resume).expect("a move marks it with \"retry\"").send("q").end_with(0);
    assert_eq!(marks(&home, &first), json!(["seed"]), "looking costs nothing");
    assert_eq!(cause_in_a_contest(&home, first.to_str().unwrap()), json!(null));

    Session::playing(&home, &resume).send("swq").end_with(0);
    assert_eq!(marks(&home, &first), json!(["seed", "retry"]));
    assert_eq!(cause_in_a_contest(&home, first.to_str().unwrap()), "retry");
}

#[test]
fn of_two_windows_on_one_game_neither_counts_once_both_have_played_in_turn() {
    let home = Home::new();
    let [mut one, mut other] = [(); 2].map(|()| Session::playing(&home, &daily()));
    for window in [&mut one, &mut other] {
        window.expect("daily, first try");
    }
    one.send("adii").expect("Best first");
    other.send("ad").expect("daily, a retry");
    one.send("sw").expect("daily, a retry").send("q").end_with(0);
    other.send("q").end_with(0);
    let marks = home.run(&["verify", LIBRARY, "--json"]).column("marks");
    assert!(marks.as_array().unwrap().iter().all(|marks| marks.to_string().contains("retry")));
}

#[test]
fn a_window_that_was_only_open_takes_nothing_from_the_try_that_came_first() {
    let home = Home::new();
    let mut idle = Session::playing(&home, &daily());
    let first = play(&home, &daily(), "adsw");
    idle.send("ad").expect("daily, a retry").send("q").end_with(0);
    let scores = home.run(&["scores", "--json"]).json();
    assert_eq!(pick(&scores[0], "file marks"), json!([first, ["seed"]]));
    assert_eq!(scores[1]["marks"], json!(["seed", "retry"]));
}

#[test]
fn a_hint_in_one_copy_of_a_file_marks_the_other_wherever_each_is() {
    for (copy, is_hinted_in_the_copy) in [
        ("data/twenty48/replays/twin.2048", true),
        ("data/twenty48/replays/twin.2048", false),
        ("twin.2048", true),
        ("twin.2048", false),
    ] {
        let home = Home::new();
        let mut files = [play(&home, &daily(), "ad"), home.path(copy)];
        home.write(copy, home.read(&files[0]));
        if is_hinted_in_the_copy {
            files.reverse();
        }
        let [hinted, played] = &files;
        let mut game = Session::playing(&home, &format!("resume {hinted:?}"));
        game.send("i")
            .expect("Press again")
            .send("i")
            .expect_that("a hint or a question", |screen| {
                [WARNING, "Best first"].iter().any(|words| screen.contents().contains(words))
            });
        game.send("y").expect("Best first").send("q").end_with(0);
        Session::playing(&home, &format!("resume {played:?}")).send("swq").end_with(0);
        for file in &files {
            assert_eq!(marks(&home, file), json!(["hint", "seed"]), "{file:?} of {files:?}");
        }
    }
}

#[test]
fn a_daily_game_that_went_on_in_another_file_goes_on_as_a_copy() {
    let home = Home::new();
    let original = play(&home, &daily(), "ad");
    home.write(&format!("{LIBRARY}/twin.2048"), home.read(&original));
    Session::playing(&home, &format!("resume {LIBRARY}/twin.2048")).send("swq").end_with(0);
    Session::playing(&home, &format!("resume {original:?}")).send("wsq").end_with(0);
    assert_eq!(marks(&home, &original), json!(["seed", "copy"]));
}

#[test]
fn the_engines_game_a_hint_without_a_move_and_a_deleted_game_have_all_played_the_seed() {
    let by_engine = |home: &Home| {
        home.run_with_input(&["play", "--plain", "--seed", &todays_seed()], b"a\nd\n");
    };
    let hinted = |home: &Home| {
        Session::playing(home, &daily()).send("ii").expect("Best first").send("q").end_with(0);
    };
    let deleted = |home: &Home| {
        play(home, &daily(), "ad");
        open(home, "My games").expect("1 game").send("xy").expect("Deleted.");
    };
    for earlier in [by_engine as fn(&Home), hinted, deleted] {
        let home = Home::new();
        earlier(&home);
        assert_eq!(marks(&home, &play(&home, &daily(), "sw")), json!(["seed", "retry"]));
    }
}

#[test]
fn other_rules_make_a_new_first_try_and_another_name_does_not() {
    let home = Home::new();
    play(&home, "play --seed 42 --player Ann", "ad");
    assert_eq!(marks(&home, &play(&home, "play --seed 42 --size 5x5", "ad")), json!(["seed"]));
    let of_bob = play(&home, "play --seed 42 --player Bob", "ad");
    assert_eq!(marks(&home, &of_bob), json!(["seed", "retry"]));
}

#[test]
fn the_rule_holds_without_a_screen_and_for_a_file_outside_the_library() {
    let home = Home::new();
    Session::start(&home, "play --plain --seed 42").send("a\nd\nq\n").end_with(0);
    let first = home.library().remove(0);
    let mut retry = Session::start(&home, "play --plain --seed 42");
    retry.expect("Marks: seed, retry.").send("a\nd\nq\n").end_with(0);
    Session::playing(&home, "play --seed 42 --record out.2048").send("adq").end_with(0);
    assert_eq!(home.verify("out.2048")["marks"], json!(["seed", "retry"]));

    let mut resumed = Session::start(&home, &format!("resume --plain {first:?}"));
    resumed.expect("a move marks it with \"retry\"").send("s\nw\nq\n").end_with(0);
    assert_eq!(marks(&home, &first), json!(["seed", "retry"]));
}

#[test]
fn a_game_on_a_random_seed_is_a_retry_once_that_seed_has_been_tried() {
    let home = Home::new();
    let first = play(&home, "play", "ad");
    let seed = home.verify(&first)["seed"].as_str().unwrap().to_owned();
    play(&home, &format!("play --seed {seed}"), "adsw");
    Session::playing(&home, &format!("resume {first:?}")).send("swq").end_with(0);
    assert_eq!(marks(&home, &first), json!(["retry"]));
}

#[test]
fn an_exported_retry_says_that_it_is_one() {
    let home = Home::new();
    play(&home, &daily(), "ad");
    let retry = play(&home, &daily(), "adsw");
    for (format, file) in [("text", "out.txt"), ("binary", "out.2048"), ("html", "out.html")] {
        let path = retry.to_str().unwrap();
        assert_eq!(home.run(&["export", path, "--to", format, "-o", file]).code, 0);
        assert_eq!(cause_in_a_contest(&home, file), "retry", "{format}");
    }
}

#[test]
fn a_race_and_an_early_daily_game_are_set_aside_as_files_and_as_text() {
    let home = Home::new();
    home.write("engine.txt", format!("seed: {}\nengine: yes\nkeys: asdwasdw", todays_seed()));
    let race = play(&home, "play --against engine.txt", "ad");
    let later = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(30 * 24);
    let later = later.strftime("%Y%m%d").to_string();
    let early = play(&home, &format!("play --seed {later}"), "ad");
    for (file, day, cause) in [(race, todays_seed(), "race"), (early, later, "day")] {
        let file = file.to_str().unwrap();
        home.write("copied.txt", home.run(&["export", file, "--to", "text"]).out);
        let run = home.run(&["contest", file, "copied.txt", "--daily", &day, "--json"]);
        assert_eq!(run.column("excluded"), json!([cause, cause]));
    }
    assert!(!home.run(&["scores"]).out.contains("[daily]"));
}

#[test]
fn help_in_a_daily_first_try_warns_once_and_any_other_key_keeps_the_try() {
    let home = Home::new();
    let mut game = Session::playing(&home, &daily());
    game.send("adu").expect("An undo takes this try out of the tables and records.");
    game.send("i").expect("A hint takes this try out").send("suq").end_with(0);
    assert_eq!(home.only_game()["marks"], json!(["seed"]));
    Session::playing(&home, "resume").send("uu").expect("[undo]").send("i").expect("Best first");
}

#[test]
fn so_it_does_without_a_screen() {
    let home = Home::new();
    let mut game = Session::start(&home, &format!("{} --plain", daily()));
    game.send("a\nd\nu\n").expect("An undo takes this try out").send("q\n").end_with(0);
    assert_eq!(home.only_game()["marks"], json!(["seed"]));
    Session::start(&home, "resume --plain").send("u\nu\nq\n").end_with(0);
    assert_eq!(home.only_game()["marks"], json!(["undo", "seed"]));
}
