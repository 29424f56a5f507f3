//! Input as terminals really send it: pastes, the wheel, slow links and other keyboards.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use vt100::MouseProtocolMode;

use super::session::{LEFT, Session};
use crate::common::{Home, frozen, pick};

fn pasted(text: &str) -> String {
    format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r"))
}

/// Quits the game with `quit`, and checks that it holds just these keys.
#[track_caller]
fn assert_played(home: &Home, game: &mut Session, quit: &str, keys: &str) {
    game.send(quit).end_with(0);
    home.write("expected", format!("seed: 42\nkeys: {keys}"));
    let fields = "board moves undos";
    assert_eq!(pick(&home.only_game(), fields), pick(&home.verify("expected"), fields));
}

#[test]
fn pasted_text_is_not_played() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --seed 42");
    assert!(game.screen().bracketed_paste());
    game.send("as").send(pasted("What a sad day, you said.\nq\x03")).expect("is not played");
    assert_played(&home, game.send("d"), "q", "asd");
}

#[test]
fn a_replay_pasted_into_the_menu_can_be_watched() {
    let home = Home::new();
    let replay = std::fs::read_to_string(frozen("standard-win.txt")).unwrap();
    Session::playing(&home, "")
        .send(pasted(&replay))
        .expect("Watch it")
        .send("s\r")
        .expect("of 1,100")
        .send("qqq")
        .end_with(0);
}

#[test]
fn a_seed_pasted_into_a_new_game_is_played() {
    let home = Home::new();
    let mut menu = Session::playing(&home, "");
    menu.send("n").send(pasted("42\n")).expect("This seed").send("\rasdw");
    assert_played(&home, &mut menu, "q", "asdw");
    assert_eq!(home.only_game()["marks"], json!(["seed"]));
}

#[test]
fn the_wheel_scrolls_the_menu_and_moves_no_tile() {
    let wheel_down = "\x1b[<65;40;12M";
    let home = Home::new();
    let mut game = Session::playing(&home, "play --seed 42");
    assert_ne!(game.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    game.send("a").send(wheel_down.repeat(3)).send("\x1b[M`sdm").expect("4x4:");
    game.send(wheel_down.repeat(4)).expect("▸ My games");
    assert_played(&home, &mut game, "q", "a");
}

#[test]
fn a_drag_slides_and_a_click_on_the_key_bar_quits() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --seed 42");
    assert_eq!(game.screen().mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);
    game.send("\x1b[<0;40;10M\x1b[<32;34;10M\x1b[<0;30;10m\x1b[<0;40;10M\x1b[<0;40;14m");
    assert_played(&home, game.click("q quit"), "", "as");
}

#[test]
fn after_ctrl_z_pastes_and_the_mouse_are_reported_and_the_whole_window_is_used() {
    let home = Home::new();
    let line = "set -m; LINES=10 COLUMNS=30 twenty48 play; echo stopped; read line; fg";
    let mut game = Session::shell(&home, line);
    game.expect("q quit").send("\x1a").expect("stopped").assert_restored();
    game.send("\n").expect_that("reports", |screen| {
        screen.bracketed_paste() && screen.mouse_protocol_mode() != MouseProtocolMode::None
    });
    game.send("n").expect("y/n This one stays saved.").expect("y yes n no").send("q").end_with(0);
}

/// The pauses here are the input under test, and no waits for the screen.
#[test]
fn an_arrow_that_a_slow_link_splits_is_that_arrow() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --seed 42");
    game.send("s").expect(" 1 0:0").send("\x1b[");
    sleep(Duration::from_millis(700));
    assert_played(&home, game.send("D"), "q", "sa");
}

#[test]
fn a_lone_esc_acts_and_a_late_tail_or_a_doubled_escape_does_not() {
    let home = Home::new();
    let mut viewer = Session::start(&home, &format!("replay '{}'", frozen("classic-loss.2048")));
    viewer.expect("esc back").send("g5\r\x1b\x1b[C").send(LEFT).expect("Move 4 of");
    viewer.send("g").expect("Go to move").send("\x1b").expect("Move 4 of");
    viewer.send("[C").send(LEFT).expect("Move 3 of").send("\x1b").end_with(0);
}

#[test]
fn other_layouts_the_keypad_and_shifted_arrows_play_the_same_game() {
    for (keys, quit) in [
        ("фыВцрогл", "й"),
        ("ασΔςηξθκ", ";"),
        ("426842u8", "q"),
        ("\x1bOt\x1bOr\x1bOv\x1bOxasuw", "q"),
        ("\x1b[1;2D\x1b[1;2B\x1b[1;2C\x1b[1;2A\x1b[d\x1b[bu\x1b[a", "q"),
        ("a;s;d;w;a;s;u;w", "q"),
    ] {
        let home = Home::new();
        let mut game = Session::playing(&home, "play --seed 42");
        assert_played(&home, game.send(keys), quit, "asdwaszw");
    }
}

#[test]
fn a_letter_from_an_input_method_gets_a_note() {
    for letter in ["ｓ", "ㄴ", "あ"] {
        let home = Home::new();
        let mut game = Session::playing(&home, "play --seed 42");
        game.send("a").send(letter).expect("turn the input method off");
        assert_played(&home, &mut game, "q", "a");
    }
}

#[test]
fn a_replay_that_the_terminal_cut_is_refused_and_a_shorter_one_is_read() {
    let typed = |keys| format!("seed: 42\nkeys: {}\n\x04", "az".repeat(keys));
    let home = Home::new();
    let start = || Session::shell(&home, "stty -echo; echo paste; twenty48 verify -");
    let mut long = start();
    assert_eq!(long.expect("paste").send(typed(3000)).end(), 2);
    long.expect("the terminal cut a long line short");
    assert_eq!(start().expect("paste").send(typed(2000)).end(), 0);
}
