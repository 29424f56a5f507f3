//! The daily game, races, comparisons and sharing: their frames, and what their keys do.

use twenty48_core::Direction;
use twenty48_replay::Replay;

use super::driver::{Driver, Scene, from_board, seed_42, viewport};
use super::frames::compare;
use super::picture::glyphs;
use super::planted::{bare_review, lost_game};
use crate::daily::DailyTry;
use crate::input::Press;
use crate::route::{Opening, Route};

fn read(text: &str) -> Replay {
    Replay::from_bytes(text.as_bytes()).unwrap()
}

fn of_ann() -> String {
    format!("seed: 42\nplayer: Ann\nkeys: {}", "asdw".repeat(200))
}

fn of_bob() -> String {
    format!("seed: 42\nplayer: Bob 二〇\nkeys: {}{}", "asdw".repeat(10), "asasdw".repeat(200))
}

fn pasting(scene: Scene, text: &str) -> Driver {
    let mut driver = scene.open(Route::Menu);
    driver.paste(text);
    driver
}

fn racing(scene: Scene, ghost: &str) -> Driver {
    let mut driver = pasting(scene, ghost);
    driver.press(Press::Enter);
    driver
}

fn comparing() -> Driver {
    let [ann, bob] = [of_ann(), of_bob()].map(|text| read(&text));
    let mut scene = Scene::new();
    for (replay, accuracy) in [(&ann, 41.5), (&bob, 63.0)] {
        scene = scene.reviewed(&replay.game(), &bare_review(&replay.game(), accuracy));
    }
    let mut driver = scene.open(Route::compare(("a".into(), ann), ("b".into(), bob)));
    driver.expect("played better");
    driver
}

/// Each try is the day of January whose seed it has, the day on which it began, and more fields.
/// The driver's today is the 5th. A try on another day begins when its own is current nowhere.
fn daily(scene: Scene, tries: &[(u64, u64, &str)]) -> Driver {
    let one = |(minute, &(day, began, fields)): (u64, &(u64, u64, &str))| {
        let started =
            format!("2027-01-{began:02}T{:02}:{minute:02}:00Z", if began < day { 9 } else { 12 });
        let text = format!("seed: {}\nstarted: {started}\n{fields}", 20270100 + day);
        DailyTry { path: "day.2048".into(), game: read(&text).verify() }
    };
    scene.open(Route::Daily((0..).zip(tries).map(one).collect()))
}

fn lost_by(keys: &str) -> String {
    format!("keys: {}", keys.repeat(300))
}

#[test]
fn frames_of_the_daily_game() {
    compare("daily-empty", &mut daily(Scene::new(), &[]));
    let [round, corner] = ["asdw", "asasdw"].map(lost_by);
    let helped = format!("hints: 1\n{round}");
    let tries = [(1, 1, &*round), (2, 3, &round), (3, 3, &helped), (4, 4, &round), (4, 4, &corner)];
    compare("daily", &mut daily(Scene::new(), &[&tries[..], &[(5, 5, "keys: asdwasdw")]].concat()));
}

#[test]
fn only_a_first_try_on_its_own_day_counts_for_the_streak_and_the_result() {
    let few = "keys: asdwasdwaassdd";
    let status = |tries: &[(u64, u64, &str)]| daily(Scene::new(), tries).words();
    for (tries, expected) in [
        (&[(3, 3, few), (4, 4, few)][..], "Today: not played yet. Streak: 2 days."),
        (&[(2, 2, few), (3, 3, few)], "Streak: 0 days."),
        (&[(3, 3, few), (4, 5, few), (5, 5, few)], "Streak: 1 day."),
        (
            &[(4, 4, few), (5, 4, few), (5, 5, few)],
            "Today: played ahead of its day. Streak: 1 day.",
        ),
        (&[(5, 5, "keys:"), (5, 5, few)], "Today: 0 points so far."),
        (&[(5, 5, "engine: yes\nkeys: asd")], "Today: not played yet."),
        (&[(1, 1, few), (2, 2, few), (3, 3, few), (5, 5, few)], "Longest streak 3 days."),
    ] {
        assert!(status(tries).contains(expected), "{expected} is not in {}", status(tries));
    }
    let helped = format!("hints: 1\n{}", lost_by("asdw"));
    assert!(status(&[(3, 3, "keys:"), (4, 4, &helped)]).contains("Best 0 on 2027-01-03."));
}

#[test]
fn a_friends_daily_game_in_the_library_is_not_the_players() {
    let mut scene = Scene::new();
    scene.settings.player = "ann".parse().unwrap();
    daily(scene, &[(4, 4, "player: Ann\nkeys: a"), (5, 5, "player: Bob\nkeys: a")])
        .expect("Today: not played yet. Streak: 1 day.");
}

#[test]
fn frames_of_a_race() {
    compare("challenge", &mut pasting(Scene::new(), &of_ann()));
    for theme in ["tiles", "classic"] {
        let mut race = racing(Scene::new().theme(theme), &of_ann());
        compare(&format!("race-{theme}"), race.type_keys(&"asasd".repeat(6)).pass(65_000));
    }
    let mut race = racing(Scene::new(), "seed: 42\nboard: 32 32/. 16\nkeys: s");
    race.type_keys(&"awds".repeat(3)).pass(500).expect("Rank 1").expect("You win the race!");
    compare("race-won", race.expect("Accuracy 100"));
}

#[test]
fn a_ghost_shows_nothing_of_the_moves_that_are_still_to_come() {
    // They differ only after the third move. The notes below the boards tell how each ends.
    let ghosts = ["asdw", "asda"].map(|keys| format!("seed: 42\nkeys: {keys}"));
    let [mut one, mut other] = ghosts.map(|ghost| racing(Scene::new(), &ghost));
    let board_rows = |race: &mut Driver, key| {
        let frame = glyphs(&race.type_keys(key).pass(500).stack.frame());
        frame.lines().take(19).collect::<String>()
    };
    for key in ["", "a", "s", "d"] {
        assert_eq!(board_rows(&mut one, key), board_rows(&mut other, key));
    }
    assert_ne!(board_rows(&mut one, "a"), board_rows(&mut other, "a"));
    assert_eq!(board_rows(&mut one, "u"), board_rows(&mut other, "u"));
}

#[test]
fn a_race_tells_the_lead_at_the_same_move_and_can_be_retried() {
    let mut race = racing(Scene::new(), &of_ann());
    race.expect("Level.").type_keys("asdsasds").expect("8 ahead. Ann had 12 at this move");
    race.type_keys("uuuuuuu").type_keys(&"asasd".repeat(6)).expect("20 behind. Ann had 148");
    race.type_keys("n").expect("t to retry this race").type_keys("t").expect("Level. Ann had 0");
}

#[test]
fn a_retry_keeps_a_chosen_seed_and_its_board_and_is_not_offered_for_a_random_one() {
    let mut game = Scene::new().play(from_board("2 2 . ./. . . ./. . 64 ./. . . ."));
    game.type_keys("asn")
        .expect("t to retry this seed")
        .type_keys("t")
        .expect("seed 42")
        .expect("64");
    assert_eq!(game.stack.finish()[1].0.game().position().moves(), 0);

    let mut game = Scene::new().open(Route::NewGame(Opening::Random));
    game.press(Press::Enter).type_keys("n").expect("y/n This one stays saved.").type_keys("t");
    assert_eq!(game.stack.finish().len(), 1);
}

#[test]
fn a_seed_or_a_board_is_typed_into_a_new_game() {
    let new_game = || {
        let mut driver = Scene::new().open(Route::NewGame(Opening::Random));
        driver.type_keys("sss");
        driver
    };
    let mut seeded = new_game();
    compare("new-game-typed", seeded.type_keys("80246"));
    seeded.press(Press::Backspace).press(Press::Enter).expect("seed 8024 [seed]");
    new_game()
        .type_keys(". 64/2")
        .press(Press::Enter)
        .expect("the rows differ")
        .type_keys(" 4")
        .press(Press::Enter)
        .expect("standard 2x2 [board]");
    new_game()
        .type_keys(&"9".repeat(20))
        .press(Press::Enter)
        .expect("a seed is at most")
        .press(Press::Escape)
        .expect("◂ random ▸");
}

#[test]
fn frames_of_a_comparison() {
    compare("compare", &mut comparing());
    compare("compare-end", comparing().press(Press::End));
    compare("help-compare", comparing().type_keys("?"));
}

#[test]
fn both_games_step_together_from_where_they_parted() {
    let mut both = comparing();
    let parted = both.words().split("They parted at move ").nth(1).unwrap()[..2].to_owned();
    both.expect(&format!("move {parted} of")).type_keys("0").expect("move 0 of");
    both.type_keys(" ")
        .pass(1000)
        .expect("move 5 of")
        .type_keys("+")
        .pass(1000)
        .expect("move 15 of");
    both.press(Press::Arrow(Direction::Left)).pass(1000).expect("move 14 of");
    both.type_keys("g99").press(Press::Enter).expect("move 99 of");
    both.press(Press::Enter).expect(&format!("move {parted} of"));
}

#[test]
fn a_comparison_and_a_race_draw_in_any_window() {
    for (mut driver, word) in
        [(comparing(), "Compare"), (racing(Scene::new(), &of_ann()), "Level.")]
    {
        for (width, height) in
            (1..100).step_by(3).flat_map(|width| (1..40).map(move |height| (width, height)))
        {
            driver.stack.context.viewport = viewport(width, height);
            let words = driver.words();
            assert!(width < 24 || height < 8 || words.contains(word), "{width}x{height}: {words}");
        }
    }
}

fn with_names() -> Scene {
    let scene = Scene::new().stocked();
    std::fs::write(scene.folder().join("bob.txt"), of_bob()).unwrap();
    scene
}

#[test]
fn frames_of_lists_with_names() {
    compare("games-named", with_names().open(Route::my_games()).expect("5 games").type_keys("o"));
    compare("records-named", with_names().my_games("Records").expect("Bob"));
}

#[test]
fn two_games_of_the_list_are_compared_and_the_way_out_calls_that_off() {
    let mut list = with_names().open(Route::my_games());
    list.expect("5 games").type_keys("o").expect("Compare bob with which game?").type_keys("q");
    list.expect("bob.txt").type_keys("o$o").expect("Bob").expect("different starts").type_keys("q");
    list.type_keys("0o").paste(&of_ann()).expect("They parted at move");
}

#[test]
fn a_finished_game_is_copied_with_its_score_and_a_running_one_is_not() {
    let mut game = Scene::new().play(from_board("32 32/8 16"));
    assert_eq!(game.type_keys("cf").copied(), None);
    game.type_keys("ac").expect("Copied the replay.");
    let copied = read(&game.copied().unwrap()).verify();
    assert_eq!((copied.claim(), copied.position().score()), (Some(64), 64));
}

#[test]
fn a_card_has_the_accuracy_once_the_game_is_reviewed() {
    let text = lost_game("4x4", 7);
    let game = read(&text).game();
    let card = |scene: Scene| {
        let mut list = scene.holding("a.txt", &text).open(Route::my_games());
        list.expect("1 game").type_keys("f").expect("Copied the card.");
        list.copied().unwrap()
    };
    assert!(!card(Scene::new()).contains("Accuracy"));
    let reviewed = card(Scene::new().reviewed(&game, &bare_review(&game, 71.9)));
    assert!(reviewed.contains("\nAccuracy 71 ") && reviewed.ends_with("--seed 7"), "{reviewed}");
}

#[test]
fn a_replay_that_is_too_long_for_a_chat_says_so() {
    for (moves, is_too_long) in [(1800, false), (2000, true)] {
        let long = format!("seed: 1\nkeys: {}", "a".repeat(moves));
        let scene = Scene::new().holding("long.txt", &long);
        let mut list = scene.open(Route::my_games());
        list.expect("1 game").type_keys("c").expect("Copied the replay.");
        assert_eq!(list.copied().unwrap().len() > 2000, is_too_long);
        assert_eq!(
            list.words().contains("Chats of 2,000 characters need it as a file."),
            is_too_long
        );
    }
}

#[test]
fn a_new_action_goes_without_a_key_that_the_player_has_bound() {
    let mut game = Scene::new().keys(&[("left", "t")]).play(seed_42());
    game.type_keys("n").expect("Start a new game? y/n This one stays saved.");
}
