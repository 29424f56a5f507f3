//! The review, the drills and progress, cell by cell, as in `frames`.

use twenty48_replay::Replay;
use twenty48_solver::review::{Reason, Review};

use super::driver::{Driver, Scene, viewport};
use super::frames::{compare, compare_in};
use super::planted;
use crate::frame::{Depth, Viewport};
use crate::input::Press;
use crate::route::Route;

fn summary() -> Driver {
    Scene::new().summary(&planted::review())
}

fn progress(games: u64) -> Driver {
    let mut driver = Scene::new().improving(games).my_games("Progress");
    driver.expect("you shut it in");
    driver
}

fn unusual_viewports() -> [Viewport; 3] {
    let bare = Viewport { depth: Depth::Mono, unicode: false, ..viewport(80, 24) };
    [viewport(56, 30), bare, viewport(170, 50)]
}

#[test]
fn the_summary() {
    let mut driver = summary();
    compare("review", driver.type_keys("s"));
    compare_in("review-unusual", &mut driver, unusual_viewports());
    compare("help-review", driver.type_keys("?"));
}

#[test]
fn the_summary_of_a_game_without_a_fault() {
    let flawless = planted::bare_review(&planted::replay().game(), 100.0);
    let flawless = Review { luck_rank: None, habits: Default::default(), ..flawless };
    compare("review-flawless", &mut Scene::new().summary(&flawless));
}

#[test]
fn the_table_of_goals() {
    let mut driver = Scene::new().summary(&planted::review_with_goals());
    compare("review-goals", driver.type_keys("\t"));
    driver.press(Press::Enter).expect("Move 60 of").press(Press::Escape).expect("▸2048");
    driver.press(Press::Escape).expect("Key moments");
}

#[test]
fn a_key_moment() {
    let mut driver = summary();
    compare("moment", driver.press(Press::Enter));
    compare_in("moment-unusual", &mut driver, unusual_viewports());
    compare("viewer-reviewed", driver.type_keys("da"));
    compare(
        "moment-classic",
        Scene::new().theme("classic").summary(&planted::review()).press(Press::Enter),
    );
}

#[test]
fn drills() {
    let mut driver = summary();
    compare("drill", driver.type_keys("t").expect("What is the best move?"));
    compare("drill-missed", driver.press(Press::Arrow(planted::moment(0).played)));
    for rank in [1, 2, 0] {
        driver.press(Press::Enter).press(Press::Arrow(planted::moment(rank).best));
    }
    compare("drill-right", &mut driver);
    compare("drill-done", driver.press(Press::Enter));
    compare("drill-empty", Scene::new().open(Route::drills()).expect("No games yet"));
}

#[test]
fn progress_of_many_games_and_of_one() {
    let mut driver = progress(25);
    compare("progress", &mut driver);
    compare_in("progress-unusual", &mut driver, unusual_viewports());
    compare("progress-one", &mut progress(1));
}

#[test]
fn every_window_shows_the_title_and_the_way_out_if_it_has_room_for_them() {
    let large = Replay::from_bytes(planted::lost_game("8x8", 7).as_bytes()).unwrap();
    let game = large.game();
    let mistakes = vec![planted::mistake(&game, 700, Some(Reason::Buries(2, 128)))];
    let review = Review { mistakes, moments: vec![0], ..planted::bare_review(&game, 5.0) };
    for theme in ["tiles", "classic"] {
        let scene = Scene::new().theme(theme).reviewed(&game, &review);
        let mut driver = scene.open(Route::Review(Box::new(large.clone())));
        sweep(driver.expect("Accuracy"), "Review", "esc back");
        sweep(driver.press(Press::Enter), "Key moment", "esc back");
        sweep(driver.type_keys("t").expect("best move"), "Retry", "esc back");
    }
    sweep(&mut Scene::new().stocked().my_games("Records"), "My games", "esc back");
    sweep(&mut progress(3), "My games", "esc back");
    sweep(&mut Scene::new().open(Route::Endgames), "Endgames", "esc back");
}

#[test]
fn so_does_every_window_of_the_menu_and_what_it_opens() {
    for theme in ["tiles", "classic"] {
        let mut driver = Scene::new().theme(theme).stocked().open(Route::Menu);
        sweep(driver.expect("Your best"), "twenty48", "q quit");
        for item in ["New game", "Daily game", "Learn", "My games", "Settings"] {
            sweep(driver.click(item).expect("esc back"), item, "esc back");
            driver.press(Press::Escape);
        }
        sweep(driver.type_keys("?"), "How to play", "back");
    }
}

fn sweep(driver: &mut Driver, title: &str, way_out: &str) {
    for width in (0..20).chain((20..200).step_by(9)) {
        for height in (0..12).chain((12..60).step_by(4)) {
            driver.stack.context.viewport = viewport(width, height);
            let words = driver.words();
            let has_both = words.contains(title) && words.ends_with(way_out);
            assert!(has_both || width < 12 || height < 2, "{width}x{height}: {words}");
        }
    }
    driver.stack.context.viewport = viewport(80, 24);
}
