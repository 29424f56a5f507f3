//! `compare` and races without a terminal.

use serde_json::json;

use crate::common::{Home, frozen, pick};

/// Two games of one seed on a solved board, which part at move 3.
fn friends() -> Home {
    let home = Home::new();
    let game = |player, keys: &str| format!("size: 2x3\nseed: 4\nplayer: {player}\nkeys: {keys}");
    home.write("a.txt", game("Ann", &format!("as{}", "dsaw".repeat(30))));
    home.write("b.txt", game("Bob", &format!("as{}", "wasd".repeat(30))));
    home
}

#[test]
fn each_game_has_the_fields_of_verify_and_the_figures_of_analyze() {
    let home = friends();
    let comparison = home.run(&["compare", "a.txt", "b.txt", "--json"]).json().remove(0);
    assert_eq!(pick(&comparison, "same_seed parted_at"), json!([true, 3]));
    for (game, file) in comparison["games"].as_array().unwrap().iter().zip(["a.txt", "b.txt"]) {
        for (field, value) in home.verify(file).as_object().unwrap() {
            assert_eq!(&game[field], value, "{field}");
        }
        let review = home.run(&["analyze", file, "--json"]).json().remove(0);
        assert_eq!(pick(game, "accuracy luck exact"), pick(&review, "accuracy luck exact"));
    }
}

#[test]
fn the_text_says_who_played_better_and_where_they_parted() {
    let home = friends();
    let accuracies = home.run(&["analyze", "a.txt", "b.txt", "--json"]).column("accuracy");
    let better = if accuracies[0].as_f64() > accuracies[1].as_f64() { "Ann" } else { "Bob" };
    let text = home.run(&["compare", "a.txt", "b.txt"]).out;
    assert!(text.starts_with(&format!("{better} played better")), "{text}");
    assert!(text.contains("They parted at move 3: Ann played right, and Bob up."), "{text}");
    assert_eq!(text.matches("0 └").count(), 2, "{text}");
}

#[test]
fn an_import_can_be_compared_and_a_wrong_claim_is_told() {
    let home = friends();
    let [own, import] = ["classic-loss.2048", "classic-loss.vrs"].map(frozen);
    let run = home.run(&["compare", &own, &import, "--json", "--effort", "fast"]);
    assert_eq!(pick(&run.json()[0], "same_seed parted_at"), json!([false, null]));

    let run =
        home.run_with_input(&["compare", "a.txt", "-"], b"size: 2x3\nseed: 1\nscore: 99\nkeys: a");
    assert!(run.code == 1 && run.err.contains("claims 99") && run.out.contains("Ann"), "{run:?}");
    home.run(&["compare", "-", "-"]).assert_refused("only one");
    home.run(&["compare", "a.txt", "gone.txt"]).assert_refused("gone.txt: no such file");
}

#[test]
fn a_race_without_a_screen_says_after_each_move_how_it_stands() {
    let home = friends();
    let run = home.run_with_input(&["play", "--plain", "--against", "a.txt"], b"left\nscore\n");
    assert_eq!(run.out.matches("Level. Ann had 4 at this move").count(), 1, "{run:?}");
    assert_eq!(pick(&home.only_game(), "seed size"), json!(["4", "2x3"]));
}
