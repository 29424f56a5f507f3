//! The analysis board.

use twenty48_core::Direction::{Down, Left, Right};
use twenty48_core::Rules;

use super::driver::{Driver, Scene};
use super::planted;
use crate::input::Press;
use crate::route::Route;

pub(super) const PERIMETER: &str = "16384 8192 4096 16/2048 1024 512 8/256 128 8 ./4 2 2 2";

pub(super) fn analysis(scene: Scene, board: &str) -> Driver {
    scene.open(Route::Analysis(Some((Rules::default(), board.parse().unwrap()))))
}

/// Every new tile is a 2.
pub(super) fn without_fours(scene: Scene, board: &str) -> Driver {
    let rules = Rules::default().with_fours(0).unwrap();
    scene.open(Route::Analysis(Some((rules, board.parse().unwrap()))))
}

fn board(driver: &mut Driver) -> String {
    driver.type_keys("c").copied().unwrap()
}

#[test]
fn a_board_can_be_typed_as_it_is_written() {
    for typed in ["2 . . 4/. 128 0 ./2048", "2,.,.,4 / . 128 / 2048 "] {
        let mut editor = Scene::new().open(Route::Analysis(None));
        editor.type_keys(typed).press(Press::Enter);
        assert_eq!(board(&mut editor), "2 . . 4/. 128 . ./2048 . . ./. . . .", "{typed}");
    }
}

#[test]
fn a_board_is_edited_in_place_with_the_arrows_and_the_mouse() {
    let mut editor = analysis(Scene::new(), "512 64 . ./. 8 . ./. . . ./. . . .");
    editor.press(Press::Enter).press(Press::Arrow(Down)).type_keys("16");
    editor.press(Press::Arrow(Right)).press(Press::Backspace).press(Press::Arrow(Right));
    editor.type_keys("++").click("512").click("512").type_keys("--").press(Press::Enter);
    assert_eq!(board(&mut editor), "256 64 . ./16 . 4 ./. . . ./. . . .");

    editor.press(Press::Enter).press(Press::Delete).press(Press::Escape);
    assert_eq!(board(&mut editor), "256 64 . ./16 . 4 ./. . . ./. . . .");
    editor.press(Press::Enter).type_keys("\t\t\t").press(Press::Enter);
    assert_eq!(board(&mut editor), "256 64 . ./16 . 4 .");
}

#[test]
fn what_is_no_board_is_refused_and_stays_to_be_mended() {
    let mut editor = Scene::new().open(Route::Analysis(None));
    editor
        .press(Press::Enter)
        .expect("This cannot be played: the board has no tile.")
        .type_keys("12 ")
        .expect("12 is no tile");
    editor.paste("quit\x1b[2J").expect("Pasted text:");
    editor.paste("[[2,4],[4,2]]").press(Press::Enter).expect("No move is left on this board.");
    editor.type_keys("4").press(Press::Enter);
    assert_eq!(board(&mut editor), "4 4/4 2");
}

#[test]
fn the_tally_counts_tries_at_the_goal_but_none_with_an_undo() {
    let mut tries = analysis(Scene::new(), "512 512 . ./. . . ./. . . ./. . . .");
    tries.expect("goal 1024").type_keys("a").expect("You made 1024.").expect("made 1 of 1");
    tries.type_keys("tt").expect("made 1 of 1").type_keys("st").expect("made 1 of 2");
    tries.type_keys("sua").expect("You made 1024.").type_keys("t").expect("made 1 of 2");

    let mut small = analysis(Scene::new(), "8 8/32 64");
    small.expect("goal 128").type_keys("d").expect("No move is left.").expect("made 0 of 1");
    assert_eq!(small.stack.context.library.games().count(), 0);
}

#[test]
fn the_chances_stay_on_after_a_move_and_follow_an_undo() {
    let mut analysed = analysis(Scene::new(), "512 512 . ./. . . ./. . . ./. . . .");
    analysed.type_keys("i").expect("%").type_keys("a").expect("2048: ");
    analysed.type_keys("u").expect("left 100%").type_keys("i");
    assert!(!analysed.words().contains("%"));
}

#[test]
fn the_new_tile_can_be_placed() {
    let mut analysed = without_fours(Scene::new(), ". . 64/. . 32");
    analysed.type_keys("\t").expect("Move first").type_keys("a\t").expect("place the new tile");
    analysed.type_keys("dds ").press(Press::Enter);
    assert_eq!(board(&mut analysed), "64 . ./32 . 4");
    analysed.type_keys("\t ").press(Press::Arrow(Left)).press(Press::Arrow(Left)).type_keys("\t");
    assert_eq!(board(&mut analysed), "64 . ./32 2 .");
}

#[test]
fn one_key_solves_the_endgame_beside_the_engines_chances_and_then_trains_it() {
    let mut analysed = analysis(Scene::new(), PERIMETER);
    analysed.expect("z solve").type_keys("z").expect("32768: ");
    analysed.expect("128 without moving the large tiles: up 78.9%, left 76.6%, down 76.3%");
    analysed.expect("z train").type_keys("z").expect("Make 128 without moving");

    let mut small = analysis(Scene::new(), "64 . . ./. . . ./. . . ./. . . 2");
    small.type_keys("z").expect("No endgame here: an endgame needs large tiles");
}

#[test]
fn solving_shows_its_progress_and_can_be_cancelled() {
    let mut analysed = analysis(Scene::new(), "8192 4096 2048 ./1024 512 256 ./2 . . ./. . . 2");
    analysed.type_keys("z").expect("Solving the endgame").expect("z cancels");
    analysed.type_keys("z").expect("16384: ").expect("z solve");
}

#[test]
fn a_review_leads_to_the_position_of_its_moment_and_back() {
    let before = planted::replay().game().positions_from(89).next().unwrap();
    let mut review = Scene::new().summary(&planted::review());
    review.type_keys("p").expect("Analysis board");
    assert_eq!(board(&mut review), before.board().to_string());
    review.press(Press::Escape).expect("Accuracy 83");
}

#[test]
fn the_help_leads_back_to_the_board_as_far_as_it_was_edited() {
    let mut editor = Scene::new().open(Route::Analysis(None));
    editor.type_keys("64?").expect("Editing the board").type_keys("x 2").press(Press::Enter);
    assert_eq!(board(&mut editor), "64 2 . ./. . . ./. . . ./. . . .");
    editor.type_keys("s\t?").expect("these keys").type_keys("x").expect("place the new tile");
}
