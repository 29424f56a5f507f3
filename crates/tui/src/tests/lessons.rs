//! Lessons, and the ways to them.

use twenty48_solver::review::{Habit, HabitKind, Habits, Review};

use super::driver::{Driver, Scene, viewport};
use super::frames::compare;
use super::planted;
use crate::input::Press;
use crate::lessons::LESSONS;
use crate::route::Route;

#[test]
fn a_wrong_move_is_shown_and_answered_and_then_taken_back() {
    let mut lesson = Scene::new().open(Route::Lesson(1));
    compare("lesson", &mut lesson);
    let before = lesson.words();
    lesson.type_keys("d").expect("No tile can slide right.");
    compare("lesson-wrong", lesson.type_keys("w").pass(500));
    assert_eq!(lesson.press(Press::Enter).words(), before);
    assert_eq!(lesson.press(Press::Enter).words(), before, "an open task cannot be passed");
    compare("lesson-right", lesson.type_keys("a").pass(500));
}

#[test]
fn the_answers_lead_through_all_lessons_to_a_game_and_every_sentence_fits() {
    let mut driver = Scene::new().open(Route::Lesson(0));
    let ends_on_screen = |driver: &mut Driver, sentence: &str| {
        for (width, height) in [(80, 24), (120, 40), (50, 20)] {
            driver.stack.context.viewport = viewport(width, height);
            let last_word = sentence.rsplit(' ').next().unwrap();
            assert!(driver.pass(500).words().contains(last_word), "{width}x{height}: {sentence}");
        }
    };
    for task in LESSONS.iter().flat_map(|lesson| lesson.tasks) {
        for step in task.steps {
            ends_on_screen(&mut driver, step.request);
            driver.press(Press::Arrow(step.answer));
        }
        ends_on_screen(&mut driver, task.moral);
        driver.press(Press::Enter);
    }
    driver.expect("SCORE");
}

#[test]
fn only_the_first_start_offers_the_lessons() {
    let offer = "New to 2048?";
    Scene::new().open(Route::Menu).click(offer).expect("Lesson 1 of 7");
    assert!(!Scene::new().stocked().open(Route::Menu).words().contains(offer));
}

#[test]
fn learn_lists_the_lessons() {
    let mut learn = Scene::new().open(Route::Learn);
    compare("lessons", learn.click("Lessons"));
    learn.click("Merging a chain").expect("Lesson 7 of 7").press(Press::Escape).expect("A corner");
}

#[test]
fn a_habit_and_a_reason_each_lead_to_their_lesson() {
    let habits = Habits { counted: vec![Habit { kind: HabitKind::BreaksChain, count: 9 }] };
    let mut review = Scene::new().summary(&Review { habits, ..planted::review() });
    review.click("b lesson").expect("Merging a chain").press(Press::Escape);
    // At the third key moment, sliding up was the way out.
    review.type_keys("ss").press(Press::Enter).type_keys("b").expect("The direction to avoid");
    review.press(Press::Escape).expect("Key moment 3 of 3");

    let mut progress = Scene::new().improving(2).my_games("Progress");
    progress.expect("you shut it in").type_keys("b").expect("Order along the row");
}

#[test]
fn a_finished_lesson_is_ticked_and_the_next_one_is_offered() {
    let mut menu = Scene::new().open(Route::Menu);
    menu.type_keys("b");
    for task in LESSONS[0].tasks {
        for step in task.steps {
            menu.press(Press::Arrow(step.answer));
        }
        menu.press(Press::Enter);
    }
    menu.expect("Lesson 2 of 7").press(Press::Escape).expect("to go on with lesson 2 of 7");
    menu.type_keys("b")
        .expect("Lesson 2 of 7")
        .press(Press::Escape)
        .click("Learn")
        .click("Lessons");
    menu.expect(&format!("{} ✓", LESSONS[0].name)).expect(&format!("▸ {}", LESSONS[1].name));
    assert_eq!(menu.words().matches('✓').count(), 1);
}
