//! The file behind a game in progress: created, locked, appended to, and retried after a failure.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::Library;
use crate::lock::lock;
use crate::syncer::Syncer;

#[derive(Debug)]
pub(crate) enum Destination {
    /// A file that the user named.
    File(PathBuf),
    /// A free name in the library that begins with this stem.
    Library(Library, String),
}

#[derive(Debug)]
struct Open {
    file: File,
    path: PathBuf,
    syncer: Syncer,
}

#[derive(Debug)]
pub(crate) struct Journal {
    target: Destination,
    open: Option<Open>,
    /// How many of the game's bytes the file holds.
    saved: usize,
    /// Whether the file ends in a half-written record, to be cut off before the first write.
    torn: bool,
    failure: Option<io::Error>,
}

impl Journal {
    /// A journal whose file is made by the first [`Journal::save`].
    pub(crate) fn new(target: Destination) -> Journal {
        Journal { target, open: None, saved: 0, torn: false, failure: None }
    }

    /// Goes on after the first `saved` bytes of a locked file.
    pub(crate) fn resume(file: File, path: &Path, saved: usize) -> io::Result<Journal> {
        let torn = file.metadata()?.len() > saved as u64;
        let open = Some(Open { syncer: Syncer::start(&file, path)?, file, path: path.into() });
        Ok(Journal { target: Destination::File(path.into()), open, saved, torn, failure: None })
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.open.as_ref().map(|open| open.path.as_path())
    }

    pub(crate) fn is_for_library(&self) -> bool {
        matches!(self.target, Destination::Library(..))
    }

    /// Why the last [`Journal::save`] failed, if it did.
    pub(crate) fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    /// Brings the file up to `bytes`, which are the whole game and only ever grow.
    pub(crate) fn save(&mut self, bytes: &[u8]) {
        self.failure = self.write(bytes).err();
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let open = match &mut self.open {
            Some(open) => open,
            None => self.open.insert(create(&self.target)?),
        };
        if let Some(error) = open.syncer.take_failure() {
            // After a failed flush the system may have dropped any page, so all are written again.
            self.saved = 0;
            return Err(error);
        }
        if self.saved < bytes.len() {
            if self.torn {
                open.file.set_len(self.saved as u64)?;
                self.torn = false;
            }
            // A failed write may have got part of the way; the retry covers it with the same bytes.
            open.file.seek(SeekFrom::Start(self.saved as u64))?;
            open.file.write_all(&bytes[self.saved..])?;
            self.saved = bytes.len();
            open.syncer.note_write();
        }
        Ok(())
    }

    /// Waits for the disk, and releases the file. Returns its path, if it was ever made.
    pub(crate) fn close(mut self) -> io::Result<Option<PathBuf>> {
        if let Some(open) = &mut self.open {
            open.syncer.stop();
            self.failure = self.failure.take().or(open.syncer.take_failure());
            if open.file.metadata().is_ok_and(|file| file.len() == 0) {
                _ = fs::remove_file(&open.path);
            }
        }
        match self.failure {
            Some(error) => Err(error),
            None => Ok(self.open.map(|open| open.path)),
        }
    }
}

fn create(target: &Destination) -> io::Result<Open> {
    let (file, path) = match target {
        Destination::File(path) => (File::create_new(path)?, path.clone()),
        Destination::Library(library, stem) => library.create(stem)?,
    };
    lock(&file)?;
    Ok(Open { syncer: Syncer::start(&file, &path)?, file, path })
}
