//! A folder of files that can be made again, which keeps those that were used last.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

/// An unfinished file that is older was left by a process that was killed.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// It may be deleted at any time, and several processes may use it at once.
#[derive(Clone, Debug)]
pub(crate) struct CacheFolder {
    pub(crate) folder: PathBuf,
    /// Of the names of its files. It leaves all others alone.
    pub(crate) ending: &'static str,
    pub(crate) limit: Limit,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Files(usize),
    Bytes(u64),
}

impl CacheFolder {
    pub(crate) fn open(&self, name: &str) -> Option<File> {
        let file = File::open(self.path(name)).ok()?;
        // This marks it as used. In a read-only folder nothing is removed, so no mark is needed.
        _ = file.set_modified(SystemTime::now());
        Some(file)
    }

    /// Writes a file, and removes those that were used longest ago.
    pub(crate) fn store(
        &self,
        name: &str,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // Under another name until it is whole, so that no other process reads a part of it.
        let unfinished = self.unfinished_ending();
        let mut file = tempfile::Builder::new().suffix(&unfinished).tempfile_in(&self.folder)?;
        write(file.as_file_mut())?;
        file.persist(self.path(name))?;
        self.remove_old_files();
        Ok(())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{}", self.ending))
    }

    fn unfinished_ending(&self) -> String {
        format!("{}-part", self.ending)
    }

    /// Another process may be doing the same, so a file that has gone is no failure.
    fn remove_old_files(&self) {
        let mut whole = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let Ok(file) = entry.metadata() else { continue };
            let Ok(used) = file.modified() else { continue };
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_stale = used.elapsed().is_ok_and(|age| age > LONGEST_WRITE);
            if name.ends_with(self.ending) {
                whole.push((Reverse(used), file.len(), entry.path()));
            } else if name.ends_with(&self.unfinished_ending()) && is_stale {
                _ = fs::remove_file(entry.path());
            }
        }
        whole.sort();
        let mut total = 0;
        for (newer, (_, bytes, path)) in whole.into_iter().enumerate() {
            total += bytes;
            let fits = match self.limit {
                Limit::Files(most) => newer < most,
                Limit::Bytes(most) => total <= most,
            };
            if !fits {
                _ = fs::remove_file(path);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn the_files_used_longest_ago_make_room() {
        let folder = tempfile::tempdir().unwrap();
        let cache =
            CacheFolder { folder: folder.path().into(), ending: ".table", limit: Limit::Bytes(35) };
        let store = |name| cache.store(name, |file| file.write_all(&[0; 10])).unwrap();
        for (name, hours) in [("used", 3), ("old", 2), ("recent", 1)] {
            store(name);
            let then = SystemTime::now() - Duration::from_secs(3600 * hours);
            cache.open(name).unwrap().set_modified(then).unwrap();
        }
        cache.open("used").unwrap();
        store("new");
        let is_kept = ["used", "old", "recent", "new"].map(|name| cache.open(name).is_some());
        assert_eq!(is_kept, [true, false, true, true]);
    }
}
