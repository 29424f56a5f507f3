//! Copying, through the terminal and to a real X server.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::session::Session;
use crate::common::{Home, case, frozen};

/// Opens My games with one file in it, and presses `c`.
fn copying(home: &Home, environment: &str, file: &[u8]) -> Session {
    home.write("data/twenty48/replays/game.txt", file);
    let mut list = Session::shell(home, &format!("{environment} exec twenty48 "));
    list.click("My games").expect("1 game").send("c");
    list
}

/// The text of the last request to the terminal.
fn requested(session: &Session) -> Option<String> {
    let written = String::from_utf8_lossy(&session.written).replace("\x1b\\\x1bP", "");
    let (_, request) = written.rsplit_once("\x1b]52;c;")?;
    String::from_utf8(BASE64_STANDARD.decode(request.split_once('\x07')?.0).ok()?).ok()
}

#[test]
fn without_a_display_the_terminal_is_asked_and_gets_only_the_game() {
    let mail = std::fs::read_to_string(case("verse-wrapped-in-mail.txt")).unwrap();
    let game = String::from_iter(mail.lines().skip(1).take(4));
    for environment in ["TERM=tmux-256color", "TERM=screen"] {
        let home = Home::new();
        let mut list = copying(&home, environment, mail.as_bytes());
        list.expect("Asked the terminal to copy the replay; it may refuse. The game is in");
        assert_eq!(requested(&list), Some(game.clone()));
    }
}

#[test]
fn what_no_terminal_would_take_is_said_not_to_be_copied() {
    for (environment, keys, note) in [
        ("", 80_000, "Not copied: too long for a terminal's clipboard."),
        ("TERM=linux", 8, "Not copied: this console has no clipboard."),
    ] {
        let home = Home::new();
        let game = format!("seed: 1\nkeys: {}", "a".repeat(keys));
        assert_eq!(requested(copying(&home, environment, game.as_bytes()).expect(note)), None);
    }
}

/// An X server of the test's own. Whatever holds its clipboard ends with it.
struct Display {
    server: Child,
    name: String,
}

impl Display {
    fn start() -> Display {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Display { server, name: format!(":{}", number.trim()) }
    }

    fn paste(&self) -> Vec<u8> {
        let args = ["-o", "-selection", "clipboard", "-display", &self.name];
        Command::new("xclip").args(args).output().unwrap().stdout
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        let server = rustix::process::Pid::from_child(&self.server);
        _ = rustix::process::kill_process(server, rustix::process::Signal::TERM);
        _ = self.server.wait();
    }
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn the_systems_clipboard_keeps_a_replay_after_the_game_has_quit() {
    let display = Display::start();
    let home = Home::new();
    let game = std::fs::read(frozen("standard-win.txt")).unwrap();
    let environment = format!("DISPLAY={}", display.name);

    let mut remote = copying(&home, &format!("{environment} SSH_CONNECTION=1"), &game);
    remote.expect("Asked the terminal").send("\x03").end_with(0);
    assert_eq!(display.paste(), b"");

    let mut list = copying(&home, &environment, &game);
    list.expect("Copied the replay.").send("\x03").end_with(0);
    assert_eq!((display.paste(), requested(&list)), (game, None));
}
