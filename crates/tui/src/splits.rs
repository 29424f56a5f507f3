//! The shortest times to each tile, and the personal-best run that a game is held against.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use twenty48_core::{Size, Tile};
use twenty48_present::clock;
use twenty48_replay::{Mark, Summary};

/// The exponent of 2048.
const USUAL_FINISH: usize = 11;

/// The exponent of 128. A time to a smaller tile is luck more than a feat.
const FIRST_SPLIT: u8 = 7;

/// The game that reached a tile soonest.
pub(crate) struct Fastest {
    pub(crate) time: Duration,
    pub(crate) path: PathBuf,
    pub(crate) game: Summary,
    /// The shortest time from the tile before to this one, in whichever game.
    pub(crate) from_half: Option<Duration>,
}

/// Of the unassisted games under one set of rules.
#[derive(Default)]
pub(crate) struct BestTimes {
    pub(crate) tiles: BTreeMap<Tile, Fastest>,
}

impl BestTimes {
    pub(crate) fn among<'a>(
        games: impl Iterator<Item = &'a (PathBuf, Summary)> + Clone,
    ) -> BestTimes {
        let mut tiles = BTreeMap::new();
        let unassisted = games.filter(|(_, game)| is_without_help(game));
        let Some((_, any)) = unassisted.clone().next() else { return BestTimes { tiles } };
        for tile in timed_tiles(any.position().rules().size()) {
            let timed = unassisted
                .clone()
                .filter_map(|entry| Some((time_to(entry.1.splits(), tile)?, entry)));
            let Some((time, (path, game))) = timed.min_by_key(|&(time, _)| time) else { break };
            let legs =
                unassisted.clone().filter_map(|(_, game)| time_from_half(game.splits(), tile));
            let from_half = legs.min();
            tiles.insert(tile, Fastest { time, path: path.clone(), game: game.clone(), from_half });
        }
        BestTimes { tiles }
    }

    /// The fastest game to the [`finish`], or until one has got there, to the highest tile so far.
    pub(crate) fn run(&self) -> Option<(Tile, &Fastest)> {
        let size = self.tiles.values().next()?.game.position().rules().size();
        self.tiles.range(..=finish(size)).next_back().map(|(&tile, fastest)| (tile, fastest))
    }

    /// When that run reached a tile.
    pub(crate) fn split_of_run(&self, tile: Tile) -> Option<Duration> {
        time_to(self.run()?.1.game.splits(), tile)
    }
}

/// Within its own table, an import's mark is no blemish.
pub(crate) fn is_without_help(game: &Summary) -> bool {
    game.is_unassisted() || game.marks() == [Mark::Import]
}

/// The tile that a run aims at: 2048, or on a small board half of the largest tile that it can
/// hold, which needs every cell and a lucky spawn.
pub(crate) fn finish(size: Size) -> Tile {
    let exponent = size.cells().min(USUAL_FINISH);
    Tile::from_exponent(exponent as u8).expect("the tiles up to 2048 exist")
}

/// The tiles that have splits, in rising order. The smallest boards begin with their finish.
pub(crate) fn timed_tiles(size: Size) -> impl Iterator<Item = Tile> {
    (FIRST_SPLIT.min(finish(size).exponent())..).map_while(Tile::from_exponent)
}

/// Under `cascade` one move can pass over a tile, and then has reached that one too.
pub(crate) fn time_to(splits: &[(Tile, Duration)], tile: Tile) -> Option<Duration> {
    splits.iter().find(|&&(reached, _)| reached >= tile).map(|&(_, time)| time)
}

/// `None` unless the game made both tiles, each with a move of its own.
fn time_from_half(splits: &[(Tile, Duration)], tile: Tile) -> Option<Duration> {
    let &(_, start) = splits.iter().find(|(half, _)| half.exponent() + 1 == tile.exponent())?;
    Some(time_to(splits, tile)? - start)
}

/// `4:05.3`.
pub(crate) fn reading(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}

/// `-0:12.4`: how far `time` is from `other`, as the two are shown.
pub(crate) fn difference(time: Duration, other: Duration) -> String {
    let shown = |time: Duration| Duration::from_millis(time.as_millis() as u64 / 100 * 100);
    let sign = if time < other { '-' } else { '+' };
    format!("{sign}{}", reading(shown(time).abs_diff(shown(other))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_is_that_of_the_two_readings_and_has_their_form() {
        let [one, other] = [8_190, 414_210].map(Duration::from_millis);
        assert_eq!([reading(one), reading(other)], ["0:08.1", "6:54.2"]);
        assert_eq!([difference(one, other), difference(other, one)], ["-6:46.1", "+6:46.1"]);
    }
}
