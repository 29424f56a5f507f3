//! Keeps the findings of reviews in a folder between runs.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crc::{CRC_64_XZ, Crc};
use twenty48_core::{Game, Tile};
use twenty48_solver::{Effort, assessment};

use crate::findings::Findings;

/// Changes with the fields of [`Findings`], since the files do not name them.
const LAYOUT: u32 = 1;

/// No more is decoded from one file, whatever lengths it states.
const MOST_BYTES: usize = 1 << 30;

static CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// A folder with a file for each game and effort. A game goes by its moves and not by its file, so
/// one that is played on is reviewed anew, and one that is renamed is not.
///
/// The folder may be deleted at any time, and several processes may use it at once.
#[derive(Clone, Debug, Default)]
pub struct ReviewCache {
    /// The folder of this version of the engine. `None` keeps nothing.
    folder: Option<PathBuf>,
}

impl ReviewCache {
    /// A cache under `reviews` in this folder, which is made when a review is first stored.
    pub fn new(cache_folder: &Path) -> ReviewCache {
        let version = format!("{}-{}-{LAYOUT}", env!("CARGO_PKG_VERSION"), assessment::VERSION);
        ReviewCache { folder: Some(cache_folder.join("reviews").join(version)) }
    }

    /// The stored findings; `None` if they are missing or at all damaged.
    pub fn load(&self, game: &Game, effort: Effort) -> Option<Findings> {
        let path = self.path(game, effort)?;
        let bytes = fs::read(&path).ok()?;
        let (stated, content) = bytes.split_first_chunk()?;
        if *stated != checksum(&path, content) {
            return None;
        }
        let (findings, _) = bincode::serde::decode_from_slice(content, encoding()).ok()?;
        Some(findings)
    }

    /// Stores findings. The first to be stored clear away those of other versions.
    pub fn store(&self, game: &Game, effort: Effort, findings: &Findings) -> io::Result<()> {
        let (Some(folder), Some(path)) = (&self.folder, self.path(game, effort)) else {
            return Ok(());
        };
        if !folder.is_dir() {
            twenty48_replay::create_private_folder(folder)?;
            remove_all_beside(folder);
        }
        let content =
            bincode::serde::encode_to_vec(findings, encoding()).map_err(io::Error::other)?;
        // Under another name until it is whole, so that no other process reads a part of it.
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&checksum(&path, &content))?;
        file.write_all(&content)?;
        file.persist(path)?;
        Ok(())
    }

    fn path(&self, game: &Game, effort: Effort) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        Some(folder.join(format!("{:016x}-{}-{effort}", fingerprint(game), game.moves().len())))
    }
}

fn encoding() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<MOST_BYTES>()
}

/// Of all that a review depends on: the rules, the first board, and each move with its spawn.
fn fingerprint(game: &Game) -> u64 {
    let start = game.positions_from(0).next().expect("a game has a start");
    let rules = start.rules();
    let mut digest = CHECKSUM.digest();
    digest.update(format!("{} {} {}\n", rules.set(), rules.fours(), start.board()).as_bytes());
    for played in game.moves() {
        let is_four = played.tile() == Tile::FOUR;
        digest.update(&[played.direction() as u8 | u8::from(is_four) << 2, played.cell() as u8]);
    }
    digest.finalize()
}

/// It covers the names of the file and its folder, so a file is good only where it was written.
fn checksum(path: &Path, content: &[u8]) -> [u8; 8] {
    let mut digest = CHECKSUM.digest();
    for name in path.iter().rev().take(2) {
        digest.update(name.as_encoded_bytes());
    }
    digest.update(content);
    digest.finalize().to_le_bytes()
}

/// Another process may be doing the same, so a folder that has gone is no failure.
fn remove_all_beside(folder: &Path) {
    let siblings = folder.parent().and_then(|parent| fs::read_dir(parent).ok());
    for entry in siblings.into_iter().flatten().flatten() {
        if entry.path() != folder {
            _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use twenty48_core::{Direction, Position, RuleSet, Rules};
    use twenty48_replay::files_under;
    use twenty48_solver::Engine;

    use super::*;
    use crate::assess;

    const EFFORT: Effort = Effort::Normal;

    fn lost_game(seed: u64) -> Game {
        let rules = Rules::new(RuleSet::Standard, "2x3".parse().unwrap());
        let mut game = Game::new(Position::opening(rules, seed));
        while Direction::ALL.into_iter().any(|direction| game.play(direction)) {}
        game
    }

    fn findings_of(game: &Game) -> Findings {
        let engine = Engine::new(game.position().rules(), EFFORT);
        Findings::of(&assess(game, engine, |_| ControlFlow::Continue(())).unwrap())
    }

    #[test]
    fn findings_come_back_whole_and_only_for_their_own_game_and_effort() {
        let home = tempfile::tempdir().unwrap();
        let cache = ReviewCache::new(home.path());
        let mut game = lost_game(1);
        let findings = findings_of(&game);
        assert!(!findings.moments.is_empty() && !findings.habits.counted.is_empty());
        assert_eq!(cache.load(&game, EFFORT), None);

        cache.store(&game, EFFORT, &findings).unwrap();
        assert_eq!(cache.load(&game, EFFORT), Some(findings));
        assert_eq!(cache.load(&game, Effort::Deep), None);
        assert_eq!(cache.load(&lost_game(2), EFFORT), None);
        game.undo();
        assert_eq!(cache.load(&game, EFFORT), None);
    }

    #[test]
    fn a_file_that_is_cut_changed_or_in_another_games_place_is_no_answer() {
        let home = tempfile::tempdir().unwrap();
        let cache = ReviewCache::new(home.path());
        let game = lost_game(1);
        cache.store(&game, EFFORT, &findings_of(&game)).unwrap();
        let path = cache.path(&game, EFFORT).unwrap();
        let whole = fs::read(&path).unwrap();
        for place in 0..whole.len() {
            let mut changed = whole.clone();
            changed[place] ^= 1;
            for damaged in [&whole[..place], &changed] {
                fs::write(&path, damaged).unwrap();
                assert_eq!(cache.load(&game, EFFORT), None, "at byte {place}");
            }
        }
        let other = lost_game(2);
        fs::write(cache.path(&other, EFFORT).unwrap(), whole).unwrap();
        assert_eq!(cache.load(&other, EFFORT), None);
    }

    #[test]
    fn the_reviews_of_another_version_are_not_used_and_go_away() {
        let home = tempfile::tempdir().unwrap();
        let older = ReviewCache { folder: Some(home.path().join("reviews/0.0.1-0-0")) };
        let cache = ReviewCache::new(home.path());
        let game = lost_game(1);
        older.store(&game, EFFORT, &findings_of(&game)).unwrap();
        fs::write(home.path().join("a.solution"), "").unwrap();
        assert_eq!(cache.load(&game, EFFORT), None);

        cache.store(&game, EFFORT, &findings_of(&game)).unwrap();
        let kept = [home.path().join("a.solution"), cache.path(&game, EFFORT).unwrap()];
        assert_eq!(files_under(home.path()), kept);
    }

    #[test]
    fn a_cache_that_cannot_be_written_says_so_and_holds_nothing() {
        let blocker = tempfile::NamedTempFile::new().unwrap();
        let cache = ReviewCache::new(blocker.path());
        let game = lost_game(1);
        assert!(cache.store(&game, EFFORT, &findings_of(&game)).is_err());
        assert_eq!(cache.load(&game, EFFORT), None);
    }
}
