//! An open and locked file, and how much of a game it holds.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::syncer::Syncer;
use crate::format::binary;
use crate::lock::lock;
use crate::read::read_file;

#[derive(Debug)]
pub(super) struct HeldFile {
    file: File,
    path: PathBuf,
    syncer: Syncer,
    /// How many of the game's bytes the file holds. What follows is cut off by the next write.
    saved: usize,
    /// The file as this program left it.
    stamp: Stamp,
    /// After a failed flush the system may have dropped any page, so all are written again.
    is_in_doubt: bool,
}

/// What changes when a file is replaced or written to, and is cheap enough to check at every key.
#[derive(Debug, PartialEq, Eq)]
struct Stamp {
    device_and_inode: (u64, u64),
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    fn of(file: Metadata) -> Stamp {
        #[cfg(unix)]
        let device_and_inode = {
            use std::os::unix::fs::MetadataExt;
            (file.dev(), file.ino())
        };
        #[cfg(not(unix))]
        let device_and_inode = (0, 0);
        Stamp { device_and_inode, length: file.len(), modified: file.modified().ok() }
    }
}

impl HeldFile {
    pub(super) fn new(file: File, path: &Path, saved: usize) -> io::Result<HeldFile> {
        let stamp = Stamp::of(file.metadata()?);
        Ok(HeldFile {
            syncer: Syncer::start(&file, path)?,
            file,
            path: path.into(),
            saved,
            stamp,
            is_in_doubt: false,
        })
    }

    /// Locks a file that was just made.
    pub(super) fn empty(file: File, path: &Path) -> io::Result<HeldFile> {
        lock(&file)?;
        HeldFile::new(file, path, 0)
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn seems_disturbed(&self) -> bool {
        self.stamp_at_path().is_none_or(|stamp| stamp != self.stamp)
    }

    /// Whether the path still leads to this file.
    pub(super) fn is_in_place(&self) -> bool {
        self.stamp_at_path().is_some_and(|now| now.device_and_inode == self.stamp.device_and_inode)
    }

    fn stamp_at_path(&self) -> Option<Stamp> {
        fs::metadata(&self.path).ok().map(Stamp::of)
    }

    /// Goes on from whatever the file holds of the game in `bytes`.
    /// Returns `false` if it holds anything that would be lost by that.
    pub(super) fn take_over(&mut self, bytes: &[u8]) -> bool {
        let Some((stamp, content)) = self.read_back() else { return false };
        if !bytes.starts_with(&content) && !is_an_earlier_state(&content, bytes) {
            return false;
        }
        self.saved = content.iter().zip(bytes).take_while(|(theirs, ours)| theirs == ours).count();
        self.stamp = stamp;
        true
    }

    fn read_back(&mut self) -> Option<(Stamp, Vec<u8>)> {
        // Reading a pipe or a device could wait for ever.
        let metadata = self.file.metadata().ok().filter(Metadata::is_file)?;
        self.file.rewind().ok()?;
        Some((Stamp::of(metadata), read_file(&self.file).ok()?))
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if let Some(error) = self.syncer.take_failure() {
            self.is_in_doubt = true;
            return Err(error);
        }
        let offset = if self.is_in_doubt { 0 } else { self.saved };
        if offset == bytes.len() {
            return Ok(());
        }
        if self.stamp.length > self.saved as u64 {
            self.file.set_len(self.saved as u64)?;
        }
        // A write that fails part of the way changes the stamp, so the retry reads the file back.
        self.file.seek(SeekFrom::Start(offset as u64))?;
        self.file.write_all(&bytes[offset..])?;
        self.saved = bytes.len();
        self.is_in_doubt = false;
        self.syncer.note_write();
        self.stamp = Stamp::of(self.file.metadata()?);
        Ok(())
    }

    /// Waits for the disk. A file that never took a byte is removed.
    pub(super) fn close(mut self) -> io::Result<PathBuf> {
        self.syncer.stop();
        if self.is_in_place() && self.file.metadata().is_ok_and(|file| file.len() == 0) {
            _ = fs::remove_file(&self.path);
        }
        match self.syncer.take_failure() {
            Some(error) => Err(error),
            None => Ok(self.path),
        }
    }
}

/// Whether `content` is the same game with no key of its own, as a torn backup or an export is.
fn is_an_earlier_state(content: &[u8], bytes: &[u8]) -> bool {
    let (Ok(theirs), Ok(ours)) = (binary::read(content), binary::read(bytes)) else { return false };
    theirs.replay.is_same_game(&ours.replay) && ours.replay.keys.starts_with(&theirs.replay.keys)
}
