//! The settings in the menu, and the configuration file that they go into.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use vt100::{Color, MouseProtocolMode};

use super::library::open;
use super::session::{DOWN, RIGHT, Session};
use crate::common::Home;

const FILE: &str = "config/twenty48/config.toml";

fn configuration(home: &Home) -> String {
    String::from_utf8(home.read(FILE)).unwrap()
}

#[test]
fn every_setting_acts_at_once_and_holds_in_the_next_sitting() {
    let home = Home::new();
    let mut settings = open(&home, "Settings");
    settings.expect("Theme ◂ tiles ▸").send(RIGHT).expect("Saved in ~/config/twenty48/config.toml");
    assert_eq!(settings.screen().cell(1, 0).unwrap().bgcolor(), Color::Idx(231));
    settings.send([DOWN, " ", DOWN, "\rZoë \"Q\" #1x\x7f\r", DOWN, " ", DOWN, " ", DOWN].concat());
    settings
        .expect("Mouse ◂ on")
        .click("◂")
        .expect_that("no mouse", |screen| screen.mouse_protocol_mode() == MouseProtocolMode::None);
    settings.send("qn\radiu").expect("Undo is turned off").send("q").end_with(0);
    assert_eq!(home.only_game()["player"], "Zoë \"Q\" #1");
    assert_eq!(
        configuration(&home),
        "theme = \"paper\"\nanimation = false\nplayer = 'Zoë \"Q\" #1'\n\
         undo = false\nhints = false\nmouse = false\n"
    );

    let mut next = Session::playing(&home, "resume");
    assert_eq!(next.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    next.send("i").expect("Hints are turned off").send("q").end_with(0);
    let written = String::from_utf8_lossy(&next.written);
    let wheel_modes = ["?1007s", "?1007l", "?1007r"].map(|mode| written.find(mode).unwrap());
    assert!(wheel_modes.is_sorted());
    let plain = home.run_with_input(&["play", "--plain"], b"hint\n").out;
    assert!(plain.contains("Hints are turned off"), "{plain}");
}

#[test]
fn restart_is_turned_on_with_a_key_that_is_free_and_off_again() {
    for (before, key, typed) in
        [("", "backspace", "\x7f"), ("undo = 'backspace'\n", "del", "\x1b[3~")]
    {
        let home = Home::new();
        home.configure(&format!("[keys]\n{before}"));
        let mut settings = open(&home, "Settings");
        settings.click("Restart").send(RIGHT).expect(&format!("on, with {key}"));
        assert_eq!(configuration(&home), format!("[keys]\n{before}restart = [\"{key}\"]\n"));

        let mut game = Session::playing(&home, "play --seed 42");
        game.expect(&format!("{key} restart")).send("asdw").send(typed).send("asdwq").end_with(0);
        assert_eq!(home.library().len(), 2);

        settings.send(RIGHT).expect("Restart ◂ off");
        assert_eq!(configuration(&home), format!("[keys]\n{before}restart = []\n"));
    }
}

#[test]
fn a_linked_file_keeps_its_comments_its_line_ends_its_mode_and_its_link() {
    let home = Home::new();
    let before =
        "# Mine\r\nTHEME = 'Tiles'  # for now\r\n\r\n# Keys\r\n[keys]\r\nundo = 'z' # why\r\n";
    home.write("dotfiles/game.toml", before);
    let target = home.path("dotfiles/game.toml");
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    fs::create_dir_all(home.path("config/twenty48")).unwrap();
    symlink(&target, home.path(FILE)).unwrap();

    open(&home, "Settings").send([RIGHT, DOWN, RIGHT, "qq"].concat()).end_with(0);
    let changed = "\"paper\"  # for now\r\nanimation = false\r\n";
    assert_eq!(configuration(&home), before.replace("'Tiles'  # for now\r\n", changed));
    assert!(home.path(FILE).is_symlink());
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_flag_is_not_written_and_a_file_that_was_broken_meanwhile_is_left_alone() {
    let home = Home::new();
    let mut menu = Session::playing(&home, "--theme ansi");
    menu.click("Settings").send([DOWN, RIGHT].concat()).expect("Saved in");
    assert_eq!(configuration(&home), "animation = false\n");

    home.configure("# half done\nsize = ");
    menu.send(RIGHT).expect("Not saved").expect("line 2").expect("Animation ◂ on ▸");
    assert_eq!(configuration(&home), "# half done\nsize = ");
}

#[test]
fn a_name_that_is_too_long_is_refused_and_esc_keeps_the_old_one() {
    let home = Home::new();
    home.configure("player = 'Ann'");
    let mut settings = open(&home, "Settings");
    settings.send([DOWN, DOWN, "\r"].concat()).expect("Ann_");
    settings.send("q".repeat(38)).expect("at most 40 characters").click("esc cancel");
    settings.expect("Player ◂ Ann ▸");
    assert_eq!(configuration(&home), "player = 'Ann'");
}
