//! Watching and racing a game that is still being played.

use std::fs;

use super::session::{Session, text};
use crate::common::Home;

#[test]
fn the_viewer_follows_a_file_as_it_is_played() {
    let home = Home::new();
    let mut player = Session::playing(&home, "play --seed 42 --size 2x2 --record live.2048");
    let mut viewer = Session::start(&home, "replay live.2048");
    viewer.expect("Move 0 of 0 Not over");
    player.send("asdw".repeat(30)).expect("No move is left.").send("q").end_with(0);
    let moves = &home.verify("live.2048")["moves"];
    viewer.expect(&format!("Move {moves} of {moves}")).expect("No move is left.");
}

#[test]
fn a_race_follows_a_file_that_is_replaced_and_is_not_won_before_that_game_is_over() {
    let home = Home::new();
    let replace = |seed: u64, keys: &str| {
        home.write("new", format!("size: 2x2\nseed: {seed}\nplayer: Ann\nkeys: {keys}"));
        fs::rename(home.path("new"), home.path("ann.txt")).unwrap();
    };
    replace(42, "");
    let mut race = Session::playing(&home, "play --against ann.txt");
    race.send("asdw".repeat(30)).expect("No move is left.").expect("Ann has 0 so far");
    assert!(!text(race.screen()).contains("the race"), "{}", race.screen().contents());
    replace(43, &"dsaw".repeat(30));
    replace(42, &"asdw".repeat(30));
    race.expect("The race is a tie. Ann ended with");
}
