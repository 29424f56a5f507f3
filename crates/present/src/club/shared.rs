//! Which of the player's games the club gets, and under what names.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use twenty48_replay::{Day, Library, Mark, Summary};

use super::membership::Joined;
use super::names::likeness;
use super::race::RaceNote;

/// What decides whether a game is shared.
pub(super) struct Sharing<'a> {
    /// The player's folder in the club.
    pub(super) folder: &'a Path,
    pub(super) joined: &'a Joined,
    /// Those that the player has not come out of. The others have their game in the outbox.
    pub(super) running_races: &'a [RaceNote],
}

impl Sharing<'_> {
    /// The file name of a daily game or a race, which are shared as they are played.
    pub(super) fn live_name(&self, game: &Summary) -> Option<String> {
        if !self.is_own(game) {
            return None;
        }
        if let Some(race) = self.running_races.iter().find(|race| race.is_played_in(game)) {
            return (!game.marks().contains(&Mark::Retry)).then(|| race.game_file());
        }
        let day = Day::of_seed(game.seed()?).filter(|day| day.seed() >= self.joined.day)?;
        game.is_daily().then(|| format!("daily-{day}-{}.2048", start_of(game)))
    }

    /// Whether only the whole library can tell if the game is shared.
    pub(super) fn may_be_a_best(&self, game: &Summary) -> bool {
        self.is_own(game) && game.is_unassisted() && game.position().board().is_over()
    }

    /// Every game of the library that is shared, with its file name.
    pub(super) fn all(&self, library: &Library) -> Vec<(PathBuf, Summary, String)> {
        let files = library.compared_games(|| true).into_iter();
        let mut games = Vec::from_iter(files.filter_map(|(path, game)| Some((path, game.ok()?))));
        // Of the files of one game, the first to end is the one that counts.
        games.sort_by_key(|(_, game)| game.ended());
        let mut bests = HashMap::new();
        let mut names = HashSet::new();
        let mut shared = Vec::new();
        for (path, game) in games {
            let mut name = self.live_name(&game);
            let end = game.position();
            if self.may_be_a_best(&game) && bests.get(&end.rules()) < Some(&end.score()) {
                bests.insert(end.rules(), end.score());
                if name.is_none() && game.ended() >= Some(self.joined.at) {
                    name = Some(format!("best-{}.2048", start_of(&game)));
                }
            }
            if let Some(name) = name.filter(|name| names.insert(name.clone())) {
                shared.push((path, game, name));
            }
        }
        shared
    }

    fn is_own(&self, game: &Summary) -> bool {
        let is_a_players = game.seed().is_some() && !game.marks().contains(&Mark::Engine);
        is_a_players && !game.is_backup() && !is_misnamed(game, self.folder)
    }
}

/// Whether a game names another player than the one whose folder this is.
pub(super) fn is_misnamed(game: &Summary, folder: &Path) -> bool {
    let member = folder.file_name().unwrap_or_default().to_string_lossy();
    game.player().is_some_and(|player| player != member && likeness(player) != likeness(&member))
}

/// It tells one try from another.
fn start_of(game: &Summary) -> u128 {
    let since = game.started().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    since.unwrap_or_default().as_millis()
}
