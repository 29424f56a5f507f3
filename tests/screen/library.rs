//! The menu, and the screens over the library.

use serde_json::json;

use super::session::{DOWN, LEFT, RIGHT, Session, text};
use crate::common::{Home, frozen, pick};

pub(super) fn stock(home: &Home, names: &[&str]) {
    for name in names {
        home.write(&format!("data/twenty48/replays/{name}"), std::fs::read(frozen(name)).unwrap());
    }
}

/// Opens an item of the menu, or one within it, such as `My games > Records`.
pub(super) fn open(home: &Home, items: &str) -> Session {
    let mut menu = Session::playing(home, "");
    for item in items.split(" > ") {
        menu.click(item);
    }
    menu
}

#[test]
fn a_newcomer_chooses_rules_and_size_and_continues_later() {
    let home = Home::new();
    let mut menu = Session::start(&home, "");
    menu.expect("▸ Play")
        .send([DOWN, "\r"].concat())
        .expect("Columns")
        .send([LEFT, DOWN, RIGHT, DOWN, LEFT, "\r"].concat());
    menu.expect("cascade 5x3")
        .expect("i hint")
        .send("asdm")
        .expect("▸ Play")
        .expect("cascade 5x3:")
        .send("\r");
    menu.expect("SCORE").send("wq").end_with(0);
    assert_eq!(
        pick(&home.only_game(), "rules size marks status"),
        json!(["cascade", "5x3", [], "verified"])
    );
}

#[test]
fn enter_starts_a_game_at_once_and_escape_leads_back_to_the_menu() {
    let home = Home::new();
    let mut game = Session::playing(&home, "");
    game.send("\r").expect("SCORE").send("asdw\x1b").expect("Go on with standard 4x4");
    game.send("q").end_with(0);
    Session::playing(&home, "resume").send("\x1b").expect("▸ Play").send("q").end_with(0);
    assert_eq!(home.library().len(), 1);
}

#[test]
fn a_past_game_is_watched_exported_resumed_and_deleted_after_asking() {
    let home = Home::new();
    stock(&home, &["killed-8x8.2048"]);
    let mut list = open(&home, "My games");
    list.expect("standard 8x8 76 16 20 0:01 unfinished")
        .send("\r")
        .expect("of 20")
        .send("qet")
        .expect("Exported to");
    assert_eq!(home.verify("killed-8x8.txt")["score"], 76);
    list.send("et").expect("already exists").send("p").expect("i hint").send("m").expect("▸ Play");
    list.click("My games").expect("1 of 1 game").send("x").expect("for good?");
    list.send("ne").expect("Export as");
    assert_eq!(home.library().len(), 1);
    list.send(" xy").expect("Deleted.").send("q").expect("▸ My games");
    assert!(home.library().is_empty());
}

#[test]
fn a_damaged_file_hides_no_other_and_its_name_stays_text() {
    let home = Home::new();
    stock(&home, &["classic-loss.2048"]);
    home.write("data/twenty48/replays/100%s\x1b[2J.2048", "?");
    open(&home, "My games").expect(r"100%s\u{1b}[2J.2048 (unreadable)").expect("classic 4x4 668");
    open(&home, "My games > Records")
        .expect("High scores classic 4x4")
        .expect("1 668 64 75")
        .expect("1 unreadable file");
}

#[test]
fn a_wrong_claim_is_pointed_out_wherever_its_game_shows() {
    let home = Home::new();
    let warning = "The file claims 3,220, but its keys give 84.";
    home.write("data/twenty48/replays/cut.txt", "seed: 42\nscore: 3220\nkeys: asdwasdwaassddzasd");
    open(&home, "My games").expect("cut.txt standard 4x4 84").expect(warning);
    open(&home, "My games > Records").expect(warning);
    Session::start(&home, "resume").expect(warning);
    Session::start(&home, "").expect("84 points").send("\r").expect(warning);
}

#[test]
fn progress_counts_the_players_own_games() {
    let home = Home::new();
    stock(&home, &["classic-loss.2048", "standard-win.2048", "practice-hint-resumed.2048"]);
    let won =
        std::fs::read_to_string(frozen("standard-win.txt")).unwrap().replace("engine: yes\n", "");
    home.write("data/twenty48/replays/won.txt", won);
    home.write("data/twenty48/replays/short.txt", "seed: 42\nkeys: asdwasdwaassddzasd");
    let mut progress = open(&home, "My games > Progress");
    progress.expect("classic 4x4 ◂ 1 of 2").expect("Made 2048 0%").send(RIGHT);
    progress.expect("No game counts yet. Left out: 2 assisted games, and 0 given up").send("*");
    progress
        .expect("Counted too: 2 assisted games")
        .expect("Games 2 Made 2048 50% Highest 22,332 Mean 11,208");
    progress.expect("50% 1 game").expect("22,332 │");
}

#[test]
fn the_best_score_comes_from_unassisted_games_of_the_same_rules() {
    let home = Home::new();
    stock(&home, &["classic-loss.2048"]);
    home.write(
        "data/twenty48/replays/marked.txt",
        format!("rules: classic\nseed: 1\nkeys: {}", "asdw".repeat(99)),
    );
    let mut marked = Session::playing(
        &home,
        "play --rules classic --seed 1 --board '64 64 . ./. . . ./. . . ./. . . .'",
    );
    marked.expect("TIME 0 668 0").send("a").expect("128 at 0:00.0");

    home.write(
        "data/twenty48/replays/low.txt",
        "size: 6x6\nseed-source: random\nseed: 42\nkeys: asdwasdwasdw",
    );
    let mut game = Session::playing(&home, "play --size 6x6");
    game.expect_that("best", |screen| !text(screen).contains("TIME 0 - 0"))
        .send("asdw".repeat(30))
        .expect("New best score!");
}

#[test]
fn the_engine_plays_on_screen_and_its_game_is_marked() {
    let home = Home::new();
    home.configure("size = '2x3'");
    let mut demo = open(&home, "New game > Played by");
    demo.send([RIGHT, "\r"].concat())
        .expect("[engine]")
        .send("++++")
        .expect("Game over")
        .send("qq")
        .end_with(0);
    assert_eq!(pick(&home.only_game(), "status over marks"), json!(["verified", true, ["engine"]]));
}

#[test]
fn long_work_shows_a_progress_bar_on_a_terminal() {
    let home = Home::new();
    Session::start(&home, "autoplay --games 5000").expect("/5,000 games").signal("KILL").end();
}

#[test]
fn a_huge_cast_is_exported_only_after_a_yes() {
    let home = Home::new();
    let long = format!("size: 8x8\nseed: 1\nkeys: {}", "asdw".repeat(1500));
    home.write("data/twenty48/replays/long.txt", long);
    let mut list = open(&home, "My games");
    list.expect("1 game").send("ec").expect("this cast will take about").send("nx");
    list.expect("Delete this game for good?");
    assert!(!home.path("long.cast").exists());
    list.send("nec").expect("MB? y/n").send("y").expect("Exported to");
    assert!(home.path("long.cast").exists() && home.library().len() == 1);
}

#[test]
fn the_ending_and_my_games_export_pictures() {
    let home = Home::new();
    let mut game = Session::playing(&home, "play --size 2x2 --seed 1");
    game.send("asdw".repeat(30)).expect("export a picture");
    game.send("e").expect("g gif p png").send("g").expect("Exported to").send("q").end_with(0);
    open(&home, "My games").expect("1 game").send("ep").expect("Exported to");
    let file = |ending| home.read(home.library()[0].with_extension(ending).file_name().unwrap());
    assert!(file("gif").starts_with(b"GIF89a") && file("png").starts_with(b"\x89PNG"));
}
