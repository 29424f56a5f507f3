//! `scores`.

use serde_json::json;

use crate::common::Home;

#[test]
fn games_rank_by_replayed_score_in_separate_tables_with_marked_ones_last() {
    let home = Home::new();
    let game = |name, fields, turns| {
        home.write(name, format!("seed: {turns}\n{fields}\nkeys: {}", "asdw".repeat(turns)))
    };
    game("pool/boast", "seed-source: random\nscore: 99999", 2);
    game("pool/honest", "seed-source: random", 5);
    game("pool/hinted", "seed-source: random\nhints: 1", 20);
    game("pool/other-fours", "seed-source: random\nfours: 0", 9);
    home.write("pool/broken.2048", "?");

    let run = home.run(&["scores", "pool", "--json"]);
    assert_eq!(
        run.column("file"),
        json!(["pool/honest", "pool/boast", "pool/hinted", "pool/other-fours"])
    );
    assert_eq!(run.column("rank"), json!([1, 2, 3, 1]));
    assert!(
        run.code == 2 && run.err.contains("broken.2048: error") && run.err.contains("claims 99999")
    );

    let table = home.run(&["scores", "pool"]).out;
    assert!(table.contains("pool/hinted  [hint]\n\nstandard 4x4, 0% fours\n"), "{table}");
}

#[test]
fn an_empty_library_is_no_error_and_stays_unmade() {
    let home = Home::new();
    let run = home.run(&["scores"]);
    assert_eq!((run.code, &*run.out, &*run.err), (0, "", "No games to rank.\n"));
    assert!(!home.path("data").exists());
}

#[test]
fn a_backup_counts_once_and_of_games_that_diverge_one_is_clean() {
    let home = Home::new();
    let game = |name, fields, keys| home.write(name, format!("seed: 42\n{fields}\nkeys: {keys}"));
    game("pool/a-backup", "seed-source: random", "asdw");
    game("pool/b-first", "seed-source: random", "asdwasdw");
    game("pool/c-twin", "seed-source: random", "asdwasdw");
    game("pool/d-retry", "seed-source: random", "asdwsasdsasdsasdasdw");
    game("pool/e-chosen", "", "asdw");
    game("pool/f-other-table", "seed-source: random\nsize: 5x5", "asdw");
    // The order of the arguments decides nothing.
    for paths in [&["pool"][..], &["pool/d-retry", "pool/c-twin", "pool"]] {
        let run = home.run(&[&["scores", "--json"], paths].concat());
        let files = ["pool/b-first", "pool/d-retry", "pool/e-chosen", "pool/f-other-table"];
        assert_eq!(run.column("file"), json!(files));
        assert_eq!(run.column("marks"), json!([[], ["copy"], ["seed"], []]));
    }
}
