//! The lines of standard input, read on a thread so that saving and signals need not wait for one.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use twenty48_present::cause;
use twenty48_replay::decode;

use crate::failure::Failure;

/// Short enough for Ctrl-C to seem to act at once.
const PATIENCE: Duration = Duration::from_millis(100);

/// What is longer is cut, so that input without line ends cannot use up the memory.
const LONGEST_LINE: u64 = 1 << 20;

pub(super) struct Lines {
    lines: Receiver<io::Result<String>>,
    is_signalled: Arc<AtomicBool>,
}

impl Lines {
    pub(super) fn of_standard_input() -> Result<Lines, Failure> {
        let is_signalled = Arc::default();
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&is_signalled)).map_err(Failure::new)?;
        }
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            if let Err(error) = send_lines(&sender) {
                _ = sender.send(Err(error));
            }
        });
        Ok(Lines { lines, is_signalled })
    }

    /// The next line that is not blank, trimmed; `None` at the end of the input or after a signal.
    pub(super) fn next(&self, mut meanwhile: impl FnMut()) -> Result<Option<String>, Failure> {
        while !self.is_signalled.load(Ordering::Relaxed) {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(Ok(line)) => return Ok(Some(line)),
                Ok(Err(error)) => {
                    return Err(Failure::new(format!("standard input: {}", cause(&error))));
                }
                Err(RecvTimeoutError::Timeout) => meanwhile(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(None)
    }
}

/// Each line is decoded by itself: a reader that decodes would wait for more than the first key.
fn send_lines(sender: &SyncSender<io::Result<String>>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 {
            0 => return Ok(()),
            LONGEST_LINE if !bytes.ends_with(b"\n") => _ = input.skip_until(b'\n')?,
            _ => {}
        }
        for line in decode(&bytes).split('\r').map(str::trim).filter(|line| !line.is_empty()) {
            if sender.send(Ok(line.into())).is_err() {
                return Ok(());
            }
        }
    }
}
