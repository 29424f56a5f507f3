//! The club's screens, over a folder of text replays.

use std::fs;

use twenty48_present::club::ClubFolder;

use super::driver::{Driver, Scene, today};
use super::frames::compare;
use crate::route::Route;

/// Ann's view on a Wednesday long past, so that no game is hidden.
fn club() -> Driver {
    let mut scene = Scene::new();
    let folder = scene.folder().with_file_name("shared");
    for (member, day, keys) in [
        ("Bob", 7, "asdw".repeat(20)),
        ("Bob", 8, "asdw".repeat(9)),
        ("Cy", 5, "asdw".repeat(30)),
        ("Cy", 8, "sdwa".repeat(12)),
        ("Di", 8, "asdzw".repeat(9)),
    ] {
        fs::create_dir_all(folder.join(member)).unwrap();
        let game = format!("seed: 2020010{day}\nkeys: {keys}");
        fs::write(folder.join(member).join(format!("{day}.txt")), game).unwrap();
    }
    scene.settings.club = ClubFolder::at(&folder);
    scene.settings.player = "Ann".parse().unwrap();
    let mut club = scene.open(Route::Club(Vec::new()));
    club.stack.context.today = Some(today("2020-01-08"));
    club.expect("4 members.").expect("live race");
    club
}

/// The real folder has another name in each run. Nothing ticks meanwhile, so nothing goes there.
fn compare_under_a_fixed_name(frame: &str, club: &mut Driver) {
    let fixed = ClubFolder::at("/srv/2048club".as_ref());
    let real = std::mem::replace(&mut club.stack.context.settings.club, fixed);
    compare(frame, club);
    club.stack.context.settings.club = real;
}

#[test]
fn frames_of_the_club() {
    compare("club-join", &mut Scene::new().open(Route::JoinClub));
    let mut club = club();
    compare_under_a_fixed_name("club-today", &mut club);
    compare_under_a_fixed_name("club-week", club.click("This week").expect("Total"));
}

#[test]
fn a_members_game_can_be_compared_reviewed_and_raced() {
    club().type_keys("o").expect("Compare Cy with which game?").type_keys("so").expect("parted");
    club().type_keys("r").expect("Review");
    club().type_keys("v").expect("Level.");
}
