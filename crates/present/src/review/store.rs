//! The one source of reviews: the engines that make them, and a folder that keeps them.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crc::{CRC_64_XZ, Crc};
use twenty48_core::{Game, Tile};
use twenty48_solver::endgame::{Stretch, Tables};
use twenty48_solver::review::Review;
use twenty48_solver::{Effort, Engine, SolutionCache};

use crate::engines::Engines;

/// Names the folder. It is the checksum of some whole reviews, which a test holds it to, so that
/// no change of weights, formula or layout can leave old results in use.
const VERSION: u64 = 0x3732_0098_75e6_aef6;

/// The folder keeps the latest reviews that fit in this, which is about 20,000 casual games.
const MOST_BYTES: u64 = 128 << 20;

/// It is measured whenever this many more have been stored, and at the first.
const STORED_BETWEEN_PRUNINGS: usize = 256;

static CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// Has a file for each game and effort. A game goes by its moves and not by its file, so one that
/// is played on is reviewed anew, and one that is renamed is not.
///
/// The folder may be deleted at any time, and several processes may use it at once.
#[derive(Clone, Debug, Default)]
pub struct ReviewStore {
    /// For hints and for the engine's own games too.
    pub engines: Engines,
    /// For endgames, in reviews and elsewhere.
    pub tables: Tables,
    /// The folder of this version. `None` keeps nothing.
    folder: Option<PathBuf>,
    stored: Arc<AtomicUsize>,
}

impl ReviewStore {
    /// A store in the cache folder, which is made when something is first kept.
    pub fn new(cache_folder: &Path) -> ReviewStore {
        let version = format!("{}-{VERSION:016x}", env!("CARGO_PKG_VERSION"));
        ReviewStore {
            engines: Engines::new(Some(SolutionCache::new(cache_folder))),
            tables: Tables::new(cache_folder),
            folder: Some(cache_folder.join("reviews").join(version)),
            stored: Arc::default(),
        }
    }

    /// The review of a game: the kept one, or else a new one, made on all cores. `solving` is as
    /// for [`Engines::prepare`], and `progress` as for [`Review::of`]. `None` if either breaks off.
    pub fn review(
        &self,
        game: &Game,
        effort: Effort,
        solving: impl FnMut(f64) -> ControlFlow<()>,
        progress: impl Fn(usize) -> ControlFlow<()> + Sync,
    ) -> Option<Review> {
        if let Some(review) = self.kept(game, effort) {
            return Some(review);
        }
        let engine = self.engines.prepare(game.position().rules(), effort, solving)?;
        let review = Review::of(game, engine, progress)?;
        // A cache that cannot be written costs only time.
        _ = self.keep(game, effort, &review);
        Some(review)
    }

    /// The game's endgames, as [`Stretch::all`] finds them. They are not kept with its review,
    /// since a table that is solved later adds to them. `None` if `progress` breaks off.
    pub fn endgames(
        &self,
        game: &Game,
        effort: Effort,
        progress: impl Fn(usize) -> ControlFlow<()>,
    ) -> Option<Vec<Stretch>> {
        let mut engine = Engine::new(game.position().rules(), effort);
        Stretch::all(game, &mut engine, &self.tables, progress).continue_value()
    }

    /// `None` if it is missing or at all damaged.
    pub fn kept(&self, game: &Game, effort: Effort) -> Option<Review> {
        let path = self.path(game, effort)?;
        let bytes = fs::read(&path).ok()?;
        let (stated, content) = bytes.split_first_chunk()?;
        if *stated != checksum(&path, content) {
            return None;
        }
        let (review, _) = bincode::serde::decode_from_slice(content, encoding()).ok()?;
        Some(review)
    }

    /// The first review to be kept clears away those of other versions.
    pub fn keep(&self, game: &Game, effort: Effort, review: &Review) -> io::Result<()> {
        let (Some(folder), Some(path)) = (&self.folder, self.path(game, effort)) else {
            return Ok(());
        };
        if !folder.is_dir() {
            twenty48_replay::create_private_folder(folder)?;
            remove_all_beside(folder);
        }
        let content =
            bincode::serde::encode_to_vec(review, encoding()).map_err(io::Error::other)?;
        // Under another name until it is whole, so that no other process reads a part of it.
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&checksum(&path, &content))?;
        file.write_all(&content)?;
        file.persist(path)?;
        if self.stored.fetch_add(1, Ordering::Relaxed).is_multiple_of(STORED_BETWEEN_PRUNINGS) {
            prune(folder, MOST_BYTES)?;
        }
        Ok(())
    }

    fn path(&self, game: &Game, effort: Effort) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        Some(folder.join(format!("{:016x}-{}-{effort}", fingerprint(game), game.moves().len())))
    }
}

/// No more is decoded from one file than the folder holds, whatever lengths it states.
fn encoding() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<{ MOST_BYTES as usize }>()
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

/// Removes the oldest files, until the rest fit.
fn prune(folder: &Path, most_bytes: u64) -> io::Result<()> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        if let Ok(file) = entry.metadata() {
            files.push((Reverse(file.modified()?), file.len(), entry.path()));
        }
    }
    files.sort();
    let mut total = 0;
    for (_, bytes, path) in files {
        total += bytes;
        if total > most_bytes {
            _ = fs::remove_file(path);
        }
    }
    Ok(())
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
    use std::time::{Duration, SystemTime};

    use twenty48_core::{Direction, Position, RuleSet, Rules};
    use twenty48_replay::files_under;

    use super::*;

    const EFFORT: Effort = Effort::Normal;

    fn lost_game(seed: u64) -> Game {
        let rules = Rules::new(RuleSet::Standard, "2x3".parse().unwrap());
        let mut game = Game::new(Position::opening(rules, seed));
        while Direction::ALL.into_iter().any(|direction| game.play(direction)) {}
        game
    }

    fn review_of(game: &Game) -> Review {
        let go_on = ControlFlow::Continue(());
        ReviewStore::default().review(game, EFFORT, |_| go_on, |_| go_on).unwrap()
    }

    /// If this fails, reviews have changed. See that they have changed for the better, and then
    /// set `VERSION` to the new value.
    #[test]
    fn the_version_is_the_checksum_of_whole_reviews_in_each_measure() {
        let crowded = "8192 4096 2048 1024/2 8 64 512/4 2 . ./. . . .".parse().unwrap();
        let mut starts = vec![Position::set(Rules::default(), crowded, Some(1))];
        for size in ["4x4", "3x4", "2x3", "2x5"] {
            let rules = Rules::new(RuleSet::Standard, size.parse().unwrap());
            starts.push(Position::opening(rules, 1));
        }
        let mut digest = CHECKSUM.digest();
        for start in starts {
            let mut game = Game::new(start);
            while Direction::ALL.into_iter().any(|direction| game.play(direction)) {}
            digest.update(&bincode::serde::encode_to_vec(review_of(&game), encoding()).unwrap());
        }
        assert_eq!(format!("{:#018x}", digest.finalize()), format!("{VERSION:#018x}"));
    }

    #[test]
    fn the_oldest_reviews_make_room() {
        let folder = tempfile::tempdir().unwrap();
        for (name, age) in [("new", 1), ("old", 3), ("middle", 2)] {
            let mut file = fs::File::create(folder.path().join(name)).unwrap();
            file.write_all(&[0; 10]).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        prune(folder.path(), 25).unwrap();
        assert_eq!(files_under(folder.path()), ["middle", "new"].map(|it| folder.path().join(it)));
    }

    #[test]
    fn a_review_comes_back_whole_and_only_for_its_own_game_and_effort() {
        let home = tempfile::tempdir().unwrap();
        let cache = ReviewStore::new(home.path());
        let mut game = lost_game(1);
        let review = review_of(&game);
        assert!(!review.moments.is_empty() && review.points.is_some());
        assert_eq!(cache.kept(&game, EFFORT), None);

        cache.keep(&game, EFFORT, &review).unwrap();
        assert_eq!(cache.kept(&game, EFFORT), Some(review));
        assert_eq!(cache.kept(&game, Effort::Deep), None);
        assert_eq!(cache.kept(&lost_game(2), EFFORT), None);
        game.undo();
        assert_eq!(cache.kept(&game, EFFORT), None);
    }

    #[test]
    fn a_file_that_is_cut_changed_or_in_another_games_place_is_no_answer() {
        let home = tempfile::tempdir().unwrap();
        let cache = ReviewStore::new(home.path());
        let game = lost_game(1);
        cache.keep(&game, EFFORT, &review_of(&game)).unwrap();
        let path = cache.path(&game, EFFORT).unwrap();
        let whole = fs::read(&path).unwrap();
        for place in 0..whole.len() {
            let mut changed = whole.clone();
            changed[place] ^= 1;
            for damaged in [&whole[..place], &changed] {
                fs::write(&path, damaged).unwrap();
                assert_eq!(cache.kept(&game, EFFORT), None, "at byte {place}");
            }
        }
        let other = lost_game(2);
        fs::write(cache.path(&other, EFFORT).unwrap(), whole).unwrap();
        assert_eq!(cache.kept(&other, EFFORT), None);
    }

    #[test]
    fn the_reviews_of_another_version_are_not_used_and_go_away() {
        let home = tempfile::tempdir().unwrap();
        let older = ReviewStore {
            folder: Some(home.path().join("reviews/0.0.1-0-0")),
            ..ReviewStore::default()
        };
        let cache = ReviewStore::new(home.path());
        let game = lost_game(1);
        older.keep(&game, EFFORT, &review_of(&game)).unwrap();
        fs::write(home.path().join("a.solution"), "").unwrap();
        assert_eq!(cache.kept(&game, EFFORT), None);

        cache.keep(&game, EFFORT, &review_of(&game)).unwrap();
        let kept = [home.path().join("a.solution"), cache.path(&game, EFFORT).unwrap()];
        assert_eq!(files_under(home.path()), kept);
    }

    #[test]
    fn a_cache_that_cannot_be_written_says_so_and_holds_nothing() {
        let blocker = tempfile::NamedTempFile::new().unwrap();
        let cache = ReviewStore::new(blocker.path());
        let game = lost_game(1);
        assert!(cache.keep(&game, EFFORT, &review_of(&game)).is_err());
        assert_eq!(cache.kept(&game, EFFORT), None);
    }
}
