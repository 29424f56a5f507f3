//! Flushes a file to disk from a thread of its own, so that no key waits for the disk.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Syncer {
    writes: Option<Sender<()>>,
    /// While a flush is due, a further write need not wake the thread, which would delay its key.
    is_due: Arc<AtomicBool>,
    failures: Receiver<io::Error>,
    thread: Option<JoinHandle<()>>,
}

impl Syncer {
    pub(super) fn start(file: &File, path: &Path) -> io::Result<Syncer> {
        let file = file.try_clone()?;
        let path = std::path::absolute(path)?;
        let (writes, written) = mpsc::channel();
        let (report, failures) = mpsc::channel();
        let is_due = Arc::new(AtomicBool::new(false));
        let was_due = is_due.clone();
        let thread = thread::Builder::new().spawn(move || {
            // A new file survives a power cut only if its folder does. Not every system can do this.
            _ = File::open(path.parent().unwrap_or(&path)).and_then(|folder| folder.sync_all());
            while written.recv().is_ok() {
                // Nothing more is sent meanwhile, so only `stop` cuts this wait short.
                _ = written.recv_timeout(INTERVAL);
                was_due.store(false, Ordering::SeqCst);
                if let Err(error) = file.sync_data()
                    && !is_unsupported(&error)
                {
                    _ = report.send(error);
                }
            }
        })?;
        Ok(Syncer { writes: Some(writes), is_due, failures, thread: Some(thread) })
    }

    /// Asks for a flush within a second.
    pub(super) fn note_write(&self) {
        if let Some(writes) = &self.writes
            && !self.is_due.swap(true, Ordering::SeqCst)
        {
            _ = writes.send(());
        }
    }

    pub(super) fn take_failure(&self) -> Option<io::Error> {
        self.failures.try_recv().ok()
    }

    /// Flushes what is left, at once, and waits for that.
    pub(super) fn stop(&mut self) {
        self.writes = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

/// A file system that cannot flush, such as SMB or FUSE on macOS, has taken the bytes all the same.
fn is_unsupported(error: &io::Error) -> bool {
    let codes = [libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY];
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

impl Drop for Syncer {
    // The thread's copy of the file shares its lock, which must end when the game closes.
    fn drop(&mut self) {
        self.stop();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_flushed_is_no_failure_but_a_failed_flush_is() {
        let path = Path::new("/dev/null");
        let file = File::options().write(true).open(path).unwrap();
        assert!(file.sync_data().is_err());
        let mut syncer = Syncer::start(&file, path).unwrap();
        syncer.note_write();
        syncer.stop();
        assert!(syncer.take_failure().is_none());
        for code in [libc::EIO, libc::ENOSPC, libc::EDQUOT] {
            assert!(!is_unsupported(&io::Error::from_raw_os_error(code)));
        }
    }
}
