//! Players, the daily game, races, comparisons and sharing, from the command line to the file.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::session::{DOWN, Session};
use crate::common::{Home, frozen, pick};

/// Ann's lost game on a solved board, whose review is quick.
fn of_ann() -> String {
    format!("size: 2x3\nfours: 30\nseed: 4\nplayer: Ann\nkeys: {}", "dsaw".repeat(30))
}

/// What the program last asked the terminal to put in its clipboard.
fn clipboard(session: &Session) -> Vec<u8> {
    let written = String::from_utf8_lossy(&session.written);
    let (_, last) = written.rsplit_once("\x1b]52;c;").expect("something was copied");
    BASE64_STANDARD.decode(last.split('\x07').next().unwrap()).unwrap()
}

fn my_games(home: &Home) -> Session {
    let mut menu = Session::playing(home, "");
    menu.click("My games").expect("Started");
    menu
}

#[test]
fn the_flag_names_the_player_over_the_configuration_for_the_whole_sitting() {
    let home = Home::new();
    home.configure("player = \"Zoë O'Neil\"");
    Session::playing(&home, "play --record a.2048").send("asq").end_with(0);
    assert_eq!(home.verify("a.2048")["player"], "Zoë O'Neil");
    Session::playing(&home, "play --record b.2048 --player ''").send("asq").end_with(0);
    assert_eq!(home.verify("b.2048")["player"], json!(null));
    Session::playing(&home, "play --record c.2048 --player Bob").send("nyasdq").end_with(0);
    assert_eq!([&home.verify("c.2048")["player"], &home.only_game()["player"]], ["Bob"; 2]);

    home.run(&["play", "--player", &"x".repeat(41)]).assert_refused("at most 40 characters");
    home.configure("player = \"a\\u001b[2J\"");
    home.run(&["config"]).assert_refused("line 1: player");
}

#[test]
fn the_days_first_try_counts_and_the_next_is_a_retry() {
    // A run across midnight plays two different games, and proves nothing.
    let today = || twenty48_present::Day::today().unwrap();
    let day = today();
    let played = std::panic::catch_unwind(|| {
        let home = Home::new();
        let mut menu = Session::playing(&home, "");
        menu.send(DOWN.repeat(2)).expect("Today: not played yet. Streak: 0 days.").send("\r");
        menu.expect("Your first try counts.")
            .send("\r")
            .expect("daily, first try")
            .send("asdwasdw");
        menu.send("n").expect("t to retry this seed").send("t").expect("daily, a retry");
        let first = home.only_game();
        assert_eq!(first["seed"], today().seed().to_string());
        menu.send("asdw".repeat(9) + "m").expect("Daily game").send(DOWN.repeat(2));
        menu.expect(&format!("Today: {} points so far. Streak: 1 day.", first["score"]));
        menu.send("\r")
            .expect("1, best")
            .send("\r")
            .expect("daily, first try")
            .send("q")
            .end_with(0);
    });
    assert!(played.is_ok() || today() != day);
}

#[test]
fn a_race_is_played_on_the_ghosts_seed_and_rules_resumed_shared_and_compared() {
    let home = Home::new();
    home.configure("player = \"Bob\"");
    home.write("ann.txt", of_ann());
    let mut race = Session::playing(&home, "play --against ann.txt --record bob.2048");
    race.expect("Level. Ann had 0 at this move").send("asq").end_with(0);
    std::fs::rename(home.path("ann.txt"), home.path("moved.txt")).unwrap();

    let mut race = Session::playing(&home, "resume bob.2048");
    race.expect("Ann had")
        .send("asdw".repeat(60))
        .expect("No move is left.")
        .expect("Ann ended with");
    race.send("c").expect("to copy the replay").expect("bob.2048");
    home.write("copied.txt", clipboard(&race));
    race.send("o").expect("They parted at move 1: Bob played left, and Ann right.");
    race.expect("played").expect("Accuracy").send("qq").end_with(0);

    let start = "rules size fours seed";
    assert_eq!(pick(&home.verify("bob.2048"), start), pick(&home.verify("moved.txt"), start));
    let end = "status score board player";
    assert_eq!(pick(&home.verify("copied.txt"), end), pick(&home.verify("bob.2048"), end));
}

#[test]
fn a_race_comes_from_a_paste_a_pipe_or_past_games_but_not_from_an_import() {
    let home = Home::new();
    let mut menu = Session::playing(&home, "");
    menu.send(format!("\x1b[200~{}\x1b[201~", of_ann())).expect("▸ Race it").send("\r");
    menu.expect("Ann had 0").send("asdq").end_with(0);
    my_games(&home).send("v").expect("Ghost had 0").send("q").end_with(0);
    home.write("ann.txt", of_ann());
    Session::shell(&home, "twenty48 play --against - <ann.txt")
        .expect("Ann had 0")
        .send("q")
        .end_with(0);

    home.run(&["play", "--against", &frozen("classic-loss.vrs")])
        .assert_refused("compared but not raced");
    home.run(&["play", "--against", "ann.txt", "--size", "5x5"])
        .assert_refused("cannot be used with");
}

#[test]
fn compare_opens_a_screen_in_a_terminal_and_prints_if_asked() {
    let home = Home::new();
    home.write("ann.txt", of_ann());
    home.write("bob.txt", "size: 2x3\nfours: 30\nseed: 4\nkeys: dsaasdwasdwasdwasdwasdw");
    let verdict =
        home.run(&["compare", "ann.txt", "bob.txt"]).out.lines().next().unwrap().to_owned();
    Session::start(&home, "compare ann.txt bob.txt")
        .expect(&verdict)
        .expect("esc back")
        .send("q")
        .end_with(0);
    Session::start(&home, "compare ann.txt bob.txt --print")
        .end_with(0)
        .expect("bob: The final score");
}

#[test]
fn no_race_comparison_card_or_page_helps_with_an_unfinished_game() {
    let home = Home::new();
    Session::playing(&home, "play").send("asdwasdwasdwq").end_with(0);
    let game = home.only_game();
    let mut list = my_games(&home);
    list.send("v").expect("No race").send("f").expect("to copy the card");
    let card = String::from_utf8(clipboard(&list)).unwrap();
    assert!(
        card.contains("unfinished") && !card.contains(game["seed"].as_str().unwrap()),
        "{card}"
    );
    list.send("oo").expect("No verdict").expect("Not reviewed").send("q").expect("Started");
    list.send("eh").expect("it has no review").send("qq").end_with(0);

    let file = home.library().remove(0);
    let page = home.read(file.with_extension("html").file_name().unwrap());
    assert!(String::from_utf8(page).unwrap().contains("<main data-reviewed=\"false\">"));
    home.run(&["play", "--against", file.to_str().unwrap()]).assert_refused("finish it first");
    assert_eq!(home.only_game(), game);
}

#[test]
fn my_games_writes_the_page_that_export_does() {
    let home = Home::new();
    home.write("data/twenty48/replays/ann.txt", of_ann());
    let mut list = my_games(&home);
    list.expect("Ann");
    list.send("eh")
        .expect("Exported to")
        .send("eh")
        .expect("already exists")
        .send("qq")
        .end_with(0);
    let page = home.run(&["export", "data/twenty48/replays/ann.txt", "--to", "html"]).out;
    assert!(page.contains("<h2>Accuracy ") && home.read("ann.html") == page.as_bytes());
}
