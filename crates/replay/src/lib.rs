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
mod export;
mod figures;
mod format;
mod imports;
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

pub use calendar::{BadDay, Day, Today};
pub use error::{ExportError, ReadError, Unfit};
pub use export::{Format, save_new};
pub use figures::grouped;
pub use imports::{Imports, Kept};
pub use library::{Library, create_private_folder, files_under};
pub use mark::{Mark, marks};
pub use origin::{BadOrigin, Origin, Purpose};
pub use outside::{cause, printable, quoted};
pub use playback::Playback;
pub use ranking::Rank;
pub use read::decode;
pub use recorder::Recorder;
pub use replay::Replay;
pub use setup::{BadName, Setup, fresh_seed, identity, player_name};
pub use standing::{Nameless, OpenGames, Waker, settle_standing};
pub use summary::Summary;
pub use unfinished::Unfinished;
pub use verdict::{Status, Verdict};

/// The most keys that a replay holds. Readers refuse more, and a [`Recorder`] stops here.
pub const MAX_KEYS: usize = 10_000_000;

/// The largest replay file, for reading and for writing.
const MAX_BYTES: usize = 64 << 20;
