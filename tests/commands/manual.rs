//! The README, the help, the manual page and the completions say what is true.

use std::os::unix::fs::symlink;
use std::process::Command;

use crate::common::{BINARY, Home, ROOT, frozen};

/// Runs each `$` line in the `console` blocks, and compares what it prints with the lines below it.
#[test]
fn the_commands_in_the_readme_and_the_docs_print_what_is_shown() {
    let home = Home::new();
    symlink(frozen(""), home.path("replays")).unwrap();
    symlink(BINARY, home.path("twenty48")).unwrap();
    for page in ["README.md", "docs/replays.md"] {
        let text = std::fs::read_to_string(format!("{ROOT}/{page}")).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty(), "{page} has no example");
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("PATH=.:$PATH; exec 2>&1; {command}")]);
            let output =
                shell.envs(home.environment()).current_dir(home.path("")).output().unwrap();
            assert_eq!(
                String::from_utf8_lossy(&output.stdout).trim_end(),
                shown,
                "{page}: {command}"
            );
        }
    }
}

#[test]
fn every_command_has_an_example_a_manual_section_and_a_completion() {
    let home = Home::new();
    let [help, man, completions] =
        [&["--help"][..], &["man"], &["completions", "fish"]].map(|args| home.run(args).out);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert!(commands.contains(&"autoplay"), "{help}");
    for command in commands {
        let help = home.run(&[command, "--help"]).out;
        let examples = help.split("Example").nth(1).unwrap_or_default();
        assert!(examples.contains(&format!("twenty48 {command}")), "{help}");
        assert!(man.contains(&format!(".SH \"TWENTY48 {}\"", command.to_uppercase())));
        assert!(completions.contains(&format!("-a \"{command}\"")));
    }
}
