//! A game in progress, with every accepted key written down as it happens.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use twenty48_core::{Game, Key};

use crate::calendar;
use crate::format::binary::{self, Field, Writer, storable};
use crate::journal::{Destination, Journal};
use crate::lock::open_locked;
use crate::read::read_file;
use crate::replay::{Delay, Source};
use crate::standing::{Attempt, Lookout, Waker};
use crate::{Library, MAX_BYTES, MAX_KEYS, Mark, ReadError, Replay, Setup};

/// Bytes kept free for the last key and the claim, each after the longest possible wait.
const RESERVE: usize = 1 << 18;

/// Within a sitting, a pause of the clock is recorded from this many milliseconds on.
const NOTABLE_PAUSE: u64 = 60_000;

/// Owns a game and lends it read-only, so that nothing can move unrecorded.
///
/// Times are readings of the player's clock, which starts at zero and stands still between sittings.
#[derive(Debug)]
pub struct Recorder {
    game: Game,
    replay: Replay,
    clock: Duration,
    /// The game in the binary format, whole, so that a failed save can be made up for.
    bytes: Vec<u8>,
    writer: Writer,
    journal: Option<Journal>,
    /// Whether it had no key when this sitting began.
    is_new: bool,
    has_new_keys: bool,
    /// Whether the file says that it is an export, which makes a copy of the game if it goes on.
    is_export: bool,
    resumed_claim: Option<u64>,
    /// The library that the game is held against, and its other files on this seed and rules.
    lookout: Option<(Library, Lookout)>,
    /// What those files bring with the next key.
    coming_marks: Vec<Mark>,
    /// Whether a hint was shown on a chosen seed before any key, which makes the game a try.
    has_early_hint: bool,
}

impl Recorder {
    /// A game that is recorded in memory only.
    pub fn new(setup: Setup) -> Recorder {
        let started = if setup.engine { calendar::millis_now() } else { calendar::new_start() };
        let replay = Replay { started, ..Replay::new(Source::Seeded(setup.clone())) };
        let (bytes, writer) = binary::begin(&replay, &setup);
        Recorder::from_parts(replay, bytes, writer, None)
    }

    /// A game that is saved to a new file from the start.
    ///
    /// Fails if the path is taken or leads nowhere. A full or read-only disk is no error here:
    /// it shows in [`Recorder::save_failure`], and saving is tried again.
    pub fn create(setup: Setup, path: impl Into<PathBuf>) -> io::Result<Recorder> {
        let mut recorder = Recorder::new(setup);
        recorder.journal = Some(Journal::new(Destination::File(path.into())));
        recorder.save();
        match recorder.save_failure() {
            Some(error) if !may_pass(error) => Err(duplicate(error)),
            _ => Ok(recorder),
        }
    }

    /// A game that gets a file in the library with its first move.
    pub fn in_library(setup: Setup, library: &Library) -> Recorder {
        Recorder::new(setup).saving_in(library).held_against(library)
    }

    /// Gives the game [`Mark::Retry`] if it is played after another on its seed and rules began in
    /// `library`. Games that are made for a library, or resumed, are so held already.
    #[must_use]
    pub fn held_against(mut self, library: &Library) -> Recorder {
        // A program's game holds no record, and may have thousands of keys a second.
        if !self.marks().contains(&Mark::Engine) {
            let attempt = self.replay.attempt().expect("a game that is played has a seed");
            self.lookout = Some((library.clone(), Lookout::start(library.clone(), attempt)));
            self.look_out(None);
        }
        self
    }

    /// Goes on with a saved game, appending to its file and locking it meanwhile.
    ///
    /// A text replay or a read-only file stays as it is, and the game goes on in a copy in `library`.
    /// If it is itself in the library, that copy is made only once. A copy has [`Mark::Copy`], and
    /// a binary export gets it with its first new key.
    pub fn resume(path: impl AsRef<Path>, library: &Library) -> Result<Recorder, ReadError> {
        let path = path.as_ref();
        if let Some(recorder) = Recorder::in_place(path)? {
            return Ok(recorder.held_against(library));
        }
        let replay = Replay::open(path)?;
        if library.holds(path)
            && let Some(later) = library.continuation(&replay)
        {
            return Recorder::resume(later, library);
        }
        Recorder::copy(replay, library)
    }

    /// `None` for a file that cannot be appended to.
    pub(crate) fn in_place(path: &Path) -> Result<Option<Recorder>, ReadError> {
        if !path.metadata()?.is_file() {
            return Ok(None);
        }
        let file = match open_locked(path) {
            Ok(file) => file,
            Err(error) if may_pass(&error) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let mut bytes = read_file(&file)?;
        if !binary::recognises(&bytes) {
            return Ok(None);
        }
        let contents = binary::read(&bytes)?;
        bytes.truncate(contents.length);
        let journal = Journal::resume(file, path, contents.length)?;
        let recorder = Recorder::from_parts(contents.replay, bytes, contents.writer, Some(journal));
        Recorder { is_export: contents.is_export, ..recorder }.with_room().map(Some)
    }

    /// Goes on with a game in a new file in `library`, with [`Mark::Copy`].
    pub fn copy(replay: Replay, library: &Library) -> Result<Recorder, ReadError> {
        let mut replay =
            Replay { is_copy: true, is_version_1: false, lacks_its_end: false, ..replay };
        replay.delays.resize(replay.keys.len(), Delay::UNKNOWN);
        let setup = replay.setup().ok_or_else(|| {
            ReadError::new(
                "an import has no seed to go on with; watch it and press p to play from it",
            )
        })?;
        let (bytes, writer) = binary::begin(&replay, setup);
        let recorder = Recorder::from_parts(replay, bytes, writer, None);
        recorder.saving_in(library).held_against(library).with_room()
    }

    fn with_room(self) -> Result<Recorder, ReadError> {
        if self.is_full() {
            return Err(ReadError::new("this game has reached the limit for a replay"));
        }
        Ok(self)
    }

    fn from_parts(
        replay: Replay,
        bytes: Vec<u8>,
        writer: Writer,
        journal: Option<Journal>,
    ) -> Self {
        let game = replay.game();
        let clock = replay.clock();
        let resumed_claim = replay.claim;
        let replay = Replay { claim: None, ..replay };
        Recorder {
            is_new: replay.keys.is_empty(),
            game,
            replay,
            clock,
            bytes,
            writer,
            journal,
            has_new_keys: false,
            is_export: false,
            resumed_claim,
            lookout: None,
            coming_marks: Vec::new(),
            has_early_hint: false,
        }
    }

    fn saving_in(self, library: &Library) -> Recorder {
        Recorder { journal: Some(self.new_journal(library)), ..self }
    }

    fn new_journal(&self, library: &Library) -> Journal {
        let now = calendar::now().unwrap_or_default();
        let rules = self.game.position().rules();
        let stem = format!("{}-{}-{}", now.strftime("%Y%m%d-%H%M%S"), rules.set(), rules.size());
        Journal::new(Destination::Library(library.clone(), stem))
    }

    /// Makes the bytes anew from the recording, for a file that has not been written yet.
    fn rewrite(&mut self) {
        let setup = self.replay.setup().expect("a game that is played has a seed");
        (self.bytes, self.writer) = binary::begin(&self.replay, setup);
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The recording so far, which claims no score yet.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The recording so far, with a claim of its score.
    pub fn claimed_replay(&self) -> Replay {
        Replay { claim: Some(self.game.position().score()), ..self.replay.clone() }
    }

    /// What a resumed game's file claimed, right or wrong. Closing appends the true score.
    pub fn resumed_claim(&self) -> Option<u64> {
        self.resumed_claim
    }

    /// Whether a key was recorded since the game was begun or resumed.
    pub fn has_new_keys(&self) -> bool {
        self.has_new_keys
    }

    /// The game's marks so far.
    pub fn marks(&self) -> Vec<Mark> {
        self.replay.marks(self.game.undos())
    }

    /// As [`Summary::is_unassisted`](crate::Summary::is_unassisted).
    pub fn is_unassisted(&self) -> bool {
        self.replay.is_unassisted(&self.marks())
    }

    /// The marks that the library's other files bring this game with its next key.
    pub fn coming_marks(&self) -> &[Mark] {
        &self.coming_marks
    }

    /// Whether the library has been searched for this seed and rules. No key waits for that.
    pub fn knows_the_library(&self) -> bool {
        self.lookout.as_ref().is_none_or(|(_, lookout)| lookout.has_looked())
    }

    /// Has `waker` called whenever [`Recorder::save`] has news of the library to take in.
    pub fn wake_with(&mut self, waker: Waker) {
        self.look_out(Some(waker));
    }

    /// Waits until the marks have all that the library held at the last key.
    pub fn settle(&mut self) {
        if let Some(others) = self.lookout.as_mut().and_then(|(_, it)| it.wait_for_news()) {
            self.take_in(&others);
            self.save();
        }
    }

    fn look_out(&mut self, waker: Option<Waker>) {
        if let Some((_, lookout)) = &mut self.lookout {
            lookout.look(self.journal.as_ref().and_then(Journal::path), waker);
        }
    }

    /// Only a key makes the lookout look again, so its news holds for the key before it too.
    fn take_in(&mut self, others: &[Attempt]) {
        let attempt = self.replay.attempt().expect("a game that is played has a seed");
        let marks = self.marks();
        self.coming_marks = attempt.marks_for_going_on(others);
        self.coming_marks.retain(|mark| !marks.contains(mark));
        if self.has_new_keys || self.replay.keys.is_empty() {
            self.note_coming_marks();
        }
    }

    fn note_coming_marks(&mut self) {
        for mark in std::mem::take(&mut self.coming_marks) {
            if mark == Mark::Hint {
                self.note_hint();
                continue;
            }
            self.leave_version_1();
            if mark == Mark::Copy {
                self.note_copy();
            } else {
                self.replay.is_retry = true;
                self.writer.field(&mut self.bytes, &Field::retry());
            }
        }
    }

    /// A version 1 file cannot take a mark. It stays as a backup, and the game goes on beside it.
    fn leave_version_1(&mut self) {
        if !self.writer.takes_fields()
            && let Some((library, _)) = &self.lookout
        {
            self.journal = Some(self.new_journal(library));
            self.replay.is_version_1 = false;
            self.rewrite();
        }
    }

    /// The clock as last recorded.
    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// The file, once there is one.
    pub fn path(&self) -> Option<&Path> {
        self.journal.as_ref()?.path()
    }

    /// Whether the recording has reached the limit for a replay, and takes no more keys.
    pub fn is_full(&self) -> bool {
        self.replay.keys.len() >= MAX_KEYS || self.bytes.len() + RESERVE > MAX_BYTES
    }

    /// Plays and records a key, pressed at `clock` if that is known.
    /// Returns `false`, and records nothing, if the key changes nothing or the recording is full.
    pub fn press(&mut self, key: Key, clock: Option<Duration>) -> bool {
        if self.is_full() || !self.game.press(key) {
            return false;
        }
        self.note_start();
        self.note_coming_marks();
        if self.is_export {
            self.note_copy();
        }
        let millis = clock.map(|clock| self.advance(clock));
        if millis.is_some() {
            self.note_pause();
        }
        self.writer.key(&mut self.bytes, key, millis.map_or(Delay::UNKNOWN, Delay::of));
        let idle = u64::from(std::mem::take(&mut self.replay.idle));
        self.replay.keys.push(key);
        self.replay.delays.push(millis.map_or(Delay::UNKNOWN, |millis| Delay::of(idle + millis)));
        self.has_new_keys = true;
        self.save();
        self.look_out(None);
        true
    }

    /// A game without a move is no try, so one for the library begins with its first.
    fn note_start(&mut self) {
        let is_unwritten = |journal: &Journal| journal.is_for_library() && journal.path().is_none();
        if self.replay.keys.is_empty() && self.journal.as_ref().is_some_and(is_unwritten) {
            self.replay.started = calendar::new_start();
            self.rewrite();
        }
    }

    fn note_copy(&mut self) {
        if !self.replay.is_copy {
            self.replay.is_copy = true;
            self.writer.field(&mut self.bytes, &Field::copy());
        }
    }

    /// Records that the player's clock has stood still, so that the file tells when the game ended.
    fn note_pause(&mut self) {
        let Some(now) = calendar::millis_now() else { return };
        let clock_zero = now.saturating_sub(self.clock.as_millis() as u64);
        let recorded = self.replay.clock_zero.or(self.replay.started).unwrap_or(0);
        let is_resuming = !self.has_new_keys && !self.replay.keys.is_empty();
        let least_pause = if is_resuming { 0 } else { NOTABLE_PAUSE };
        if clock_zero.saturating_sub(recorded) > least_pause && self.writer.takes_fields() {
            self.replay.clock_zero = Some(clock_zero);
            self.writer.field(&mut self.bytes, &Field::clock_zero(clock_zero));
        }
    }

    /// Records that a hint was shown, which marks the game for good.
    pub fn hint(&mut self) {
        if !self.is_full() {
            self.note_hint();
            self.has_early_hint |= self.replay.keys.is_empty() && !self.replay.has_random_seed();
            self.save();
        }
    }

    fn note_hint(&mut self) {
        self.replay.hints = self.replay.hints.saturating_add(1);
        self.writer.hint(&mut self.bytes);
    }

    /// Records that a program plays from here on, which marks the game for good. A version 1 file
    /// cannot say so; it stays as it is, and the game goes on in a copy in `library`.
    pub fn hand_to_engine(&mut self, library: &Library) -> Result<(), ReadError> {
        if self.marks().contains(&Mark::Engine) {
            return Ok(());
        }
        if !self.writer.takes_fields() {
            *self = Recorder::copy(self.replay.clone(), library)?;
        }
        self.lookout = None;
        self.coming_marks.clear();
        self.replay.mark_engine();
        self.writer.field(&mut self.bytes, &Field::engine());
        Ok(())
    }

    /// Records that the clock has run on to `clock` without a key.
    pub fn wait_until(&mut self, clock: Duration) {
        if !self.is_full() {
            let millis = self.advance(clock);
            self.writer.wait(&mut self.bytes, millis);
            self.replay.idle = self.replay.idle.saturating_add(millis as u32);
            self.save();
        }
    }

    /// Moves the recorded clock toward `clock`. What rounding leaves over goes to the next key.
    fn advance(&mut self, clock: Duration) -> u64 {
        let passed = clock.saturating_sub(self.clock).as_millis().min((u32::MAX - 1).into());
        let millis = storable(passed as u64);
        self.clock += Duration::from_millis(millis);
        millis
    }

    /// Writes whatever the file lacks. Every key does this; call it to retry without one.
    ///
    /// A file that was deleted, or replaced by an earlier state of the game, is written again. If it
    /// now holds anything else, the game moves to a new file beside it, and [`Recorder::path`] changes.
    pub fn save(&mut self) {
        if let Some(others) = self.lookout.as_mut().and_then(|(_, lookout)| lookout.news()) {
            self.take_in(&others);
        }
        // A game enters the library only with a key of its own, so looking leaves nothing behind.
        if let Some(journal) = &mut self.journal
            && (self.has_new_keys || self.has_early_hint || !journal.is_for_library())
        {
            journal.save(&self.bytes);
        }
    }

    /// Why the file is behind the game, while it is.
    pub fn save_failure(&self) -> Option<&io::Error> {
        self.journal.as_ref()?.failure()
    }

    /// Ends the recording with a claim of the score, and returns it.
    /// Use [`Recorder::close`] instead to learn whether it was saved.
    pub fn finish(self) -> Replay {
        self.close().0
    }

    /// As [`Recorder::finish`], with the path of the finished file, if the game has one, or the
    /// reason that the file is not whole.
    pub fn close(mut self) -> (Replay, io::Result<Option<PathBuf>>) {
        // The first look goes through the whole library. A seed that was drawn a moment ago is not
        // in it, so that is not worth waiting for.
        let is_newly_drawn =
            self.replay.has_random_seed() && self.is_new && !self.knows_the_library();
        if self.has_new_keys && !is_newly_drawn {
            self.settle();
        }
        // No mark may come after the claim.
        self.lookout = None;
        let score = self.game.position().score();
        self.replay.claim = Some(score);
        self.writer.claim(&mut self.bytes, score);
        // A change can leave a file's size and time as they were, so the last save relies on neither.
        if let Some(journal) = &mut self.journal {
            journal.inspect(&self.bytes);
        }
        self.save();
        (self.replay, self.journal.map_or(Ok(None), Journal::close))
    }
}

/// An `io::Error` cannot be cloned.
fn duplicate(error: &io::Error) -> io::Error {
    match error.raw_os_error() {
        Some(number) => io::Error::from_raw_os_error(number),
        None => io::Error::new(error.kind(), error.to_string()),
    }
}

/// Whether a failure may end by itself or by the user's hand, unlike a wrong path.
fn may_pass(error: &io::Error) -> bool {
    use ErrorKind::{
        FileTooLarge, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull,
    };
    matches!(
        error.kind(),
        StorageFull | QuotaExceeded | FileTooLarge | ReadOnlyFilesystem | PermissionDenied
    )
}
