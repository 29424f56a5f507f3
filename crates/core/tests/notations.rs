//! A board as people type it, programs print it and spreadsheets save it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twenty48_core::{Board, Invalid, Size, Tile};

const CLEAN: &str = "256 64 8 2/16 32 4 ./4 2 . ./2 . . .";

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(text.parse::<Board>().map(|board| board.to_string()), Ok(expected.into()), "{text}");
}

#[test]
fn any_separators_and_any_mark_for_an_empty_cell_give_the_same_board() {
    for between_cells in [" ", "   ", "\t", ",", ", ", ";", " | ", "\u{a0}"] {
        for between_rows in ["/", " / ", "/\n", "\n", "\r\n", "\r", "\n\n", ";", ";\n"] {
            for empty in [".", "0", "-", "_", "x", "X", "null", ""] {
                let is_unmarked =
                    empty.is_empty() && between_cells.trim_matches([' ', '\u{a0}']).is_empty();
                let clashes = between_rows.contains(';') && between_cells.contains([';', '|']);
                if is_unmarked || clashes {
                    continue;
                }
                let rows = CLEAN.split('/').map(|row| row.replace(' ', between_cells));
                let text = Vec::from_iter(rows).join(between_rows).replace('.', empty);
                assert_reads(&text, CLEAN);
                assert_reads(&format!("\u{feff}{text}{between_rows}"), CLEAN);
            }
        }
    }
}

#[test]
fn lists_tables_and_hex_give_the_same_board() {
    let table = "| 256 | 64 | 8 | 2 |\n| 16 | 32 | 4 |  |\n| 4 | 2 |  |  |\n| 2 |  |  |  |";
    let lines = CLEAN.replace('/', "\n");
    for text in [
        "[[256,64,8,2],[16,32,4,0],[4,2,0,0],[2,0,0,0]]",
        "board = [\n  [256, 64, 8, 2],\n  [16, 32, 4, 0],\n  [4, 2, 0, 0],\n  [2, 0, 0, 0],\n]",
        "array([[256.  64.   8.   2.]\n [ 16.  32.   4.   0.]\n [4. 2. 0. 0.]\n [2. 0. 0. 0.]])",
        "{{256,64,8,2},{16,32,4,0},{4,2,0,0},{2,0,0,0}}",
        "[256 64 8 2; 16 32 4 0; 4 2 0 0; 2 0 0 0]",
        "[256,64,8,2,16,32,4,0,4,2,0,0,2,0,0,0]",
        "[\n256,\n64,\n8,\n2,\n16,\n32,\n4,\n0,\n4,\n2,\n0,\n0,\n2,\n0,\n0,\n0\n]",
        "256 64 8 2 | 16 32 4 . | 4 2 . . | 2 . . .",
        "a,b,c,d,\n\"256\",64,8,2,\n16,32,4,0,\n4,2,0,0,\n2,0,0,0,\n,,,,",
        "8631452021001000",
        "0x8631452021001000\n",
        r#"{"score":4,"board":[[256,64,8,2],[16,32,4,0],[4,2,0,0],[2,0,0,0]]}"#,
        "https://2048verse.com/p/8631452021001000",
        "what now? <www.2048Verse.com/p/8631452021001000/?from=chat>",
        "[https://2048verse.com/p/8631452021001000](https://2048verse.com/p/8631452021001000).",
        &format!("from https://example.org/game\n{lines}"),
        &lines.replace("\n2 ", "\n> 2 < "),
        &table.replace("| 4 |  |", "|>4<|  |"),
        table,
        &table.replacen('\n', "\n|---|---|---|---|\n", 1),
        &table.replacen('\n', "\n|-|-|-|-|\n", 1),
        &format!("| | | | |\n|:-:|:-:|:-:|:-:|\n{table}"),
        &format!("| a | b | c | d |\n| - | - | - | - |\n{table}"),
        &format!("Move 12: left, score 4\n```text\n{lines}\n```\nwhat now?"),
        &format!("> {}", lines.replace('\n', "\n> ")),
        &format!("board: “{CLEAN}”"),
    ] {
        assert_reads(text, CLEAN);
    }
}

#[test]
fn a_large_tile_may_be_shortened_or_grouped() {
    assert_reads("128k 1M/1T 2K", "131072 1048576/1099511627776 2048");
    assert_reads("1,024 2.048/16 384 1,048,576", "1024 2048/16384 1048576");
    assert_reads("2,128,256/512 512 0", "2 128 256/512 512 .");
    assert_reads("ba9000001", "2048 1024 512/. . ./. . 2");
    assert_reads("HGff00001", "131072 65536 32768/32768 . ./. . 2");
}

#[test]
fn a_trainers_code_is_refused_but_keeps_its_board() {
    let board: Board = "2 . . ./. . . ./. 32k 32k 32k/4 32k 32k 32k".parse().unwrap();
    for text in ["100000000fff2fff", "https://2048verse.com/p/100000000FFF2FFF"] {
        assert_eq!(text.parse::<Board>(), Err(Invalid::LockedTiles(board)));
    }
}

#[test]
fn a_blank_between_separators_is_a_cell_and_a_closing_separator_is_none() {
    assert_reads("2,,4,8/,2,4,8/2,4,,8/4,2,8,", "2 . 4 8/. 2 4 8/2 4 . 8/4 2 8 .");
    assert_reads("\t\t\n\t2\t\n\t\t", ". . ./. 2 ./. . .");
    assert_reads("2,4,\n8,16,\n2,4,", "2 4 ./8 16 ./2 4 .");
    assert_reads("2,4,/8,16,", "2 4/8 16");
    assert_reads(" 2,0, 4 / . 16  8", "2 . 4/. 16 8");
    assert_reads("- -/- 2", ". ./. 2");
}

#[test]
fn the_web_games_save_lists_its_cells_by_column() {
    let save = r#"{"grid":{"size":2,"cells":[[{"value":8},{"value":4}],[null,{"value":2}]]}}"#;
    assert_reads(save, "8 ./4 2");
}

#[test]
fn anything_malformed_or_ambiguous_is_refused_with_its_cause() {
    for (text, cause) in [
        ("[2,2,2,2,0,0]", "no square has 6 cells; give the rows"),
        ("2048", "no square has 1 cell; give the rows"),
        ("863145202100100", "no square has 15 cells"),
        ("2 2/2", "row 1 has 2, row 2 has 1"),
        ("2,,4,8/,2,4,8/2,4,,8/4,2,8", "row 1 has 4, row 4 has 3"),
        ("2/2", "not 2x1"),
        ("2 3/. .", "\"3\" is no tile"),
        ("2 1/. .", "\"1\" is no tile"),
        ("9 7/1 0", "look like exponents, so write 512 for 9"),
        ("{\"board\":[[2,11],[1,0]]}", "look like exponents, so write 2048 for 11"),
        ("64 12/2 0", "\"12\" is no tile; tiles are powers of two"),
        ("https://example.org/p/8631452021001000", "this link holds no board"),
        ("2048verse.com/p/", "this link holds no board"),
        ("2048verse.com/p/863145202100100", "no square has 15 cells"),
        ("2048verse.com/p/100000001 2048verse.com/p/100000002", "these are 2 boards"),
        ("8631452021001000\n8631452021001001", "these are 2 boards"),
        (&"2,0,0,0,0,0,0,0,4\n".repeat(3), "these are 3 boards"),
        ("2 4 B\n2 4 8\n2 4 8", "\"B\" is no tile"),
        ("pizza", "\"pizza\" is no tile"),
        ("2 2199023255552/. .", "too large"),
        (". ./. .", "no tile"),
        ("2 .\n. 4\n\n2 .\n. 8", "one board at a time"),
        ("[[2,0],[0,4],[0", "cut off"),
        ("2 4 [8 16]", "outside the brackets"),
        ("2         4\n          8         16", "wide gap"),
        ("{\"grid\":}", "JSON is damaged"),
        (" \n", "no board is given"),
        ("{\"score\":2}", "neither a \"board\""),
        (&"2 ".repeat(40_000), "64 KiB"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text:.40}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn a_board_reads_as_it_is_written(
        rows in 2usize..=8,
        columns in 2usize..=8,
        exponents in prop::collection::vec(prop_oneof![0u8..=11, 0u8..=40], 64),
    ) {
        let mut board = Board::empty(Size::new(rows, columns).unwrap()).with_tile(0, Tile::TWO);
        for (cell, &exponent) in exponents.iter().take(rows * columns).enumerate() {
            board = Tile::from_exponent(exponent).map_or(board, |tile| board.with_tile(cell, tile));
        }
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(board.to_string().replace('/', "\n").replace(' ', ",").parse(), Ok(board));
    }

    #[test]
    fn whatever_is_accepted_is_a_board_to_start_from(text in "[-0248 ,;|/\t\n.\\[\\]{}\"ké]{0,24}") {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
