//! Records games of 2048, and reads, plays back, converts and verifies the recordings.
//!
//! ```
//! use twenty48_core::{Direction, Key, Rules};
//! use twenty48_replay::{Format, Recorder, Replay, Setup};
//!
//! let mut recorder = Recorder::new(Setup::seeded(Rules::default(), 42).by_engine());
//! // The simplest bot: the first direction that moves a tile, until none does.
//! while Direction::ALL.into_iter().any(|direction| recorder.press(Key::Slide(direction), None)) {}
//! let mut file = Vec::new();
//! recorder.finish().export(Format::Binary, &mut file)?;
//!
//! let summary = Replay::from_bytes(&file)?.verify();
//! assert_eq!(summary.claim(), Some(summary.position().score()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod calendar;
mod error;
mod excerpt;
mod export;
mod figures;
mod format;
mod journal;
mod library;
mod lock;
mod mark;
mod origin;
mod outside;
mod playback;
mod ranking;
mod read;
mod recorder;
mod replay;
mod setup;
mod standing;
mod summary;
mod unfinished;
mod verdict;

// Shared with the game's own screen and commands; no part of the promised interface.
#[doc(hidden)]
pub use {
    export::save_new,
    figures::{grouped, label, pace},
    library::{create_private_folder, files_under},
    mark::marks,
    origin::{Origin, Purpose},
    outside::{cause, printable, quoted},
    ranking::Place,
    read::decode,
    setup::player_name,
    unfinished::Unfinished,
};

pub use calendar::{BadDay, Day, Today};
pub use error::{ExportError, ReadError};
pub use export::Format;
pub use library::Library;
pub use mark::Mark;
pub use playback::Playback;
pub use recorder::Recorder;
pub use replay::Replay;
pub use setup::{Setup, identity};
pub use standing::{Nameless, OpenGames, Waker, settle_standing};
pub use summary::Summary;
pub use verdict::{Status, Verdict};

/// The most keys that a replay holds. Readers refuse more, and a [`Recorder`] stops here.
pub const MAX_KEYS: usize = 10_000_000;

/// The largest replay file, for reading and for writing.
const MAX_BYTES: usize = 64 << 20;
