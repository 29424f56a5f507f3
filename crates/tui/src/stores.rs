//! Where the screens keep things, beside the library.

use std::path::PathBuf;

use twenty48_present::GhostCache;
use twenty48_present::config::ConfigFile;
use twenty48_present::endgame::TryLog;
use twenty48_present::review::ReviewStore;

/// The files and caches of the player.
#[derive(Clone, Debug)]
pub struct Stores {
    /// Where changed settings go.
    pub config: ConfigFile,
    /// Where reviews and engines come from.
    pub reviews: ReviewStore,
    /// Where the other games of races are kept.
    pub ghosts: GhostCache,
    /// Where the tries at endgames are kept.
    pub endgame_log: TryLog,
    /// The file in which the answers to drills are kept.
    pub drill_log: Option<PathBuf>,
    /// The file in which the finished lessons are kept.
    pub lesson_log: PathBuf,
}
