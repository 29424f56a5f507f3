use std::fs;

use super::file::with_setting;
use super::*;

fn uncommented(file: &str) -> String {
    let lines = file.lines().map(|line| match line.strip_prefix("# ") {
        Some(setting) if setting.contains(" = ") => setting,
        _ => line,
    });
    Vec::from_iter(lines).join("\n")
}

#[test]
fn what_is_printed_gives_the_same_settings_and_is_valid_when_uncommented() {
    for text in [
        "",
        "[keys]\nup = 'e'\nleft = 's'\ndown = 'd'\nright = 'f'",
        "[keys]\nundo = 'enter'\nhint = 'esc'\nquit = '\"'\nexport = []",
        "player = 'A \"B\" \\'\nrules = 'classic'\nfours = 0\n[colors.PAPER]\n8 = 'Red on #FFF'",
    ] {
        let printed = text.parse::<Settings>().unwrap().to_file();
        assert_eq!(printed.parse::<Settings>().unwrap().to_file(), printed);
        let all = uncommented(&printed);
        assert!(all.contains("\nrestart = []\n"), "{all}");
        assert_eq!(all.parse::<Settings>().err(), None, "{all}");
    }
}

#[test]
fn a_setting_changes_by_its_name_and_a_wrong_value_changes_nothing() {
    let mut settings: Settings = "size = '5x5'\n[keys]\nup = 'z'".parse().unwrap();
    let before = settings.to_file();
    assert!(settings.set("keys.restart", &Value::from("z")).is_err());
    assert!(settings.set("theme", &Value::from("neon")).is_err());
    settings.set("undo", &Value::from(false)).unwrap();
    assert_eq!(settings.to_file(), before.replace("undo = true", "undo = false"));
}

#[test]
fn changes_from_two_windows_at_once_are_both_kept() {
    let home = tempfile::tempdir().unwrap();
    for round in 0..20 {
        let file = ConfigFile { path: home.path().join(format!("{round}/config.toml")) };
        let start = std::sync::Barrier::new(2);
        std::thread::scope(|scope| {
            for name in ["undo", "hints"] {
                let (file, start) = (&file, &start);
                scope.spawn(move || {
                    start.wait();
                    file.set(name, &Value::from(false)).unwrap();
                });
            }
        });
        let text = fs::read_to_string(&file.path).unwrap();
        assert!(text.contains("undo = false") && text.contains("hints = false"), "{text}");
    }
}

#[test]
fn only_the_value_changes_and_a_new_line_stands_before_the_tables() {
    for (before, after) in [
        ("", "undo = false\n"),
        ("# Mine\nUNDO  =  True  # why", "# Mine\nUNDO  =  false  # why\n"),
        (
            "size = '5x5' # big\n\n# Keys\n[keys]",
            "size = '5x5' # big\nundo = false\n\n# Keys\n[keys]\n",
        ),
        ("# undo = true\n[keys]\nundo = 'z'", "undo = false\n# undo = true\n[keys]\nundo = 'z'\n"),
        ("# Mine", "# Mine\nundo = false\n"),
        ("keys.undo = 'z'", "keys.undo = 'z'\nundo = false\n"),
    ] {
        assert_eq!(with_setting(before, "undo", &Value::from(false)), after);
    }
}

#[test]
fn a_key_goes_into_its_table_however_that_is_written() {
    for before in
        ["", "undo = true", "[KEYS]\nRestart = 'x'", "keys.up = 'z'", "Keys = { up = 'z' }"]
    {
        let after = with_setting(before, "keys.restart", &Value::from("del"));
        let printed = after.parse::<Settings>().unwrap().to_file();
        assert!(printed.contains("\nrestart = [\"del\"]\n"), "{after}");
        assert_eq!(printed.contains("\nup = [\"z\"]"), before.contains('z'), "{after}");
    }
}
