//! A member's folder, held open, in which no link is followed and no pipe is waited for.

use std::ffi::OsStr;
use std::fs::{File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use rustix::fs::{AtFlags, Mode, OFlags, open, openat, renameat, unlinkat};
use twenty48_replay::{ReadError, Replay};

/// A million keys.
pub(super) const LARGEST_FILE: u64 = 4 << 20;

const CAREFULLY: OFlags = OFlags::NOFOLLOW.union(OFlags::NONBLOCK).union(OFlags::CLOEXEC);

pub(super) struct Folder(File);

impl Folder {
    pub(super) fn open(path: &Path) -> io::Result<Folder> {
        let flags = CAREFULLY | OFlags::RDONLY | OFlags::DIRECTORY;
        Ok(Folder(open(path, flags, Mode::empty())?.into()))
    }

    pub(super) fn is_this_accounts(&self) -> bool {
        self.0.metadata().is_ok_and(|it| it.uid() == rustix::process::geteuid().as_raw())
    }

    /// Lets all read and only the owner write, whatever the umask. Not every disk has modes.
    pub(super) fn show_to_all(&self) {
        _ = self.0.set_permissions(Permissions::from_mode(0o755));
    }

    pub(super) fn read(&self, name: impl AsRef<OsStr>) -> io::Result<Vec<u8>> {
        let flags = CAREFULLY | OFlags::RDONLY | OFlags::NOCTTY;
        let file = File::from(openat(&self.0, name.as_ref(), flags, Mode::empty())?);
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is no plain file"));
        }
        if metadata.len() > LARGEST_FILE {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        file.take(metadata.len()).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Fails if the name is taken, and leaves no file after a failure.
    pub(super) fn create(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let flags = CAREFULLY | OFlags::WRONLY | OFlags::CREATE | OFlags::EXCL;
        let mut file = File::from(openat(&self.0, name, flags, Mode::RUSR | Mode::WUSR)?);
        _ = file.set_permissions(Permissions::from_mode(0o644));
        file.write_all(bytes).inspect_err(|_| _ = self.remove(name))
    }

    /// In one step, so that no one reads half of it. A file that has these bytes is left alone.
    pub(super) fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.read(name).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        let draft = format!(".{name}.{}.tmp", std::process::id());
        _ = self.remove(&draft);
        self.create(&draft, bytes)?;
        Ok(renameat(&self.0, &draft, &self.0, name).inspect_err(|_| _ = self.remove(&draft))?)
    }

    pub(super) fn remove(&self, name: impl AsRef<OsStr>) -> io::Result<()> {
        Ok(unlinkat(&self.0, name.as_ref(), AtFlags::empty())?)
    }
}

/// Reads a file in a member's folder, whatever has taken its place since it was listed.
pub fn read_game(path: &Path) -> Result<Replay, ReadError> {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return Err(io::Error::from(ErrorKind::NotFound).into());
    };
    Replay::from_bytes(&Folder::open(folder)?.read(name)?)
}
