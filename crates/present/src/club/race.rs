//! A club race: all play one fresh seed, and the shortest recorded time to a tile wins.
//!
//! No one writes in another's folder, so each racer keeps a note of their own. The host's note
//! opens the race, and starts it by naming the seed.

use std::cmp::Reverse;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use twenty48_core::{Rules, Tile};
use twenty48_replay::{Day, Library, Mark, Status, Summary, fresh_seed};

use super::membership::outbox;
use super::names::name_of_folder;
use super::{Club, Member, MemberGame};

pub(super) const NOTE_ENDING: &str = ".race";

/// One member's word on one race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceNote {
    /// The name of the host's folder.
    host: String,
    /// In milliseconds since 1970. With the host, it tells races apart.
    opened: u64,
    /// What is played.
    pub rules: Rules,
    /// The tile to make.
    pub tile: Tile,
    /// `None` until the start.
    pub seed: Option<u64>,
    /// Whether this member went away before their result.
    pub has_left: bool,
}

/// A note in its file, as JSON.
#[derive(Deserialize, Serialize)]
struct NoteFields {
    host: String,
    opened: u64,
    rules: String,
    size: String,
    fours: u8,
    tile: u64,
    seed: Option<u64>,
    left: bool,
    /// It changes the file, so that a sync tool passes on each sign of life.
    written: u64,
}

impl RaceNote {
    /// A race to a tile that takes a few minutes, hosted from this folder.
    pub fn open(own_folder: &Path, rules: Rules) -> RaceNote {
        let exponent = ((2 * rules.size().cells() + 4) / 3).min(9);
        RaceNote {
            host: name_of_folder(own_folder),
            opened: millis_now(),
            rules,
            tile: Tile::from_exponent(exponent as u8).expect("it is at most 512"),
            seed: None,
            has_left: false,
        }
    }

    /// The tiles that a race under these rules may go to.
    pub fn tiles(&self) -> Vec<Tile> {
        (3..=self.rules.size().cells().min(14) as u8).filter_map(Tile::from_exponent).collect()
    }

    /// Draws the seed, which no one has seen before.
    pub fn start(&mut self) {
        self.seed = Some(fresh_seed());
    }

    /// When the host opened it.
    pub fn opened(&self) -> Option<SystemTime> {
        UNIX_EPOCH.checked_add(Duration::from_millis(self.opened))
    }

    /// Whether the member with this folder opened it.
    pub fn is_hosted_by(&self, folder: &Path) -> bool {
        self.host == name_of_folder(folder)
    }

    /// Whether both notes are about one race.
    pub fn is_same_race(&self, other: &RaceNote) -> bool {
        self.opened == other.opened && self.host == other.host
    }

    pub(super) fn is_played_in(&self, game: &Summary) -> bool {
        self.seed.is_some() && game.seed() == self.seed && game.position().rules() == self.rules
    }

    /// How a game of this race stands by itself.
    pub fn progress(&self, game: &Summary) -> Progress {
        if game.marks() != [Mark::Seed] || game.is_race() || game.untimed_keys() > 0 {
            return Progress::SetAside;
        }
        match game.splits().iter().find(|(tile, _)| *tile >= self.tile) {
            Some(&(_, time)) => Progress::Finished(time),
            None if game.position().board().is_over() => Progress::Stuck,
            None => Progress::Playing,
        }
    }

    pub(super) fn note_file(&self) -> String {
        self.stem() + NOTE_ENDING
    }

    pub(super) fn game_file(&self) -> String {
        self.stem() + ".2048"
    }

    /// The host's name is outside text, and so stays out of a file's.
    fn stem(&self) -> String {
        let host = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(self.host.as_bytes());
        format!("race-{}-{host:08x}", self.opened)
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let fields = NoteFields {
            host: self.host.clone(),
            opened: self.opened,
            rules: self.rules.set().to_string(),
            size: self.rules.size().to_string(),
            fours: self.rules.fours(),
            tile: self.tile.value(),
            seed: self.seed,
            left: self.has_left,
            written: millis_now(),
        };
        serde_json::to_vec(&fields).expect("words and numbers are JSON")
    }

    /// `None` for a note under another name than its own, which is a sync tool's conflict copy.
    pub(super) fn from_file(name: &str, bytes: &[u8]) -> Option<RaceNote> {
        let fields: NoteFields = serde_json::from_slice(bytes).ok()?;
        let rules = Rules::new(fields.rules.parse().ok()?, fields.size.parse().ok()?);
        let note = RaceNote {
            host: fields.host,
            opened: fields.opened,
            rules: rules.with_fours(fields.fours).ok()?,
            tile: Tile::from_exponent(fields.tile.checked_ilog2()? as u8)?,
            seed: fields.seed,
            has_left: fields.left,
        };
        // A race on a day's seed would use up the first try of all who joined it.
        let is_fair = note.seed.and_then(Day::of_seed).is_none();
        (is_fair && note.tiles().contains(&note.tile) && note.note_file() == name).then_some(note)
    }

    /// The notes in an outbox that have no game handed in beside them.
    pub(super) fn running_in(outbox: &Path) -> Vec<RaceNote> {
        let mut notes = RaceNote::all_in(outbox);
        notes.retain(|note| !outbox.join(note.game_file()).exists());
        notes
    }

    fn all_in(outbox: &Path) -> Vec<RaceNote> {
        let entries = fs::read_dir(outbox).into_iter().flatten().flatten();
        let names = entries.flat_map(|entry| entry.file_name().into_string());
        let read = |name: String| RaceNote::from_file(&name, &fs::read(outbox.join(&name)).ok()?);
        names.filter(|name| name.ends_with(NOTE_ENDING)).filter_map(read).collect()
    }
}

/// The club races that the player has taken part in.
pub struct OwnRaces(Vec<RaceNote>);

impl OwnRaces {
    /// It reads only the library's own disk.
    pub fn of(library: &Library) -> OwnRaces {
        OwnRaces(RaceNote::all_in(&outbox(library)))
    }

    /// Whether this is the game of one of them. Only its seed tells it from an ordinary game.
    pub fn has(&self, game: &Summary) -> bool {
        !game.marks().contains(&Mark::Retry) && self.0.iter().any(|note| note.is_played_in(game))
    }
}

fn millis_now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// Where a racer stands. It displays as a word or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// They made the tile, in this time by their own clock.
    Finished(Duration),
    /// They wait for the start.
    Ready,
    /// They are on their way.
    Playing,
    /// Nothing has come from their program for a while.
    Silent,
    /// They have no move left.
    Stuck,
    /// They went away.
    Quit,
    /// Their game has a mark, or does not verify.
    SetAside,
}

impl Progress {
    /// Whether nothing more will come of it.
    pub fn is_final(self) -> bool {
        !matches!(self, Progress::Ready | Progress::Playing | Progress::Silent)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Progress::Finished(time) => {
                format!("{}.{:02}", crate::clock(*time), time.subsec_millis() / 10)
            }
            Progress::Ready => "ready".into(),
            Progress::Playing => "playing".into(),
            Progress::Silent => "silent".into(),
            Progress::Stuck => "lost".into(),
            Progress::Quit => "quit".into(),
            Progress::SetAside => "set aside".into(),
        })
    }
}

/// A member in a race.
#[derive(Clone, Debug)]
pub struct Racer {
    /// The member's folder.
    pub folder: PathBuf,
    /// As the member's.
    pub name: String,
    /// `None` before their first move.
    pub game: Option<Arc<MemberGame>>,
    /// Their score.
    pub score: u64,
    /// Their top tile.
    pub top_tile: Option<Tile>,
    /// Where they stand.
    pub progress: Progress,
    /// Among those who have finished.
    pub rank: Option<usize>,
}

/// Sorts by time, and then by score.
pub fn rank_racers(racers: &mut [Racer]) {
    let time = |racer: &Racer| match racer.progress {
        Progress::Finished(time) => Some(time),
        _ => None,
    };
    racers.sort_by_key(|racer| {
        let is_out = racer.progress == Progress::SetAside;
        (time(racer).is_none(), time(racer), is_out, Reverse(racer.score))
    });
    let times = Vec::from_iter(racers.iter().filter_map(time));
    for racer in racers {
        racer.rank = time(racer).map(|own| crate::contest::shared_rank(&times, &own));
    }
}

impl Member {
    fn note_on(&self, race: &RaceNote) -> Option<&RaceNote> {
        self.races.iter().find(|note| note.is_same_race(race))
    }

    fn is_present_at(&self, race: &RaceNote) -> bool {
        self.present_at.iter().any(|note| note.is_same_race(race))
    }

    fn racer(&self, race: &RaceNote) -> Option<Racer> {
        let note = self.note_on(race).filter(|note| note.seed.is_some() || !note.has_left)?;
        let file = race.game_file();
        let is_its = |game: &&Arc<MemberGame>| {
            race.is_played_in(game.summary()) && game.path.ends_with(&file)
        };
        let game = self.games.iter().find(is_its).cloned();
        let mut progress = match &game {
            Some(game) if game.is_misnamed || game.verdict.status() == Status::Mismatch => {
                Progress::SetAside
            }
            Some(game) => race.progress(game.summary()),
            None if note.seed.is_some() => Progress::Playing,
            None => Progress::Ready,
        };
        if !progress.is_final() && note.has_left {
            progress = Progress::Quit;
        } else if !progress.is_final() && !self.is_present_at(race) {
            progress = Progress::Silent;
        }
        let end = game.as_ref().map(|game| game.summary().position());
        Some(Racer {
            folder: self.folder.clone(),
            name: self.name.clone(),
            score: end.map_or(0, |end| end.score()),
            top_tile: end.and_then(|end| end.board().top_tile()),
            game,
            progress,
            rank: None,
        })
    }
}

impl Club {
    /// The races that have started or can be joined, each with its host. The latest comes first.
    pub fn races(&self) -> Vec<(&Member, &RaceNote)> {
        let mut races = Vec::new();
        for member in &self.members {
            for note in member.races.iter().filter(|note| note.is_hosted_by(&member.folder)) {
                if note.seed.is_some() || !note.has_left && member.is_present_at(note) {
                    races.push((&**member, note));
                }
            }
        }
        races.sort_by_key(|(_, note)| (note.seed.is_some(), Reverse(note.opened)));
        races
    }

    /// The latest word of a race's host.
    pub fn hosts_note(&self, race: &RaceNote) -> Option<&RaceNote> {
        let host = self.members.iter().find(|member| race.is_hosted_by(&member.folder))?;
        host.note_on(race)
    }

    /// All who have joined a race, the best first.
    pub fn racers(&self, race: &RaceNote) -> Vec<Racer> {
        let mut racers = Vec::from_iter(self.members.iter().filter_map(|it| it.racer(race)));
        rank_racers(&mut racers);
        racers
    }
}
