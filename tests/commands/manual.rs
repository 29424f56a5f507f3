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
    for page in ["README.md", "docs/guide.md", "docs/endgames.md", "docs/replays.md"] {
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

/// What bash offers for the last of these words.
fn offered_by_bash(home: &Home, words: &str) -> Vec<String> {
    home.write("completions", home.run(&["completions", "bash"]).out);
    let script = format!(
        r#"source completions; COMP_WORDS=(twenty48 {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        _twenty48 twenty48 "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; echo "${{COMPREPLY[@]}}""#
    );
    let output = Command::new("bash").args(["-c", &script]).current_dir(home.path("")).output();
    String::from_utf8_lossy(&output.unwrap().stdout).split_whitespace().map(Into::into).collect()
}

#[test]
fn options_complete_to_their_values_and_only_paths_to_files() {
    let home = Home::new();
    assert_eq!(offered_by_bash(&home, "play --rules c"), ["classic", "cascade"]);
    assert_eq!(offered_by_bash(&home, "hint --rules s"), ["standard"]);
    assert_eq!(offered_by_bash(&home, "analyze --effort ''"), ["fast", "normal", "deep"]);
    assert_eq!(offered_by_bash(&home, "play --seed ''"), [""; 0]);
    assert_eq!(offered_by_bash(&home, "play --record c"), ["completions"]);
    for (shell, option, value) in [
        ("zsh", "--rules=[", "(standard classic cascade)"),
        ("zsh", "--effort=[", "(fast normal deep)"),
        ("fish", "-l rules ", "-f -a \"standard"),
        ("fish", "-l effort ", "-f -a \"fast"),
    ] {
        let script = home.run(&["completions", shell]).out;
        let lines: Vec<_> = script.lines().filter(|line| line.contains(option)).collect();
        assert!(lines.len() >= 3 && lines.iter().all(|line| line.contains(value)), "{lines:#?}");
    }
}

#[test]
fn the_manual_page_has_a_date_and_the_values_of_options_in_each_synopsis() {
    let man = Home::new().run(&["man"]).out;
    let title = man.lines().find_map(|line| line.strip_prefix(".TH TWENTY48 1 ")).unwrap();
    let (date, rest) = title.split_once(' ').unwrap();
    assert!(
        date.parse::<jiff::civil::Date>().is_ok() && rest.starts_with("\"twenty48 "),
        "{title}"
    );
    let text = man.replace("\\fB", "").replace("\\fI", "").replace("\\fR", "").replace('\\', "");
    for usage in ["twenty48 play [--seed=N] [--daily]", "--to=FORMAT [--output=FILE]", " PATH..."] {
        assert!(text.contains(usage), "{usage}");
    }
}
