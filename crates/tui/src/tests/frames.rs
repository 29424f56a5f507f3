//! Every screen, cell by cell, against the pictures in `crates/tui/frames`.
//!
//! `UPDATE_EXPECT=1 cargo test -p twenty48-tui frames` writes them again.
//! No picture shows an answer of the engine, so a better engine changes none.

use expect_test::expect_file;
use twenty48_core::Rules;
use twenty48_present::BoardShape;
use twenty48_replay::Replay;

use super::driver::{Driver, KEYS_FOR_84, Scene, from_board, seed_42, viewport};
use super::picture::{glyphs, picture};
use crate::frame::{Depth, Frame, Viewport};
use crate::input::Press;
use crate::route::{Opening, Route};

const SMALL_USUAL_AND_LARGE: [(i32, i32); 3] = [(32, 11), (80, 24), (120, 35)];

const EVERY_TILE: &str = "2 4 8 16/32 64 128 256/512 1024 2048 4096/8192 65536 131072 .";

#[track_caller]
pub(super) fn compare_in(name: &str, driver: &mut Driver, viewports: [Viewport; 3]) {
    let mut pictures = Vec::new();
    for viewport in viewports {
        driver.stack.context.viewport = viewport;
        let frame = driver.stack.frame();
        // The two original looks begin in the window's corner, as their originals do.
        if viewport.area.width >= 80 && frame.theme().shape == BoardShape::Tiles {
            assert_has_a_margin(name, &frame);
        }
        pictures.push(picture(&frame));
    }
    let path = format!("{}/frames/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    expect_file![path].assert_eq(&pictures.join("\n"));
}

#[track_caller]
fn assert_has_a_margin(name: &str, frame: &Frame) {
    for (y, row) in frame.rows().enumerate() {
        let mut margin = row[..2].iter().chain(&row[row.len() - 2..]).collect::<Vec<_>>();
        margin.extend(row.iter().filter(|_| y == 0));
        let is_blank = margin.iter().all(|it| it.glyph.as_str() == " ");
        assert!(is_blank, "row {y} of {name} has no margin:\n{}", glyphs(frame));
    }
}

#[track_caller]
pub(super) fn compare(name: &str, driver: &mut Driver) {
    compare_in(name, driver, SMALL_USUAL_AND_LARGE.map(|(width, height)| viewport(width, height)));
}

fn watching_84() -> Driver {
    let replay = Replay::from_bytes(b"seed: 42\nkeys: asdwasdwaassddzasd");
    Scene::new().open(Route::watch(replay).unwrap())
}

#[test]
fn menu() {
    compare(
        "menu",
        Scene::new().stocked().open(Route::Menu).expect("84 points").expect("Your best"),
    );
}

#[test]
fn menu_of_a_newcomer() {
    let mut driver = Scene::new().open(Route::Menu);
    let bare = Viewport { depth: Depth::Mono, unicode: false, ..viewport(80, 24) };
    driver.expect("1024 1024");
    compare_in("menu-new", &mut driver, [viewport(80, 24), bare, viewport(170, 50)]);
}

#[test]
fn learn() {
    compare("learn", &mut Scene::new().open(Route::Learn));
}

#[test]
fn settings() {
    compare("settings", Scene::new().open(Route::Settings).type_keys("ds"));
}

#[test]
fn new_game() {
    let mut driver = Scene::new().open(Route::NewGame(Opening::Random));
    compare("new-game", driver.type_keys("asd"));
}

#[test]
fn play_in_each_theme() {
    for theme in ["tiles", "ansi", "classic"] {
        let mut driver = Scene::new().theme(theme).play(seed_42());
        compare(&format!("play-{theme}"), driver.type_keys(KEYS_FOR_84).pass(65_000));
    }
}

#[test]
fn play_while_tiles_slide() {
    compare("play-sliding", Scene::new().play(seed_42()).type_keys("asdw").pass(10));
}

#[test]
fn play_with_256_colours_with_8_and_with_none_in_ascii() {
    let usual = viewport(80, 24);
    let basic = Viewport { depth: Depth::Basic, ..usual };
    let bare = Viewport { depth: Depth::Mono, unicode: false, ..usual };
    compare_in(
        "play-colours",
        &mut Scene::new().play(from_board(EVERY_TILE)),
        [usual, basic, bare],
    );
}

#[test]
fn play_with_a_question_and_a_hint_on_its_way() {
    compare("play-question", Scene::new().play(seed_42()).type_keys("n"));
    compare("play-thinking", Scene::new().play(seed_42()).type_keys("i"));
}

#[test]
fn endings() {
    // The accuracy of a solved board is the same with any engine.
    for theme in ["tiles", "ansi"] {
        let mut driver = Scene::new().theme(theme).play(from_board("32 32/8 16"));
        driver.type_keys("a").pass(500).expect("Rank 1").expect("Accuracy 100");
        compare(&format!("lost-{theme}"), &mut driver);
    }
    let mut classic = Scene::new().theme("classic").play(from_board("32 32/8 16"));
    compare("lost-classic", classic.type_keys("a").pass(500));
}

#[test]
fn the_analysis_board() {
    let start = Some((Rules::default(), EVERY_TILE.parse().unwrap()));
    compare("analysis", &mut Scene::new().open(Route::Analysis(start)));
    compare("analysis-editing", Scene::new().open(Route::Analysis(None)).type_keys("2 4/. 64"));
}

#[test]
fn endgames() {
    compare("endgames", Scene::new().open(Route::Endgames).expect("No tries"));
}

#[test]
fn demo() {
    compare("demo", &mut Scene::new().open(Route::Demo(seed_42())));
}

#[test]
fn viewer() {
    compare("viewer", watching_84().pass(2000));
    compare("viewer-reviewing", watching_84().type_keys("$r"));
}

#[test]
fn help() {
    compare("help-play", Scene::new().play(seed_42()).type_keys("?"));
    compare("help-viewer", watching_84().type_keys("?"));
}

#[test]
fn reading() {
    compare("reading", &mut Scene::new().open(Route::my_games()));
}

#[test]
fn the_list_of_games() {
    let mut driver = Scene::new().stocked().open(Route::my_games());
    compare("games", driver.expect("4 games").press(Press::End));
    compare("games-export", driver.type_keys("e"));
}

#[test]
fn high_scores() {
    let mut driver = Scene::new().stocked().my_games("Records");
    compare("records", driver.expect("High scores"));
}
