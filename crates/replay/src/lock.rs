//! The lock that keeps two programs from writing one game.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Opens a game for appending, unless another process has it.
pub(crate) fn open_locked(path: &Path) -> io::Result<File> {
    let file = OpenOptions::new().read(true).write(true).open(path)?;
    lock(&file)?;
    Ok(file)
}

/// The system drops the lock when its process ends, however that happens.
pub(crate) fn lock(file: &File) -> io::Result<()> {
    refusal(file.try_lock())
}

/// Keeps writers away from a file that is open only for reading. NFS gives it no exclusive lock.
pub(crate) fn lock_shared(file: &File) -> io::Result<()> {
    refusal(file.try_lock_shared())
}

fn refusal(attempt: Result<(), TryLockError>) -> io::Result<()> {
    match attempt {
        Err(TryLockError::WouldBlock) => {
            Err(io::Error::new(ErrorKind::WouldBlock, "this game is open in another twenty48"))
        }
        // A file system without locks is no reason to refuse a game.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}
