//! The ways through a review, and what progress makes of reviews.

use std::fs;

use twenty48_present::review::ReviewStore;
use twenty48_replay::Replay;
use twenty48_solver::review::{Cause, Review, TurningPoint};

use super::driver::Scene;
use super::planted::{self, lost_game};
use crate::input::Press;
use crate::route::Route;

#[test]
fn keys_go_through_the_moments_by_rank_or_by_time_and_through_all_mistakes() {
    let mut review = Scene::new().summary(&planted::review());
    review.press(Press::Enter).expect("Key moment 1 of 3 move 90");
    review.type_keys("s").expect("Key moment 2 of 3 move 41");
    review.type_keys("]").expect("move 90").type_keys("]]").expect("No later key moment.");
    review.press(Press::Escape).expect("▸3 move 120");

    review.type_keys("}").expect("Mistake 1 of 4 move 20").expect("Chance of 1024: 30%");
    review.type_keys("{").expect("No earlier mistake.");
    review.type_keys("}").expect("move 41").type_keys("}").expect("Key moment 1 of 3");
    review.type_keys("r{").expect("move 120");
}

#[test]
fn the_way_back_leads_to_the_page_that_the_viewer_opened_on() {
    let mut review = Scene::new().summary(&planted::review());
    review.type_keys("d").expect("Move 90 of").press(Press::Escape).expect("Accuracy 83");
    assert!(review.press(Press::Escape).stack.is_empty());

    let scene = Scene::new().reviewed(&planted::replay().game(), &planted::review());
    let mut viewer = scene.open(Route::watch(Ok(planted::replay())).unwrap());
    viewer.type_keys("0ddd]").expect("Accuracy 83").press(Press::Escape).expect("Move 3 of");
    viewer.type_keys("]").expect("Key moment 2 of 3").type_keys("a").expect("Move 39 of");
    assert!(viewer.press(Press::Escape).stack.is_empty());
}

#[test]
fn a_mistake_stands_at_the_move_that_was_kept_and_not_at_one_that_was_undone() {
    let text = lost_game("4x4", 7).replace("keys: ", "keys: dszz");
    let replay = Replay::from_bytes(text.as_bytes()).unwrap();
    let board = *replay.game().positions_from(89).next().unwrap().board();
    let mut review = Scene::new()
        .reviewed(&replay.game(), &planted::review())
        .open(Route::Review(replay.into()));
    review
        .expect("Accuracy")
        .press(Press::Enter)
        .type_keys("c")
        .expect(&format!("Copied the board. {board}"));
    assert_eq!(review.copied(), Some(board.to_string()));
}

#[test]
fn a_hint_at_a_mistake_gives_the_reviews_move_and_figures() {
    let best = planted::moment(0).best;
    let mut review = Scene::new().summary(&planted::review());
    review.press(Press::Enter).type_keys("i").expect(&format!("1024: {best} 56%,"));
    review.expect("Chance of 1024: 56% → 30%");
}

#[test]
fn a_rating_belongs_to_one_position() {
    let replay = Replay::from_bytes(lost_game("2x3", 1).as_bytes());
    let mut viewer = Scene::new().open(Route::watch(replay).unwrap());
    viewer.type_keys("0i").expect("Best first").expect("Exact:");
    assert!(!viewer.type_keys("d").words().contains("Best first"));
    viewer.type_keys("$i").expect("No move is left here");
}

#[test]
fn a_game_without_a_move_has_a_review_too() {
    let replay = Replay::from_bytes(b"size: 2x3\nseed: 1\nkeys:\n").unwrap();
    let mut review = Scene::new().open(Route::Review(replay.into()));
    review.expect("None: no move stands out").type_keys("}").expect("This game has no mistake.");
    review.press(Press::Enter).type_keys("st").expect("This game has no key moment.");
}

#[test]
fn a_review_is_stored_and_one_that_cannot_be_still_shows() {
    let replay = Replay::from_bytes(lost_game("2x3", 1).as_bytes()).unwrap();
    let mut review = Scene::new().open(Route::Review(replay.clone().into()));
    let words = review.expect("Exact:").words();
    let context = &review.stack.context;
    assert!(
        context
            .stores
            .reviews
            .kept(&replay.game(), context.settings.effort)
            .unwrap()
            .points
            .is_some()
    );

    let mut scene = Scene::new();
    fs::write(scene.folder(), "a file where the folder should be").unwrap();
    scene.stores.reviews = ReviewStore::new(&scene.folder());
    assert_eq!(scene.open(Route::Review(replay.into())).expect("Exact:").words(), words);
}

#[test]
fn progress_holds_the_last_ten_games_against_the_ten_before() {
    let mean_score = |seeds: std::ops::Range<u64>| {
        let game = |seed| Replay::from_bytes(lost_game("2x4", seed).as_bytes()).unwrap().game();
        seeds.map(|seed| game(seed).position().score()).sum::<u64>() / 10
    };
    let mut progress = Scene::new().improving(25).my_games("Progress");
    progress.expect("Made 256").expect("Accuracy 74 64 +10");
    progress.expect(&format!("Score {} {}", mean_score(15..25), mean_score(5..15)));
    progress.expect("you shut it in (125 times).");
}

#[test]
fn progress_counts_a_tile_that_the_board_can_hold() {
    for (size, tile) in [("2x2", 16), ("2x3", 64), ("3x3", 512), ("3x4", 2048), ("8x8", 2048)] {
        let text = lost_game(size, 1);
        let game = Replay::from_bytes(text.as_bytes()).unwrap().game();
        let percent = 100 * u8::from(game.position().board().top_tile().unwrap().value() >= tile);
        let scene = Scene::new().reviewed(&game, &planted::bare_review(&game, 50.0));
        let mut progress = scene.holding("a.txt", &text).my_games("Progress");
        progress.expect(&format!("Games 1 Made {tile} {percent}%"));
    }
}

#[test]
fn one_key_shows_where_the_game_was_lost() {
    let mut review = Scene::new().summary(&planted::review());
    review.expect("Press ! to see it.").click("Press").expect("Key moment 3 of 3 move 120");

    let cause = Cause::Tile { measure: planted::moment(0).measure, from: 0.9, to: 0.1 };
    let turning_point = Some(TurningPoint { number: 100, cause });
    let mut review = Scene::new().summary(&Review { turning_point, ..planted::review() });
    review.type_keys("!").expect("SCORE MOVES 896 +32 100").expect("by an unlucky tile");
    review.press(Press::Escape).expect("Accuracy 83");
}
