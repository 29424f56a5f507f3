//! Flushes a file to disk from a thread of its own, so that no key waits for the disk.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(crate) struct Syncer {
    writes: Option<Sender<()>>,
    failures: Receiver<io::Error>,
    thread: Option<JoinHandle<()>>,
}

impl Syncer {
    pub(crate) fn start(file: &File, path: &Path) -> io::Result<Syncer> {
        let file = file.try_clone()?;
        let path = std::path::absolute(path)?;
        let (writes, written) = mpsc::channel();
        let (report, failures) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            // A new file survives a power cut only if its folder does. Not every system can do this.
            _ = File::open(path.parent().unwrap_or(&path)).and_then(|folder| folder.sync_all());
            while written.recv().is_ok() {
                let due = Instant::now() + INTERVAL;
                while let Some(left) = due.checked_duration_since(Instant::now()) {
                    if written.recv_timeout(left) == Err(RecvTimeoutError::Disconnected) {
                        break;
                    }
                }
                if let Err(error) = file.sync_data() {
                    _ = report.send(error);
                }
            }
        })?;
        Ok(Syncer { writes: Some(writes), failures, thread: Some(thread) })
    }

    /// Asks for a flush within a second.
    pub(crate) fn note_write(&self) {
        if let Some(writes) = &self.writes {
            _ = writes.send(());
        }
    }

    pub(crate) fn take_failure(&self) -> Option<io::Error> {
        self.failures.try_recv().ok()
    }

    /// Flushes what is left, at once, and waits for that.
    pub(crate) fn stop(&mut self) {
        self.writes = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

impl Drop for Syncer {
    // The thread's copy of the file shares its lock, which must end when the game closes.
    fn drop(&mut self) {
        self.stop();
    }
}
