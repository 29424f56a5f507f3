//! Keeping games from elsewhere in the library.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::common::{Home, KEYS_FOR_84, case, frozen, pick};

const LIBRARY: &str = "data/twenty48/replays";

fn kept(home: &Home) -> Vec<PathBuf> {
    let folder = home.path(LIBRARY);
    if folder.exists() { twenty48_replay::files_under(&folder) } else { Vec::new() }
}

/// Seed 42 after these keys, as 2048verse would write it.
fn as_verse(home: &Home, name: &str, keys: &str) {
    let text = format!("seed: 42\nkeys: {keys}");
    let run = home.run_with_input(&["export", "-", "--to", "verse", "-o", name], text.as_bytes());
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
fn a_game_is_kept_whole_and_once_and_its_file_is_left_alone() {
    for name in ["classic-loss.vrs", "standard-win.2048", "named-race-v2.txt", "killed-8x8.2048"] {
        let home = Home::new();
        let bytes = fs::read(frozen(name)).unwrap();
        home.write("game", &bytes);
        let run = home.run(&["import", "game", "game"]);
        assert_eq!((run.code, &*run.err), (0, "1 game kept, 1 already there\n"));
        assert!(run.out.starts_with("game: kept: score "), "{run:?}");
        assert!(home.run(&["import", "game"]).out.starts_with("game: already there: score "));

        let [file] = &kept(&home)[..] else { panic!("{:?}", kept(&home)) };
        let fields = "status score board marks player seed";
        assert_eq!(pick(&home.verify(file), fields), pick(&home.verify("game"), fields));
        assert_eq!(home.read("game"), bytes);
    }
}

#[test]
fn a_game_that_the_library_has_in_another_format_or_further_on_is_not_kept_again() {
    let home = Home::new();
    home.run(&["import", &frozen("standard-win.2048")]);
    home.run(&["export", &frozen("standard-win.2048"), "--to", "verse", "-o", "win.vrs"]);
    let run = home.run(&["import", &frozen("standard-win.txt"), "win.vrs"]);
    assert_eq!(run.err, "0 games kept, 2 already there\n");

    let home = Home::new();
    as_verse(&home, "start.vrs", &KEYS_FOR_84[..6]);
    as_verse(&home, "whole.vrs", KEYS_FOR_84);
    as_verse(&home, "other.vrs", "dwas");
    home.run(&["import", "start.vrs", "whole.vrs", "start.vrs", "other.vrs"]);
    assert_eq!(home.run(&["verify", "--json", LIBRARY]).json().len(), 2);
    assert_eq!(home.run(&["scores", "--json"]).json()[0]["score"], 84);
}

#[test]
fn a_file_that_is_no_game_is_refused_by_name_and_the_rest_are_taken() {
    let home = Home::new();
    home.write("notes.txt", "shopping");
    home.write("folder/README", "my games");
    as_verse(&home, "folder/game.vrs", KEYS_FOR_84);
    let game = |player| format!("twenty48 replay 1\nplayer: {player}\nseed: 7\nkeys: asd\nend\n");
    home.write("chat.txt", game("Ann") + &game("Bob"));
    let run = home.run(&["import", "notes.txt", "missing", "folder", "chat.txt"]);
    assert_eq!((run.code, run.out.lines().count(), kept(&home).len()), (2, 3, 3), "{run:?}");
    assert_eq!(
        Vec::from_iter(run.err.lines()),
        [
            "twenty48: notes.txt: not a replay in any format that twenty48 knows",
            "twenty48: missing: no such file or directory",
            "twenty48: folder/README: skipped as no replay",
            "3 games kept, 2 refused",
        ]
    );
}

#[test]
fn only_the_game_enters_the_library_with_the_date_of_its_file() {
    let home = Home::new();
    home.write("mail.txt", fs::read(case("verse-wrapped-in-mail.txt")).unwrap());
    let played = SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000);
    File::options().write(true).open(home.path("mail.txt")).unwrap().set_modified(played).unwrap();
    home.run(&["import", "mail.txt"]);
    let file = &kept(&home)[0];
    assert!(!fs::read_to_string(file).unwrap().contains("private"));
    assert!(file.ends_with("imports/20231114-221320-4x4.txt"), "{file:?}");
    assert_eq!(file.metadata().unwrap().modified().unwrap(), played);
}

#[test]
fn a_wrong_claim_is_told_and_a_library_that_cannot_be_written_is_an_error() {
    let home = Home::new();
    let text = format!("seed: 42\nscore: 9000\nkeys: {KEYS_FOR_84}");
    let run = home.run_with_input(&["import", "-"], text.as_bytes());
    assert!(run.out.contains("claims 9,000, but its keys give 84"), "{run:?}");
    assert_eq!(pick(&home.verify(&kept(&home)[0]), "status score"), json!(["mismatch", 84]));

    let home = Home::new();
    home.write("data", "a file in the folder's place");
    let run = home.run(&["import", &frozen("classic-loss.vrs")]);
    assert!(run.code == 2 && run.err.contains("not saved in the library"), "{run:?}");
}
