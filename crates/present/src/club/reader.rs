//! Reads a club's folder, and from then on only what has changed in it.
//!
//! It polls, since network disks and the mounts of sync tools report no changes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use rayon::prelude::*;
use twenty48_replay::{Replay, Summary, Verdict, Waker};

use super::folder::{Folder, LARGEST_FILE};
use super::membership::{MARKER, Trouble};
use super::names::{member_folders, told_apart};
use super::race::{NOTE_ENDING, RaceNote};
use super::shared::is_misnamed;
use super::{Club, Member, MemberGame};
use crate::following::{LOOK_AGAIN, Stamp};

/// Of one member. Beyond these, the oldest files are left out.
const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 128 << 20;

/// How many games are replayed together, which is faster than one by one.
const BATCH: usize = 16;

/// A racer's program writes its note several times in this while.
const SILENCE: Duration = Duration::from_secs(15);
/// After this while without a move, a member no longer counts as playing.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);
/// So many of a member's latest files are looked at every time, for so long. They may grow in
/// place, which their folder's time does not show.
const MOST_RECENT: usize = 3;
const RECENT: Duration = Duration::from_secs(600);

/// When a folder that seems unchanged is listed again: soon, for a change within one step of a fine
/// clock or of a coarse one, and then now and then, for old files that were changed in place.
const RELISTINGS: [Duration; 3] =
    [Duration::ZERO, Duration::from_millis(2500), Duration::from_secs(60)];

/// Says when a folder is to be listed.
#[derive(Default)]
struct Schedule {
    stamp: Option<Stamp>,
    last: Option<Instant>,
    repeats: usize,
}

impl Schedule {
    fn is_due(&mut self, stamp: Option<Stamp>, now: Instant) -> bool {
        let rest = RELISTINGS[self.repeats.min(RELISTINGS.len() - 1)];
        if stamp != self.stamp {
            self.repeats = 0;
        } else if self.last.is_none_or(|last| now - last >= rest) {
            self.repeats += 1;
        } else {
            return false;
        }
        self.stamp = stamp;
        self.last = Some(now);
        true
    }
}

/// A file as it was last read.
struct KnownFile {
    stamp: Stamp,
    /// By this machine's clock if the change was seen to happen, since another's may be wrong.
    changed: SystemTime,
    content: Content,
}

enum Content {
    Game(Arc<MemberGame>),
    Note(RaceNote),
    Nothing,
}

impl KnownFile {
    fn is_newer_than(&self, age: Duration) -> bool {
        self.changed.elapsed().unwrap_or_else(|ahead| ahead.duration()) < age
    }
}

/// One member's folder.
struct Shelf {
    folder: PathBuf,
    name: String,
    schedule: Schedule,
    files: BTreeMap<OsString, KnownFile>,
    /// The latest changed first.
    recent: Vec<OsString>,
    member: Option<Arc<Member>>,
}

impl Shelf {
    fn new(folder: PathBuf) -> Shelf {
        let (name, schedule, files, recent) = Default::default();
        Shelf { folder, name, schedule, files, recent, member: None }
    }

    fn is_due(&mut self, now: Instant) -> bool {
        let stamp = |path: &Path| path.symlink_metadata().ok().map(|it| Stamp::of(&it));
        self.recent.retain(|name| self.files[name].is_newer_than(RECENT));
        let has_grown =
            |name: &OsString| stamp(&self.folder.join(name)) != Some(self.files[name].stamp);
        self.schedule.is_due(stamp(&self.folder), now) || self.recent.iter().any(has_grown)
    }

    /// The plain files that are not hidden, as the drafts of sync tools are. The latest comes first.
    fn list(&self) -> Vec<(OsString, Stamp)> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().take(5 * MOST_FILES).flatten()
        {
            let name = entry.file_name();
            if !name.as_encoded_bytes().starts_with(b".")
                && name != MARKER
                && let Ok(metadata) = entry.metadata()
                && metadata.is_file()
            {
                files.push((name, Stamp::of(&metadata)));
            }
        }
        files.sort_by_key(|(_, stamp)| Reverse(stamp.modified));
        let mut bytes = 0;
        let fits = |(_, stamp): &(OsString, Stamp)| {
            bytes += if stamp.length > LARGEST_FILE { 0 } else { stamp.length };
            bytes <= MOST_BYTES
        };
        files.into_iter().take(MOST_FILES).take_while(fits).collect()
    }

    /// Reads the files that have changed, and returns how many those are.
    fn read(&mut self) -> usize {
        let mut listed = self.list();
        let known = self.files.len();
        let mut old = std::mem::take(&mut self.files);
        self.files.extend(listed.iter().filter_map(|(name, _)| old.remove_entry(name)));
        let has_lost_files = self.files.len() < known;
        listed.retain(|(name, stamp)| self.files.get(name).is_none_or(|it| it.stamp != *stamp));
        if listed.is_empty() && !has_lost_files {
            return 0;
        }
        if let Ok(folder) = Folder::open(&self.folder) {
            listed.chunks(BATCH).for_each(|batch| self.read_batch(&folder, batch));
        }
        let mut recent = Vec::from_iter(self.files.iter().filter(|it| it.1.is_newer_than(RECENT)));
        recent.sort_by_key(|(_, file)| Reverse(file.changed));
        self.recent = recent.into_iter().take(MOST_RECENT).map(|it| it.0.clone()).collect();
        self.member = None;
        listed.len()
    }

    fn read_batch(&mut self, folder: &Folder, batch: &[(OsString, Stamp)]) {
        let (notes, games): (Vec<_>, Vec<_>) =
            batch.iter().partition(|(name, _)| name.to_string_lossy().ends_with(NOTE_ENDING));
        for (name, stamp) in notes {
            let bytes = folder.read(name).unwrap_or_default();
            let note = RaceNote::from_file(&name.to_string_lossy(), &bytes);
            self.learn(name, *stamp, note.map(Content::Note));
        }
        let reads = games.iter().map(|(name, _)| Replay::from_bytes(&folder.read(name)?));
        for (game, (name, stamp)) in Replay::verify_each(reads).into_iter().zip(&games) {
            let content = |game: Summary| {
                Content::Game(Arc::new(MemberGame {
                    path: self.folder.join(name),
                    is_misnamed: is_misnamed(&game, &self.folder),
                    verdict: Arc::new(Verdict::new(Ok(game), None)),
                }))
            };
            self.learn(name, *stamp, game.ok().map(content));
        }
    }

    /// A file that has become unreadable may be half-written, and keeps what it last held.
    fn learn(&mut self, name: &OsString, stamp: Stamp, content: Option<Content>) {
        let file = match self.files.remove(name) {
            Some(old) => {
                let is_rewritten = old.stamp.modified != stamp.modified;
                let changed = if is_rewritten { SystemTime::now() } else { old.changed };
                KnownFile { stamp, changed, content: content.unwrap_or(old.content) }
            }
            None => {
                let content = content.unwrap_or(Content::Nothing);
                KnownFile { stamp, changed: stamp.modified, content }
            }
        };
        self.files.insert(name.clone(), file);
    }

    /// A game gets its claim when it is left.
    fn playing(&self) -> Option<&Arc<MemberGame>> {
        self.recent.iter().map(|name| &self.files[name]).find_map(|file| match &file.content {
            Content::Game(game) if file.is_newer_than(LONGEST_THOUGHT) && !game.is_misnamed => {
                let summary = game.summary();
                let is_open = summary.is_unfinished() && summary.claim().is_none();
                (is_open && summary.started().is_some()).then_some(game)
            }
            _ => None,
        })
    }

    fn present_at(&self) -> Vec<RaceNote> {
        let fresh = |name: &OsString| match &self.files[name].content {
            Content::Note(note) if self.files[name].is_newer_than(SILENCE) => Some(note.clone()),
            _ => None,
        };
        self.recent.iter().filter_map(fresh).collect()
    }

    /// Makes the member anew if anything has changed, even by time passing, and says if it has.
    fn renew_member(&mut self) -> bool {
        let playing = self.playing().cloned();
        let present_at = self.present_at();
        if let Some(member) = &self.member
            && member.name == self.name
            && member.playing.as_ref().map(Arc::as_ptr) == playing.as_ref().map(Arc::as_ptr)
            && member.present_at == present_at
        {
            return false;
        }
        let (mut games, mut races, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        for (name, file) in &self.files {
            match &file.content {
                Content::Game(game) => games.push(game.clone()),
                Content::Note(note) => races.push(note.clone()),
                Content::Nothing => skipped.push(self.folder.join(name)),
            }
        }
        games.sort_by_key(|game| {
            let end = game.summary().position();
            (Reverse(end.score()), end.moves())
        });
        let (folder, name) = (self.folder.clone(), self.name.clone());
        let member = Member { folder, name, games, races, playing, present_at, skipped };
        self.member = Some(Arc::new(member));
        true
    }
}

/// What is known of a club's folder.
pub struct Reader {
    folder: PathBuf,
    schedule: Schedule,
    shelves: Vec<Shelf>,
    is_unguarded: bool,
    /// How many files it has read so far.
    pub files_read: usize,
}

impl Reader {
    /// It knows nothing until it has looked.
    pub fn new(folder: &Path) -> Reader {
        let (schedule, shelves) = Default::default();
        Reader { folder: folder.into(), schedule, shelves, is_unguarded: false, files_read: 0 }
    }

    /// Reads what has changed, and says if anything has.
    pub fn look(&mut self) -> io::Result<bool> {
        let now = Instant::now();
        let mut has_changed =
            self.list(now).inspect_err(|_| self.schedule = Schedule::default())?;
        let mut due = Vec::new();
        for shelf in &mut self.shelves {
            if shelf.is_due(now) {
                due.push(shelf);
            }
        }
        // Only a long first read is worth waking other threads for.
        let (unread, known): (Vec<_>, Vec<_>) = due.into_iter().partition(|it| it.member.is_none());
        if !unread.is_empty() {
            self.files_read += unread.into_par_iter().map(Shelf::read).sum::<usize>();
        }
        self.files_read += known.into_iter().map(Shelf::read).sum::<usize>();
        for shelf in &mut self.shelves {
            has_changed |= shelf.renew_member();
        }
        Ok(has_changed)
    }

    /// As of the last look.
    pub fn club(&self) -> Club {
        let members = self.shelves.iter().filter_map(|shelf| shelf.member.clone()).collect();
        Club { members, is_unguarded: self.is_unguarded }
    }

    /// Says if members have come or gone.
    fn list(&mut self, now: Instant) -> io::Result<bool> {
        let metadata = self.folder.metadata()?;
        if !self.schedule.is_due(Some(Stamp::of(&metadata)), now) {
            return Ok(false);
        }
        let folders = member_folders(&self.folder)?;
        let mut old = std::mem::take(&mut self.shelves);
        for (name, folder) in told_apart(&folders).into_iter().zip(folders) {
            let shelf = match old.iter().position(|shelf| shelf.folder == folder) {
                Some(index) => old.swap_remove(index),
                None => Shelf::new(folder),
            };
            self.shelves.push(Shelf { name, ..shelf });
        }
        self.shelves.sort_by_cached_key(|shelf| shelf.name.to_lowercase());
        let is_unguarded = is_unguarded(&metadata, &self.shelves);
        Ok(std::mem::replace(&mut self.is_unguarded, is_unguarded) != is_unguarded
            || !old.is_empty())
    }
}

/// Whether other accounts use the folder, and may write in it without the sticky bit.
fn is_unguarded(metadata: &fs::Metadata, shelves: &[Shelf]) -> bool {
    let mode = metadata.permissions().mode();
    let is_anothers =
        |shelf: &Shelf| Folder::open(&shelf.folder).is_ok_and(|it| !it.is_this_accounts());
    mode & 0o022 != 0 && mode & 0o1000 == 0 && shelves.iter().any(is_anothers)
}

/// A club that a thread keeps fresh, for as long as any clone of this lives.
#[derive(Clone)]
pub struct Feed(Arc<Mutex<News>>);

#[derive(Default)]
struct News {
    club: Option<Arc<Club>>,
    trouble: Option<Trouble>,
}

impl Feed {
    /// `waker` is called after each change.
    pub fn start(folder: &Path, waker: Waker) -> Feed {
        let feed = Feed(Arc::default());
        let wanted = Arc::downgrade(&feed.0);
        let mut reader = Reader::new(folder);
        thread::spawn(move || {
            loop {
                let look = reader.look();
                let Some(feed) = wanted.upgrade().map(Feed) else { return };
                if feed.take_in(look, &reader) {
                    waker();
                }
                drop(feed);
                thread::sleep(LOOK_AGAIN);
            }
        });
        feed
    }

    /// As it was last read; `None` until it has been. It is another `Arc` only after a change.
    pub fn club(&self) -> Option<Arc<Club>> {
        self.news().club.clone()
    }

    /// Why the folder cannot be read now.
    pub fn trouble(&self) -> Option<Trouble> {
        self.news().trouble.clone()
    }

    /// Says if there is anything new.
    fn take_in(&self, look: io::Result<bool>, reader: &Reader) -> bool {
        let mut news = self.news();
        let has_changed = look.as_ref().is_ok_and(|&changed| changed || news.club.is_none());
        if has_changed {
            news.club = Some(Arc::new(reader.club()));
        }
        let trouble = look.err().map(Trouble::from);
        std::mem::replace(&mut news.trouble, trouble.clone()) != trouble || has_changed
    }

    fn news(&self) -> std::sync::MutexGuard<'_, News> {
        self.0.lock().expect("nothing panics under this lock")
    }
}
