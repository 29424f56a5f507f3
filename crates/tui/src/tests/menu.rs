//! The menu, and the list of games.

use super::driver::{Scene, seed_42};
use crate::input::Press;
use crate::route::Route;

#[test]
fn the_menu_goes_round_both_ways() {
    let mut menu = Scene::new().open(Route::Menu);
    menu.expect("▸ Play").type_keys("w").expect("▸ Quit").type_keys("s").expect("▸ Play");
}

#[test]
fn play_starts_a_game_when_every_other_is_over() {
    let mut menu = Scene::new().improving(2).open(Route::Menu);
    menu.press(Press::Enter).expect("SCORE").expect("standard 4x4");
}

#[test]
fn escape_leads_from_a_game_to_the_menu_and_play_leads_back() {
    let mut game = Scene::new().play(seed_42());
    game.type_keys("asdwasdw").press(Press::Escape).expect("Go on with standard 4x4: 16 points");
    game.press(Press::Escape).press(Press::Enter).expect("seed 42");
}

#[test]
fn games_given_up_at_once_are_listed_on_request_and_the_right_one_is_deleted() {
    let scene = Scene::new()
        .holding("1-long.txt", "seed: 42\nkeys: asdwasdwaassddasd")
        .holding("2-short.txt", "seed: 2\nkeys: asd")
        .holding("3-current.txt", "seed: 3\nkeys: asd");
    let folder = scene.folder();
    let mut list = scene.my_games("Games");
    list.expect("1 of 2 games; * shows 1 more").expect("3-current.txt");
    assert!(!list.words().contains("2-short.txt"));
    list.type_keys("sxy")
        .expect("Deleted.")
        .type_keys("*")
        .expect("1 of 2 games")
        .expect("2-short");
    assert!(!folder.join("1-long.txt").exists() && folder.join("2-short.txt").exists());
}

#[test]
fn tab_goes_round_the_tabs_and_a_deleted_game_leaves_the_records() {
    let mut screen = Scene::new().improving(1).my_games("Games");
    screen.type_keys("\t").expect("High scores standard 2x4").type_keys("\t").expect("Totals");
    screen.type_keys("\txy\t").expect("No games yet.");
}

#[test]
fn a_game_of_a_few_moves_is_no_best() {
    let scene = Scene::new().holding("a.txt", "seed-source: random\nseed: 2\nkeys: a");
    scene.open(Route::Menu).expect("Equal tiles merge");
}

#[test]
fn short_lists_have_their_help() {
    for route in [Route::Learn, Route::Lessons, Route::Import(Vec::new())] {
        Scene::new().open(route).expect("? help").type_keys("?").expect("these keys");
    }
    let mut pasted = Scene::new().open(Route::Menu);
    pasted.paste("seed: 2\nkeys: asd").expect("A pasted game").type_keys("?").expect("these keys");
}
