//! The configuration file.

use serde_json::json;

use super::session::Session;
use crate::common::{Home, ROOT, pick};

const ZQSD: &str = "theme = \"ansi\"\nanimation = false\nrules = \"cascade\"\nsize = \"3x5\"\nfours = 25\nundo = false\n\n[keys]\nup = \"z\"\nleft = [\"q\", \"h\"]\nquit = \"x\"\n";

#[test]
fn zqsd_works_with_quit_moved_and_undo_can_be_turned_off() {
    let home = Home::new();
    home.configure(ZQSD);
    let mut game = Session::start(&home, "play --seed 42 --record game.2048");
    game.expect("arrows/zqsd move")
        .expect("| 0|")
        .send("sdwaqzu")
        .expect("Undo is turned off")
        .send("x")
        .end_with(0);
    home.write("same", "rules: cascade\nsize: 3x5\nfours: 25\nseed: 42\nkeys: sdaw");
    assert_eq!(
        pick(&home.verify("game.2048"), "board undos fours"),
        pick(&home.verify("same"), "board undos fours")
    );
}

#[test]
fn flags_win_over_the_file() {
    let home = Home::new();
    home.configure(ZQSD);
    let mut game =
        Session::start(&home, "--theme tiles play --rules classic --size 4x4 --record game.2048");
    game.expect("SCORE").send("x").end_with(0);
    assert_eq!(pick(&home.verify("game.2048"), "rules size fours"), json!(["classic", "4x4", 50]));
}

#[test]
fn a_byte_order_mark_crlf_and_capitals_are_no_mistakes() {
    let home = Home::new();
    home.configure(ZQSD);
    let clean = home.run(&["config"]).out;
    assert!(
        clean.contains("fours = 25\nundo = false\n") && clean.contains("left = [\"q\", \"h\"]"),
        "{clean}"
    );
    for same in [
        format!("\u{feff}{}", ZQSD.to_uppercase().replace('\n', "\r\n")),
        ZQSD.replace(' ', "\u{a0}"),
        ZQSD.replace("25", "'25'").replace("false", "'False'"),
        ZQSD.replace('\n', "\r"),
        format!("```toml\n{ZQSD}```\n"),
        clean.clone(),
    ] {
        home.configure(&same);
        assert_eq!(home.run(&["config"]).out, clean);
    }
}

#[test]
fn the_manual_names_every_action_with_its_usual_keys() {
    let manual = std::fs::read_to_string(format!("{ROOT}/docs/configuration.md")).unwrap();
    let printed = Home::new().run(&["config"]).out;
    let (_, keys) = printed.split_once("[keys]").unwrap();
    assert!(keys.contains("# export = [\"e\"]") && manual.contains(keys), "{keys}");
}

#[test]
fn a_mistake_names_the_file_the_line_and_the_cause() {
    for (from, to, message) in [
        ("\"ansi\"", "\"Neon\"", "line 1: theme: \"Neon\" will not do; the themes are"),
        ("animation", "animations", "line 2: unknown setting \"animations\""),
        ("\"cascade\"", "cascade", "line 3: rules: text in quotes is expected"),
        ("animation = false", "animation = no", "line 2: animation: true or false is expected"),
        ("undo = false", "undo = off", "line 6: undo: true or false is expected"),
        ("\"ansi\"", "“ansi”", "line 1: the quotes are curly"),
        ("25", "25%", "line 5: fours: a whole number from 0 to 100"),
        ("\"z\"", "z", "line 9: a key in quotes, or a list of them, is expected"),
        ("3x5", "3x9", "line 4: size: \"3x9\" will not do; a board has 2 to 8"),
        ("25", "250", "line 5: fours: a whole number from 0 to 100"),
        ("undo = false", "undo = 0", "line 6: undo: true or false"),
        ("[keys]", "[key]", "line 8: unknown setting \"key\""),
        ("undo = false", "UNDO = true\nundo = false", "line 7: duplicate key"),
        ("quit = \"x\"", "fours = 5", "line 11: a key in quotes, or a list of them, is expected"),
        ("up =", "jump =", "line 9: unknown action \"jump\""),
        ("\"z\"", "\"zz\"", "line 9: \"zz\" is no key"),
        ("quit = \"x\"", "", "line 10: \"q\" is the key of quit; give quit another"),
        ("\"x\"", "\"z\"", "line 11: \"z\" is bound to both up and quit"),
    ] {
        let home = Home::new();
        home.configure(&ZQSD.replace(from, to));
        home.run(&["play"]).assert_refused(&format!("twenty48/config.toml: {message}"));
    }
}
