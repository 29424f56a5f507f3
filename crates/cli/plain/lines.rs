//! The lines of standard input, read on a thread so that saving and signals need not wait for one.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use twenty48_present::cause;
use twenty48_replay::decode;

use crate::failure::Failure;
use crate::signals::{self, EndSignal};

/// Short enough for Ctrl-C to seem to act at once.
const PATIENCE: Duration = Duration::from_millis(100);

/// What is longer is cut, so that input without line ends cannot use up the memory.
const LONGEST_LINE: u64 = 1 << 20;

pub(super) struct Lines {
    lines: Receiver<io::Result<String>>,
    ending: EndSignal,
    last_wait: Cell<Instant>,
}

impl Lines {
    pub(super) fn of_standard_input() -> Result<Lines, Failure> {
        let ending = EndSignal::catch().map_err(Failure::new)?;
        signals::fail_background_reads();
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            if let Err(error) = send_lines(&sender) {
                _ = sender.send(Err(error));
            }
        });
        Ok(Lines { lines, ending, last_wait: Cell::new(Instant::now()) })
    }

    /// The next line that is not blank, trimmed; `None` at the end of the input or after a signal.
    /// After each short wait, `meanwhile` is told for how long the job was stopped or in the background.
    pub(super) fn next(
        &self,
        mut meanwhile: impl FnMut(Duration),
    ) -> Result<Option<String>, Failure> {
        while self.ending.signal().is_none() {
            let line = self.lines.recv_timeout(PATIENCE);
            // It counts from the last wait's end, since a stop may come while an answer is written.
            let waited = self.last_wait.replace(Instant::now()).elapsed();
            // Only a stop, as by Ctrl-Z, makes a wait take so much longer than was asked.
            let was_away = waited > 2 * PATIENCE || line.is_err() && signals::is_in_background();
            if was_away {
                meanwhile(waited);
            } else if line.is_err() {
                meanwhile(Duration::ZERO);
            }
            match line {
                Ok(Ok(line)) => return Ok(Some(line)),
                Ok(Err(error)) => {
                    return Err(Failure::new(format!("standard input: {}", cause(&error))));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(None)
    }
}

/// Standard input, which waits while another job has the terminal.
struct Foreground(io::Stdin);

impl Read for Foreground {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(bytes) {
                Err(_) if signals::is_in_background() => std::thread::sleep(PATIENCE),
                read => return read,
            }
        }
    }
}

/// Each line is decoded by itself: a reader that decodes would wait for more than the first key.
fn send_lines(sender: &SyncSender<io::Result<String>>) -> io::Result<()> {
    let mut input = BufReader::new(Foreground(io::stdin()));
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
