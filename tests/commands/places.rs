//! Where games and the configuration are kept.

use std::os::unix::fs::PermissionsExt;

use crate::common::{Home, frozen};

const OLD_LIBRARY: &str = "Library/Application Support/twenty48/replays";

#[test]
fn the_data_folder_is_for_its_owner_alone() {
    let home = Home::new();
    home.run_with_input(&["play", "--plain", "--seed", "42"], b"left\n");
    for folder in ["data", "data/twenty48", "data/twenty48/replays"] {
        let mode = home.path(folder).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}

#[test]
fn a_library_in_the_old_place_of_macos_stays_in_use_until_there_is_one_in_the_new() {
    let home = Home::new();
    let game = std::fs::read(frozen("classic-loss.2048")).unwrap();
    home.write(&format!("{OLD_LIBRARY}/game.2048"), game);
    home.run_with_input(&["play", "--plain", "--seed", "42"], b"left\n");
    assert_eq!(home.path(OLD_LIBRARY).read_dir().unwrap().count(), 2);
    assert!(home.run(&["scores"]).out.contains("668") && !home.path("data").exists());

    home.write("data/twenty48/replays/game.txt", "seed: 42\nkeys: asdwasdwaassddzasd");
    assert_eq!(home.run(&["scores", "--json"]).column("score"), serde_json::json!([84]));
}

#[cfg(feature = "tui")]
#[test]
fn so_does_a_configuration() {
    let home = Home::new();
    home.write("Library/Preferences/twenty48/config.toml", "size = \"5x5\"");
    assert!(home.run(&["config"]).out.contains("size = \"5x5\""));
    home.configure("size = \"3x3\"");
    assert!(home.run(&["config"]).out.contains("size = \"3x3\""));
}
