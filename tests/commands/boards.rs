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
        ("board-code-65536.txt", "65536 512 1024 32/128 64 8 4/8 4 2 ./. 2 . ."),
        ("board-link.txt", "512 256 64 32/4 8 16 128/2 2 4 ./. . 2 ."),
        ("board-new-tile-marked.txt", "512 128 32 8/64 16 4 ./8 2 . 2/4 . . ."),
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

/// Each board that `hint -` reads in a text, on one line, and its messages.
fn listed(text: &str) -> (Vec<String>, String) {
    let run = Home::new().run_with_input(&["hint", "--effort", "fast", "-"], text.as_bytes());
    assert_eq!(run.code, if run.err.is_empty() { 0 } else { 2 }, "{run:?}");
    let is_a_board = |part: &&str| !part.is_empty() && !part.contains(char::is_alphabetic);
    let on_one_line = |board: &str| {
        let rows = board.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
        Vec::from_iter(rows).join("/")
    };
    (run.out.split("\n\n").filter(is_a_board).map(on_one_line).collect(), run.err)
}

#[test]
fn a_line_that_is_too_long_for_a_row_is_a_board() {
    let text = std::fs::read_to_string(case("boards-one-a-line.csv")).unwrap();
    let boards = ["8 4 2 ./16 2 . ./32 . . ./64 . . 2", ". . 2 2/. . 4 8/. . 16 32/. 2 64 128"];
    let heading = Vec::from_iter((0..16).map(|cell| format!("cell{cell}"))).join(",");
    for text in [
        format!("{heading}\n{text}"),
        text.replace(',', ";"),
        text.replace('0', ""),
        format!("```csv\nsep=,\n{text}```\n"),
        text.replace('\n', "\n,,,,,,,,,,,,,,,\n"),
        text.replace(',', " "),
        text,
    ] {
        assert_eq!(listed(&text), (boards.map(String::from).into(), String::new()), "{text}");
    }
    let codes = "g9a5763232100100\nhttps://2048verse.com/p/9865234711200010\nh00000001";
    assert_eq!(listed(codes).0.len(), 3);
}

#[test]
fn a_stray_blank_line_never_makes_a_row_into_a_board() {
    let text = std::fs::read_to_string(case("board-blank-line.csv")).unwrap();
    let (boards, message) = listed(&text);
    assert!(boards.is_empty() && message.contains("line 1: a blank line parts the rows"));

    let rows = text.replace("\n\n", "\n");
    let (_, message) = listed(&rows.replace("64\n", "64\n\n"));
    assert!(message.contains("line 5: a blank line parts the rows"), "{message}");

    let board = "2 4 8 16/. . 2 32/. . . 64/2 . . 128".to_owned();
    let double_spaced = rows.replace('\n', "\n\n").repeat(2);
    assert_eq!(listed(&double_spaced), (vec![board; 2], String::new()));
}

#[test]
fn exponents_and_locked_tiles_are_refused_as_what_they_are() {
    let exponents = std::fs::read_to_string(case("board-exponents.txt")).unwrap();
    assert!(listed(&exponents).1.contains("these look like exponents"));
    assert!(listed("100000000fff2fff").1.contains("each f is a locked tile"));
}
