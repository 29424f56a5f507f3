//! `scores`.

use serde_json::json;

use crate::common::Home;

#[test]
fn games_rank_by_replayed_score_in_separate_tables_with_marked_ones_last() {
    let home = Home::new();
    let game = |name, fields, turns| {
        home.write(name, format!("seed: 42\n{fields}\nkeys: {}", "asdw".repeat(turns)))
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
