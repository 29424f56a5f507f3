//! Drills.

use std::fs;

use twenty48_core::{Direction, Rules};
use twenty48_replay::Setup;
use twenty48_solver::review::Review;

use super::driver::{Driver, Scene};
use super::planted::{self, MOMENTS, bare_review, lost_game};
use crate::input::Press;
use crate::route::Route;

fn library() -> Scene {
    let scene = Scene::new().reviewed(&planted::replay().game(), &planted::review());
    scene.holding("lost.txt", &lost_game("4x4", 7))
}

/// Waits for the key moment of this rank, and answers it with its best or its played direction.
#[track_caller]
fn answer(drill: &mut Driver, rank: usize, is_right: bool) {
    let mistake = planted::moment(rank);
    drill.expect(&format!("Move {} of the game", MOMENTS[rank]));
    drill.press(Press::Arrow(if is_right { mistake.best } else { mistake.played }));
    drill.expect(if is_right { "Correct." } else { "Not that one." }).press(Press::Enter);
}

#[test]
fn a_move_that_is_nearly_as_good_is_right_and_each_wrong_one_has_its_own_reason() {
    // Early in a game all four directions move a tile.
    let game = planted::replay().game();
    let mut mistakes = (1..).map(|number| planted::mistake(&game, number, None));
    let mistake = mistakes.find(|mistake| mistake.ways.iter().all(Option::is_some)).unwrap();
    let review =
        Review { mistakes: vec![mistake.clone()], moments: vec![0], ..bare_review(&game, 50.0) };
    let with_chance = |chance| {
        let has_it = |&to: &Direction| mistake.way(to).is_some_and(|way| way.worth == chance);
        Press::Arrow(Direction::ALL.into_iter().find(has_it).unwrap())
    };
    let mut drill = Scene::new().summary(&review);
    drill.type_keys("t").expect("best move").press(with_chance(0.54));
    drill.expect("Correct.").expect("nearly as good as").expect("In the game");
    drill.type_keys("qt").expect("best move").press(with_chance(0.47));
    drill.expect("Not that one.").expect("misses the merge").expect("Better");
    // The answer stands until the next position is asked for.
    drill.press(with_chance(0.56)).expect("Not that one.");
}

#[test]
fn a_direction_that_moves_no_tile_is_no_answer() {
    let mut review = planted::review();
    let moment = planted::moment(0);
    let blocked =
        Direction::ALL.into_iter().rfind(|to| ![moment.played, moment.best].contains(to)).unwrap();
    review.mistakes[review.moments[0]].ways[blocked as usize] = None;
    let mut drill = Scene::new().summary(&review);
    drill.type_keys("t").expect("best move").press(Press::Arrow(blocked));
    drill.expect("No tile can slide").press(Press::Enter).expect("Retry · · ·").expect("Move 90");
}

#[test]
fn the_library_gives_each_clear_position_once_and_the_missed_one_comes_first_next_time() {
    let mut drill = library().holding("same.txt", &lost_game("4x4", 7)).open(Route::Menu);
    drill.click("Learn").click("Drills");
    answer(&mut drill, 0, true);
    answer(&mut drill, 1, false);
    drill.expect("You missed this one before.");
    answer(&mut drill, 1, true);
    drill.expect("1 of 2 right at the first try.").type_keys("q").press(Press::Enter);
    answer(&mut drill, 1, true);
    answer(&mut drill, 0, true);
    drill.expect("2 of 2 right").press(Press::Enter).expect("best move");
}

#[test]
fn the_engines_games_practice_and_a_game_in_progress_give_no_drills() {
    let lost = lost_game("4x4", 7);
    let scene = Scene::new()
        .holding("engine.txt", &format!("engine: yes\n{lost}"))
        .holding("practice.txt", &format!("came-from: practice of a set board\n{lost}"))
        .holding("open.txt", "seed-source: random\nseed: 8\nkeys: asdw");
    let mut drill = scene.open(Route::drills());
    drill.expect("No games yet").type_keys("q");
    assert!(drill.stack.is_empty());
}

#[test]
fn answers_that_cannot_be_saved_are_told_of_and_still_count() {
    let scene = library();
    fs::create_dir(scene.stores.drill_log.as_ref().unwrap()).unwrap();
    let mut drill = scene.open(Route::drills());
    drill.expect("Move 90").press(Press::Arrow(planted::moment(0).best));
    drill
        .expect("This answer is not saved")
        .expect("Drills ✓")
        .press(Press::Enter)
        .expect("Move 41");
}

#[test]
fn an_ending_that_waits_for_a_key_offers_another_try() {
    let setup = Setup::random(Rules::default()).from_board("32 32/8 16".parse().unwrap());
    let mut game = Scene::new().theme("classic").play(setup.unwrap());
    game.type_keys("a").expect("t retry").type_keys("t").expect("Score: 0");
}
