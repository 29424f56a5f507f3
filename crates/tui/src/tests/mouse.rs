//! Clicks and drags.

use twenty48_core::Direction;
use twenty48_replay::Replay;

use super::driver::{Driver, Scene, seed_42};
use super::planted;
use crate::input::{Button, Event};
use crate::route::Route;

const ON_THE_BOARD: (i32, i32) = (10, 2);

fn drag(driver: &mut Driver, from: (i32, i32), through: &[(i32, i32)]) {
    driver.point(Button::Pressed, from);
    for &place in through {
        driver.point(Button::Moved, place);
    }
    driver.point(Button::Released, *through.last().unwrap());
}

fn moves(driver: Driver) -> Vec<Direction> {
    let game = driver.stack.finish().remove(0).0.game();
    game.moves().iter().map(|played| played.direction()).collect()
}

#[test]
fn a_drag_is_one_move_however_far_it_goes_and_only_from_the_board() {
    for (theme, (x, y)) in [("tiles", (40, 10)), ("ansi", ON_THE_BOARD), ("classic", ON_THE_BOARD)]
    {
        let mut game = Scene::new().theme(theme).play(seed_42());
        drag(&mut game, (x, y), &[(x - 1, y), (x - 5, y), (x - 9, y), (x + 9, y)]);
        drag(&mut game, (x, y), &[(x + 1, y)]);
        drag(&mut game, (79, 20), &[(79, 10)]);
        // As from a terminal that reports no motion.
        game.point(Button::Pressed, (x, y)).point(Button::Released, (x, y + 3));
        assert_eq!(moves(game), [Direction::Left, Direction::Down], "{theme}");
    }
}

#[test]
fn the_key_bar_presses_the_players_own_keys_and_answers_questions() {
    let mut game = Scene::new().keys(&[("new", "z")]).play(seed_42());
    game.type_keys("as").click("u undo").click("z new").expect("Start a new game?").click("n no");
    game.click("? help").click("any key back").click("q quit");
    assert!(game.stack.is_empty());
    assert_eq!(moves(game), [Direction::Left]);
}

#[test]
fn a_click_opens_an_item_and_in_a_list_selects_before_it_opens() {
    let mut driver = Scene::new().stocked().open(Route::Menu);
    driver.click("My games").click("classic.txt").expect("▸classic.txt");
    driver.click("classic.txt").expect("Move 0 of").click("esc back");
    driver.click("Records").expect("standard 4x4 ◂").click("◂").expect("classic 5x5 ◂");
}

#[test]
fn a_form_is_filled_in_by_clicks() {
    let mut form = Scene::new().open(Route::Menu);
    form.click("New game").click("Rows").click("Rows").click("Columns").click("◂");
    form.click("enter start").expect("standard 5x3").expect("SCORE");
}

#[test]
fn a_click_calls_a_deletion_off_and_never_moves_it_to_another_game() {
    let mut list = Scene::new().stocked().open(Route::my_games());
    list.expect("4 games").type_keys("x").click("lost.txt").type_keys("y").expect("4 games");
}

#[test]
fn the_timeline_follows_the_pointer_and_the_wheel_steps() {
    let mut viewer = Scene::new().open(Route::watch(Ok(planted::replay())).unwrap());
    let last = planted::replay().game().moves().len();
    let (start, y) = viewer.type_keys("0").find("●");
    let (end, _) = viewer.type_keys("$").find("●");
    viewer.point(Button::Pressed, (start, y)).expect("Move 0 of");
    viewer.point(Button::Moved, (end, y - 4)).expect(&format!("Move {last} of"));
    viewer.point(Button::Released, (end, y)).point(Button::Moved, (start, y));
    viewer.send(Event::Wheel(Direction::Up)).expect(&format!("Move {} of", last - 1));
    for x in start..=end {
        assert_eq!(viewer.point(Button::Pressed, (x, y)).find("●"), (x, y));
    }
}

#[test]
fn a_timeline_longer_than_its_game_leads_to_the_step_before_the_click() {
    let replay = Replay::from_bytes(b"seed: 42\nkeys: as");
    let mut viewer = Scene::new().open(Route::watch(replay).unwrap());
    let (x, y) = viewer.type_keys("0d").find("●");
    viewer.point(Button::Pressed, (x - 1, y)).expect("Move 0 of");
    viewer.point(Button::Pressed, (x + 1, y)).expect("Move 1 of");
}

#[test]
fn a_moment_opens_from_its_row_and_from_its_flag_and_a_drill_takes_a_drag() {
    let mut review = Scene::new().summary(&planted::review());
    review.click("move 41").expect("▸2 move 41").click("move 41").expect("Key moment 2 of 3");
    let (x, y) = review.click("esc back").find("─3─");
    review.point(Button::Pressed, (x + 1, y)).expect("Key moment 3 of 3");
    review.type_keys("t").expect("best move");
    let to = match planted::moment(0).best {
        Direction::Up => (20, 5),
        Direction::Left => (10, 10),
        Direction::Down => (20, 15),
        Direction::Right => (30, 10),
    };
    drag(&mut review, (20, 10), &[to]);
    review.expect("Correct.");
}
