//! Joining and leaving, and which of the club's folders is the player's.
//!
//! A member's folder has a marker with a key that the player's machine drew. So a name stays with
//! whoever took it first, even where a sync tool gives all files to one account.

use std::convert::Infallible;
use std::fmt;
use std::fs::{self, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use twenty48_replay::{Day, Library, cause, create_private_folder, fresh_seed, printable};

use super::folder::Folder;
use super::names::{likeness, member_folders, name_of_folder, suits_a_folder};
use crate::PlayerName;
use crate::config::Settings;

pub(super) const MARKER: &str = "member.key";
const JOINED: &str = "joined.json";

/// How the names of all other files begin that twenty48 writes in a member's folder.
const OWN_FILES: [&str; 3] = ["daily-", "best-", "race-"];

/// All may make a folder here, and only its owner may move it.
const OPEN_AND_STICKY: u32 = 0o1777;

/// The `club` setting. It may begin with `~`, and a blank one names no club.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClubFolder(PathBuf);

impl ClubFolder {
    /// The setting for this path.
    pub fn at(path: &Path) -> ClubFolder {
        ClubFolder(path.into())
    }

    /// A relative path goes from the home folder, so that it means the same wherever one plays.
    pub fn path(&self) -> Option<PathBuf> {
        if self.0.as_os_str().is_empty() {
            return None;
        }
        let home = std::env::home_dir().unwrap_or_default();
        Some(home.join(self.0.strip_prefix("~").unwrap_or(&self.0)))
    }
}

impl FromStr for ClubFolder {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<ClubFolder, Infallible> {
        Ok(ClubFolder(text.trim().into()))
    }
}

impl fmt::Display for ClubFolder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// A player in a club.
#[derive(Clone, Debug)]
pub struct Membership {
    /// The club's folder.
    pub club: PathBuf,
    /// The player's name.
    pub name: PlayerName,
    /// Where their games are.
    pub library: Library,
}

/// Why the club does not get the player's games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    /// The player has no name.
    #[error("a member needs a name")]
    NoName,
    /// No folder can have that name.
    #[error("a member's name cannot begin with a dot, or hold / \\ : * ? \" < > |")]
    UnfitName,
    /// Someone else's folder has it.
    #[error("the name {} is taken", printable(.0))]
    Taken(String),
    /// The player is a member under this other name.
    #[error("you are a member as {}, and play under another name", printable(.0))]
    OtherName(String),
    /// The club's folder is not there.
    #[error("its folder is missing")]
    Missing,
    /// A write has not come back yet.
    #[error("its folder is slow")]
    Slow,
    /// The system's reason.
    #[error("{0}")]
    Refused(String),
}

impl Trouble {
    /// What it means for the player, in sentences.
    pub fn consequence(&self) -> String {
        match self {
            Trouble::Missing | Trouble::Slow | Trouble::Refused(_) => {
                format!("The club is behind: {self}. It catches up later.")
            }
            _ => format!("The club does not get your games: {self}."),
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Trouble {
        match error.kind() {
            ErrorKind::NotFound => Trouble::Missing,
            _ => Trouble::Refused(cause(&error)),
        }
    }
}

/// When the player joined. Nothing from before is shared.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct Joined {
    club: PathBuf,
    pub(super) at: SystemTime,
    /// The seed of that day's game.
    pub(super) day: u64,
}

/// The player's folder in the club.
pub(super) struct OwnFolder {
    pub(super) path: PathBuf,
    pub(super) folder: Folder,
    /// Whether it had to be made, and so lacks every game.
    pub(super) is_new: bool,
}

/// Whether a folder has members that twenty48 made.
pub fn is_a_club(folder: &Path) -> bool {
    let has_marker = |member: &PathBuf| member.join(MARKER).symlink_metadata().is_ok();
    member_folders(folder).is_ok_and(|members| members.iter().any(has_marker))
}

/// Beside the library. It has the key, and the races as the club is to get them.
pub(super) fn outbox(library: &Library) -> PathBuf {
    library.folder().with_file_name("club")
}

impl Membership {
    /// `None` if the settings name no club.
    pub fn of(settings: &Settings, library: &Library) -> Option<Membership> {
        let club = settings.club.path()?;
        Some(Membership { club, name: settings.player.clone(), library: library.clone() })
    }

    /// Takes the name, and makes the club's folder if there is none. It may wait for the disk.
    pub fn join(&self) -> Result<(), Trouble> {
        let name = self.checked_name()?;
        self.found_the_club()?;
        let key = self.key()?;
        if self.find(&key)?.is_none() {
            let is_in_use = |path: &PathBuf| fs::read_dir(path).is_ok_and(|it| it.count() > 0);
            if self.namesakes()?.iter().any(is_in_use) {
                return Err(Trouble::Taken(name.into()));
            }
            self.claim(&key)?;
        }
        self.joined(SystemTime::now())?;
        Ok(())
    }

    /// Forgets when the player joined. It may wait for the disk.
    pub(super) fn leave(&self, takes_files: bool) -> Result<(), Trouble> {
        _ = fs::remove_file(self.outbox().join(JOINED));
        if !takes_files {
            return Ok(());
        }
        for own in self.folders_with(&self.key()?)? {
            for entry in fs::read_dir(&own.path)? {
                let name = entry?.file_name();
                let text = name.to_string_lossy();
                if OWN_FILES.iter().any(|start| text.trim_start_matches('.').starts_with(start)) {
                    own.folder.remove(&name)?;
                }
            }
            own.folder.remove(MARKER)?;
            // It stays if the player has put other things in it.
            _ = fs::remove_dir(&own.path);
        }
        Ok(())
    }

    pub(super) fn outbox(&self) -> PathBuf {
        outbox(&self.library)
    }

    /// A club that was written into the configuration by hand is joined `now`.
    pub(super) fn joined(&self, now: SystemTime) -> io::Result<Joined> {
        let kept = fs::read(self.outbox().join(JOINED)).unwrap_or_default();
        if let Ok(joined) = serde_json::from_slice::<Joined>(&kept)
            && joined.club == self.club
        {
            return Ok(joined);
        }
        for (name, _) in self.kept_races() {
            fs::remove_file(self.outbox().join(name))?;
        }
        let day = Day::today().map_or(0, Day::seed);
        let joined = Joined { club: self.club.clone(), at: now, day };
        self.keep(JOINED, &serde_json::to_vec(&joined)?)?;
        Ok(joined)
    }

    /// The names and contents of the outbox's race files, each game before its note.
    pub(super) fn kept_races(&self) -> Vec<(String, Vec<u8>)> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.outbox()).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with("race-")
                && let Ok(bytes) = fs::read(entry.path())
            {
                files.push((name, bytes));
            }
        }
        files.sort();
        files
    }

    /// Writes a file in the outbox.
    pub(super) fn keep(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.draft(bytes)?.persist(self.outbox().join(name))?;
        Ok(())
    }

    /// It is looked for anew before every write, since a sync tool may have given it to a namesake.
    pub(super) fn own_folder(&self) -> Result<OwnFolder, Trouble> {
        self.checked_name()?;
        let key = self.key()?;
        if let Some(own) = self.find(&key)? {
            return Ok(own);
        }
        match self.folders_with(&key)?.first() {
            Some(other) => Err(Trouble::OtherName(name_of_folder(&other.path))),
            None => self.claim(&key),
        }
    }

    fn checked_name(&self) -> Result<&str, Trouble> {
        let name = self.name.get().ok_or(Trouble::NoName)?;
        if suits_a_folder(name) { Ok(name) } else { Err(Trouble::UnfitName) }
    }

    /// In a place like `/var/tmp`, a new club is open to every account as that place is.
    fn found_the_club(&self) -> io::Result<()> {
        if self.club.exists() {
            return Ok(());
        }
        fs::create_dir(&self.club)?;
        let around = self.club.join("..").metadata()?.permissions().mode();
        if around & OPEN_AND_STICKY == OPEN_AND_STICKY {
            fs::set_permissions(&self.club, Permissions::from_mode(OPEN_AND_STICKY))?;
        }
        Ok(())
    }

    fn key(&self) -> io::Result<Vec<u8>> {
        let path = self.outbox().join(MARKER);
        if !path.exists() {
            let key = format!("{:016x}\n", fresh_seed());
            // Of two windows, the first one's stays.
            _ = self.draft(key.as_bytes())?.persist_noclobber(&path);
        }
        fs::read(path)
    }

    fn draft(&self, bytes: &[u8]) -> io::Result<NamedTempFile> {
        create_private_folder(&self.outbox())?;
        let mut draft = NamedTempFile::new_in(self.outbox())?;
        draft.write_all(bytes)?;
        Ok(draft)
    }

    fn namesakes(&self) -> io::Result<Vec<PathBuf>> {
        let own = likeness(&self.name.to_string());
        let mut folders = member_folders(&self.club)?;
        folders.retain(|folder| likeness(&name_of_folder(folder)) == own);
        Ok(folders)
    }

    fn find(&self, key: &[u8]) -> io::Result<Option<OwnFolder>> {
        Ok(self.namesakes()?.into_iter().find_map(|path| opened_with(key, path)))
    }

    fn folders_with(&self, key: &[u8]) -> io::Result<Vec<OwnFolder>> {
        let folders = member_folders(&self.club)?.into_iter();
        Ok(folders.filter_map(|path| opened_with(key, path)).collect())
    }

    /// Makes the player's folder, or takes one of this account's that has no marker.
    fn claim(&self, key: &[u8]) -> Result<OwnFolder, Trouble> {
        let name = self.checked_name()?;
        let taken_if_there = |error: io::Error| match error.kind() {
            ErrorKind::AlreadyExists => Trouble::Taken(name.into()),
            _ => error.into(),
        };
        let path = match self.namesakes()?.into_iter().next() {
            Some(path) => path,
            None => {
                fs::create_dir(self.club.join(name)).map_err(taken_if_there)?;
                self.club.join(name)
            }
        };
        let folder = Folder::open(&path)?;
        if !folder.is_this_accounts() {
            return Err(Trouble::Taken(name.into()));
        }
        folder.create(MARKER, key).map_err(taken_if_there)?;
        folder.show_to_all();
        Ok(OwnFolder { path, folder, is_new: true })
    }
}

/// Anyone can read a key, so on a shared machine it is the owner that proves a folder.
fn opened_with(key: &[u8], path: PathBuf) -> Option<OwnFolder> {
    let folder = Folder::open(&path).ok()?;
    let is_own = folder.is_this_accounts() && folder.read(MARKER).is_ok_and(|it| it == key);
    is_own.then_some(OwnFolder { path, folder, is_new: false })
}
