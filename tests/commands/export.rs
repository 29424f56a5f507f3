//! `export`, and `replay` without a terminal.

use std::collections::HashSet;
use std::fs;
use std::io::Cursor;

use serde_json::json;

use crate::common::{Home, emulator, frozen, pick};

#[test]
fn frozen_games_export_to_their_frozen_twins() {
    for (from, format, to) in [
        ("cascade-3x5-undo.2048", "text", "cascade-3x5-undo.txt"),
        ("practice-hint-resumed.2048", "text", "practice-hint-resumed.txt"),
        ("named-race-v2.2048", "text", "named-race-v2.txt"),
        ("named-race-v2.txt", "binary", "named-race-v2.2048"),
        ("practice-copy-v2.2048", "text", "practice-copy-v2.txt"),
        ("retry-off-day-v2.2048", "text", "retry-off-day-v2.txt"),
        ("classic-loss.2048", "verse", "classic-loss.vrs"),
        ("classic-loss.2048", "binary", "classic-loss.2048"),
    ] {
        let home = Home::new();
        assert_eq!(home.run(&["export", &frozen(from), "--to", format, "-o", "out"]).code, 0);
        assert_eq!(home.read("out"), fs::read(frozen(to)).unwrap(), "{to}");
    }
}

#[test]
fn an_export_carries_a_wrong_claim_over_as_it_is() {
    let home = Home::new();
    home.run_with_input(
        &["export", "-", "--to", "binary", "-o", "out"],
        b"seed: 1\nscore: 77\nkeys:",
    );
    assert_eq!(pick(&home.verify("out"), "status claimed_score"), json!(["mismatch", 77]));
}

#[test]
fn an_export_never_overwrites_and_a_refused_one_leaves_no_file() {
    let home = Home::new();
    home.write("taken", "mine");
    let export = |from, format, to| home.run(&["export", &frozen(from), "--to", format, "-o", to]);
    export("standard-win.txt", "binary", "taken").assert_refused("taken: the file already exists");
    export("cascade-3x5-undo.txt", "verse", "out").assert_refused("no cascade");
    export("practice-hint-resumed.txt", "verse", "out").assert_refused("exactly two tiles");
    export("classic-loss.vrs", "text", "out").assert_refused("has no seed");
    assert!(home.read("taken") == b"mine" && !home.path("out").exists());
}

#[test]
fn an_export_to_another_sites_format_warns_of_what_it_drops() {
    let run = Home::new().run(&["export", &frozen("standard-win.2048"), "--to", "verse"]);
    assert_eq!(
        run.err,
        "twenty48: this format drops the marks (engine, seed) and the claimed score\n"
    );
}

#[test]
fn a_verse_export_warns_that_other_rules_are_dropped() {
    let run = Home::new().run(&["export", &frozen("classic-loss.2048"), "--to", "verse"]);
    assert_eq!(
        run.err,
        "twenty48: this format drops the rules (classic 4x4) and the claimed score\n"
    );
}

#[test]
fn verse_text_is_written_in_utf_8_on_request() {
    let home = Home::new();
    let game = frozen("classic-loss.2048");
    let latin1 = fs::read(frozen("classic-loss.vrs")).unwrap();
    let expected: String = latin1.into_iter().map(char::from).collect();
    assert_eq!(home.run(&["export", &game, "--to", "verse", "--utf8"]).out, expected);
    home.run(&["export", &game, "--to", "verse", "--utf8", "-o", "out"]);
    assert_eq!(home.read("out"), expected.as_bytes());
    home.run(&["export", &game, "--to", "binary", "--utf8"]).assert_refused("--utf8");
}

#[test]
fn a_huge_cast_is_announced_with_its_size() {
    let home = Home::new();
    home.write("long", format!("size: 8x8\nseed: 1\nkeys: {}", "asdw".repeat(1500)));
    let run = home.run(&["export", "long", "--to", "cast"]);
    let announced = run.err.strip_prefix("twenty48: this cast will take about ").unwrap();
    let announced: f64 = announced.split(' ').next().unwrap().parse().unwrap();
    assert!((0.7..1.3).contains(&(announced * 1e6 / run.out.len() as f64)), "{}", run.err);

    let short = home.run(&["export", &frozen("standard-win.2048"), "--to", "cast"]);
    assert!(!short.err.contains("MB"));
}

#[test]
fn a_cast_ends_on_the_final_board_in_colour() {
    let lines =
        Home::new().run(&["export", &frozen("cascade-3x5-undo.2048"), "--to", "cast"]).json();
    let side = |name| lines[0][name].as_u64().unwrap() as u16;
    let mut terminal = emulator(side("width"), side("height"));
    lines[1..].iter().for_each(|event| terminal.process(event[2].as_str().unwrap().as_bytes()));
    let screen = terminal.screen().contents();
    assert_eq!(
        screen.split_whitespace().collect::<Vec<_>>().join(" "),
        "Score 72 Moves 17 8 2 4 8 2 4 16 4"
    );
    assert_eq!(terminal.screen().cell(3, 2).unwrap().bgcolor(), vt100::Color::Idx(215));
    assert!(lines[0]["version"] == 2 && lines[1..].is_sorted_by_key(|event| event[0].as_f64()));
}

/// The frames of a film, each with its time in hundredths of a second.
fn frames(bytes: &[u8]) -> Vec<gif::Frame<'static>> {
    gif::Decoder::new(bytes).unwrap().into_iter().map(Result::unwrap).collect()
}

fn colours_of_png(bytes: Vec<u8>) -> HashSet<Vec<u8>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut dots = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut dots).unwrap();
    dots.chunks(3).map(Vec::from).collect()
}

#[test]
fn a_still_has_the_last_board_in_the_players_colours() {
    let home = Home::new();
    home.configure("[colours.tiles]\n4 = '#123456'\n8 = '#654321'");
    home.write("game", "board: 4 4/. .\nfours: 0\nseed: 1\nkeys: a");
    assert_eq!(home.run(&["export", "game", "--to", "png", "-o", "out"]).code, 0);
    let colours = colours_of_png(home.read("out"));
    assert!(
        colours.contains(&vec![0x65, 0x43, 0x21]) && !colours.contains(&vec![0x12, 0x34, 0x56])
    );
}

#[test]
fn a_clip_has_its_moves_with_frames_in_between() {
    let home = Home::new();
    let game = frozen("standard-win.2048");
    home.run(&["export", &game, "--to", "gif", "--moves", "11..15", "-o", "out"]);
    assert_eq!(frames(&home.read("out")).len(), 1 + 5 * 4);

    let cast = home.run(&["export", &game, "--to", "cast", "--moves", "11..15"]).out;
    let has = |moves| cast.contains(&format!("Moves {moves} "));
    assert_eq!([9, 10, 15, 16].map(has), [false, true, true, false]);

    let clip = |to, moves| home.run(&["export", &game, "--to", to, "--moves", moves]);
    clip("gif", "99999..").assert_refused("the game has only");
    clip("gif", "9..3").assert_refused("the earlier move comes first");
    clip("text", "1..3").assert_refused("for a film");
}

#[test]
fn a_long_game_is_sped_up_to_fit_a_chat() {
    let home = Home::new();
    home.write("long", format!("size: 3x8\nseed: 1\nkeys: {}", "asdw".repeat(120)));
    assert_eq!(home.run(&["export", "long", "--to", "gif", "-o", "out"]).code, 0);
    let film = home.read("out");
    let length: usize = frames(&film).iter().map(|frame| usize::from(frame.delay)).sum();
    assert!(film.len() < 8_000_000 && (5000..6000).contains(&length), "{} {length}", film.len());
}

#[test]
fn printing_shows_every_position_and_every_undo() {
    let game = b"board: 2 2/. .\nfours: 100\nseed: 1\nkeys: wazd";
    let run = Home::new().run_with_input(&["replay", "-", "--print"], game);
    let headings: Vec<_> =
        run.out.lines().filter(|line| line.starts_with(char::is_alphabetic)).collect();
    assert_eq!(
        headings[..4],
        [
            "Start, score 0",
            "Move 1: left, score 4",
            "Undo, back to move 0, score 0",
            "Move 1: right, score 4"
        ]
    );
    assert!(run.out.starts_with("Start, score 0\n    2    2\n    .    .\n\n"));
}
