//! A club: a folder that its members share, with a folder in it for each member's replays.
//!
//! A [`Publisher`] copies the player's games from the library into their own folder. A [`Reader`]
//! makes a [`Club`] of all the folders, and trusts nothing in them.

mod folder;
mod membership;
mod names;
mod publisher;
mod race;
mod reader;
mod shared;
mod tables;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use twenty48_replay::{Summary, Verdict};

pub use self::folder::read_game;
pub use self::membership::{ClubFolder, Membership, Trouble, is_a_club};
pub use self::publisher::Publisher;
pub use self::race::{OwnRaces, Progress, RaceNote, Racer, rank_racers};
pub use self::reader::{Feed, Reader};
pub use self::tables::Secrets;

/// The club's folder as it was at one look.
#[derive(Clone, Debug, Default)]
pub struct Club {
    /// By name.
    pub members: Vec<Arc<Member>>,
    /// Whether the folder lets one account move another's folder away.
    pub is_unguarded: bool,
}

/// One folder of a club.
#[derive(Debug)]
pub struct Member {
    /// Its path.
    pub folder: PathBuf,
    /// The folder's name, printable, and unlike that of any other member.
    pub name: String,
    /// The highest score first.
    games: Vec<Arc<MemberGame>>,
    races: Vec<RaceNote>,
    /// The game that they are at.
    pub playing: Option<Arc<MemberGame>>,
    /// The races that their program has lately been heard from.
    present_at: Vec<RaceNote>,
    /// The files that hold no game.
    pub skipped: Vec<PathBuf>,
}

/// A readable replay in a member's folder.
#[derive(Debug)]
pub struct MemberGame {
    /// To be opened with [`read_game`].
    pub path: PathBuf,
    verdict: Arc<Verdict>,
    /// Whether it names another player than its folder does.
    is_misnamed: bool,
}

impl MemberGame {
    /// What replaying it gave.
    pub fn summary(&self) -> &Summary {
        self.verdict.game().expect("only readable games are kept")
    }
}
