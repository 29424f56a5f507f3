//! Backups and copies of a game: what they are marked with, and which is continued.

mod common;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use common::{KEYS, press, seed_42};
use twenty48_core::Rules;
use twenty48_replay::{Format, Library, Mark, Origin, Purpose, Recorder, Replay, Setup};

struct Shelf {
    home: tempfile::TempDir,
    library: Library,
}

impl Shelf {
    /// A library whose `original.2048` has a random seed and a few moves.
    fn new() -> Shelf {
        let home = tempfile::tempdir().unwrap();
        let library = Library::new(home.path().join("library"));
        fs::create_dir(library.folder()).unwrap();
        let shelf = Shelf { home, library };
        let rules = Rules::new(Default::default(), "8x8".parse().unwrap());
        let mut recorder = Recorder::create(Setup::random(rules), shelf.original()).unwrap();
        for key in KEYS[..4].iter().cycle().take(12) {
            recorder.press(*key, Some(Duration::ZERO));
        }
        recorder.finish();
        shelf
    }

    fn path(&self, name: &str) -> PathBuf {
        self.library.folder().join(name)
    }

    fn original(&self) -> PathBuf {
        self.path("original.2048")
    }

    /// Plays on without any time passing on the player's clock, and ends in a later millisecond.
    fn play_on(&self, path: &Path, keys: [usize; 2]) -> PathBuf {
        let began = SystemTime::now();
        while began.elapsed().unwrap() < Duration::from_millis(2) {}
        let mut recorder = Recorder::resume(path, &self.library).unwrap();
        recorder.settle();
        let pressed = keys.map(|key| recorder.press(KEYS[key], Some(Duration::ZERO)));
        assert!(pressed.contains(&true));
        recorder.close().1.unwrap().unwrap()
    }

    /// The marks of each game that counts, by name.
    fn counted(&self) -> Vec<(PathBuf, Vec<Mark>)> {
        let files = self.library.compared_games(|| true).into_iter();
        let games = files.map(|(path, game)| (path, game.unwrap()));
        let counted = games.filter(|(_, game)| !game.is_backup());
        let mut counted = Vec::from_iter(counted.map(|(path, game)| (path, game.marks().to_vec())));
        counted.sort();
        counted
    }

    fn to_continue(&self) -> PathBuf {
        self.library.unfinished(|_| false, || true).game.unwrap().0
    }
}

const UP_DOWN: [usize; 2] = [0, 2];
const LEFT_RIGHT: [usize; 2] = [1, 3];

fn marks_in(path: &Path) -> Vec<Mark> {
    Replay::open(path).unwrap().verify().marks().to_vec()
}

#[test]
fn a_game_that_goes_on_from_an_export_is_a_copy_in_every_format() {
    let shelf = Shelf::new();
    for format in [Format::Text, Format::Binary] {
        let export = shelf.home.path().join(format.extension());
        Replay::open(shelf.original()).unwrap().save_as(format, &export).unwrap();
        Recorder::resume(&export, &shelf.library).unwrap().finish();
        assert_eq!(marks_in(&export), [], "looking marks nothing");

        let copy = shelf.play_on(&export, UP_DOWN);
        assert_eq!(marks_in(&copy), [Mark::Copy]);
        for format in [Format::Text, Format::Binary] {
            let again = common::export(&Replay::open(&copy).unwrap(), format);
            assert_eq!(Replay::from_bytes(&again).unwrap().verify().marks(), [Mark::Copy]);
        }
    }
    assert_eq!(
        marks_in(&shelf.play_on(&shelf.original(), UP_DOWN)),
        [Mark::Copy],
        "it has been seen ahead"
    );
}

#[test]
fn of_files_that_diverge_the_first_to_end_is_clean_whatever_its_name() {
    let shelf = Shelf::new();
    let twin = shelf.path("twin.2048");
    fs::copy(shelf.original(), &twin).unwrap();
    assert_eq!(shelf.counted(), [(shelf.original(), vec![])]);
    shelf.play_on(&twin, UP_DOWN);
    assert_eq!(shelf.counted(), [(twin.clone(), vec![])]);
    shelf.play_on(&shelf.original(), LEFT_RIGHT);
    assert_eq!(shelf.counted(), [(shelf.original(), vec![Mark::Copy]), (twin, vec![])]);
}

#[test]
fn looking_ahead_in_a_text_copy_marks_the_original_too() {
    let shelf = Shelf::new();
    let text = shelf.home.path().join("game.txt");
    Replay::open(shelf.original()).unwrap().save_as(Format::Text, &text).unwrap();
    let copy = shelf.play_on(&text, UP_DOWN);
    shelf.play_on(&shelf.original(), LEFT_RIGHT);
    assert_eq!(shelf.counted(), [(copy, vec![Mark::Copy]), (shelf.original(), vec![Mark::Copy])]);
}

#[test]
fn a_text_replay_in_the_library_is_copied_once() {
    for source in ["random", "chosen"] {
        let shelf = Shelf::new();
        let text = shelf.path("friend.txt");
        fs::write(&text, format!("seed: 42\nseed-source: {source}\nkeys: asdw")).unwrap();
        let copy = shelf.play_on(&text, UP_DOWN);
        assert_eq!(shelf.play_on(&text, LEFT_RIGHT), copy);
        assert_eq!(shelf.library.games().count(), 3);

        played_last(&text);
        assert_ne!(shelf.to_continue(), text);
    }
}

fn played_last(path: &Path) {
    let file = File::options().write(true).open(path).unwrap();
    file.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
}

#[test]
fn neither_a_restored_backup_nor_a_practice_is_continued() {
    let shelf = Shelf::new();
    fs::copy(shelf.original(), shelf.path("backup.2048")).unwrap();
    shelf.play_on(&shelf.original(), UP_DOWN);
    played_last(&shelf.path("backup.2048"));
    assert_eq!(shelf.to_continue(), shelf.original());

    let set = seed_42().from_board("2 2 . ./. . . .".parse().unwrap()).unwrap();
    let origin =
        Origin::new(Purpose::Practice, &Replay::open(shelf.original()).unwrap().verify(), 3);
    for (setup, is_continued) in [(set.clone().coming_from(origin), false), (set, true)] {
        let mut recorder = Recorder::in_library(setup, &shelf.library);
        press(&mut recorder, "a");
        let path = recorder.close().1.unwrap().unwrap();
        played_last(&path);
        assert_eq!(shelf.to_continue() == path, is_continued);
    }
}

#[test]
fn a_hint_in_a_backup_is_a_hint_for_the_game() {
    let shelf = Shelf::new();
    let backup = shelf.path("backup.2048");
    fs::copy(shelf.original(), &backup).unwrap();
    let played = backup.metadata().unwrap().modified().unwrap();
    shelf.library.mark_hint(&backup).unwrap();
    assert_eq!(backup.metadata().unwrap().modified().unwrap(), played);
    shelf.play_on(&shelf.original(), UP_DOWN);
    assert_eq!(shelf.counted(), [(shelf.original(), vec![Mark::Hint])]);
}
