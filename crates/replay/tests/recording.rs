//! A recorder and its file.

mod common;

use std::fs;
use std::time::Duration;

use common::{header_length, press, seed_42};
use twenty48_core::Tile;
use twenty48_replay::{Library, Recorder, Replay};

#[test]
fn resuming_after_a_cut_at_any_record_byte_keeps_the_whole_records_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.2048");
    let library = Library::new(folder.path());
    let mut recorder = Recorder::create(seed_42(), &path).unwrap();
    press(&mut recorder, "asdw");
    recorder.finish();
    let file = fs::read(&path).unwrap();
    let header = header_length(&file);
    for length in header..=file.len() {
        fs::write(&path, &file[..length]).unwrap();
        let moves = ((length - header) / 4).min(4);
        let mut recorder = Recorder::resume(&path, &library).unwrap();
        press(&mut recorder, &"asdwasdwaassddzasd"[moves..]);
        recorder.finish();
        let kept = if length == file.len() { length } else { header + 4 * moves };
        assert!(fs::read(&path).unwrap().starts_with(&file[..kept]));
        assert_eq!(Replay::open(&path).unwrap().verify().claim(), Some(84), "{length}");
    }
}

#[test]
fn games_begun_in_the_same_second_get_files_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::new(folder.path().join("new"));
    let mut recorders = [(); 3].map(|()| Recorder::in_library(seed_42(), &library));
    recorders.iter_mut().for_each(|recorder| press(recorder, "as"));
    let moves: Vec<_> = library.games().map(|(_, game)| game.unwrap().position().moves()).collect();
    assert_eq!(moves, [2, 2, 2]);
    let open = recorders[0].path().unwrap();
    assert_eq!(
        library.delete(open).unwrap_err().to_string(),
        "this game is open in another twenty48"
    );
}

#[test]
fn a_split_is_the_clock_at_a_new_top_tile() {
    let mut recorder = Recorder::new(
        seed_42().from_board("2 2 4 8/. . . ./. . . ./. . . .".parse().unwrap()).unwrap(),
    );
    press(&mut recorder, "aaa");
    let sixteen = Tile::from_exponent(4).unwrap();
    assert_eq!(recorder.finish().verify().splits(), [(sixteen, Duration::from_millis(750))]);
}
