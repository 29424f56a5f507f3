//! Playing a recorded game's seed again, alone or against that game.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fmt, fs};

use twenty48_replay::{Mark, Origin, Purpose, Replay, Setup, Summary};

/// A new game with the same seed, rules and first board; `None` for an import.
pub fn same_start(game: &Replay) -> Option<Setup> {
    let start = game.start();
    let setup = Setup::seeded(start.rules(), game.seed()?);
    if !game.verify().marks().contains(&Mark::Board) {
        return Some(setup);
    }
    setup.from_board(*start.board()).ok()
}

/// Why a game cannot be raced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRace {
    /// It has no seed.
    Import,
    /// It is the player's own, and can still be played on.
    Unfinished,
}

impl fmt::Display for NoRace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            NoRace::Import => "an import has no seed, so it can be compared but not raced",
            NoRace::Unfinished => {
                "a race would give away the new tiles of this unfinished game; finish it first"
            }
        })
    }
}

/// The start of a race against `ghost`. The `library`'s games matter only if its seed is random.
pub fn race_against<'a>(
    ghost: &Replay,
    library: impl IntoIterator<Item = &'a Summary>,
) -> Result<Setup, NoRace> {
    let setup = same_start(ghost).ok_or(NoRace::Import)?;
    let is_given_away = |game: &Summary| {
        game.seed() == ghost.seed() && game.has_random_seed() && game.has_a_record_at_stake()
    };
    // A game without times goes on only as a copy, and so has nothing to lose.
    let mut timed = library.into_iter().filter(|game| game.started().is_some());
    if ghost.has_random_seed() && timed.any(is_given_away) {
        return Err(NoRace::Unfinished);
    }
    Ok(setup.coming_from(Origin::new(Purpose::Race, &ghost.verify(), 0)))
}

/// Keeps the games that were raced, so that a race that is resumed has its ghost again.
#[derive(Clone, Debug, Default)]
pub struct GhostCache {
    /// `None` keeps nothing.
    folder: Option<PathBuf>,
}

impl GhostCache {
    /// A cache under `ghosts` in this folder.
    pub fn new(cache_folder: &Path) -> GhostCache {
        GhostCache { folder: Some(cache_folder.join("ghosts")) }
    }

    /// Keeps the ghost of a race that has begun. A failure costs only the ghost after a break, so none is told.
    pub fn store(&self, race: &Replay, ghost: &Replay) {
        if let (Some(folder), Some(path)) = (&self.folder, self.path(race)) {
            _ = fs::create_dir_all(folder).and_then(|()| fs::write(path, ghost.to_text()));
        }
    }

    /// The ghost of a race, if it was kept and is whole.
    pub fn load(&self, race: &Replay) -> Option<Replay> {
        let own = self.path(race).filter(|path| path.exists());
        let ghost = Replay::open(own.or(self.path_of_0_1_0(race))?).ok()?;
        // It may have gone on since the race began.
        let is_the_same = ghost.verify().position().score() >= race.origin()?.score;
        (is_the_same && ghost.start() == race.start()).then_some(ghost)
    }

    /// Two ghosts may have one seed and score, so each race has a file of its own.
    fn path(&self, race: &Replay) -> Option<PathBuf> {
        let started = race.started()?.duration_since(UNIX_EPOCH).ok()?.as_millis();
        Some(self.folder.as_ref()?.join(format!("{}-at-{started}.txt", race.seed()?)))
    }

    fn path_of_0_1_0(&self, race: &Replay) -> Option<PathBuf> {
        let origin = race.origin()?;
        Some(self.folder.as_ref()?.join(format!("{}-{}.txt", origin.seed?, origin.score)))
    }
}

#[cfg(test)]
mod tests {
    use twenty48_replay::{Recorder, files_under};

    use super::*;

    #[test]
    fn a_race_has_its_ghosts_start_and_finds_it_again_unless_the_copy_is_cut() {
        let home = tempfile::tempdir().unwrap();
        let text =
            b"rules: cascade\nfours: 30\nboard: 2 2 4/. . .\nseed: 9\nplayer: Ann\nkeys: dsa";
        let ghost = Replay::from_bytes(text).unwrap();
        let setup = race_against(&ghost, []).unwrap();
        let race = Recorder::new(setup).finish();
        assert_eq!((race.start(), race.player()), (ghost.start(), None));

        let cache = GhostCache::new(home.path());
        assert_eq!(cache.load(&race), None);
        cache.store(&race, &ghost);
        assert_eq!(cache.load(&race), Some(ghost.clone()));
        fs::write(&files_under(home.path())[0], &text[..text.len() - 3]).unwrap();
        assert_eq!(cache.load(&race), None);
    }
}
