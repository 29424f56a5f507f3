//! Other programs delete, replace and overwrite the file of a game in progress.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{export, press, seed_42};
use twenty48_core::Rules;
use twenty48_replay::{Format, Library, Recorder, Replay, Setup};

fn moves_in(path: &Path) -> usize {
    Replay::open(path).unwrap().game().moves().len()
}

/// Plays four moves, hands `disturb` the file and a backup from move 2, and plays four more.
/// Returns the first path, the last one and what the first holds in the end.
fn disturbed(disturb: impl Fn(&Path, &[u8])) -> (PathBuf, PathBuf, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::new(folder.path().join("library"));
    let mut recorder = Recorder::in_library(seed_42(), &library);
    press(&mut recorder, "as");
    let first = recorder.path().unwrap().to_owned();
    let backup = fs::read(&first).unwrap();
    press(&mut recorder, "dw");
    disturb(&first, &backup);

    recorder.save();
    assert!(recorder.save_failure().is_none());
    assert_eq!(moves_in(recorder.path().unwrap()), 4);
    assert!(library.delete(recorder.path().unwrap()).is_err(), "the file is locked");
    press(&mut recorder, "asdw");
    let (replay, path) = recorder.close();
    let last = path.unwrap().unwrap();
    assert_eq!(Replay::open(&last).unwrap(), replay);
    let content = fs::read(&first).unwrap();
    (first, last, content)
}

fn replace(path: &Path, content: &[u8]) {
    fs::write(path.with_extension("new"), content).unwrap();
    fs::rename(path.with_extension("new"), path).unwrap();
}

#[test]
fn a_file_that_is_deleted_or_set_back_is_written_whole_again() {
    let disturbances: [fn(&Path, &[u8]); 8] = [
        |path, _| fs::remove_file(path).unwrap(),
        |path, _| fs::remove_dir_all(path.parent().unwrap()).unwrap(),
        |path, _| replace(path, &fs::read(path).unwrap()),
        |path, backup| replace(path, backup),
        |path, backup| fs::write(path, backup).unwrap(),
        |path, backup| fs::write(path, [backup, &[0; 99]].concat()).unwrap(),
        |path, backup| {
            fs::write(path, export(&Replay::from_bytes(backup).unwrap(), Format::Binary)).unwrap();
        },
        |path, _| fs::write(path, "").unwrap(),
    ];
    for disturb in disturbances {
        let (first, last, _) = disturbed(disturb);
        assert_eq!(first, last);
    }
}

#[test]
fn whatever_else_takes_the_name_is_kept_and_the_game_goes_beside_it() {
    let mut other = Recorder::new(Setup::seeded(Rules::default(), 7));
    press(&mut other, "asd");
    for other in [export(&other.finish(), Format::Binary), b"notes".to_vec()] {
        for put in [replace, |path: &Path, content: &[u8]| fs::write(path, content).unwrap()] {
            let (first, last, content) = disturbed(|path, _| put(path, &other));
            assert!(first != last && first.parent() == last.parent());
            assert_eq!(content, other);
        }
    }
}

#[test]
fn the_same_game_played_on_elsewhere_is_kept_too() {
    let (first, last, content) = disturbed(|path, backup| {
        let elsewhere = path.with_extension("elsewhere");
        fs::write(&elsewhere, backup).unwrap();
        let mut other = Recorder::resume(&elsewhere, &Library::new("unused")).unwrap();
        press(&mut other, "a");
        other.finish();
        fs::rename(elsewhere, path).unwrap();
    });
    assert_ne!(first, last);
    assert_eq!(Replay::from_bytes(&content).unwrap().game().moves().len(), 3);
}

#[test]
fn a_change_that_keeps_the_size_and_the_time_is_found_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.2048");
    let mut recorder = Recorder::create(seed_42(), &path).unwrap();
    press(&mut recorder, "asdw");
    let before = path.metadata().unwrap();
    fs::write(&path, vec![b'x'; before.len() as usize]).unwrap();
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(before.modified().unwrap()).unwrap();
    assert_eq!(moves_in(&recorder.close().1.unwrap().unwrap()), 4);
}

#[test]
fn a_file_that_cannot_be_written_again_is_not_reported_as_saved() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::new(folder.path().join("library"));
    let mut recorder = Recorder::in_library(seed_42(), &library);
    press(&mut recorder, "as");
    fs::remove_dir_all(library.folder()).unwrap();
    fs::write(library.folder(), "a file where the folder was").unwrap();
    recorder.save();
    assert!(recorder.save_failure().is_some() && recorder.path().is_none());
    assert!(recorder.close().1.is_err());
}
