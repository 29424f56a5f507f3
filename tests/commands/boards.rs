//! The notations of a board, through `hint`.

use crate::common::{Home, case, frozen};

/// The board that `hint` prints above its ratings, on one line.
fn as_read(text: &str) -> String {
    let run = Home::new().run(&["hint", "--effort", "fast", text]);
    assert_eq!(run.code, 0, "{text}: {run:?}");
    let rows = run.out.lines().take_while(|line| !line.is_empty());
    let rows = rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
    Vec::from_iter(rows).join("/")
}

#[test]
fn each_notation_gives_its_board() {
    let usual = "256 64 8 2/16 32 4 ./4 2 . ./2 . . .";
    for (name, board) in [
        ("board-lines.txt", usual),
        ("board-nested.txt", usual),
        ("board-flat.txt", usual),
        ("board-table.txt", usual),
        ("board-dashes.txt", usual),
        ("board-hex.txt", usual),
        ("board-128k.txt", "131072 64 8 2/16 32 4 ./4 2 . ./2 . . ."),
        ("board-empty-fields.txt", "2 . 4 8/. 2 4 8/2 4 . 8/4 2 8 ."),
        ("web-gamestate.json", "512 64 4 ./8 . . ./. . . ./. . . 2"),
    ] {
        assert_eq!(as_read(&std::fs::read_to_string(case(name)).unwrap()), board, "{name}");
    }
    assert_eq!(as_read("- -/- 2"), ". ./. 2", "a leading dash is no flag");
}

#[test]
fn a_board_that_a_command_prints_reads_back() {
    let home = Home::new();
    let game = frozen("classic-loss.2048");
    let end = "2 4 8 2/8 16 32 16/16 4 64 8/4 32 16 2";
    assert_eq!(as_read(&home.run(&["verify", "--json", &game]).out), end);
    let printed = home.run(&["replay", "--print", &game]).out;
    assert_eq!(as_read(&printed[printed.find("Move 75").unwrap()..]), end);
    assert_eq!(as_read(&home.run(&["hint", "2 . 4/. 8 ."]).out), "2 . 4/. 8 .");
}
