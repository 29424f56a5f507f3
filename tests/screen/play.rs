//! Playing: keys, themes, endings, hints.

use std::time::{Duration, Instant};

use serde_json::json;
use vt100::Color;

use super::session::{DOWN, LEFT, RIGHT, Session, UP, cell_of, text};
use crate::common::{Home, KEYS_FOR_84, pick};

const ONE_FROM_2048: &str = "--seed 1 --board '1024 1024 . ./. . . ./. . . ./. . . .'";
const WIN_AND_LOSS: &str = "--board '1024 1024/8 16'";

#[test]
fn in_each_theme_a_game_is_played_saved_verified_and_watched() {
    for (theme, result) in
        [("tiles", "MOVES TIME 84"), ("ansi", "Score: 84"), ("classic", "Score: 84")]
    {
        let home = Home::new();
        let mut game =
            Session::playing(&home, &format!("play --seed 42 --theme {theme} --record game.2048"));
        game.send(KEYS_FOR_84.replace('z', "u")).expect(result).send("qq").end_with(0);
        game.expect("Score 84 after 16 moves. Replay: game.2048");
        assert_eq!(
            pick(&home.verify("game.2048"), "status score undos"),
            json!(["verified", 84, 1])
        );

        let mut viewer = Session::start(&home, &format!("replay game.2048 --theme {theme}"));
        viewer.expect("The recording ends here.").expect(result).send("q").end_with(0);
    }
}

#[test]
fn arrows_hjkl_and_capitals_move_and_nothing_else_does() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --seed 42 --record game.2048");
    let strays = b"\x1b[1;5A\x1bOq\x1bOs\x1bOw\x1bOP\x1b[15~\x1bd\x1b[<0;3;4M\x1b[Masd\xff\x13\x11\x04xz5\t\r ";
    for key in [LEFT, DOWN, RIGHT, UP, "h", "j", "l", "k", "A", "\x1bOD", "S"] {
        game.send(strays).send(key);
    }
    game.send("q").end_with(0);
    let expected = home.run_with_input(&["replay", "-"], b"seed: 42\nkeys: asdwasdwaas").out;
    let boards = |printed: &str| printed.split("End of").next().unwrap().to_owned();
    assert_eq!(boards(&home.run(&["replay", "game.2048"]).out), boards(&expected));
}

#[test]
fn no_key_of_a_long_burst_is_dropped() {
    let home = Home::new();
    let keys = "asdwsad".repeat(1500);
    Session::playing(&home, "play --seed 3 --size 8x8").send(&keys).send("q").end_with(0);
    home.write("typed", format!("seed: 3\nsize: 8x8\nkeys: {keys}"));
    assert_eq!(
        pick(&home.only_game(), "moves board over"),
        pick(&home.verify("typed"), "moves board over")
    );
}

#[test]
fn the_classic_theme_is_the_original_grid() {
    let home = Home::new();
    let mut game = Session::playing(
        &home,
        "play --theme classic --board '. . . ./2 . . ./. . 4 1024/. . . .'",
    );
    let edge = "---------------------";
    let rule = "|----|----|----|----|";
    let empty = "|    |    |    |    |";
    let grid = [
        edge,
        empty,
        rule,
        "|   2|    |    |    |",
        rule,
        "|    |    |   4|1024|",
        rule,
        empty,
        edge,
    ];
    assert!(game.screen().contents().starts_with(&grid.join("\n")), "{}", game.screen().contents());
    game.send("q").expect_that("ending", |screen| {
        screen.rows(0, 80).nth(9).unwrap() == "Enter any key to quit."
    });

    let wide = Session::playing(&home, "play --theme classic --board '2 131072/. .'");
    assert!(wide.screen().contents().contains("|     2|131072|"));
}

#[test]
fn a_classic_win_waits_a_second_and_the_game_goes_on_when_resumed() {
    let home = Home::new();
    let mut game = Session::playing(&home, &format!("play --theme classic {ONE_FROM_2048}"));
    let began = Instant::now();
    game.send("a").expect("You win! Enter any key to quit.").send("x").end_with(0);
    assert!(began.elapsed() >= Duration::from_secs(1));
    Session::playing(&home, "resume --theme classic").send("sd").expect("Moves: 3");
}

#[test]
fn a_classic_loss_is_noticed_at_once_and_can_be_undone() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --theme classic --board '32 32/8 16'");
    game.send("a")
        .expect("You lose! Enter any key to quit.")
        .send("u")
        .expect("| 32| 32|")
        .expect("q quit");
}

#[test]
fn the_ansi_theme_has_the_console_games_cells_and_colours() {
    let home = Home::new();
    let game = Session::playing(&home, "play --theme ansi --board '4 8 16/. 256 512/. . 1024'");
    assert!(game.screen().contents().starts_with("|     4|     8|    16\n|     0|   256|   512\n"));
    let colours = ["4", "8", "16", "256", "512", "1024"]
        .map(|tile| cell_of(game.screen(), tile).unwrap().fgcolor());
    assert_eq!(colours, [196, 28, 164, 136, 30, 63].map(Color::Idx));
}

#[test]
fn a_win_is_announced_without_stopping_play() {
    let home = Home::new();
    let mut game = Session::playing(&home, &format!("play {ONE_FROM_2048}"));
    game.send("a").expect("You win!").expect("2,048 +2,048 - 1");
    game.expect_that("mark", |screen| screen.contents().contains('•')).send("sdq").end_with(0);
    assert_eq!(pick(&home.only_game(), "won moves"), json!([true, 3]));
}

#[test]
fn a_move_that_wins_and_loses_says_both() {
    for theme in ["tiles", "ansi", "classic"] {
        let home = Home::new();
        let mut game = Session::playing(&home, &format!("play --theme {theme} {WIN_AND_LOSS}"));
        game.send("a").expect("You win!").expect("no move is left");
    }
}

#[test]
fn a_new_game_starts_only_after_a_yes_and_leaves_the_old_one_resumable() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --seed 42");
    game.send("asn")
        .expect("Start a new game? y/n")
        .send("nd")
        .expect_that("no question", |s| !text(s).contains("y/n"));
    game.send("?").expect("How to play").send(" ny").expect_that("new seed", |s| {
        text(s).contains("SCORE") && !text(s).contains("[seed]") && text(s).contains("q quit")
    });
    game.send("q").end_with(0);
    assert_eq!(pick(&home.only_game(), "seed moves status"), json!(["42", 3, "verified"]));
    Session::playing(&home, "resume").expect("seed 42");
}

#[test]
fn a_hint_marks_the_game_also_after_an_export() {
    let home = Home::new();
    let board = "1024 512 256 128/8 16 32 64/4 64 128 16/64 128 32 .";
    let mut game = Session::playing(&home, &format!("play --record game.2048 --board '{board}'"));
    game.send("i").expect("2048: right ").expect("down 100%").send("dq").end_with(0);
    home.run(&["export", "game.2048", "--to", "text", "-o", "game.txt"]);
    assert_eq!(home.verify("game.txt")["marks"], json!(["hint", "board"]));
}

#[test]
fn a_hint_that_a_move_overtakes_is_never_recorded_and_the_next_is() {
    let home = Home::new();
    home.configure("effort = 'deep'");
    let mut game = Session::playing(&home, "play --seed 42");
    // Both keys come in one read, long before a deep search can end.
    game.send("ia").expect(" 1 0:01");
    assert!(!text(game.screen()).contains("Best first"));
    assert_eq!(pick(&home.only_game(), "moves marks"), json!([1, ["seed"]]));

    game.send("i").expect("Best first").send("q").end_with(0);
    assert_eq!(pick(&home.only_game(), "moves marks"), json!([1, ["hint", "seed"]]));
}

#[test]
fn the_daily_seed_is_the_local_date() {
    // These two never have the same date.
    for hours in [14, -12] {
        let home = Home::new();
        let zone = jiff::tz::offset(hours);
        let today =
            || zone.to_datetime(jiff::Timestamp::now()).strftime("seed %Y%m%d ").to_string();
        let before = today();
        let mut game = Session::shell(&home, &format!("TZ=UTC{:+} twenty48 play --daily", -hours));
        game.expect("daily, first try").expect_that("date", |screen| {
            [&before, &today()].iter().any(|seed| text(screen).contains(*seed))
        });
    }
}
