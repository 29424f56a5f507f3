//! Which games count, in files that say nothing of it themselves, and whom help would help.

mod common;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use common::{export, press, seed_42};
use twenty48_core::Rules;
use twenty48_replay::{
    Format, Library, Mark, Nameless, OpenGames, Recorder, Replay, Setup, settle_standing,
};

fn read(text: &str) -> Replay {
    Replay::from_bytes(text.as_bytes()).unwrap()
}

/// Whether each game on the seed of 2027-01-05 counts. Each has a start time and more fields.
fn counting(games: &[(&str, &str)], nameless: Nameless) -> Vec<bool> {
    let game = |(time, fields): &(&str, &str)| {
        read(&format!("seed: 20270105\nstarted: 2027-01-{time}Z\n{fields}\nkeys: asd")).verify()
    };
    let mut games = Vec::from_iter(games.iter().map(game));
    settle_standing(games.iter_mut().map(|game| (Path::new("game"), game)), nameless);
    games.iter().map(|game| game.is_unassisted()).collect()
}

#[test]
fn a_daily_game_counts_if_it_is_on_time_and_the_first_of_its_player() {
    let own = |games: &[(&str, &str)]| counting(games, Nameless::Own);
    assert_eq!(own(&[("05T10:00", ""), ("05T09:00", "")]), [false, true]);
    assert_eq!(own(&[("01T10:00", ""), ("05T09:00", "")]), [false, false]);
    assert_eq!(own(&[("05T08:00", "engine: yes"), ("05T09:00", "")]), [false, false]);
    assert_eq!(own(&[("05T08:00", "player: Ann"), ("05T09:00", "player: Bob")]), [true, true]);
    assert_eq!(own(&[("05T08:00", "size: 5x5"), ("05T09:00", "")]), [true, true]);
    assert_eq!(
        own(&[("05T08:00", "came-from: race after move 0 of seed 1 with score 4")]),
        [false]
    );
    assert_eq!(counting(&[("05T10:00", ""), ("05T09:00", "")], Nameless::Unknown), [true, true]);
    assert!(!read("seed: 20270105\nkeys: asd").verify().is_unassisted());
}

#[test]
fn text_tells_the_start_time_only_of_a_daily_game_on_the_wrong_day() {
    let again = |time| {
        let game = read(&format!("seed: 20270105\nstarted: {time}\nkeys: asd"));
        Replay::from_bytes(&export(&game, Format::Text)).unwrap()
    };
    assert_eq!(again("2027-01-05T10:00:00Z").started(), None);
    assert!(again("2026-12-06T10:00:00.5Z").is_off_day());
    assert!(common::refusal("seed: 1\nstarted: noon\nkeys: a").contains("a time such as"));
}

fn library() -> (tempfile::TempDir, Library) {
    let home = tempfile::tempdir().unwrap();
    let library = Library::new(home.path().join("library"));
    fs::create_dir(library.folder()).unwrap();
    (home, library)
}

fn keep(library: &Library, setup: Setup, keys: &str) -> (Replay, PathBuf) {
    // Files count time in milliseconds, and no two of these games may begin in the same one.
    std::thread::sleep(Duration::from_millis(2));
    let mut recorder = Recorder::in_library(setup, library);
    for key in keys.chars() {
        recorder.press(common::KEYS["wasd".find(key).unwrap()], Some(Duration::ZERO));
    }
    let (replay, path) = recorder.close();
    (replay, path.unwrap().unwrap())
}

#[test]
fn a_version_1_game_that_becomes_a_retry_goes_on_in_a_file_that_can_say_so() {
    let (_home, library) = library();
    let old = include_bytes!("../../../replays/killed-8x8.2048");
    let path = library.folder().join("old.2048");
    fs::write(&path, old).unwrap();
    let game = Replay::from_bytes(old).unwrap();
    keep(&library, Setup::seeded(game.start().rules(), game.seed().unwrap()), "asdw");

    let mut recorder = Recorder::resume(&path, &library).unwrap();
    recorder.settle();
    press(&mut recorder, "ad");
    let new = Replay::open(recorder.close().1.unwrap().unwrap()).unwrap().verify();
    assert_eq!((new.marks(), new.position().moves()), (&[Mark::Retry][..], 22));
    assert_eq!(fs::read(&path).unwrap(), old);
}

#[test]
fn the_game_that_was_played_last_is_continued_whatever_the_files_times_say() {
    let (_home, library) = library();
    let [old, last] = [(); 2].map(|()| keep(&library, Setup::random(Rules::default()), "asdw").1);
    let hour = Duration::from_secs(3600);
    for (path, time) in [(&old, SystemTime::now() + hour), (&last, SystemTime::now() - hour)] {
        File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
        assert_eq!(library.unfinished(|_| false, || true).game.unwrap().0, last);
    }
}

#[test]
fn the_game_to_continue_is_found_behind_any_number_of_newer_files() {
    let (_home, library) = library();
    let [old, last] = [(); 2].map(|()| keep(&library, Setup::random(Rules::default()), "asdw").1);
    for number in 0..100 {
        fs::copy(&old, library.folder().join(format!("backup-{number}.2048"))).unwrap();
    }
    assert_eq!(library.unfinished(|_| false, || true).game.unwrap().0, last);
    let newest = keep(&library, seed_42(), "asdw").1;
    assert_eq!(library.unfinished(|_| false, || true).game.unwrap().0, newest);
}

#[test]
fn the_game_to_continue_is_found_on_a_disk_whose_file_times_lag() {
    let (_home, library) = library();
    let lagging = SystemTime::now() - Duration::from_millis(500);
    let [old, last] = [(); 2].map(|()| keep(&library, Setup::random(Rules::default()), "asdw").1);
    for number in 0..100 {
        fs::copy(&old, library.folder().join(format!("backup-{number}.2048"))).unwrap();
    }
    for path in twenty48_replay::files_under(library.folder()) {
        File::options().write(true).open(path).unwrap().set_modified(lagging).unwrap();
    }
    assert_eq!(library.unfinished(|_| false, || true).game.unwrap().0, last);
}

#[test]
fn looking_ahead_in_a_copy_is_not_undone_by_deleting_it() {
    let (_home, library) = library();
    let (game, original) = keep(&library, Setup::random(Rules::default()), "asdw");
    let text = Replay::from_bytes(&export(&game, Format::Text)).unwrap();
    let mut copy = Recorder::copy(text, &library).unwrap();
    press(&mut copy, "asdw");
    library.delete(&copy.close().1.unwrap().unwrap()).unwrap();

    let mut recorder = Recorder::resume(original, &library).unwrap();
    press(&mut recorder, "asdw");
    assert_eq!(recorder.finish().verify().marks(), [Mark::Retry]);
}

#[test]
fn help_goes_by_boards_and_not_by_a_chance_opening() {
    let (_home, library) = library();
    let (game, path) = keep(&library, seed_42(), "asdwasdwasdw");
    let helps = |subject: &Replay| OpenGames::of(&library, || true).helped_by(subject, None);
    let verse = |game: &Replay| Replay::from_bytes(&export(game, Format::Verse)).unwrap();
    let earlier_board = *game.game().positions_from(5).next().unwrap().board();
    for subject in [
        verse(&game),
        verse(&read("seed: 42\nkeys: asd")),
        verse(&read("seed: 42\nkeys: asdwasdwasdwasdw")),
        read(&format!("rules: cascade\nseed: 7\nboard: {earlier_board}\nkeys: asd")),
    ] {
        assert_eq!(helps(&subject), std::slice::from_ref(&path));
    }
    for unrelated in ["seed: 42\nkeys:", "seed: 42\nkeys: aswdaswd", "seed: 7\nkeys: asdwasdw"] {
        assert!(helps(&read(unrelated)).is_empty(), "{unrelated}");
    }
    let (retry, own_file) = keep(&library, seed_42(), "asdwasdwasdwasdw");
    assert_eq!(helps(&retry), [own_file], "the first try is a retry anyway if it goes on");
}

#[test]
fn the_backup_of_a_finished_game_is_not_unfinished() {
    let (_home, library) = library();
    let whole = include_bytes!("../../../replays/classic-loss.2048");
    fs::write(library.folder().join("backup.2048"), &whole[..common::header_length(whole) + 80])
        .unwrap();
    let game = Replay::from_bytes(whole).unwrap();
    let helped = || OpenGames::of(&library, || true).helped_by(&game, None).len();
    assert_eq!(helped(), 1);
    fs::write(library.folder().join("whole.2048"), whole).unwrap();
    assert_eq!(helped(), 0);
}
