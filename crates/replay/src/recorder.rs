//! A game in progress, with every accepted key written down as it happens.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use twenty48_core::{Game, Key};

use crate::format::binary::{self, Writer, storable};
use crate::journal::{Destination, Journal};
use crate::lock::open_locked;
use crate::read::read_file;
use crate::replay::{Delay, Source};
use crate::{Library, MAX_BYTES, MAX_KEYS, Mark, ReadError, Replay, Setup};

/// Bytes kept free for the last key and the claim, each after the longest possible wait.
const RESERVE: usize = 1 << 18;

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
    has_new_keys: bool,
    resumed_claim: Option<u64>,
}

impl Recorder {
    /// A game that is recorded in memory only.
    pub fn new(setup: Setup) -> Recorder {
        let started = Timestamp::now().as_millisecond().try_into().ok();
        let replay = Replay { started, ..Replay::new(Source::Seeded(setup.clone())) };
        let (bytes, writer) = binary::write_unclaimed(&replay, &setup);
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
        Recorder::new(setup).saving_in(library)
    }

    /// Goes on with a saved game, appending to its file and locking it meanwhile.
    ///
    /// A text replay or a read-only file stays as it is, and the game goes on in a copy in `library`.
    pub fn resume(path: impl AsRef<Path>, library: &Library) -> Result<Recorder, ReadError> {
        let path = path.as_ref();
        let recorder = match open_locked(path) {
            Ok(file) if file.metadata()?.is_file() => {
                let mut bytes = read_file(&file)?;
                if binary::recognises(&bytes) {
                    let contents = binary::read(&bytes)?;
                    bytes.truncate(contents.length);
                    let journal = Journal::resume(file, path, contents.length)?;
                    Recorder::from_parts(contents.replay, bytes, contents.writer, Some(journal))
                } else {
                    Recorder::copy(Replay::from_bytes(&bytes)?, library)?
                }
            }
            Err(error) if !may_pass(&error) => return Err(error.into()),
            other => {
                drop(other);
                Recorder::copy(Replay::open(path)?, library)?
            }
        };
        if recorder.is_full() {
            return Err(ReadError::new("this game has reached the limit for a replay"));
        }
        Ok(recorder)
    }

    fn copy(mut replay: Replay, library: &Library) -> Result<Recorder, ReadError> {
        replay.delays.resize(replay.keys.len(), Delay::UNKNOWN);
        let setup = replay.setup().ok_or_else(|| {
            ReadError::new(
                "an import has no seed to go on with; watch it and press p to play from it",
            )
        })?;
        let (bytes, writer) = binary::write_unclaimed(&replay, setup);
        Ok(Recorder::from_parts(replay, bytes, writer, None).saving_in(library))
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
        Recorder { game, replay, clock, bytes, writer, journal, has_new_keys: false, resumed_claim }
    }

    fn saving_in(self, library: &Library) -> Recorder {
        let now = Timestamp::now();
        let rules = self.game.position().rules();
        let stem = format!("{}-{}-{}", now.strftime("%Y%m%d-%H%M%S"), rules.set(), rules.size());
        Recorder {
            journal: Some(Journal::new(Destination::Library(library.clone(), stem))),
            ..self
        }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The recording so far, which claims no score yet.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// What a resumed game's file claimed, right or wrong. Closing appends the true score.
    pub fn resumed_claim(&self) -> Option<u64> {
        self.resumed_claim
    }

    /// The game's marks so far.
    pub fn marks(&self) -> Vec<Mark> {
        self.replay.marks(self.game.undos())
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
        let millis = clock.map(|clock| self.advance(clock));
        self.writer.key(&mut self.bytes, key, millis.map_or(Delay::UNKNOWN, Delay::of));
        let idle = u64::from(std::mem::take(&mut self.replay.idle));
        self.replay.keys.push(key);
        self.replay.delays.push(millis.map_or(Delay::UNKNOWN, |millis| Delay::of(idle + millis)));
        self.has_new_keys = true;
        self.save();
        true
    }

    /// Records that a hint was shown, which marks the game for good.
    pub fn hint(&mut self) {
        if !self.is_full() {
            self.replay.hints = self.replay.hints.saturating_add(1);
            self.writer.hint(&mut self.bytes);
            self.save();
        }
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
    pub fn save(&mut self) {
        // A game enters the library only with a key of its own, so looking leaves nothing behind.
        if let Some(journal) = &mut self.journal
            && (self.has_new_keys || !journal.is_for_library())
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
        let score = self.game.position().score();
        self.replay.claim = Some(score);
        self.writer.claim(&mut self.bytes, score);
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
