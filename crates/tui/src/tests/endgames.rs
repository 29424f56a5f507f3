//! Training endgames.

use std::ops::ControlFlow;

use twenty48_core::Direction::{self, Left, Right};
use twenty48_core::{Board, Rules};
use twenty48_present::endgame::Try;
use twenty48_replay::Replay;
use twenty48_solver::endgame::Endgame;

use super::analysis::PERIMETER;
use super::driver::{Driver, Scene};
use super::planted::bare_review;
use crate::input::{Event, Press};
use crate::route::Route;

/// Sliding up makes the 128.
const ONE_MOVE_LEFT: &str = "16384 8192 4096 64/2048 1024 512 64/256 128 16 4/8 8 32 2";

/// Sliding left makes the 128, and sliding up gives up much of the chance.
const A_SLIP: &str = "16384 8192 4096 4/2048 1024 512 16/256 128 2 ./8 4 64 64";

fn train(scene: Scene, board: &str) -> Driver {
    let board: Board = board.parse().unwrap();
    let endgame = Endgame::of(&board, Rules::default()).unwrap();
    let mut driver = scene.open(Route::endgame_from(endgame, board));
    driver.expect("Make 128 without moving the large tiles.");
    driver
}

fn log(driver: &Driver) -> Vec<Try> {
    driver.stack.context.stores.endgame_log.read()
}

#[test]
fn a_try_ends_with_its_fit_and_is_tallied() {
    let mut tries = train(Scene::new(), ONE_MOVE_LEFT);
    tries.type_keys("w").expect("Made, with a fit of 1.00 and 0 slips.").expect("made 1 of 1");
    tries.press(Press::Enter).expect("Make 128").type_keys("w").expect("made 2 of 2");
    assert_eq!(Vec::from_iter(log(&tries).iter().map(|one| one.made)), [Some(true); 2]);
}

#[test]
fn the_chances_are_hidden_until_asked_for_and_such_a_try_is_tallied_apart() {
    let mut tries = train(Scene::new(), PERIMETER);
    assert!(!tries.words().contains('%'));
    tries.type_keys("d").expect("Sliding right would move a large tile.");
    tries.type_keys("i").expect("up 78.9%").type_keys("iwt").expect("Make 128");
    tries.type_keys("wt").expect("made 0 of 1");
    assert_eq!(Vec::from_iter(log(&tries).iter().map(|one| one.series.shown)), [true, false]);
}

#[test]
fn a_slip_is_pointed_out_and_joins_the_drills() {
    let mut menu = Scene::new().open(Route::Learn);
    menu.click("Endgames").paste(A_SLIP).expect("your own").press(Press::Enter).expect("Make 128");
    menu.type_keys("w").expect("Move 1: sliding up was a slip").expect("← left was better.");
    menu.press(Press::Escape).press(Press::Escape).click("Drills").expect("From an endgame");
    menu.type_keys("w").expect("Not that one.").expect("Chance of 128: 100%");
    menu.press(Press::Enter).type_keys("a").expect("Correct.");
}

#[test]
fn one_key_drills_the_slips_of_the_try_that_has_just_ended() {
    let mut tries = train(Scene::new(), A_SLIP);
    tries.type_keys("a").expect("0 slips").type_keys("r").expect("no slip to drill");
    tries.press(Press::Enter).expect("Make 128").type_keys("w");
    tries.expect("It is kept for your drills.").expect("next try r drill");
    tries.type_keys("r").expect("What is the best move?").type_keys("a").expect("Correct.");
    tries.press(Press::Escape).expect("next try");
}

#[test]
fn a_review_leads_to_its_endgames_and_one_more_key_trains_one() {
    let keys = format!("sasaaassasas{}", "dsaw".repeat(50));
    let text = format!("seed: 3\nboard: {PERIMETER}\nkeys: {keys}");
    let replay = Replay::from_bytes(text.as_bytes()).unwrap();
    let scene = Scene::new().reviewed(&replay.game(), &bare_review(&replay.game(), 50.0));
    let mut review = scene.open(Route::Review(replay.into()));
    // Before any tick, so that the search cannot have ended.
    review.stack.handle(&Event::Key(Press::Char('z').into()));
    assert!(review.words().contains("Still looking for the game's endgames"));
    review.expect("enter train space watch").press(Press::Enter).expect("Make 128");
    review.press(Press::Escape).type_keys(" ").expect("Move 0 of");
    review.press(Press::Escape).expect("enter train").press(Press::Escape).expect("Accuracy");
}

/// The board, as the analysis board copies it.
fn board_on_view(driver: &mut Driver) -> Board {
    let board = driver.type_keys("pc").copied().unwrap().parse().unwrap();
    driver.press(Press::Escape);
    board
}

#[test]
fn fresh_starts_in_a_formation_are_played_to_their_end_and_make_a_trend() {
    let mut screen = Scene::new().open(Route::Endgames);
    screen.press(Press::Arrow(Left)).expect("perimeter").press(Press::Arrow(Direction::Down));
    screen
        .press(Press::Arrow(Left))
        .press(Press::Arrow(Direction::Down))
        .press(Press::Arrow(Right));
    screen.expect("No tries at this one yet.");
    let tables = screen.stack.context.stores.reviews.tables.clone();
    for _ in 0..2 {
        screen.press(Press::Enter).expect("Make 64").expect("perimeter to 64");
        let mut board = board_on_view(&mut screen);
        let endgame = Endgame::new(&board, Rules::default(), None, Some(8)).unwrap();
        while endgame.holds(&board) && !endgame.is_lost(&board) {
            let chances = tables.solve(&endgame, &board, |_| ControlFlow::Continue(())).unwrap();
            board = board_on_view(screen.press(Press::Arrow(chances.best().unwrap())));
        }
        screen.expect("with a fit of 1.00 and 0 slips.");
    }
    let made = log(&screen).iter().filter(|one| one.made == Some(true)).count();
    screen.press(Press::Escape).expect(&format!("You made {made} of 2.")).expect("Fit in %");
}
