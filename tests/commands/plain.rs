//! Playing line by line through pipes.

use serde_json::json;

use crate::common::{Home, KEYS_FOR_84, Run, frozen, pick};

fn play(home: &Home, options: &[&str], lines: &str) -> Run {
    let run = home.run_with_input(&[&["play", "--plain"], options].concat(), lines.as_bytes());
    assert!(run.code == 0 && run.err.is_empty() && !run.out.contains('\x1b'), "{run:?}");
    run
}

#[track_caller]
fn assert_says(run: &Run, sentences: &[&str]) {
    let mut rest = run.out.as_str();
    for sentence in sentences {
        let Some((_, after)) = rest.split_once(sentence) else { panic!("{sentence}\n{}", run.out) };
        rest = after;
    }
}

#[test]
fn keys_and_words_in_any_case_and_with_any_line_ends_give_the_same_marked_game() {
    let line_each =
        |name: fn(char) -> &'static str| String::from_iter(KEYS_FOR_84.chars().map(name));
    let keys = line_each(|key| ["w\n", "a\n", "s\n", "d\n", "u\n"]["wasdz".find(key).unwrap()]);
    let words = line_each(|key| {
        ["Up\r\n", " LEFT \r", "down\n\n", "\x1b[C\n", "undo\n"]["wasdz".find(key).unwrap()]
    });
    for lines in [keys.trim_end().into(), format!("\u{feff}{words}quit\nleft\n")] {
        let home = Home::new();
        assert_says(&play(&home, &["--seed", "42"], &lines), &["Score 84 after 16 moves. Replay:"]);
        assert_eq!(
            pick(&home.only_game(), "status score marks"),
            json!(["verified", 84, ["undo", "engine", "seed"]])
        );
    }
}

#[test]
fn a_move_is_told_with_its_merges_its_new_tile_and_the_board() {
    let home = Home::new();
    let options = ["--seed", "1", "--rules", "cascade", "--board", "4 2 2/. . ./1024 . 1024"];
    let run = play(&home, &options, "left\n");
    let board = &home.only_game()["board"];
    let is_new = |&(row, column): &(usize, usize)| {
        board[row][column] != 0 && ![(0, 0), (2, 0)].contains(&(row, column))
    };
    let (row, column) = (0..9).map(|cell| (cell / 3, cell % 3)).find(is_new).unwrap();
    assert_says(
        &run,
        &[
            "Row 1: 4, 2, 2.\nRow 2: all blank.\nRow 3: 1024, blank, 1024.\n\n",
            "Moved left. Merged 4 and 2 and 2 into 8 at row 1, column 1.",
            " Merged 1024 and 1024 into 2048 at row 3, column 1.",
            &format!(" New {} at row {}, column {}.", board[row][column], row + 1, column + 1),
            " Gained 2,060. Score 2,060.\nYou win!",
            "Row 1: 8, ",
        ],
    );
}

#[test]
fn one_row_or_column_is_told_by_its_number() {
    let lines = "row 2\nR1\ncolumn 3\nc2\ncol 1\nrow 3\ncolumn\nc0\nrow 99999999999999999999\n";
    let run = play(&Home::new(), &["--board", "2 . 4/8 . ."], lines);
    let answers = Vec::from_iter(run.out.split("\n\n").skip(1).take(9));
    let [no_row, no_column] =
        ["Type row and a number from 1 to 2.", "Type column and a number from 1 to 3."];
    let rows = ["Row 2: 8, blank, blank.", "Row 1: 2, blank, 4."];
    let columns = ["Column 3: 4, blank.", "Column 2: all blank.", "Column 1: 2, 8."];
    assert_eq!(answers, [&rows[..], &columns, &[no_row, no_column, no_column, no_row]].concat());
}

#[test]
fn the_board_is_left_out_after_each_move_by_a_flag_a_setting_or_a_word() {
    let boards = |configuration, options: &[&str], lines| {
        let home = Home::new();
        home.configure(configuration);
        let run = play(&home, &[&["--board", "32 32/8 16"], options].concat(), lines);
        assert_says(&run, &["Moved left.", "Game over.", "Took back left."]);
        run.out.matches("Row 1: ").count()
    };
    assert_eq!(boards("", &[], "a\nu\n"), 3);
    assert_eq!(boards("", &["--brief"], "a\nu\n"), 1);
    assert_eq!(boards("", &[], "brief\na\nu\nboard\n"), 2);
    assert_eq!(boards("brief = true", &[], "a\nbrief\nu\n"), 2);
}

#[test]
fn the_configuration_gives_the_rules_the_player_and_the_keys() {
    let home = Home::new();
    home.configure("size = '3x5'\nplayer = 'Ann'\nundo = false\n[keys]\nleft = 'z'");
    let run = play(&home, &["--seed", "42"], "a\nz\nu\n");
    assert_says(&run, &["means nothing here", "Moved left.", "Undo is turned off"]);
    assert_eq!(pick(&home.only_game(), "size player"), json!(["3x5", "Ann"]));
}

#[test]
fn a_line_that_does_nothing_says_why_and_saves_nothing() {
    let home = Home::new();
    let run = play(&home, &["--board", "2 4/. ."], "up\nundo\njump\x1b[2J\nhelp\n");
    assert_says(
        &run,
        &[
            "No tile can move up. You can move down.",
            "There is no move to take back.",
            "means nothing here",
            "left or a or h: slide",
            "Nothing was played",
        ],
    );
    assert!(home.library().is_empty());
}

#[test]
fn a_lost_game_can_be_undone_and_a_further_move_ends_the_program() {
    let home = Home::new();
    let run = play(&home, &["--board", "32 32/8 16"], "a\nundo\nhint\na\ns\nundo\n");
    assert_says(
        &run,
        &["Game over. Score 64", "Took back left.", "The best move is", "Game over."],
    );
    assert_eq!(
        pick(&home.only_game(), "score undos marks"),
        json!([64, 1, ["undo", "hint", "engine", "board"]])
    );
}

#[test]
fn a_new_game_leaves_the_last_one_saved_and_is_marked_too() {
    let home = Home::new();
    let options = ["--record", "first.2048", "--size", "3x5", "--player", "Bot"];
    play(&home, &options, "a\nd\nnew\na\nd\n");
    for game in [home.verify("first.2048"), home.only_game()] {
        let expected = json!(["verified", "3x5", "Bot", ["engine"]]);
        assert_eq!(pick(&game, "status size player marks"), expected);
    }
}

#[test]
fn a_program_resumes_the_game_that_it_left_in_the_library() {
    let home = Home::new();
    play(&home, &["--seed", "42"], "a\ns\n");
    home.run_with_input(&["resume", "--plain"], b"d\n");
    assert_eq!(pick(&home.only_game(), "status moves"), json!(["verified", 3]));
}

#[test]
fn a_program_goes_on_with_a_version_1_file_in_a_marked_copy() {
    let home = Home::new();
    let before = std::fs::read(frozen("cascade-3x5-undo.2048")).unwrap();
    home.write("game.2048", &before);
    let run = home.run_with_input(&["resume", "--plain", "game.2048"], b"w\ns\n");
    assert_says(&run, &["Score 72 after", "The game is now saved as"]);
    assert_eq!(home.only_game()["marks"], json!(["undo", "engine", "seed", "copy"]));
    assert_eq!(home.read("game.2048"), before);
}

#[test]
fn a_game_that_cannot_be_saved_is_printed() {
    let home = Home::new();
    home.write("data", "a file in the folder's place");
    let run = home.run_with_input(&["play", "--plain", "--seed", "42"], b"a\ns\n");
    assert_says(&run, &["Not saved:", "twenty48 replay 1", "keys:\nas\n"]);
    assert_eq!(run.code, 2);
}

#[test]
fn standard_input_cannot_carry_both_the_game_and_its_moves() {
    Home::new().run(&["resume", "--plain", "-"]).assert_refused("must be in a file");
}
