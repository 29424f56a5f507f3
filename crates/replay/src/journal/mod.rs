//! The file behind a game in progress. The game in memory is the truth, and the file is made to
//! hold it: after a failed write, and after another program has deleted, replaced or changed it.

mod held;
mod syncer;

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use self::held::HeldFile;

use crate::library::create_private_folder;
use crate::lock::open_locked;
use crate::{Format, Library};

#[derive(Debug)]
pub(crate) enum Destination {
    /// A file that the user named.
    File(PathBuf),
    /// A free name in the library that begins with this stem.
    Library(Library, String),
    /// Where the game's file was, until another program took it away.
    Former(PathBuf),
}

#[derive(Debug)]
pub(crate) struct Journal {
    target: Destination,
    held: Option<HeldFile>,
    failure: Option<io::Error>,
}

impl Journal {
    /// A journal whose file is made by the first [`Journal::save`].
    pub(crate) fn new(target: Destination) -> Journal {
        Journal { target, held: None, failure: None }
    }

    /// Goes on after the first `saved` bytes of a locked file.
    pub(crate) fn resume(file: File, path: &Path, saved: usize) -> io::Result<Journal> {
        let held = Some(HeldFile::new(file, path, saved)?);
        Ok(Journal { target: Destination::File(path.into()), held, failure: None })
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.held.as_ref().map(HeldFile::path)
    }

    /// Whether the file is to be a new one in the library.
    pub(crate) fn is_for_library(&self) -> bool {
        matches!(self.target, Destination::Library(..))
    }

    /// Why the last [`Journal::save`] failed, if it did.
    pub(crate) fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    /// Brings the file up to `bytes`, which are the whole game and only ever grow.
    pub(crate) fn save(&mut self, bytes: &[u8]) {
        if self.held.as_ref().is_some_and(HeldFile::seems_disturbed) {
            self.inspect(bytes);
        }
        self.failure = self.write(bytes).err();
    }

    /// Reads the file back, and lets go of it unless it still is this game's.
    pub(crate) fn inspect(&mut self, bytes: &[u8]) {
        if let Some(lost) = self.held.take_if(|held| !(held.is_in_place() && held.take_over(bytes)))
        {
            self.target = Destination::Former(lost.path().into());
        }
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let held = match &mut self.held {
            Some(held) => held,
            None => self.held.insert(open(&self.target, bytes)?),
        };
        held.write(bytes)
    }

    /// Waits for the disk, and releases the file. Returns its path, if it was ever made.
    pub(crate) fn close(self) -> io::Result<Option<PathBuf>> {
        let closed = self.held.map(HeldFile::close).transpose();
        match self.failure {
            Some(error) => Err(error),
            None => closed,
        }
    }
}

fn open(target: &Destination, bytes: &[u8]) -> io::Result<HeldFile> {
    match target {
        Destination::File(path) => HeldFile::empty(File::create_new(path)?, path),
        Destination::Library(library, stem) => create_in(library, stem),
        Destination::Former(path) => open_again(path, bytes),
    }
}

fn create_in(folder: &Library, stem: &str) -> io::Result<HeldFile> {
    let (file, path) = folder.create(stem, Format::Binary)?;
    HeldFile::empty(file, &path)
}

/// Whatever else has the name by now is left as it is, and the game goes beside it.
fn open_again(path: &Path, bytes: &[u8]) -> io::Result<HeldFile> {
    if let Ok(file) = open_locked(path) {
        let mut held = HeldFile::new(file, path, 0)?;
        if held.take_over(bytes) {
            return Ok(held);
        }
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    match create_private_folder(folder).and_then(|()| File::create_new(path)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            create_in(&Library::new(folder), &stem)
        }
        created => HeldFile::empty(created?, path),
    }
}
