//! Copying: to the system's clipboard where there is one, and else through the terminal.

use std::env;
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::curses::send;
use super::tty;
use crate::context::Copied;

/// The only argument with which the program calls itself to run [`hold_clipboard`].
pub const HOLD_CLIPBOARD: &str = "--hold-clipboard";

/// In bytes. In Base64 it is the 100,000 beyond which many terminals drop the text or cut it.
const LONGEST_FOR_TERMINALS: usize = 74_994;

/// GNU screen ends a sequence after 768 bytes, and prints the rest.
const LONGEST_FOR_SCREEN: usize = 700;

/// A display that has gone away may never answer.
const PATIENCE: Duration = Duration::from_secs(3);

pub(crate) fn copy(text: &str) -> Copied {
    // Over ssh, this machine's clipboard is not the player's.
    let is_done = !is_set("SSH_CONNECTION") && copy_to_system(text).is_ok();
    // A multiplexer may have been attached from another machine since it was started.
    if is_done && !is_set("TMUX") && !is_set("STY") {
        return Copied::Done;
    }
    let asked = copy_to_terminal(text);
    if is_done { Copied::Done } else { asked }
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn copy_to_system(text: &str) -> io::Result<()> {
    let mut holder = Command::new(env::current_exe()?);
    holder.arg(HOLD_CLIPBOARD).current_dir("/");
    hand_over(&mut holder, text, |child| {
        child.stdout.take().is_some_and(|mut answer| answer.read_exact(&mut [0]).is_ok())
    })
}

fn copy_to_terminal(text: &str) -> Copied {
    if tty::is_linux_console() {
        return Copied::NoClipboard;
    }
    if text.len() > LONGEST_FOR_TERMINALS {
        return Copied::TooLong;
    }
    // As it comes, tmux ignores a program's request, but passes on what is put in its own buffer.
    let mut tmux = Command::new("tmux");
    tmux.args(["load-buffer", "-w", "-"]);
    let succeeds = |child: &mut Child| child.wait().is_ok_and(|status| status.success());
    if !is_set("TMUX") || hand_over(&mut tmux, text, succeeds).is_err() {
        let term = env::var("TERM").unwrap_or_default();
        send(&request(text, is_set("STY") || term.starts_with("screen") && !is_set("TMUX")));
    }
    Copied::Asked
}

/// OSC 52, which asks a terminal to put text in its clipboard.
fn request(text: &str, may_be_screen: bool) -> String {
    let request = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text));
    if !may_be_screen {
        return request;
    }
    // Screen passes on what stands in such pieces. Other terminals that go by its name drop them.
    let mut pieces = String::new();
    for start in (0..request.len()).step_by(LONGEST_FOR_SCREEN) {
        let end = request.len().min(start + LONGEST_FOR_SCREEN);
        pieces += &format!("\x1bP{}\x1b\\", &request[start..end]);
    }
    if request.len() <= LONGEST_FOR_SCREEN {
        pieces += &request;
    }
    pieces
}

/// Gives the text to a program, and waits a short while for `has_it`. The program may live on.
fn hand_over(command: &mut Command, text: &str, has_it: fn(&mut Child) -> bool) -> io::Result<()> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // In a group of its own, it is not stopped by Ctrl-Z, nor ended with the terminal.
    let mut child = command.process_group(0).spawn()?;
    let text = text.to_owned();
    let (tell, told) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let is_written =
            child.stdin.take().is_some_and(|mut input| input.write_all(text.as_bytes()).is_ok());
        _ = tell.send(is_written && has_it(&mut child));
        _ = child.wait();
    })?;
    match told.recv_timeout(PATIENCE) {
        Ok(true) => Ok(()),
        Ok(false) => Err(io::ErrorKind::Other.into()),
        Err(_) => Err(io::ErrorKind::TimedOut.into()),
    }
}

/// Puts standard input in the system's clipboard, and prints a line once it is there.
///
/// Under X11 and Wayland a copy lasts only as long as the process that made it, and a player
/// quits before pasting. So this is a process of its own, which ends when something else is copied.
pub fn hold_clipboard() -> ExitCode {
    if hold().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn hold() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut clipboard = arboard::Clipboard::new().map_err(io::Error::other)?;
    clipboard.set_text(&text).map_err(io::Error::other)?;
    writeln!(io::stdout())?;
    #[cfg(not(target_os = "macos"))]
    arboard::SetExtLinux::wait(clipboard.set()).text(&text).map_err(io::Error::other)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gnu_screen_gets_a_long_request_in_pieces_that_it_passes_on() {
        let text = "wasd".repeat(300);
        let wrapped = request(&text, true);
        let pieces = wrapped.split_terminator("\x1b\\").map(|it| it.strip_prefix("\x1bP").unwrap());
        let pieces = Vec::from_iter(pieces);
        assert_eq!(Vec::from_iter(pieces.iter().map(|piece| piece.len())), [700, 700, 208]);
        assert_eq!(pieces.concat(), request(&text, false));
    }
}
