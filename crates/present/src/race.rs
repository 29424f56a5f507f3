//! Playing a recorded game's seed again, alone or against that game.

use std::fs;
use std::path::{Path, PathBuf};

use twenty48_replay::{Library, Mark, Origin, Purpose, Replay, Setup};

/// A new game with the same seed, rules and first board; `None` for an import.
pub fn same_start(game: &Replay) -> Option<Setup> {
    let start = game.start();
    let setup = Setup::seeded(start.rules(), game.seed()?);
    if !game.verify().marks().contains(&Mark::Board) {
        return Some(setup);
    }
    setup.from_board(*start.board()).ok()
}

/// The start of a race against `rival`, or the reason that there can be none.
pub fn race_against(rival: &Replay, library: &Library) -> Result<Setup, &'static str> {
    let setup =
        same_start(rival).ok_or("an import has no seed, so it can be compared but not raced")?;
    if rival.has_random_seed() && !library.open_to_help(rival).is_empty() {
        return Err(
            "a race would give away the new tiles of this unfinished game; finish it first",
        );
    }
    Ok(setup.coming_from(Origin::new(Purpose::Race, &rival.verify(), 0)))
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

    /// Keeps the rival of a race. A failure costs only the ghost after a break, so none is told.
    pub fn store(&self, race: &Replay, rival: &Replay) {
        if let (Some(folder), Some(path)) = (&self.folder, self.path(race)) {
            _ = fs::create_dir_all(folder).and_then(|()| fs::write(path, rival.to_text()));
        }
    }

    /// The rival of a race, if it was kept and is whole.
    pub fn load(&self, race: &Replay) -> Option<Replay> {
        let rival = Replay::open(self.path(race)?).ok()?;
        let is_the_same = rival.verify().position().score() == race.origin()?.score;
        (is_the_same && rival.start() == race.start()).then_some(rival)
    }

    fn path(&self, race: &Replay) -> Option<PathBuf> {
        let origin = race.origin()?;
        Some(self.folder.as_ref()?.join(format!("{}-{}.txt", origin.seed?, origin.score)))
    }
}

#[cfg(test)]
mod tests {
    use twenty48_replay::{Recorder, files_under};

    use super::*;

    #[test]
    fn a_race_has_its_rivals_start_and_finds_it_again_unless_the_copy_is_cut() {
        let home = tempfile::tempdir().unwrap();
        let text =
            b"rules: cascade\nfours: 30\nboard: 2 2 4/. . .\nseed: 9\nplayer: Ann\nkeys: dsa";
        let rival = Replay::from_bytes(text).unwrap();
        let setup = race_against(&rival, &Library::new(home.path())).unwrap();
        let race = Recorder::new(setup).finish();
        assert_eq!((race.start(), race.player()), (rival.start(), None));

        let cache = GhostCache::new(home.path());
        assert_eq!(cache.load(&race), None);
        cache.store(&race, &rival);
        assert_eq!(cache.load(&race), Some(rival.clone()));
        fs::write(&files_under(home.path())[0], &text[..text.len() - 3]).unwrap();
        assert_eq!(cache.load(&race), None);
    }
}
